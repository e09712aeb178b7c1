"""From type annotations to shapes."""

from collections.abc import Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin
from typing import Union as TypingUnion

import attrs

from ..fields import Mark, Range, hints
from .containers import Optional, Series
from .objects import Record, Union
from .scalars import LENGTHS, SAFE_INTEGERS, Flag, Integer, SeedText, Shape, Text, Word


class Codec:
    """The shapes of one game's types, each worked out when first needed.

    A field may hold a bool, an int, a str, an enum of strings, a record, a union of
    tagged records, `tuple[X, ...]`, a fixed tuple of one type, or any of these or `None`.
    """

    def __init__(self, type_variables: Mapping[Any, Any]) -> None:
        self._bound = type_variables
        self.records: dict[type, Record] = {}
        self._variables: dict[Any, Shape] = {}

    def record(self, cls: type) -> Record:
        """Return the shape of an attrs class."""
        if cls not in self.records:
            shapes = {name: self.shape(hint) for name, hint in hints(cls).items()}
            self.records[cls] = Record(cls, shapes)
        return self.records[cls]

    def shape(self, hint: Any, marks: tuple[object, ...] = ()) -> Shape:
        """Return the shape of an annotation."""
        origin, parts = get_origin(hint), get_args(hint)
        bounds = next((mark for mark in reversed(marks) if isinstance(mark, Range)), None)
        if origin is Annotated:
            return self.shape(parts[0], parts[1:] + marks)
        if origin in (UnionType, TypingUnion):
            return self._either(parts, marks)
        if origin is tuple:
            fixed = None if parts[-1] is Ellipsis else Range(len(parts), len(parts))
            if fixed and len(set(parts)) > 1:
                raise TypeError(f"{hint} mixes types: make it a record")
            return Series(self.shape(parts[0]), fixed or bounds or LENGTHS)
        if isinstance(hint, TypeVar):
            if hint not in self._variables:
                self._variables[hint] = self.shape(self._bound[hint])
            return self._variables[hint]
        if attrs.has(origin or hint):
            return self.record(origin or hint)
        return _scalar(hint, bounds, marks)

    def _either(self, parts: tuple[Any, ...], marks: tuple[object, ...]) -> Shape:
        present = [part for part in parts if part is not NoneType]
        shape = (
            self.shape(present[0], marks)
            if len(present) == 1
            else Union(self.record(part) for part in present)
        )
        return shape if len(present) == len(parts) else Optional(shape)


def _scalar(hint: Any, bounds: Range | None, marks: tuple[object, ...]) -> Shape:
    if hint is bool:
        return Flag()
    if hint is int:
        return SeedText() if Mark.SEED in marks else Integer(bounds or SAFE_INTEGERS)
    if hint is str:
        return Text(bounds or LENGTHS)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return Word(hint)
    raise TypeError(f"{hint!r} has no JSON form")
