"""The shapes of tuples and of values that may be absent."""

from collections.abc import Callable, Collection
from typing import Any

from ..base.errors import FormatError, under
from ..base.fields import Mark, Range
from ..model.pile import Pile, backs
from .scalars import Integer, Schema, Shape, expected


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

    make: type[Any] = tuple

    def __init__(self, item: Shape, lengths: Range) -> None:
        self.item = item
        self.low, self.high = lengths

    def encode(self, value: Any) -> Any:
        if type(value) is not self.make:
            raise expected(f"a {self.make.__name__}", value)
        return self._each(self.item.encode, value)

    def decode(self, data: Any) -> Any:
        if type(data) is not list:
            raise expected("a list", data)
        return self.make(self._each(self.item.decode, data))

    def read(self, data: Any) -> Any:
        if not isinstance(data, (list, tuple, self.make)):
            raise expected("a list", data)
        return self.make(self._each(self.item.read, data))

    def _each(self, convert: Callable[[Any], Any], items: Collection[Any]) -> list[Any]:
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


class Bag(Series):
    """A frozenset. Its list is sorted, so that a log's bytes do not hang on hashing."""

    make = frozenset

    def encode(self, value: Any) -> Any:
        return sorted(super().encode(value), key=repr)

    def decode(self, data: Any) -> Any:
        if len(value := super().decode(data)) < len(data):
            raise FormatError("an item is listed twice")
        return value


class Stack(Series):
    """A `Pile`: its `size`, and its `cards` from the bottom up, or null if they are face down."""

    make = Pile

    def __init__(self, item: Shape, lengths: Range, hint: object, mark: Mark | None) -> None:
        super().__init__(item, lengths)
        self.hint = hint
        self.mark = mark
        self._size = Integer(lengths)

    def encode(self, value: Any) -> Any:
        cards = None if type(value) is Pile and value.face_down else super().encode(value)
        return {"size": self._size.encode(len(value)), "cards": cards}

    def decode(self, data: Any) -> Any:
        if type(data) is not dict or data.keys() != {"size", "cards"}:
            raise expected("an object with size and cards", data)
        size = self._size.decode(data["size"])
        pile = backs(size) if data["cards"] is None else super().decode(data["cards"])
        if len(pile) != size:
            raise FormatError(f"there are {len(pile)} cards", field="size")
        return pile

    def schema(self, definitions: Schema) -> Schema:
        cards = {"anyOf": [super().schema(definitions), {"type": "null"}]}
        return {
            "type": "object",
            "properties": {"size": self._size.schema(definitions), "cards": cards},
            "required": ["size", "cards"],
            "additionalProperties": False,
        }
