"""Checks on the plain arguments that callers pass."""

from collections.abc import Mapping

from .errors import SetupError, quote


def checked_seat(seat: int | None, seats: int) -> int | None:
    """Return a seat or `None`, or raise `SetupError` if it is neither."""
    if seat is not None and (type(seat) is not int or not 0 <= seat < seats):
        raise SetupError(f"seats go from 0 to {seats - 1}, not {quote(seat)}")
    return seat


def checked_options(options: Mapping[str, object] | None) -> dict[str, object]:
    """Return keywords for `new_game`, or raise `SetupError` if they are something else."""
    if not isinstance(options, Mapping | None) or {"players", "seed"} & set(options or ()):
        raise SetupError("options are a mapping of keywords other than players and seed")
    return {str(name): value for name, value in (options or {}).items()}
