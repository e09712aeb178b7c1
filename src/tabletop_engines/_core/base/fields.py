"""Annotations that say what a field holds, beyond its type. `codec/` reads them."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

MOST_PLAYERS = 16
MAX_SEED = 2**256 - 1
MAX_COUNT = 10_000


class Range(NamedTuple):
    """The least and greatest value of an integer, or length of a tuple or string."""

    low: int
    high: int


class Room:
    """How many items of a view's list an `rl` observation holds, where no `Range` can say.

    Attributes:
        items: A count, or a function from an opening view to one. 0 leaves the list out.
    """

    def __init__(self, items: Callable[[Any], int] | int) -> None:
        self.items: Callable[[Any], int] | int = items


class Mark(Enum):
    """A meaning that a field has beyond its type."""

    SEAT = auto()
    SEED = auto()
    SECRET = auto()
    SEALED = auto()
    MINE = auto()
    HIDDEN = auto()
    THEIRS = auto()
    SHARED = auto()
    AUDIENCE = auto()
    HARMED = auto()
    HELPED = auto()
    ONLY_SENT = auto()
    ADDED = auto()
    DERIVED = auto()


SECRECY = (Mark.SEALED, Mark.SECRET, Mark.HIDDEN, Mark.MINE, Mark.THEIRS, Mark.SHARED)
"""The marks that keep something from somebody."""

Seat: TypeAlias = Annotated[int, Range(0, MOST_PLAYERS - 1), Mark.SEAT]
"""A place at the table. Messages show the player's name."""

Harmed: TypeAlias = Annotated[Seat, Mark.HARMED]
"""A seat that an event harms, whoever's step it is. Screens draw its attention to the event."""

Helped: TypeAlias = Annotated[Seat, Mark.HELPED]
"""A seat that an event helps, whoever's step it is."""

Count: TypeAlias = Annotated[int, Range(0, MAX_COUNT)]
"""A number of pieces, or an index."""

Seed: TypeAlias = Annotated[int, Mark.SEED]
"""Too large for JavaScript's numbers, so a string in JSON."""

Secret: TypeAlias = Annotated[T | None, Mark.SECRET]
"""An event's field that only `event.seat` sees. It is `None` only when redacted."""

Sealed: TypeAlias = Annotated[T | None, Mark.SEALED]
"""An event's field that no player sees. It is `None` only when redacted."""

Theirs: TypeAlias = Annotated[T, Mark.THEIRS]
"""A seat's `Pile`, or an event's field, that every seat but its owner sees. No spectator does.

In an event the owner is `event.seat`, and the type must allow `None`: `Theirs[Card | None]`.
"""

Shared: TypeAlias = Annotated[T, Mark.SHARED]
"""A seat's `Pile` that those see whom `State.sees` names, or an event's field for its `Audience`.

In an event the type must allow `None`: `Shared[Card | None]`.
"""

Audience: TypeAlias = Annotated[tuple[Seat, ...], Mark.AUDIENCE]
"""An event's field that lists who sees its `Shared` fields. A seat learns only if it is listed.

If it is left empty, `Turn.emit` lists those whom `State.sees` names for `event.seat`.
"""

Real: TypeAlias = Annotated[float, Mark.ONLY_SENT]
"""A fraction in what a screen is sent. A game's own records hold none: they round unevenly."""

Prose: TypeAlias = Annotated[str, Mark.ONLY_SENT]
"""Text of any length, with line breaks, in what a screen is sent."""

Json: TypeAlias = Annotated[Any, Mark.ONLY_SENT]
"""Plain JSON data, as it is."""

Added: TypeAlias = Annotated[T, Mark.ADDED]
"""A field newer than some logs. JSON omits it at its default, so they keep their bytes."""

Derived: TypeAlias = Annotated[T, Mark.DERIVED]
"""A view's field that follows from the others. `sample` works it out again."""


def known(secret: T | None) -> T:
    """Return a `Secret` or `Sealed` field in a fold, which is never given a redacted event.

    It also serves for any other value that a fitting event finds in place.
    """
    if secret is None:
        raise ValueError("something that the event needs is not there")
    return secret
