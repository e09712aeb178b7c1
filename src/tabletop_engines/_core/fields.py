"""Annotations that tell the codec, the wording and `redact` what a field holds."""

from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar, get_args

import attrs

T = TypeVar("T")

MAX_SEED = 2**256 - 1
MAX_COUNT = 10_000


class Range(NamedTuple):
    """The least and greatest value of an integer, or length of a tuple or string."""

    low: int
    high: int


class Mark(Enum):
    """A meaning that a field has beyond its type."""

    SEAT = auto()
    SEED = auto()
    SECRET = auto()
    SEALED = auto()
    ADDED = auto()


Seat: TypeAlias = Annotated[int, Range(0, 15), Mark.SEAT]
"""A place at the table. Messages show the player's name."""

Count: TypeAlias = Annotated[int, Range(0, MAX_COUNT)]
"""A number of pieces, or an index."""

Seed: TypeAlias = Annotated[int, Mark.SEED]
"""Too large for JavaScript's numbers, so a string in JSON."""

Secret: TypeAlias = Annotated[T | None, Mark.SECRET]
"""An event's field that only `event.seat` sees. It is `None` only when redacted."""

Sealed: TypeAlias = Annotated[T | None, Mark.SEALED]
"""An event's field that no player sees. It is `None` only when redacted."""

Added: TypeAlias = Annotated[T, Mark.ADDED]
"""A field newer than some logs. JSON omits it at its default, so they keep their bytes."""


@cache
def hints(cls: type) -> dict[str, Any]:
    """Return a record's field types by name, in order, with their marks."""
    return {field.name: field.type for field in attrs.fields(cls)}


def has_mark(hint: object, mark: Mark) -> bool:
    """Say whether a type carries `mark`, at any depth short of another record."""
    return hint is mark or any(has_mark(part, mark) for part in get_args(hint))


@cache
def marked(cls: type, mark: Mark) -> tuple[str, ...]:
    """Return the names of a record's fields that carry `mark`."""
    return tuple(name for name, hint in hints(cls).items() if has_mark(hint, mark))
