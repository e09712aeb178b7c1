"""Checks on the plain arguments that callers pass."""

import os
from collections.abc import Mapping
from operator import index
from typing import Any, TypeAlias

from .errors import SetupError, quote

Path: TypeAlias = str | os.PathLike[str]


def whole(number: Any) -> int | None:
    """Return any library's integer, such as NumPy's, as an `int`; else `None`."""
    try:
        return None if isinstance(number, bool) else int(index(number))
    except TypeError:
        return None


def checked_seat(seat: int | None, seats: int) -> int | None:
    """Return a seat or `None`, or raise `SetupError` if it is neither."""
    number = seat if type(seat) is int else whole(seat)
    if seat is not None and (number is None or not 0 <= number < seats):
        raise SetupError(f"seats go from 0 to {seats - 1}, not {quote(seat)}")
    return number


def checked_count(name: str, value: object) -> int:
    """Return a number of steps, or raise `SetupError` if it is none."""
    if (count := whole(value)) is None or count < 0:
        raise SetupError(f"{name} is a number of steps, 0 or more, not {quote(value)}")
    return count


def checked_options(options: Mapping[str, object] | None) -> dict[str, object]:
    """Return keywords for `new_game`, or raise `SetupError` if they are something else."""
    if not isinstance(options, Mapping | None) or {"players", "seed"} & set(options or ()):
        raise SetupError("options are a mapping of keywords other than players and seed")
    return {str(name): value for name, value in (options or {}).items()}
