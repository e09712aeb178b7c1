"""From type annotations to shapes."""

from collections.abc import Mapping, Sequence
from copy import copy
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ForwardRef,
    Literal,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)
from typing import Union as TypingUnion

import attrs

from ..base.fields import SECRECY, Mark, Range
from ..base.records import DefinitionError, Tagged
from ..model.grid import Cell, Geometry, Grid, Meaning
from ..model.pile import Pile
from .boards import Board, Place
from .containers import Bag, Either, Optional, Series, Stack
from .objects import Record, Union
from .scalars import LENGTHS, SAFE_INTEGERS, Flag, Integer, Plain, SeedText, Shape, Text, Word

_COLLECTIONS = {Pile: Stack, frozenset: Bag, tuple: Series}


class Codec:
    """The shapes of one game's types, each worked out when first needed.

    A field may hold a bool, an int, a str, an enum, a `Literal`, a record, a tuple, frozenset or
    `Pile` of one type, a `Grid`, `Cell` or `Column`, a union of tagged records or of scalars, or
    any of these or `None`.
    """

    def __init__(
        self, unions: Mapping[str, Sequence[type]], variables: Mapping[Any, Any] | None
    ) -> None:
        """Take the classes of each role, and the role or type that a type variable stands for."""
        self.records: dict[type, Record] = {}
        self.enums: set[type] = set()
        self.suffixes = {cls: role for role, members in unions.items() for cls in members}
        self._members = unions
        self._unions: dict[str, Union] = {}
        self._variables = variables
        self._generic: set[type] = set()  # The records that hold a type variable, at any depth.
        self._scalars: dict[int, Shape] = {}  # By the `id` of a hint, such as `Seat`.

    def record(self, cls: type, _outer: tuple[type, ...] = ()) -> Record:
        """Return the shape of an attrs class."""
        if cls not in self.records:
            if cls in _outer:
                raise DefinitionError("a record may not hold its own kind")
            try:
                shapes = self._fields({f.name: f.type for f in attrs.fields(cls)}, (*_outer, cls))
            except _QuotedError:
                shapes = self._fields(_resolved_hints(cls), (*_outer, cls))
            self.records[cls] = Record(cls, shapes)
            if cls not in self._generic:  # Then it is the same in any game.
                _OF_ANY_GAME.records.setdefault(cls, self.records[cls])
        if cls in self._generic:
            self._generic.update(_outer)
        return self.records[cls]

    def _fields(self, hints: Mapping[str, Any], outer: tuple[type, ...]) -> dict[str, Shape]:
        shapes = {}
        for name, hint in hints.items():
            try:
                shapes[name] = self.shape(hint, (), outer)
            except DefinitionError as error:
                raise DefinitionError(f"{outer[-1].__name__}.{name}: {error}") from None
        return shapes

    def union(self, role: str) -> Union:
        """Return the shape of any class of a role, such as `"Action"`."""
        if role not in self._unions:
            self._unions[role] = Union(map(self.record, self._members[role]))
        return self._unions[role]

    def shape(
        self, hint: Any, marks: tuple[object, ...] = (), _outer: tuple[type, ...] = ()
    ) -> Shape:
        """Return the shape of an annotation, with its marks."""
        if not marks and id(hint) in self._scalars:
            return self._scalars[id(hint)]
        is_bare, (plain, marks) = not marks, _unwrapped(hint, marks)
        shape = self._unmarked(plain, marks, _outer)
        if isinstance(shape, Record | Union):  # These are shared, and marks are each field's own.
            if not marks and plain is hint:
                shape.hint = shape.hint or hint
                return shape
            shape = copy(shape)
        shape.hint, shape.marks = hint, marks
        if is_bare and isinstance(shape, Flag | Integer | Word):
            self._scalars[id(hint)] = shape
        return shape

    def _unmarked(self, hint: Any, marks: tuple[object, ...], outer: tuple[type, ...]) -> Shape:
        origin, parts = get_origin(hint), get_args(hint)
        bounds = next((mark for mark in reversed(marks) if isinstance(mark, Range)), None)
        if origin in (UnionType, TypingUnion):
            return self._one_of(parts, marks, outer)
        if origin is Literal:
            return Word(parts)
        if origin in _COLLECTIONS:
            if origin is tuple and parts[-1] is not Ellipsis:
                if len(set(parts)) > 1:
                    raise DefinitionError(f"{hint} mixes types: make it a record")
                bounds = Range(len(parts), len(parts))
            boards = tuple(mark for mark in marks if isinstance(mark, Geometry))
            return _COLLECTIONS[origin](self.shape(parts[0], boards, outer), bounds or LENGTHS)
        if origin is Grid:
            return Board(self.shape(parts[0], (), outer), _geometry("Grid[...]", marks))
        if isinstance(hint, TypeVar):
            return self._variable(hint, outer)
        if isinstance(hint, type) and issubclass(hint, Enum):
            self.enums.add(hint)
            return Word(hint, hint)
        if isinstance(hint, str | ForwardRef):
            raise _QuotedError
        if attrs.has(origin or hint):
            return self.record(origin or hint, outer)
        return _scalar(hint, bounds, marks)

    def _variable(self, variable: TypeVar, outer: tuple[type, ...]) -> Shape:
        self._generic.update(outer)
        if self._variables is None:
            return Plain()
        if (meaning := self._variables.get(variable)) is None:
            raise DefinitionError(f"{variable} could be any type: name the one that it is")
        if isinstance(meaning, tuple):
            return Either([self.shape(each, (), outer) for each in meaning])
        return self.union(meaning) if isinstance(meaning, str) else self.record(meaning, outer)

    def _one_of(
        self, parts: tuple[Any, ...], marks: tuple[object, ...], outer: tuple[type, ...]
    ) -> Shape:
        present = [part for part in parts if part is not NoneType]
        if len(present) == 1:  # Bounds pass through `| None`, but one secret is not two.
            inner = tuple(mark for mark in marks if mark not in SECRECY)
            return Optional(self.shape(present[0], inner, outer))
        members = [self.shape(part, (), outer) for part in present]
        if any(member.secrecy for member in members):
            raise DefinitionError("this is secret only in part: mark the whole field")
        records = [m for m in members if isinstance(m, Record) and issubclass(m.cls, Tagged)]
        shape = Union(records) if len(records) == len(members) else _untagged(members)
        return shape if len(present) == len(parts) else Optional(shape)


_OF_ANY_GAME = Codec({}, None)


def shape_of(cls: type) -> Record:
    """Return a record's shape apart from any game: a type variable may then hold anything."""
    return _OF_ANY_GAME.records.get(cls) or _OF_ANY_GAME.record(cls)


class _QuotedError(Exception):
    """An annotation is a string. Resolving those is slow, so it is not done until one is met."""


def _resolved_hints(cls: type) -> dict[str, Any]:
    """Return a record's annotations by field, in order."""
    try:
        resolved = get_type_hints(cls, include_extras=True)
    except NameError as error:
        raise DefinitionError(
            f"the fields of {cls.__name__} cannot be read, since {error}: define or import "
            "their types at the top of its module, and not only under TYPE_CHECKING"
        ) from error
    return {field.name: resolved.get(field.name, field.type) for field in attrs.fields(cls)}


def _unwrapped(hint: Any, marks: tuple[object, ...]) -> tuple[Any, tuple[object, ...]]:
    """Take `Annotated`, `NewType` and `type X = ...` off a type, and gather its marks."""
    if get_origin(hint) is Annotated:
        return _unwrapped(hint.__origin__, hint.__metadata__ + marks)
    inner = getattr(hint, "__value__", None) or getattr(hint, "__supertype__", None)
    return (hint, marks) if inner is None else _unwrapped(inner, marks)


def _untagged(members: list[Shape]) -> Either:
    """Return a union of scalars, if no JSON value could stand for two of them."""
    if not all(isinstance(member, Word | Integer | Flag) for member in members):
        raise DefinitionError(
            "a union's members must be records derived from Tagged, or else enums and numbers"
        )
    for index, one in enumerate(members):
        for other in members[:index]:
            if _overlap(one, other) or _overlap(other, one):
                raise DefinitionError("two members of this union share a value: make them differ")
    return Either(members)


def _overlap(one: Shape, other: Shape) -> bool:
    values = list(one.members) if isinstance(one, Word) else []
    values += [one.low] if isinstance(one, Integer) else [0, 1] if isinstance(one, Flag) else []
    if isinstance(other, Integer):
        return any(type(value) is int and other.low <= value <= other.high for value in values)
    return isinstance(other, Word) and any(value in other.members for value in values)


def _geometry(name: str, marks: tuple[object, ...]) -> Geometry:
    for mark in marks:
        if isinstance(mark, Geometry):
            return mark
    raise DefinitionError(
        f"say which board it is of, as in `Annotated[{name}, BOARD]` with `BOARD = Squares(8, 8)`"
    )


def _scalar(hint: Any, bounds: Range | None, marks: tuple[object, ...]) -> Shape:
    if Mark.ONLY_SENT in marks:
        return Plain(hint)
    if hint is Cell:
        return Place(_geometry("Cell", marks), is_column=False)
    if Meaning.COLUMN in marks:
        return Place(_geometry("Column", marks), is_column=True)
    if hint is bool:
        return Flag()
    if hint is int:
        return SeedText() if Mark.SEED in marks else Integer(bounds or SAFE_INTEGERS)
    if hint is str:
        return Text(bounds or LENGTHS)
    name = hint.__name__ if isinstance(hint, type) else hint
    raise DefinitionError(
        f"{name} has no JSON form: use int, str, bool, an enum, a record, or a tuple, frozenset "
        "or Pile of one of these"
    )
