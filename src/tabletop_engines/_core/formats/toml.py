"""Component files: TOML whose faults are reported with their line."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ..base.errors import FormatError
from ..base.files import MEBIBYTE, read_text, split_lines
from ..codec import keyword
from .toml_errors import explained

T = TypeVar("T")

MAX_FILE_BYTES = MEBIBYTE // 4
MAX_LINE_LENGTH = 10_000
MAX_KEY_PARTS = 16
MAX_KEY_DOTS = 10_000

# tomllib's time and memory grow with the square of a dotted key's length.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')[ \t]*+"""
_DOTTED_PART = re.compile(rf"{_KEY_PART}\.")
_DOTTED_KEY = re.compile(rf"(?:^[ \t\[]*+|[{{,])((?:{_DOTTED_PART.pattern})++)")
# How many characters may be parsed again to find a field's line.
_SEARCH_BUDGET = 400_000

# What may close a file that has been cut short in the middle of a list.
_ENDINGS = ("", "\n]", "\n]]", "\n]}", "\n]}]")
_LONGEST_GAP = 8
# French keyboards and pasted web pages bring these, and nobody can see them.
_NO_BREAK_SPACES = str.maketrans("\xa0\u202f", "  ")


def read_toml(name: str, build: Callable[[dict[str, Any]], T]) -> T:
    """Return what `build` makes of a file, adding the file and line to a `FormatError`."""
    lines = split_lines(read_text(name, limit=MAX_FILE_BYTES).translate(_NO_BREAK_SPACES))
    table: dict[str, Any] = {}
    try:
        _check_limits(lines)
        table = _parse(lines)
        return build(table)
    except FormatError as error:
        error.file = name
        error.line = error.line or _line_of(error.field, table, lines)
        raise


def _check_limits(lines: list[str]) -> None:
    all_dots = 0
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE_LENGTH:
            reason = f"the line is over the limit of {MAX_LINE_LENGTH} characters"
            raise FormatError(reason, line=number)
        for key in () if _is_comment(line) else _DOTTED_KEY.findall(line):
            dots = len(_DOTTED_PART.findall(key))
            all_dots += dots
            if dots >= MAX_KEY_PARTS or all_dots > MAX_KEY_DOTS:
                limit = f"{MAX_KEY_PARTS} parts in one, or {MAX_KEY_DOTS:,} dots in all"
                raise FormatError(f"dotted keys are over the limit of {limit}", line=number)


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _parse(lines: list[str]) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise FormatError("lists or tables are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise explained(str(error), lines) from None
    except ValueError:  # From `int`, past some thousands of digits.
        raise FormatError("not valid TOML: a number is far too long") from None


def _line_of(field: str | None, table: dict[str, Any], lines: list[str]) -> int | None:
    """Find a field's line, or its table's. tomllib keeps none, so try shorter files."""
    path = re.findall(r"[^.\[\]]+", field or "")
    depth = _depth(table, path)
    bare = ["" if _is_comment(line) else line for line in lines]
    budget = _SEARCH_BUDGET

    def reached(length: int) -> bool:
        nonlocal budget
        for shorter in range(length, max(length - _LONGEST_GAP, 0), -1):
            text = "\n".join(bare[:shorter])
            for ending in _ENDINGS:
                budget -= len(text)
                if budget < 0:
                    return True
                with suppress(tomllib.TOMLDecodeError):
                    return _depth(tomllib.loads(text + ending), path) >= depth
        return False

    if depth == 0 or len("\n".join(bare)) > budget // 4:
        return None
    line = min(bisect_left(range(len(lines) + 1), True, key=reached), len(lines))
    return line if budget >= 0 else None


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
