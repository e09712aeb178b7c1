"""From a view's shape to its blocks of features."""

from collections.abc import Sequence
from enum import Enum
from itertools import product
from math import prod
from typing import Any

import attrs

from .._core.base.errors import SetupError
from .._core.base.fields import Mark, Range, Room
from .._core.codec.boards import Board
from .._core.codec.containers import Bag, Either, Optional, Series, Stack
from .._core.codec.objects import Record, Union
from .._core.codec.scalars import Flag as FlagShape
from .._core.codec.scalars import Integer, Shape, Text, Word
from .._core.model.agenda import Agenda
from .._core.model.chance import Chance
from .._core.model.components import ComponentSet
from .._core.model.grid import Grid
from .._core.model.pile import Pile
from .._core.model.score import Score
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

_SMALL_RANGE = 32  # Up to here, a number may well be a place or a card: each value gets a feature.
_SMALL_ALPHABET = 256  # Up to here, a list's items are counted.
_SHORT_LIST = 16  # In a longer one, each number is one feature.
_USUAL_ROOM = 8  # For a list that declares no length and whose items cannot be counted.
_TEXT_ROOM = 32
_LAST_CHARACTER = 0x10FFFF


class Layout:
    """The blocks of one set-up. Its opening views say how long undeclared lists begin."""

    def __init__(self, shape: Record, openings: Sequence[Any]) -> None:
        self._opening = openings[0]
        self._seats = [f"{SEAT}{seat}" for seat in range(len(self._opening.seats))]
        self._in_long_list = False
        blocks = self._fields(shape, openings)
        # The one feature that is not relative, for games in which a seat has a colour or a role.
        blocks["seat"] = OneHot(_words(range(self._opening.players)))
        self.view = Fields(blocks)

    def _fields(self, record: Record, seen: Sequence[Any]) -> dict[str, Block]:
        blocks = dict[str, Block]()
        for name, shape in record.shapes.items():
            values = [getattr(each, name) for each in seen]
            try:
                if name == "seats" and record.cls is type(self._opening):
                    items = [item for value in values for item in value]
                    blocks[name] = Slots(self._block(shape.parts[0], items), self._seats)
                elif isinstance(shape, Record) and shape.cls is Agenda:
                    blocks |= self._tasks(name, shape)
                elif not self._is_left_out(shape):
                    blocks[name] = self._block(shape, values)
            except SetupError as error:
                raise SetupError(f"{record.cls.__name__}.{name}: {error}") from None
        return blocks

    def _tasks(self, name: str, agenda: Record) -> dict[str, Block]:
        """Observe the tasks that are being answered, in a game that has any that ask."""
        kinds = agenda.shapes["tasks"].parts[0].parts[0]
        assert isinstance(kinds, Union)
        asking = Union(shape for cls, shape in kinds.by_type.items() if cls.answers)
        if not asking.parts:
            return {}
        slots = Slots(self._union(asking, ()), range(self._opening.players))
        return {
            name: Through(lambda each: each.tasks[0][: slots.room] if each.tasks else (), slots)
        }

    def _is_left_out(self, shape: Shape) -> bool:
        if isinstance(shape, Record) and issubclass(shape.cls, ComponentSet | Chance):
            return True  # The same in every view of a set-up.
        room = self._declared_room(shape)
        return type(shape) is Series and (
            room == 0 or (room is None and Mark.DERIVED in shape.marks)
        )

    def _declared_room(self, shape: Shape) -> int | None:
        if room := shape.mark(Room):
            return int(room.items(self._opening) if callable(room.items) else room.items)
        is_bounded = shape.mark(Range) or _is_fixed(shape)
        return shape.high if is_bounded and isinstance(shape, Series | Text) else None

    def _block(self, shape: Shape, seen: Sequence[Any]) -> Block:
        match shape:
            case Optional() if isinstance(shape.inner, Union):  # No member's features are set.
                return self._union(shape.inner, seen)
            case Optional():
                present = [value for value in seen if value is not None]
                return optional(self._block(shape.inner, present))
            case Union():
                return self._union(shape, seen)
            case FlagShape():
                return Flag()
            case Integer() if Mark.SEAT not in shape.marks:
                return self._number(shape)
            case Text():
                room = self._declared_room(shape) or _TEXT_ROOM
                letters = Slots(Number(0, _LAST_CHARACTER), range(room))
                return Through(lambda text: tuple(map(ord, text)), letters)
            case Stack():
                return self._pile(shape)
            case Board():
                return self._board(shape, seen)
            case Bag():
                return self._set(shape, seen)
            case Series():
                return self._list(shape, seen, self._declared_room(shape))
            case Record() if shape.cls is Score:
                by_seat = Slots(Number(-LARGEST, LARGEST), self._seats)
                return Fields({"points": by_seat, "ranks": by_seat})
            case Record():
                return Fields(self._fields(shape, seen))
        if alphabet := self._alphabet(shape):
            return OneHot(alphabet)
        raise SetupError(f"an observation cannot hold {shape.hint!r}")

    def _number(self, shape: Integer) -> Block:
        low, high = shape.low, shape.high
        if self._in_long_list or high - low >= _SMALL_RANGE:
            return Number(low, high)
        return Both(Number(low, high), OneHot(_words(range(low, high + 1))))

    def _union(self, shape: Union, seen: Sequence[Any]) -> Block:
        block: Block = Fields({})
        for member in shape.by_type.values():
            block = Both(block, self._member(member, seen))
        return block

    def _member(self, shape: Record, seen: Sequence[Any]) -> Block:
        cls = shape.cls
        fields = Fields(self._fields(shape, [value for value in seen if type(value) is cls]))
        block = Through(
            lambda value: value if type(value) is cls else ABSENT, with_presence(fields)
        )
        block.features = block.named(f":{cls.__name__}")
        return block

    def _list(self, shape: Series, seen: Sequence[Any], room: int | None) -> Block:
        longest, fixed = max(map(len, seen), default=0), _is_fixed(shape)
        if not fixed and (alphabet := self._alphabet(shape.item)):
            return Tally(alphabet, room or max(TRACE, longest))
        room = room or max(_USUAL_ROOM, longest)
        block = self._item(shape.item, [each for value in seen for each in value], room)
        return Slots(block if fixed else with_presence(block, "!"), range(room))

    def _board(self, shape: Board, seen: Sequence[Any]) -> Block:
        cells = [each for grid in seen for each in grid.values()]
        block = self._item(shape.item, cells, len(shape.names))
        return Through(Grid.values, Slots(block, list(shape.names)))

    def _item(self, shape: Shape, seen: Sequence[Any], places: int) -> Block:
        """Return the block for each of so many places, which is smaller if they are many."""
        outer = self._in_long_list
        self._in_long_list = outer or places > _SHORT_LIST
        block = self._block(shape, seen)
        self._in_long_list = outer
        return block

    def _pile(self, shape: Stack) -> Block:
        # Cards move between piles, so any one may come to hold them all.
        room = self._declared_room(shape) or max(TRACE, _cards_in(self._opening))
        cards = optional(self._list(shape, (), room))
        size = Number(0, LARGEST)
        size.features = size.named("#")
        face_up = Through(lambda pile: None if pile.face_down else tuple(pile), cards)
        return Both(Through(len, size), face_up)

    def _set(self, shape: Bag, seen: Sequence[Any]) -> Block:
        if alphabet := self._alphabet(shape.item):
            return Tally(alphabet, 0)
        listed = self._list(shape, seen, self._declared_room(shape))
        return Through(lambda items: tuple(sorted(items, key=repr)), listed)

    def _alphabet(self, shape: Shape) -> Alphabet | None:
        """Return a type's values, if they are few."""
        match shape:
            case Integer() if Mark.SEAT in shape.marks:
                return Alphabet(self._seats, _words(range(len(self._seats))).place)
            case Integer() if shape.high - shape.low < _SMALL_ALPHABET:
                return _words(range(shape.low, shape.high + 1))
            case FlagShape():
                return _words([False, True])
            case Word():
                return _words(list(shape.members.values()))
            case Either():
                return self._joined(shape)
            case Series() if type(shape) is Series and _is_fixed(shape) and not shape.mark(Range):
                return self._combined([shape.item] * shape.high, tuple)
            case Record():
                names = list(shape.shapes)
                return self._combined(shape.parts, lambda value: [getattr(value, n) for n in names])
        return None

    def _joined(self, shape: Either) -> Alphabet | None:
        parts = [part for member in shape.parts if (part := self._alphabet(member))]
        if len(parts) < len(shape.parts):
            return None

        def index(value: Any) -> int:
            which = shape.parts.index(shape.member(value))
            return sum(len(part.labels) for part in parts[:which]) + parts[which].place(value)

        return Alphabet([label for part in parts for label in part.labels], index)

    def _combined(self, shapes: Sequence[Shape], split: Any) -> Alphabet | None:
        parts = [part for shape in shapes if (part := self._alphabet(shape))]
        if len(parts) < len(shapes) or prod(len(part.labels) for part in parts) > _SMALL_ALPHABET:
            return None

        def index(value: Any) -> int:
            found = 0
            for part, each in zip(parts, split(value), strict=True):
                found = found * len(part.labels) + part.place(each)
            return found

        return Alphabet([",".join(each) for each in product(*(p.labels for p in parts))], index)


def _is_fixed(shape: Shape) -> bool:
    return isinstance(shape, Series) and shape.low == shape.high


def _cards_in(value: Any) -> int:
    if isinstance(value, Pile):
        return len(value)
    if isinstance(value, Grid):
        value = value.values()
    elif attrs.has(type(value)):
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
