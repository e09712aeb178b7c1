"""The three things that the core must know about an event, each said by a base class."""

from ..base.records import Tagged, record
from .score import Score


class ByChance(Tagged):
    """An event that dice decide. `Flow.roll` makes it, and folding it moves the dice on."""

    __slots__ = ()


class NewTurn(Tagged):
    """An event that begins a turn. Taking back a turn stops at it."""

    __slots__ = ()


@record
class Ending(Tagged):
    """The event that ends a game, which `Flow.end_game` makes. Folding it stores the `score`."""

    score: Score
