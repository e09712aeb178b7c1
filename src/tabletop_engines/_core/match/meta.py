"""The host's own data in a match: plain JSON, within limits, that cannot be changed."""

import json
from collections.abc import Mapping
from math import isfinite
from typing import Any, NoReturn

from ..base.errors import FormatError, quote, under
from ..codec.scalars import SAFE_INTEGERS

MAX_META_BYTES = 64 * 1024
MAX_META_NESTING = 32


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("a match's meta cannot be changed")


# Subclasses, so that they compare with and are written as the data that was given.
class _Object(dict[str, Any]):
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _Object, (dict(self),)


class _Array(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _Array, (list(self),)


def checked_meta(meta: object) -> Mapping[str, Any]:
    """Return a read-only copy, or raise `FormatError` at the part that JSON cannot keep."""
    if not isinstance(meta, Mapping):
        raise FormatError(f"expected a mapping, found {quote(meta)}", field="meta")
    try:
        copy: Mapping[str, Any] = _Copier().copy(meta, 1)
    except _LimitError as error:
        raise FormatError(str(error), field="meta") from None
    except FormatError as error:
        raise under(error, "meta") from None
    return copy


class _LimitError(Exception):
    """A fault of the whole, which no path would help to find."""


class _Copier:
    """Counts the bytes of compact UTF-8 JSON as it goes, so that it stops at the limit."""

    def __init__(self) -> None:
        self._size = 0

    def _count(self, size: int) -> None:
        self._size += size
        if self._size > MAX_META_BYTES:
            raise _LimitError(f"as JSON it is over the limit of {MAX_META_BYTES:,} bytes")

    def copy(self, value: object, depth: int) -> Any:
        if not isinstance(value, Mapping | list | tuple):
            return self._scalar(value)
        if depth > MAX_META_NESTING:
            raise _LimitError(f"it is nested beyond the limit of {MAX_META_NESTING} levels")
        self._count(1 + max(1, len(value)))  # Brackets and commas.
        if isinstance(value, Mapping):
            return _Object({self._key(key): self._item(key, value[key], depth) for key in value})
        return _Array(self._item(index, item, depth) for index, item in enumerate(value))

    def _key(self, key: object) -> Any:
        if not isinstance(key, str):
            raise FormatError(f"JSON's keys are strings, not {quote(key)}")
        self._count(len(":"))
        return self._scalar(key)

    def _item(self, key: str | int, value: object, depth: int) -> Any:
        try:
            return self.copy(value, depth + 1)
        except FormatError as error:
            raise under(error, key[:60] if isinstance(key, str) else key) from None

    def _scalar(self, value: object) -> Any:
        if isinstance(value, int) and not SAFE_INTEGERS.low <= value <= SAFE_INTEGERS.high:
            raise FormatError("an integer beyond 2**53 - 1 is not safe in JSON: make it a string")
        finite = isinstance(value, float) and isfinite(value)
        if not (finite or isinstance(value, str | int | None)):
            raise FormatError(f"{quote(value)} is not JSON")
        text = json.dumps(value, ensure_ascii=False)
        self._count(len(text.encode(errors="surrogatepass")))
        return json.loads(text)  # An enum's member becomes what a log would give back.
