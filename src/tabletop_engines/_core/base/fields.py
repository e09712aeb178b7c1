"""Annotations that tell the codec, the wording and `redact` what a field holds."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import (
    Annotated,
    Any,
    ForwardRef,
    Literal,
    NamedTuple,
    ParamSpec,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs

from .records import DefinitionError

P = ParamSpec("P")
T = TypeVar("T")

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
    ADDED = auto()
    DERIVED = auto()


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

Derived: TypeAlias = Annotated[T, Mark.DERIVED]
"""A view's field that follows from the others. `sample` works it out again."""


def _per_class(work_out: Callable[P, T]) -> Callable[P, T]:
    """`cache`, with the function's own parameter types."""
    return cast("Callable[P, T]", cache(work_out))


@_per_class
def hints(cls: type) -> dict[str, Any]:
    """Return a record's field types by name, in order, with their marks."""
    written = {field.name: field.type for field in attrs.fields(cls)}
    if not any(map(_is_quoted, written.values())):
        return written
    try:
        resolved = get_type_hints(cls, include_extras=True)
    except NameError as error:
        raise DefinitionError(
            f"the fields of {cls.__name__} cannot be read, since {error}: define or import "
            "their types at the top of its module, and not only under TYPE_CHECKING"
        ) from error
    return {name: resolved.get(name, hint) for name, hint in written.items()}


def _is_quoted(hint: object) -> bool:
    if isinstance(hint, str | ForwardRef):
        return True
    return get_origin(hint) is not Literal and any(map(_is_quoted, get_args(hint)))


def has_mark(hint: object, mark: Mark) -> bool:
    """Say whether a type carries `mark`, at any depth short of another record."""
    return hint is mark or any(has_mark(part, mark) for part in get_args(hint))


@_per_class
def marked(cls: type, mark: Mark) -> tuple[str, ...]:
    """Return the names of a record's fields that carry `mark`."""
    return tuple(name for name, hint in hints(cls).items() if has_mark(hint, mark))


def known(secret: T | None) -> T:
    """Return a `Secret` or `Sealed` field in a fold, which is never given a redacted event.

    It also serves for any other value that a fitting event finds in place.
    """
    if secret is None:
        raise ValueError("something that the event needs is not there")
    return secret
