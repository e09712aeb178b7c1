"""What lies on a plain table, told from its fields' types: boards, cards, dice and other facts."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from enum import Enum
from typing import Any, NamedTuple

import attrs

from ..base.fields import Mark
from ..base.memo import latest, per_class
from ..codec import shape_of
from ..codec.boards import Board
from ..codec.containers import Optional, Series, Stack
from ..codec.objects import Record, Union
from ..codec.scalars import Integer, Shape, Word
from ..model.grid import LETTERS, LONGEST_SIDE, Geometry, Hexes, Meaning

DIE = Meaning.DIE
"""The kind of a die. Every other kind of piece is a card."""

_OF_THE_CORE = {"seat", "seats", "to_act", "result", "chance", "components", "is_view", "players"}
_OF_THE_CORE |= {"agenda_"}
_MOST_FACES = 200  # A number with more values is an amount, even in a pile.
_MOST_APART = 7  # In a longer pile, like cards lie together, and backs are a stack.
_BLANKS = (".", " ", "", "-", "_", "empty")


class Field(NamedTuple):
    """A field of a view or of a record in it, with the names and indices that lead there."""

    owner: int | None
    path: tuple[str | int, ...]
    holder: Any
    name: str

    @property
    def id(self) -> str:
        """What the ids of its targets begin with."""
        seat = () if self.owner is None else ("seat", self.owner)
        return "-".join(map(str, (*seat, *self.path)))


class Piece(NamedTuple):
    """A card or a die, or so many `copies` of it. One that is face down has no `value`."""

    id: str
    value: Any
    copies: int = 1


class Pieces(NamedTuple):
    """A pile, or a field of cards or dice. If it is `stacked`, its backs are one piece."""

    field: Field
    kind: Hashable
    shape: Shape
    secrecy: Mark | None
    pieces: tuple[Piece, ...]
    size: int
    face_down: bool
    stacked: bool


class Square(NamedTuple):
    """A cell of a drawn board. Rows count from the top."""

    id: str
    name: str
    column: int
    row: int
    value: Any


class Chequer(NamedTuple):
    """A board, with the labels of its columns and rows. A tuple of rows has no `geometry`."""

    field: Field
    geometry: Geometry | None
    shape: Shape
    squares: tuple[Square, ...]
    columns: tuple[str, ...]
    rows: tuple[str, ...]

    @property
    def has_hexes(self) -> bool:
        """Whether its cells are hexes."""
        return isinstance(self.geometry, Hexes)

    def column_id(self, column: int) -> str:
        """Return the id of a whole column."""
        return f"{self.field.id}-column-{self.columns[column]}"


Part = Field | Pieces | Chequer
"""A bare `Field` is a fact, which is put into words."""


def bare(shape: Shape) -> Shape:
    """Return a shape without its `| None`."""
    return shape.inner if isinstance(shape, Optional) else shape


def kind_of(shape: Shape) -> Hashable:
    """Return what the fields that hold one kind of piece share; `None` if it is no piece."""
    match shape := bare(shape):
        case Integer() if DIE in shape.marks:
            return DIE
        case Integer() if Mark.SEAT not in shape.marks and shape.high - shape.low < _MOST_FACES:
            return shape.low, shape.high
        case Word():
            return shape.kind or frozenset(shape.members)
        case Record():
            kind: type = shape.cls
            return kind
        case Union():
            return frozenset(shape.by_type)
    return None


@per_class
def piece_kinds(view: type) -> frozenset[Hashable]:
    """Return the kinds of piece that a class of view has: dice, and whatever its piles hold."""
    piled = (kind_of(each.item) for each in shape_of(view).within() if isinstance(each, Stack))
    return frozenset({DIE, *piled} - {None})


def is_blank(value: object) -> bool:
    """Say whether a cell's value stands for nothing."""
    code = value.value if isinstance(value, Enum) else value
    return code is None or code is False or code in _BLANKS


@latest
def parts_of(view: Any) -> tuple[Part, ...]:
    """Return the table's parts, and then each seat's."""
    return tuple(_Survey(view).parts())


class _Survey:
    """Goes through one view, and gives each piece an id of its own."""

    def __init__(self, view: Any) -> None:
        self._view = view
        self._kinds = piece_kinds(type(view))
        self._ids = Counter[str]()

    def parts(self) -> Iterator[Part]:
        view = self._view
        shapes = shape_of(type(view)).shapes
        in_status = {name for name in ("round", "last_round") if _counts(view, "round", name)}
        for name in (name for name in shapes if name not in _OF_THE_CORE | in_status):
            yield from self._field(Field(None, (name,), view, name), shapes[name])
        for seat, held in enumerate(view.seats):
            if attrs.has(type(held)):
                yield from self._record(seat, (), held)
            elif held is not None:
                field = Field(seat, ("value",), held, "")
                shape = shapes["seats"].parts[0] if "seats" in shapes else None
                yield from (shape and self._drawn(field, shape, held)) or [field]

    def _record(self, owner: int | None, path: tuple[str | int, ...], held: Any) -> Iterator[Part]:
        for name, shape in shape_of(type(held)).shapes.items():
            yield from self._field(Field(owner, (*path, name), held, name), shape)

    def _field(self, field: Field, shape: Shape) -> list[Part]:
        value = getattr(field.holder, field.name)
        return [] if value is None else self._drawn(field, shape, value) or [field]

    def _drawn(self, field: Field, marked: Shape, value: Any) -> list[Part]:
        """Return the parts that a value is drawn as; none, if it is only a fact."""
        shape = bare(marked)
        if value is None:
            return []
        if isinstance(shape, Board):
            return [_grid(field, shape, value)]
        if isinstance(shape, Stack):
            return [self._pile(field, shape.item, marked.secrecy, value)]
        if self._is_piece(shape):
            return [self._pile(field, shape, None, [value])]
        if isinstance(shape, Series) and shape.make is tuple:
            if self._is_piece(shape.item) and None not in value:
                return [self._pile(field, shape.item, None, value)]
            if isinstance(shape.item, Series) and _is_rows(field, value):
                cell = shape.item.item
                return [] if self._is_piece(cell) else [_rows(field, cell, value)]
            items = enumerate(value) if _holds_parts(shape.item) else ()
            places = ((field._replace(path=(*field.path, n + 1)), each) for n, each in items)
            return [part for at, each in places for part in self._drawn(at, shape.item, each)]
        if isinstance(shape, Record | Union) and _holds_parts(shape):
            return list(self._record(field.owner, field.path, value))
        return []

    def _is_piece(self, shape: Shape) -> bool:
        """Outside a pile, a number is taken for an amount, though some card has its range."""
        kind = kind_of(shape)
        return kind is DIE or (kind in self._kinds and not isinstance(bare(shape), Integer))

    def _pile(self, field: Field, shape: Shape, secrecy: Mark | None, cards: Any) -> Pieces:
        kind, size, down = kind_of(shape), len(cards), getattr(cards, "face_down", False)
        is_long = size > _MOST_APART
        stacked = down and kind is not DIE and (secrecy is Mark.HIDDEN or is_long)
        if stacked:
            pieces = [Piece(f"{field.id}-pile", None, size)]
        elif down:
            pieces = [Piece(f"{field.id}-place-{place + 1}", None) for place in range(size)]
        else:
            counted = [(card, 1) for card in cards]
            if is_long and kind is not DIE:  # The top card stays last.
                counted = list(Counter(list(cards)[::-1]).items())[::-1]
            pieces = [Piece(self._id(kind, card), card, copies) for card, copies in counted]
        return Pieces(field, kind, shape, secrecy, tuple(pieces), size, down, stacked)

    def _id(self, kind: Hashable, value: object) -> str:
        """A card keeps its id from pile to pile, so that a screen can show it moving."""
        id = f"{'die' if kind is DIE else 'card'}-{_slug(value)}"
        self._ids[id] += 1
        return id if self._ids[id] == 1 else f"{id}--{self._ids[id]}"


def _counts(view: Any, *names: str) -> bool:
    return all(type(getattr(view, name, None)) is int for name in names)


def _slug(value: Any) -> str:
    if attrs.has(type(value)):
        return "-".join(map(_slug, attrs.astuple(value, recurse=False))) or type(value).__name__
    words = str(value.value if isinstance(value, Enum) else value)
    return re.sub("[^a-z0-9]+", "-", words.lower()).strip("-")[:40] or "x"


def _holds_parts(shape: Shape) -> bool:
    return any(isinstance(each, Stack | Board) for each in shape.within())


def _grid(field: Field, shape: Board, grid: Any) -> Chequer:
    board = shape.geometry
    squares = (
        Square(f"{field.id}-{cell}", str(cell), cell.column, board.rows - 1 - cell.row, value)
        for cell, value in grid.items()
    )
    rows = tuple(str(board.rows - row) for row in range(board.rows))
    return Chequer(field, board, shape.item, tuple(squares), tuple(LETTERS[: board.columns]), rows)


def _is_rows(field: Field, rows: tuple[Any, ...]) -> bool:
    if field.name in ("columns", "cols") or not all(type(row) is tuple for row in rows):
        return False
    lengths = set(map(len, rows))
    return len(lengths) == 1 and all(1 < side <= LONGEST_SIDE for side in (len(rows), *lengths))


def _rows(field: Field, shape: Shape, rows: tuple[tuple[Any, ...], ...]) -> Chequer:
    squares = (
        Square(f"{field.id}-{row}-{column}", f"{row}, {column}", column, row, value)
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
    )
    labels = (tuple(map(str, range(side))) for side in (len(rows[0]), len(rows)))
    return Chequer(field, None, shape, tuple(squares), *labels)
