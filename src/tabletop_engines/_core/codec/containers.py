"""The shapes of tuples and of values that may be absent."""

from collections.abc import Callable, Sequence
from typing import Any

from ..base.errors import FormatError, under
from ..base.fields import Range
from .scalars import Schema, Shape, expected


class Optional(Shape):
    """A value, or `None`."""

    def __init__(self, inner: Shape) -> None:
        self.inner = inner

    def encode(self, value: Any) -> Any:
        return None if value is None else self.inner.encode(value)

    def decode(self, data: Any) -> Any:
        return None if data is None else self.inner.decode(data)

    def read(self, data: Any) -> Any:
        return None if data is None else self.inner.read(data)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.inner.schema(definitions), {"type": "null"}]}


class Series(Shape):
    """A tuple of like items, which is a list in JSON."""

    def __init__(self, item: Shape, lengths: Range) -> None:
        self.item = item
        self.low, self.high = lengths

    def encode(self, value: Any) -> Any:
        if type(value) is not tuple:
            raise expected("a tuple", value)
        return self._each(self.item.encode, value)

    def decode(self, data: Any) -> Any:
        if type(data) is not list:
            raise expected("a list", data)
        return tuple(self._each(self.item.decode, data))

    def read(self, data: Any) -> Any:
        if not isinstance(data, list | tuple):
            raise expected("a list", data)
        return tuple(self._each(self.item.read, data))

    def _each(self, convert: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        if not self.low <= len(items) <= self.high:
            span = self.low if self.low == self.high else f"{self.low} to {self.high}"
            raise expected(f"{span} items", len(items))
        done: list[Any] = []
        try:
            for item in items:
                done.append(convert(item))  # noqa: PERF401 - its length locates a fault
        except FormatError as error:
            raise under(error, len(done)) from None
        return done

    def schema(self, definitions: Schema) -> Schema:
        items = self.item.schema(definitions)
        return {"type": "array", "items": items, "minItems": self.low, "maxItems": self.high}
