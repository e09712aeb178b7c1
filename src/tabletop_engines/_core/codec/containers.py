"""The shapes of collections, and of values that may be absent or of several types."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any

from ..base.errors import FormatError, under
from ..base.fields import Range
from ..model.pile import Pile, backs
from .scalars import Definitions, Integer, Schema, Shape, expected


class Optional(Shape):
    """A value, or `None`."""

    def __init__(self, inner: Shape) -> None:
        self.inner = inner
        self.parts = (inner,)

    def encode(self, value: Any) -> Any:
        return None if value is None else self.inner.encode(value)

    def decode(self, data: Any) -> Any:
        return None if data is None else self.inner.decode(data)

    def read(self, data: Any) -> Any:
        return None if data is None else self.inner.read(data)

    def schema(self, definitions: Definitions) -> Schema:
        return {"anyOf": [self.inner.schema(definitions), {"type": "null"}]}


class Either(Shape):
    """A value of one of several types, whose JSON tells them apart without a tag."""

    def __init__(self, members: Sequence[Shape]) -> None:
        self.parts = tuple(members)

    def member(self, value: object) -> Shape:
        """Return the shape that a value has."""
        return self._first("encode", value)[0]

    def encode(self, value: Any) -> Any:
        return self._first("encode", value)[1]

    def decode(self, data: Any) -> Any:
        return self._first("decode", data)[1]

    def read(self, data: Any) -> Any:
        return self._first("read", data)[1]

    def _first(self, method: str, given: object) -> tuple[Shape, Any]:
        for member in self.parts[:-1]:
            with suppress(FormatError):
                return member, getattr(member, method)(given)
        return self.parts[-1], getattr(self.parts[-1], method)(given)

    def schema(self, definitions: Definitions) -> Schema:
        return {"anyOf": [member.schema(definitions) for member in self.parts]}


class Series(Shape):
    """A tuple of like items, which is a list in JSON."""

    make: type[Any] = tuple

    def __init__(self, item: Shape, lengths: Range) -> None:
        self.item = item
        self.parts = (item,)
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

    def schema(self, definitions: Definitions) -> Schema:
        items = self.item.schema(definitions)
        return {"type": "array", "items": items, "minItems": self.low, "maxItems": self.high}


class Bag(Series):
    """A frozenset. Its list is sorted, so that a log's bytes do not depend on hashing."""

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

    def __init__(self, item: Shape, lengths: Range) -> None:
        super().__init__(item, lengths)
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

    def schema(self, definitions: Definitions) -> Schema:
        cards = {"anyOf": [super().schema(definitions), {"type": "null"}]}
        return {
            "type": "object",
            "properties": {"size": self._size.schema(definitions), "cards": cards},
            "required": ["size", "cards"],
            "additionalProperties": False,
        }
