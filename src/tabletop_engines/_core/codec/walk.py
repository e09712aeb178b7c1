"""From type annotations to shapes."""

from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin
from typing import Union as TypingUnion

import attrs

from ..base.fields import Mark, Range, hints
from ..base.records import DefinitionError, Tagged
from ..model.pile import Pile
from .containers import Bag, Optional, Series, Stack
from .objects import Record, Union
from .scalars import LENGTHS, SAFE_INTEGERS, Flag, Integer, SeedText, Shape, Text, Word


class Codec:
    """The shapes of one game's types, each worked out when first needed.

    A field may hold a bool, an int, a str, an enum, a `Literal`, a record, a union of tagged
    records, a tuple, frozenset or `Pile` of one type, or any of these or `None`.
    """

    def __init__(self, unions: Mapping[str, Sequence[type]], variables: Mapping[Any, Any]) -> None:
        """Take the classes of each role, and the role or class that a type variable stands for."""
        self.records: dict[type, Record] = {}
        self.enums: set[type] = set()
        # Actions, events and refusals may share a name, which a schema's definitions may not.
        self.suffixes = {cls: role for role, members in unions.items() for cls in members}
        self._members = unions
        self._unions: dict[str, Union] = {}
        self._variables = variables

    def record(self, cls: type) -> Record:
        """Return the shape of an attrs class."""
        if cls not in self.records:
            shapes = {}
            for name, hint in hints(cls).items():
                try:
                    shapes[name] = self.shape(hint)
                except RecursionError:
                    raise DefinitionError("a record may not hold its own kind") from None
                except DefinitionError as error:
                    if "its own kind" in str(error) and f"{cls.__name__}.{name}:" in str(error):
                        raise
                    raise DefinitionError(f"{cls.__name__}.{name}: {error}") from None
            self.records[cls] = Record(cls, shapes, self.suffixes.get(cls, ""))
        return self.records[cls]

    def union(self, role: str) -> Union:
        """Return the shape of any `"Action"`, `"Event"` or `"Refusal"`."""
        if role not in self._unions:
            self._unions[role] = Union(map(self.record, self._members[role]))
        return self._unions[role]

    def shape(self, hint: Any, marks: tuple[object, ...] = ()) -> Shape:
        """Return the shape of an annotation."""
        origin, parts = get_origin(hint), get_args(hint)
        bounds = next((mark for mark in reversed(marks) if isinstance(mark, Range)), None)
        if origin is Annotated:
            return self.shape(parts[0], parts[1:] + marks)
        if hasattr(hint, "__value__") or hasattr(
            hint, "__supertype__"
        ):  # `type X = ...`, `NewType`
            return self.shape(getattr(hint, "__value__", None) or hint.__supertype__, marks)
        if origin in (UnionType, TypingUnion):
            return self._either(parts, marks)
        secrecy = next((mark for mark in (Mark.HIDDEN, Mark.MINE) if mark in marks), None)
        if origin is Pile:
            return Stack(self.shape(parts[0]), bounds or LENGTHS, parts[0], secrecy)
        if secrecy:
            word = secrecy.name.title()
            raise DefinitionError(
                f"only a Pile can be {word}: write `{word}[Pile[...]]`, even for a single value. "
                "In an event, use Secret or Sealed"
            )
        if origin is Literal:
            return Word(parts)
        if origin is frozenset:
            return Bag(self.shape(parts[0]), bounds or LENGTHS)
        if origin is tuple:
            fixed = None if parts[-1] is Ellipsis else Range(len(parts), len(parts))
            if fixed and len(set(parts)) > 1:
                raise DefinitionError(f"{hint} mixes types: make it a record")
            return Series(self.shape(parts[0]), fixed or bounds or LENGTHS)
        if isinstance(hint, TypeVar):
            if (bound := self._variables.get(hint)) is None:
                raise DefinitionError(f"{hint} could be any type: name the one that it is")
            return self.union(bound) if isinstance(bound, str) else self.record(bound)
        if attrs.has(origin or hint):
            return self.record(origin or hint)
        if isinstance(hint, type) and issubclass(hint, Enum):
            self.enums.add(hint)
        return _scalar(hint, bounds, marks)

    def _either(self, parts: tuple[Any, ...], marks: tuple[object, ...]) -> Shape:
        present = [part for part in parts if part is not NoneType]
        if len(present) > 1:
            if not all(attrs.has(part) and issubclass(part, Tagged) for part in present):
                raise DefinitionError("a union's members must be records derived from Tagged")
            if Mark.MINE in marks or Mark.HIDDEN in marks:
                raise DefinitionError("only a Pile can be Mine or Hidden")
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
        return (
            SeedText()
            if Mark.SEED in marks
            else Integer(bounds or SAFE_INTEGERS, is_seat=Mark.SEAT in marks)
        )
    if hint is str:
        return Text(bounds or LENGTHS)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return Word(hint, hint)
    name = hint.__name__ if isinstance(hint, type) else hint
    raise DefinitionError(
        f"{name} has no JSON form: use int, str, bool, an enum, a record, or a tuple, frozenset "
        "or Pile of one of these"
    )
