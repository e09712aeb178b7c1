"""The shapes of single values."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from math import isfinite
from typing import Any, TypeAlias, TypeVar

from ..base.errors import UNPRINTABLE, UPGRADE, FormatError, quote, suggest
from ..base.fields import MAX_SEED, SECRECY, Mark, Range
from ..base.records import DefinitionError

Schema: TypeAlias = dict[str, Any]
M = TypeVar("M")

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


class Definitions(dict[str, Schema]):
    """A schema's named types. An action and an event may share a name, so each has a suffix."""

    def __init__(self, suffixes: Mapping[type, str]) -> None:
        self.suffixes = suffixes


class Shape(ABC):
    """How values of one type are written, read and described. Both ways are strict.

    Attributes:
        hint: The annotation that it was made from.
        marks: What `Annotated` adds to the type, the outermost last.
        parts: The shapes of what it holds.
        is_record: Whether those are fields.
    """

    hint: object = None
    marks: tuple[object, ...] = ()
    parts: tuple["Shape", ...] = ()
    is_record = False

    def mark(self, kind: type[M]) -> M | None:
        """Return its outermost mark of a class, such as `Range`."""
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)

    @property
    def secrecy(self) -> Mark | None:
        """The mark that says who may see it; `None` if everyone may."""
        return next((mark for mark in SECRECY if mark in self.marks), None) if self.marks else None

    def within(self, *, records: bool = True) -> Iterator["Shape"]:
        """Yield this shape and all that it holds. Without `records`, it stops short of fields."""
        yield self
        for part in self.parts if records or not self.is_record else ():
            yield from part.within(records=records)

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
    def schema(self, definitions: Definitions) -> Schema:
        """Return the JSON Schema, adding any named types to `definitions`."""


class Flag(Shape):
    """True or false."""

    def decode(self, data: Any, /) -> Any:
        if type(data) is not bool:
            raise expected("true or false", data)
        return data

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": "boolean"}


class Integer(Shape):
    """A whole number within bounds. `True` and `3.0` are not."""

    def __init__(self, bounds: Range) -> None:
        self.low, self.high = bounds

    def decode(self, data: Any, /) -> Any:
        if type(data) is not int:
            raise expected("an integer", data)
        if not self.low <= data <= self.high:
            raise expected(f"an integer from {self.low} to {self.high}", data)
        return data

    encode = decode

    def schema(self, definitions: Definitions) -> Schema:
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

    def schema(self, definitions: Definitions) -> Schema:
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

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": "string", "maxLength": self.high}


class Plain(Shape):
    """A fraction, long text or any JSON, in what is only sent; or what a type variable hides."""

    def __init__(self, kind: object = None) -> None:
        self.kind = "number" if kind is float else "string" if kind is str else None

    def decode(self, data: Any, /) -> Any:
        is_number = type(data) is int or (type(data) is float and isfinite(data))
        if self.kind and not (type(data) is str if self.kind == "string" else is_number):
            raise expected(f"a {self.kind}", data)
        return data

    def schema(self, definitions: Definitions) -> Schema:
        return {"type": self.kind} if self.kind else {}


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

    def schema(self, definitions: Definitions) -> Schema:
        described = {"enum": list(self.members)}
        if self.kind is None:
            return described
        name = self.kind.__name__ + definitions.suffixes.get(self.kind, "")
        return define(definitions, name, described)


def define(definitions: Definitions, name: str, schema: Schema) -> Schema:
    """Add a named type to a schema's definitions, and return a reference to it."""
    if definitions.setdefault(name, schema) != schema:
        raise DefinitionError(f"two types of one game are both called {name}: rename one")
    return reference(name)


def reference(name: str) -> Schema:
    """Return a reference to a named type."""
    return {"$ref": f"#/$defs/{name}"}
