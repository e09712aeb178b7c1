"""The shapes of records and of tagged unions, which are objects in JSON."""

from collections.abc import Collection, Iterable
from enum import Enum
from typing import Any

import attrs

from ..base.errors import UPGRADE, FormatError, quote, suggest, under
from ..base.fields import Mark
from ..base.records import DefinitionError, Tagged
from .descriptions import field_descriptions, summary
from .scalars import Definitions, Schema, Shape, define, expected, keyword

TAG = "type"

_ADVICE = f" ({UPGRADE})"
_FACTORY: type[Any] = type(attrs.Factory(tuple))


class Record(Shape):
    """An attrs class. One with a static method `from_text` may be typed as a string."""

    is_record = True

    def __init__(self, cls: Any, shapes: dict[str, Shape]) -> None:
        self.cls = cls
        self.shapes = shapes
        self.parts = tuple(shapes.values())
        self.head = {TAG: cls.code} if issubclass(cls, Tagged) else {}
        self.defaults = {
            field.name: _default(field.default)
            for field in attrs.fields(cls)
            if field.default is not attrs.NOTHING and not _takes_self(field.default)
        }
        self._marked: dict[Enum, tuple[str, ...]] = {}
        added = [name for name, shape in shapes.items() if Mark.ADDED in shape.marks]
        for name in set(added) - self.defaults.keys():
            raise DefinitionError(f"{cls.__name__}.{name} is Added, so it needs a default")
        self.added = {name: self.defaults[name] for name in added}
        self.by_keyword = any(field.kw_only for field in attrs.fields(cls))
        self.keys = {**self.head, **shapes}.keys()
        self.decoders = [(name, shape.decode) for name, shape in shapes.items()]

    def marked(self, mark: Enum) -> tuple[str, ...]:
        """Return the fields that carry a mark, at any depth short of another record."""
        if mark not in self._marked:
            self._marked[mark] = tuple(
                name
                for name, shape in self.shapes.items()
                if any(mark in each.marks for each in shape.within(records=False))
            )
        return self._marked[mark]

    def encode(self, value: Any, *, skip: str = "") -> Any:
        if type(value) is not self.cls:
            raise expected(f"a {self.cls.__name__} of this game", value)
        data = self.head.copy()
        for name, shape in self.shapes.items():
            if name != skip:
                try:
                    data[name] = shape.encode(getattr(value, name))
                except FormatError as error:
                    raise under(error, name) from None
        for name, default in self.added.items():
            if getattr(value, name) == default:
                del data[name]
        return data

    def decode(self, data: Any) -> Any:
        if type(data) is not dict:
            raise expected("an object", data)
        if self.head and data.get(TAG) != self.head[TAG]:
            raise under(expected(repr(self.head[TAG]), data.get(TAG)), TAG)
        return self.decode_fields(data)

    def decode_fields(self, data: dict[str, Any]) -> Any:
        if data.keys() != self.keys:
            check_keys(data, self.keys, optional=self.added, advice=_ADVICE)
        values = []
        for name, decode in self.decoders:
            try:
                values.append(decode(data[name]) if name in data else self.added[name])
            except FormatError as error:
                raise under(error, name) from None
        if self.by_keyword:
            return self.cls(**dict(zip(self.shapes, values, strict=True)))
        return self.cls(*values)

    def read(self, data: Any) -> Any:
        if type(data) is self.cls:  # Options may hold the game's own values.
            return self.decode(self.encode(data))
        if isinstance(data, str) and hasattr(self.cls, "from_text"):
            # Back through JSON, so that the notation's numbers meet the same bounds.
            return self.decode(self.encode(self.cls.from_text(" ".join(data.split()))))
        table = tidy_keys(data)
        check_keys(table, self.keys, optional=[*self.defaults, *self.head])
        values = {}
        for name, shape in self.shapes.items():
            try:
                values[name] = shape.read(table[name]) if name in table else self.defaults[name]
            except FormatError as error:
                raise under(error, name) from None
        return self.cls(**values)

    def schema(self, definitions: Definitions) -> Schema:
        properties: Schema = {key: {"const": code} for key, code in self.head.items()}
        for name, about in field_descriptions(self.cls, self.shapes).items():
            properties[name] = {**self.shapes[name].schema(definitions), "description": about}
        schema = {
            "description": summary(self.cls),
            "type": "object",
            "properties": properties,
            "required": [key for key in properties if key not in self.added],
            "additionalProperties": False,
        }
        name = self.cls.__name__ + definitions.suffixes.get(self.cls, "")
        return define(definitions, name, schema)


def _default(default: Any) -> Any:
    return default.factory() if type(default) is _FACTORY else default


def _takes_self(default: Any) -> bool:
    return type(default) is _FACTORY and bool(default.takes_self)


class Union(Shape):
    """One of several tagged records."""

    def __init__(self, members: Iterable[Record]) -> None:
        self.by_type = {member.cls: member for member in members}
        self.parts = tuple(self.by_type.values())
        self.by_tag = {member.head[TAG]: member for member in self.by_type.values()}

    def encode(self, value: Any) -> Any:
        if type(value) not in self.by_type:
            raise FormatError(f"{quote(value)} does not belong here")
        return self.by_type[type(value)].encode(value)

    def decode(self, data: Any) -> Any:
        if type(data) is not dict:
            raise expected("an object", data)
        return self._member(data.get(TAG), _ADVICE).decode_fields(data)

    def read(self, data: Any) -> Any:
        if type(data) in self.by_type:
            return self.by_type[type(data)].read(data)
        tag = tidy_keys(data).get(TAG)
        return self._member(keyword(tag) if isinstance(tag, str) else tag, "").read(data)

    def _member(self, tag: object, advice: str) -> Record:
        if type(tag) is not str:
            raise under(expected("the name of a type", tag), TAG)
        if tag not in self.by_tag:
            reason = f"unknown type {quote(tag)}{advice}; {suggest(tag, self.by_tag)}"
            raise FormatError(reason, field=TAG)
        return self.by_tag[tag]

    def schema(self, definitions: Definitions) -> Schema:
        return {"oneOf": [member.schema(definitions) for member in self.by_tag.values()]}


def check_keys(
    data: Collection[Any], keys: Collection[str], *, optional: Collection[str], advice: str = ""
) -> None:
    """Raise `FormatError` at the first key that is unknown or missing."""
    for key in data:
        if key not in keys:
            name = key[:60] if isinstance(key, str) else quote(key)
            raise FormatError(f"unknown key{advice}; {suggest(name, keys)}", field=name)
    for key in keys:
        if key not in data and key not in optional:
            raise FormatError("this key is missing", field=key)


def tidy_keys(data: Any) -> dict[str, Any]:
    """Return a typed table with its keys spelt one way."""
    if not isinstance(data, dict):
        raise expected("a table", data)
    table: dict[str, Any] = {}
    for key, value in data.items():
        name = keyword(str(key))
        if name in table:
            raise FormatError("this key is given twice", field=name)
        table[name] = value
    return table
