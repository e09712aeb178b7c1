"""The shapes of single values."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Enum
from typing import Any, TypeAlias

from ..base.errors import UNPRINTABLE, UPGRADE, FormatError, quote, suggest
from ..base.fields import MAX_SEED, Range
from ..base.records import DefinitionError

Schema: TypeAlias = dict[str, Any]

SAFE_INTEGERS = Range(-(2**53 - 1), 2**53 - 1)
LENGTHS = Range(0, 10_000)

_GAPS = re.compile(r"[\s_-]+")
_SEED = "0|[1-9][0-9]{0,77}"


def keyword(text: str) -> str:
    """Spell a typed keyword one way, whatever its case, spaces and hyphens."""
    return _GAPS.sub("_", text.strip().lower())


def expected(what: str, found: object) -> FormatError:
    """Return the error for a value of the wrong type or size."""
    return FormatError(f"expected {what}, found {quote(found)}")


class Shape(ABC):
    """How values of one type are written, read and described. Both ways are strict."""

    def encode(self, value: Any, /) -> Any:
        """Return plain JSON data for `value`, or raise `FormatError`."""
        return self.decode(value)

    @abstractmethod
    def decode(self, data: Any, /) -> Any:
        """Return the value for plain JSON data, or raise `FormatError`."""

    def read(self, data: Any) -> Any:
        """Decode what a person typed, forgiving case and spaces in keywords."""
        return self.decode(data)

    @abstractmethod
    def schema(self, definitions: Schema) -> Schema:
        """Return the JSON Schema, adding any named types to `definitions`."""


class Flag(Shape):
    """True or false."""

    def decode(self, data: Any, /) -> Any:
        if type(data) is not bool:
            raise expected("true or false", data)
        return data

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "boolean"}


class Integer(Shape):
    """A whole number within bounds. `True` and `3.0` are not."""

    def __init__(self, bounds: Range, *, is_seat: bool = False) -> None:
        self.low, self.high = bounds
        self.is_seat = is_seat

    def decode(self, data: Any, /) -> Any:
        if type(data) is not int:
            raise expected("an integer", data)
        if not self.low <= data <= self.high:
            raise expected(f"an integer from {self.low} to {self.high}", data)
        return data

    encode = decode

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class SeedText(Shape):
    """A seed, written in decimal as a string. Errors never show it."""

    def encode(self, value: Any, /) -> Any:
        if type(value) is not int or not 0 <= value <= MAX_SEED:
            raise FormatError("expected an integer from 0 to 2**256 - 1")
        return str(value)

    def decode(self, data: Any, /) -> Any:
        if type(data) is not str or not re.fullmatch(_SEED, data) or int(data) > MAX_SEED:
            raise FormatError("expected a string of digits, from 0 to 2**256 - 1")
        return int(data)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string", "pattern": f"^({_SEED})$"}


class Text(Shape):
    """One line of plain text."""

    def __init__(self, lengths: Range) -> None:
        self.low, self.high = lengths

    def decode(self, data: Any, /) -> Any:
        if type(data) is not str:
            raise expected("a string", data)
        if not self.low <= len(data) <= self.high:
            raise expected(f"{self.low} to {self.high} characters", len(data))
        if UNPRINTABLE.search(data):
            raise expected("text without control characters", data)
        return data

    def read(self, data: Any) -> Any:
        return self.decode(" ".join(data.split()) if isinstance(data, str) else data)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "string", "maxLength": self.high}


class Word(Shape):
    """One of a few strings or integers: the members of an enum, or of a `Literal`."""

    def __init__(self, members: Iterable[Any], kind: type[Enum] | None = None) -> None:
        self.kind = kind
        self.members = {getattr(member, "value", member): member for member in members}
        self._types = {type(member) for member in self.members.values()}
        self._plain = {type(value) for value in self.members}
        if not self._plain <= {str, int}:
            raise DefinitionError("the values of an enum or a Literal must be strings or integers")

    def encode(self, value: Any, /) -> Any:
        if type(value) is self.kind:
            return value._value_
        if type(value) not in self._types or value not in self.members.values():
            raise expected(f"a {self.kind.__name__}" if self.kind else self._choices(), value)
        return getattr(value, "value", value)

    def decode(self, data: Any, /) -> Any:
        if type(data) not in self._plain:
            raise expected("a string" if str in self._plain else "an integer", data)
        if data not in self.members:
            advice = suggest(str(data), map(str, self.members))
            raise FormatError(f"unknown word {quote(data)} ({UPGRADE}); {advice}")
        return self.members[data]

    def read(self, data: Any) -> Any:
        if not isinstance(data, str):
            return self.decode(data.value if isinstance(data, Enum) else data)
        if data in self.members:
            return self.members[data]
        word = keyword(data)
        for value, member in self.members.items():
            if keyword(str(value)) == word:
                return member
        raise FormatError(f"unknown word {quote(data)}; {suggest(word, map(str, self.members))}")

    def _choices(self) -> str:
        return f"one of {', '.join(map(repr, self.members))}"

    def schema(self, definitions: Schema) -> Schema:
        described = {"enum": list(self.members)}
        return define(definitions, self.kind.__name__, described) if self.kind else described


def define(definitions: Schema, name: str, schema: Schema) -> Schema:
    """Add a named type to a schema's definitions, and return a reference to it."""
    if definitions.setdefault(name, schema) != schema:
        raise DefinitionError(f"two types of one game are both called {name}: rename one")
    return reference(name)


def reference(name: str) -> Schema:
    """Return a reference to a named type."""
    return {"$ref": f"#/$defs/{name}"}
