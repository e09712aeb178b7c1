"""What every game's component set has in common."""

from enum import StrEnum


class Source(StrEnum):
    """Where a table of components comes from."""

    RULEBOOK = "rulebook"
    """Printed in the rulebook, or on the components in the box."""
    INFERRED = "inferred"
    """Deduced from the rulebook or from reviews."""
    STAND_IN = "stand-in"
    """Our own design, in place of something that we could not see."""
