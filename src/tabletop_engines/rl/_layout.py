"""From a view's declared types to its blocks of features."""

from collections.abc import Sequence
from enum import Enum
from itertools import product
from math import prod
from types import GenericAlias, NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import attrs

from tabletop_engines import Score, SetupError
from tabletop_engines.authoring import Chance, ComponentSet, Derived, Pile, Range, Room, Seat

from ._containers import TRACE, Fields, Slots, Tally
from ._values import (
    ABSENT,
    LARGEST,
    SEAT,
    Alphabet,
    Block,
    Both,
    Flag,
    NoRoomError,
    Number,
    OneHot,
    Through,
    optional,
    with_presence,
)

_SEAT, _DERIVED = get_args(Seat)[-1], get_args(Derived)[-1]

_SMALL_RANGE = 32  # Up to here, a number may well be a place or a card: each value gets a feature.
_SMALL_ALPHABET = 256  # Up to here, a list's items are counted.
_SHORT_LIST = 16  # In a longer one, each number is one feature.
_USUAL_ROOM = 8  # For a list that declares no length and whose items cannot be counted.
_TEXT_ROOM = 32
_LAST_CHARACTER = 0x10FFFF


class _Type(NamedTuple):
    """An annotation with `Annotated` taken off."""

    plain: Any
    marks: tuple[Any, ...]

    @classmethod
    def of(cls, hint: Any, marks: tuple[Any, ...] = ()) -> "_Type":
        if get_origin(hint) is Annotated:
            return cls(get_args(hint)[0], get_args(hint)[1:] + marks)
        return cls(hint, marks)

    @property
    def origin(self) -> Any:
        return get_origin(self.plain) or self.plain

    @property
    def parts(self) -> tuple[Any, ...]:
        return get_args(self.plain)

    def mark(self, kind: type) -> Any:
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)


class Layout:
    """The blocks of one set-up. Its opening views say how long undeclared lists begin."""

    def __init__(self, openings: Sequence[Any]) -> None:
        self._opening = openings[0]
        self._seats = [f"{SEAT}{seat}" for seat in range(len(self._opening.seats))]
        self._in_long_list = False
        blocks = self._fields(type(self._opening), openings)
        # The one feature that is not relative, for games in which a seat has a colour or a role.
        blocks["seat"] = OneHot(_words(range(self._opening.players)))
        self.view = Fields(blocks)

    def _fields(self, cls: type, seen: Sequence[Any]) -> dict[str, Block]:
        hints, blocks = get_type_hints(cls, include_extras=True), dict[str, Block]()
        for name in attrs.fields_dict(cls):
            kind, values = _Type.of(hints[name]), [getattr(each, name) for each in seen]
            try:
                if name == "seats" and cls is type(self._opening):
                    items = [item for value in values for item in value]
                    blocks[name] = Slots(self._block(_Type.of(kind.parts[0]), items), self._seats)
                elif not self._is_left_out(kind):
                    blocks[name] = self._block(kind, values)
            except SetupError as error:
                raise SetupError(f"{cls.__name__}.{name}: {error}") from None
        return blocks

    def _is_left_out(self, kind: _Type) -> bool:
        if isinstance(kind.origin, type) and issubclass(kind.origin, ComponentSet | Chance):
            return True  # The same in every view of a set-up.
        room = self._declared_room(kind)
        return kind.origin is tuple and (room == 0 or (room is None and _DERIVED in kind.marks))

    def _declared_room(self, kind: _Type) -> int | None:
        if room := kind.mark(Room):
            return int(room.items(self._opening) if callable(room.items) else room.items)
        if kind.origin is tuple and kind.parts[-1] is not Ellipsis:
            return len(kind.parts)
        lengths = kind.mark(Range)
        return int(lengths.high) if lengths else None

    def _block(self, kind: _Type, seen: Sequence[Any]) -> Block:
        origin = kind.origin
        if origin in (Union, UnionType):
            return self._either(kind, seen)
        if origin is bool:
            return Flag()
        if origin is int and _SEAT not in kind.marks:
            return self._number(kind.mark(Range) or Range(-LARGEST, LARGEST))
        if origin is str:
            room = self._declared_room(kind) or _TEXT_ROOM
            letters = Slots(Number(0, _LAST_CHARACTER), range(room))
            return Through(lambda text: tuple(map(ord, text)), letters)
        if origin is tuple:
            return self._list(kind, seen)
        if origin is Pile:
            return self._pile(kind)
        if origin is frozenset:
            return self._set(kind, seen)
        if origin is Score:
            by_seat = Slots(Number(-LARGEST, LARGEST), self._seats)
            return Fields({"points": by_seat, "ranks": by_seat})
        if attrs.has(origin):
            return Fields(self._fields(origin, seen))
        if alphabet := self._alphabet(kind):
            return OneHot(alphabet)
        raise SetupError(f"an observation cannot hold {kind.plain!r}")

    def _number(self, bounds: Range) -> Block:
        if self._in_long_list or bounds.high - bounds.low >= _SMALL_RANGE:
            return Number(*bounds)
        return Both(Number(*bounds), OneHot(_words(range(bounds.low, bounds.high + 1))))

    def _either(self, kind: _Type, seen: Sequence[Any]) -> Block:
        members = [part for part in kind.parts if part is not NoneType]
        if len(members) == 1:
            present = [value for value in seen if value is not None]
            return optional(self._block(_Type.of(members[0], kind.marks), present))
        block: Block = Fields({})
        for member in members:
            block = Both(block, self._member(member, seen))
        return block

    def _member(self, cls: type, seen: Sequence[Any]) -> Block:
        fields = Fields(self._fields(cls, [value for value in seen if type(value) is cls]))
        block = Through(
            lambda value: value if type(value) is cls else ABSENT, with_presence(fields)
        )
        block.features = block.named(f":{cls.__name__}")
        return block

    def _list(self, kind: _Type, seen: Sequence[Any]) -> Block:
        item, room = _Type.of(kind.parts[0]), self._declared_room(kind)
        lengths, longest = kind.mark(Range), max(map(len, seen), default=0)
        fixed = kind.parts[-1] is not Ellipsis or (lengths and lengths.low == lengths.high)
        if not fixed and (alphabet := self._alphabet(item)):
            return Tally(alphabet, room or max(TRACE, longest))
        room = room or max(_USUAL_ROOM, longest)
        outer = self._in_long_list
        self._in_long_list = outer or room > _SHORT_LIST
        block = self._block(item, [each for value in seen for each in value])
        self._in_long_list = outer
        return Slots(block if fixed else with_presence(block, "!"), range(room))

    def _pile(self, kind: _Type) -> Block:
        # Cards move between piles, so any one may come to hold them all.
        room = self._declared_room(kind) or max(TRACE, _cards_in(self._opening))
        cards = optional(self._list(_as_tuple(kind, Room(room)), ()))
        size = Number(0, LARGEST)
        size.features = size.named("#")
        face_up = Through(lambda pile: None if pile.face_down else tuple(pile), cards)
        return Both(Through(len, size), face_up)

    def _set(self, kind: _Type, seen: Sequence[Any]) -> Block:
        item = _Type.of(kind.parts[0])
        if alphabet := self._alphabet(item):
            return Tally(alphabet, 0)
        return Through(
            lambda items: tuple(sorted(items, key=repr)), self._list(_as_tuple(kind), seen)
        )

    def _alphabet(self, kind: _Type) -> Alphabet | None:
        """Return a type's values, if they are few."""
        origin = kind.origin
        if origin is int and _SEAT in kind.marks:
            return Alphabet(self._seats, _words(range(len(self._seats))).place)
        if origin is int and (bounds := kind.mark(Range)):
            few = bounds.high - bounds.low < _SMALL_ALPHABET
            return _words(range(bounds.low, bounds.high + 1)) if few else None
        if origin is bool:
            return _words([False, True])
        if origin is Literal:
            return _words(kind.parts)
        if isinstance(origin, type) and issubclass(origin, Enum):
            return _words(list(origin))
        if origin is tuple and kind.parts[-1] is not Ellipsis:
            return self._combined(kind.parts, tuple)
        if attrs.has(origin):
            hints, names = get_type_hints(origin, include_extras=True), attrs.fields_dict(origin)
            return self._combined(
                [hints[name] for name in names], lambda value: [getattr(value, n) for n in names]
            )
        return None

    def _combined(self, hints: Sequence[Any], split: Any) -> Alphabet | None:
        parts = [part for hint in hints if (part := self._alphabet(_Type.of(hint)))]
        if len(parts) < len(hints) or prod(len(part.labels) for part in parts) > _SMALL_ALPHABET:
            return None

        def index(value: Any) -> int:
            found = 0
            for part, each in zip(parts, split(value), strict=True):
                found = found * len(part.labels) + part.place(each)
            return found

        return Alphabet([",".join(each) for each in product(*(p.labels for p in parts))], index)


def _as_tuple(kind: _Type, *marks: object) -> _Type:
    return _Type(GenericAlias(tuple, (kind.parts[0], ...)), kind.marks + marks)


def _cards_in(value: Any) -> int:
    if isinstance(value, Pile):
        return len(value)
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    return sum(map(_cards_in, value)) if isinstance(value, tuple) else 0


def _words(values: Sequence[Any]) -> Alphabet:
    indices = {value: index for index, value in enumerate(values)}

    def index(value: Any) -> int:
        try:
            return indices[value]
        except KeyError:
            raise NoRoomError(f"{value!r} is not among its declared values") from None

    return Alphabet([str(v.value if isinstance(v, Enum) else v) for v in values], index)
