"""What the core must know about an event or an action, each thing said by a base class."""

from ..base.records import Tagged, record
from .score import Score


class ByChance(Tagged):
    """An event that dice decide. `Flow.roll` makes it, and folding it moves the dice on."""

    __slots__ = ()


class NewTurn(Tagged):
    """An event that begins a turn. Taking back a turn stops at it."""

    __slots__ = ()


class Bookkeeping(Tagged):
    """An event that tells players nothing new, such as who decides next. Narration skips it."""

    __slots__ = ()


class Agreed(Tagged):
    """An event in which the seats that it names strike a deal. An undo needs their consent."""

    __slots__ = ()


class Declining(Tagged):
    """An action that declines to do more, such as a pass. A screen keeps it in a fixed place."""

    __slots__ = ()


@record
class Ending(Tagged):
    """The event that ends a game, which `Flow.end_game` makes. Folding it stores the `score`."""

    score: Score
