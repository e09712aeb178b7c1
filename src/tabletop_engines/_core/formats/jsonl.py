"""JSON Lines, written one way and read within limits."""

import json
import re
from itertools import accumulate
from typing import Any

from ..base.errors import FormatError, quote
from ..base.files import MEBIBYTE

MAX_LINE_LENGTH = 4 * MEBIBYTE
MAX_NESTING = 100

_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKETS = re.compile(r"[\[\]{}]")
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}

# ASCII alone survives any editor, shell and locale.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class NotJsonError(Exception):
    """A line that does not parse, as one that was cut short would not."""


def write_line(data: object) -> str:
    """Return one line, with its line end."""
    return _ENCODER.encode(data) + "\n"


def read_line(line: str) -> dict[str, Any]:
    """Return one line's object, or raise `NotJsonError` or `FormatError`."""
    if len(line) > MAX_LINE_LENGTH:
        raise FormatError(f"the line is over the limit of {MAX_LINE_LENGTH:,} characters")
    if line.count("[") + line.count("{") > MAX_NESTING and _nesting(line) > MAX_NESTING:
        raise FormatError(f"the line is nested beyond the limit of {MAX_NESTING} levels")
    try:
        data = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise NotJsonError(f"not valid JSON at column {error.colno}") from None
    except FormatError:
        raise
    except ValueError:
        raise FormatError("a number has too many digits") from None
    if type(data) is not dict:
        raise FormatError(f"expected an object, found {quote(data)}")
    return data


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
