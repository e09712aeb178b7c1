"""The ways to play a game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from ..base.fields import Mark
from ..base.records import record


@record
class Variant:
    """A way to play that the rulebook gives.

    Attributes:
        name: A stable code. `Game.describe` words it.
        players: The player counts that it allows.
        options: The keywords that ask `new_game` for it.
    """

    name: str
    players: tuple[int, ...]
    options: Annotated[Mapping[str, Any], Mark.ONLY_SENT]


def player_counts(variants: Sequence[Variant]) -> list[int]:
    """Return every count that some variant allows, in order."""
    return sorted({count for each in variants for count in each.players})
