"""JSON Lines, written one way and read within limits."""

import json
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import accumulate, chain
from typing import Any

from ..base.errors import FormatError, quote
from ..base.files import MEBIBYTE

MAX_LINE_LENGTH = 4 * MEBIBYTE
MAX_NESTING = 100

ONE_TO_A_LINE = "keep one whole object to a line"

_NOT_A_GAP = re.compile(r"[^ \t\ufeff]")
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKETS = re.compile(r"[\[\]{}]")
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}

# ASCII alone survives any editor, shell and locale.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class NotJsonError(Exception):
    """Text that does not parse, as a line that was cut short would not."""

    def __init__(self, column: int, rest: str) -> None:
        super().__init__(f"not valid JSON at column {column}")
        self.rest = rest


def write_line(data: object) -> str:
    """Return one line, with its line end."""
    return _ENCODER.encode(data) + "\n"


def numbered_lines(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank. One over the limit comes unfinished, and is the last."""
    newlines = IncrementalNewlineDecoder(None, translate=True)
    number, unfinished = 0, ""
    for chunk in chain(chunks, ["\n"]):
        more, *lines = newlines.decode(chunk).split("\n")
        unfinished += more
        if lines:
            *lines, unfinished = unfinished, *lines
        for line in lines:
            number += 1
            # Joined files keep their byte-order marks.
            if (line := line.lstrip("\ufeff")).strip():
                yield number, line
        if len(unfinished) > MAX_LINE_LENGTH + 1:  # The one more may be such a mark.
            if unfinished.strip():
                yield number + 1, unfinished
                return
            unfinished = ""


def read_objects(line: str) -> Iterator[dict[str, Any]]:
    """Yield a line's object, and any that were appended with no line end between.

    Raises:
        NotJsonError: After the whole objects before the fault.
        FormatError: The line is beyond a limit, or holds something else than objects.
    """
    if len(line) > MAX_LINE_LENGTH:
        raise FormatError(f"the line is over the limit of {MAX_LINE_LENGTH:,} characters")
    if line.count("[") + line.count("{") > MAX_NESTING and _nesting(line) > MAX_NESTING:
        raise FormatError(f"the line is nested beyond the limit of {MAX_NESTING} levels")
    end = 0
    while end < len(line) and (found := _NOT_A_GAP.search(line, end)):
        start = found.start()
        try:
            data, end = _DECODER.raw_decode(line, start)
        except json.JSONDecodeError as error:
            raise NotJsonError(error.colno, line[start:]) from None
        except FormatError:
            raise
        except ValueError:
            raise FormatError("a number has too many digits") from None
        if type(data) is not dict:
            if start or _NOT_A_GAP.search(line, end):  # Only a part, such as a CSV's first cell.
                raise NotJsonError(start + 1, line[start:])
            raise FormatError(f"expected an object, found {quote(data)}; {ONE_TO_A_LINE}")
        yield data


def _nesting(line: str) -> int:
    brackets = _BRACKETS.findall(_STRINGS.sub("", line))
    return max(accumulate(map(_DEPTH.__getitem__, brackets)), default=0)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise FormatError("this key is given twice", field=key[:60])
            seen.add(key)
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
