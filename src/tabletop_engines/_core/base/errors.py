"""Everything that the library raises on bad input, and help with phrasing it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from typing import Any

from .refusals import Refusal

UPGRADE = "if a newer release wrote this, upgrade tabletop-engines"

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
"""Characters that steer a terminal, reverse a line, or cannot be written in XML."""

_LONGEST_QUOTE = 60


class TabletopError(ValueError):
    """The base of every error that the library raises on bad input."""


class SetupError(TabletopError):
    """A bad game name, player count, seed, option, seat or language."""


class HistoryError(TabletopError):
    """A position before the opening or past the last step."""


class IllegalActionError(TabletopError):
    """An action or take-back that the rules refuse.

    Attributes:
        refusal: The rule in the way. `Game.describe` words it for a player.
    """

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal: Refusal = refusal

    def __str__(self) -> str:
        rule = (type(self.refusal).__doc__ or "").split("\n")[0]
        return f"{self.refusal.code}: {self.refusal!r}. {rule}"


class FormatError(TabletopError):
    """A log, component file or value that is malformed or incoherent.

    Attributes:
        reason: What is wrong.
        file: The file, if one was being read.
        line: The line, counted from 1, where known.
        field: The path to the field, such as `events[2].seat`, where known.
    """

    def __init__(
        self,
        reason: str,
        *,
        file: str | None = None,
        line: int | None = None,
        field: str | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason: str = reason
        self.file: str | None = file
        self.line: int | None = line
        self.field: str | None = field

    def __str__(self) -> str:
        parts = (self.file, self.line and f"line {self.line}", self.field)
        place = ", ".join(part for part in parts if part)
        return printable(f"{place}: {self.reason}" if place else self.reason)


class UnknownGameError(FormatError):
    """A log of a game that is not installed."""


class ReplayMismatchError(TabletopError):
    """A recorded step that today's rules would play otherwise.

    Attributes:
        step: The first step that differs, counted from 1.
        event: The index of the first event that differs; `None` if the difference
            is not in the events.
    """

    def __init__(self, message: str, *, step: int, event: int | None = None) -> None:
        super().__init__(message)
        self.step: int = step
        self.event: int | None = event

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), step=self.step), self.args, self.__dict__


def under(error: FormatError, key: str | int) -> FormatError:
    """Note that the faulty field lies within `key`, and return the error to raise."""
    outer = f"[{key}]" if isinstance(key, int) else key
    inner = error.field or ""
    error.field = outer + inner if inner[:1] in ("", "[") else f"{outer}.{inner}"
    return error


def require(condition: object, field: str, reason: str) -> None:
    """Raise a `FormatError` about `field` unless `condition` holds."""
    if not condition:
        raise FormatError(reason, field=field)


def printable(text: str) -> str:
    """Return `text` with a visible mark for each character that is not plain text."""
    return UNPRINTABLE.sub("\ufffd", text)


def quote(value: object) -> str:
    """Show a caller's value in a message, briefly. Containers may hold secrets: name them."""
    if isinstance(value, int) and value.bit_length() > 3 * _LONGEST_QUOTE:
        return "a huge number"
    if value is None or isinstance(value, str | int | float):
        shown = repr(value)
        return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "..."
    return f"a value of type {type(value).__name__}"


def suggest(word: str, known: Iterable[str]) -> str:
    """Name the nearest known word, or else the first few of them."""
    words = list(known)
    if near := get_close_matches(word[:_LONGEST_QUOTE], words, n=1):
        return f"did you mean {near[0]!r}?"
    most = 12
    listed = ", ".join(words[:most]) + (", ..." if len(words) > most else "")
    return f"expected one of {listed}" if words else "none is expected here"
