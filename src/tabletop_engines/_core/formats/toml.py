"""Component files: TOML whose faults are reported with their line."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Callable
from typing import Any, TypeVar

from ..base.errors import FormatError
from ..base.files import MEBIBYTE, read_text, split_lines
from ..codec import keyword

T = TypeVar("T")

MAX_FILE_BYTES = MEBIBYTE // 4
MAX_LINE_LENGTH = 10_000

# What may close a file that has been cut short in the middle of a list.
_ENDINGS = ("", "\n]", "\n]]", "\n]}", "\n]}]")
_LONGEST_GAP = 8
# French keyboards and pasted web pages bring these, and nobody can see them.
_NO_BREAK_SPACES = str.maketrans("\xa0\u202f", "  ")


def read_toml(name: str, build: Callable[[dict[str, Any]], T]) -> T:
    """Return what `build` makes of a file, adding the file and line to a `FormatError`."""
    lines = split_lines(read_text(name, limit=MAX_FILE_BYTES).translate(_NO_BREAK_SPACES))
    try:
        return build(_parse(lines))
    except FormatError as error:
        error.file = name
        error.line = error.line or _line_of(error.field, lines)
        raise


def _parse(lines: list[str]) -> dict[str, Any]:
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE_LENGTH:
            reason = f"the line is over the limit of {MAX_LINE_LENGTH} characters"
            raise FormatError(reason, line=number)
    try:
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise FormatError("lists or tables are nested too deeply") from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line_number = int(place[1]) if place else len(lines)
        raise FormatError(f"not valid TOML: {error}", line=line_number) from None


def _line_of(field: str | None, lines: list[str]) -> int | None:
    """Find a field's line, or its table's. tomllib keeps none, so try shorter files."""
    path = re.findall(r"[^.\[\]]+", field or "")
    depth = _depth(_parse(lines), path) if path else 0
    if depth == 0:
        return None

    def reached(length: int) -> bool:
        return _depth(_beginning(lines, length), path) >= depth

    return min(bisect_left(range(len(lines) + 1), True, key=reached), len(lines))


def _beginning(lines: list[str], length: int) -> dict[str, Any]:
    for shorter in range(length, max(length - _LONGEST_GAP, 0), -1):
        for ending in _ENDINGS:
            try:
                return tomllib.loads("\n".join(lines[:shorter]) + ending)
            except tomllib.TOMLDecodeError:
                continue
    return {}


def _depth(data: Any, path: list[str]) -> int:
    """Count how many steps of `path` exist in `data`."""
    for depth, step in enumerate(path):
        if isinstance(data, list):
            data = dict(enumerate(data))
        children = {keyword(str(key)): data[key] for key in data} if type(data) is dict else {}
        if step not in children:
            return depth
        data = children[step]
    return len(path)
