"""What every game's component set has in common."""

from collections.abc import Callable, Hashable
from enum import StrEnum
from functools import lru_cache, wraps
from typing import TypeVar

C = TypeVar("C", bound=Hashable)
T = TypeVar("T")

_SETS_KEPT = 32


class Source(StrEnum):
    """Where a table of components comes from."""

    RULEBOOK = "rulebook"
    """Printed in the rulebook, or on the components in the box."""
    INFERRED = "inferred"
    """Deduced from the rulebook or from reviews."""
    STAND_IN = "stand-in"
    """Our own design, in place of something that we could not see."""


def per_set(work_out: Callable[[C], T]) -> Callable[[C], T]:
    """Work something out once per component set, and keep it for the last few sets.

    Tables live here, not in the components, so nothing mutable hangs from a state.
    """
    cached = lru_cache(_SETS_KEPT)(work_out)
    last: tuple[C, T] | None = None

    @wraps(work_out)
    def look_up(components: C) -> T:
        nonlocal last
        found = last  # Read once: another thread may replace it.
        if found is None or found[0] is not components:
            found = last = components, cached(components)
        return found[1]

    return look_up
