"""What an action or an event concerns on a plain table, told from its fields' types, and notes."""

import re
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

import attrs

from ..base.copying import replace
from ..base.fields import Mark
from ..codec import shape_of
from ..codec.boards import Place
from ..codec.containers import Either, Series
from ..codec.objects import Record
from ..codec.scalars import Integer, Shape
from ..model.screens import Note
from .plain_panels import panels
from .plain_parts import DIE, Chequer, Pieces, bare, is_blank, kind_of, parts_of, piece_kinds
from .plain_words import face, label, named
from .show import Show
from .voice import Voice

PLACES = ("place", "slot", "position", "index")
"""The names of a field that counts along a seat's hand."""

_PIECE = re.compile(r"(card|die)-.+|.+-(pile|place-[0-9]+)")


def with_plain_targets(show: Show[Any], actions: Container[type]) -> Show[Any]:
    """Where the panels are the plain ones, add their targets and notes to a game's own."""
    if show.panels is not panels:
        return show

    def both(item: Any, view: Any) -> list[str]:
        ours = targets(item, view, is_action=type(item) in actions)
        return list(dict.fromkeys([*(show.targets(item, view) or ()), *ours]))

    return replace(show, targets=both, explain=lambda *x: show.explain(*x) or explain(*x))


class _Value(NamedTuple):
    name: str
    shape: Shape
    value: Any


def _values(name: str, shape: Shape, value: Any, kinds: frozenset[Any]) -> Iterator[_Value]:
    """Yield the single values that a field holds. A card is one, whatever its own fields."""
    if value is None or getattr(value, "face_down", None) is True:
        return
    if isinstance(shape := bare(shape), Series):
        for item in sorted(value, key=repr) if isinstance(value, frozenset) else value:
            yield from _values(name, shape.item, item, kinds)
    elif isinstance(shape, Either):
        yield _Value(name, shape.member(value), value)
    elif isinstance(shape, Record) and (not name or shape.cls not in kinds):
        for key, inner in shape.shapes.items():
            yield from _values(key, inner, getattr(value, key), kinds)
    else:
        yield _Value(name, shape, value)


def targets(item: Any, view: Any, *, is_action: bool) -> list[str]:
    """Return the cells, columns, cards, dice and other seats that an item's fields name."""
    values = list(_values("", shape_of(type(item)), item, piece_kinds(type(view))))
    seats = {each.name: each.value for each in values if Mark.SEAT in each.shape.marks}
    actor = view.to_act if is_action else seats.get("seat")
    others = [seat for seat in seats.values() if seat != actor and seat < len(view.seats)]
    parts = parts_of(view)
    boards = [each for each in parts if isinstance(each, Chequer)]
    boards.sort(
        key=lambda board: [*others, actor, None, board.field.owner].index(board.field.owner)
    )
    piles = [each for each in parts if isinstance(each, Pieces) and each.pieces]
    found = list(_on_rows(values, boards))
    for each in values:
        if isinstance(each.shape, Place):
            found += _on_grid(each, each.shape, boards)
        elif each.name in PLACES and type(each.value) is int and not _is_piece(each, view):
            found += _at_place(each, piles, [*others, actor][0])
        elif _is_piece(each, view):
            found += _alike(each, piles, actor, is_action=is_action)
        elif others:
            found += _with_trait(each, [pile for pile in piles if pile.field.owner in others])
    return [*found, *(f"seat-{seat}" for seat in others if is_action)]


def _is_piece(each: _Value, view: Any) -> bool:
    return kind_of(each.shape) in piece_kinds(type(view))


def _names(each: _Value, part: Pieces | Chequer) -> bool:
    """Say whether a field is called after a pile or a board, as `from_market` is."""
    return f"_{each.name}".endswith(f"_{part.field.name}")


def _on_rows(values: list[_Value], boards: list[Chequer]) -> Iterator[str]:
    """A tuple of rows goes with fields called `row` and `column`, which may count from 1."""
    numbers = {x.name: _counted(x) for x in values if isinstance(x.shape, Integer)}
    row, column = numbers.get("row"), numbers.get("column", numbers.get("col"))
    board = next((each for each in boards if each.geometry is None), None)
    if board and column is not None and 0 <= column < len(board.columns):
        if row is None:
            yield board.column_id(column)
        yield from (each.id for each in board.squares if (each.row, each.column) == (row, column))


def _counted(each: _Value) -> int:
    return int(each.value) - (isinstance(each.shape, Integer) and each.shape.low == 1)


def _on_grid(each: _Value, place: Place, boards: list[Chequer]) -> list[str]:
    fitting = [board for board in boards if board.geometry == place.geometry]
    for board in [board for board in fitting if _names(each, board)] or fitting:
        if not place.is_column:
            return [f"{board.field.id}-{each.value}"]
        if board.has_hexes:
            return [square.id for square in board.squares if square.column == each.value]
        return [board.column_id(each.value)]
    return []


def _at_place(each: _Value, piles: list[Pieces], seat: int | None) -> list[str]:
    own = (pile for pile in piles if pile.field.owner == seat and seat is not None)
    hand = next((pile for pile in own if pile.secrecy not in (None, Mark.HIDDEN)), None)
    if hand is None or len(hand.pieces) != hand.size or not 0 <= _counted(each) < hand.size:
        return []
    return [hand.pieces[_counted(each)].id]


def _alike(each: _Value, piles: list[Pieces], actor: int | None, *, is_action: bool) -> list[str]:
    """A card is in the pile that its field names; or else the actor's, the table's or a rival's."""
    kind = kind_of(each.shape)
    piles = [pile for pile in piles if pile.kind == kind]

    def copies(pile: Pieces) -> list[str]:
        return [piece.id for piece in pile.pieces if piece.value == each.value]

    if chosen := [pile for pile in piles if _names(each, pile)]:
        own = [pile for pile in chosen if pile.field.owner in (None, actor)]
        piles = own or chosen
    if not is_action:  # After an event, the card most likely lies in the open.
        piles = sorted(piles, key=lambda pile: pile.secrecy is not None)
    own_ids = next(filter(None, (copies(x) for x in piles if x.field.owner == actor)), [])
    shared = [id for pile in piles if pile.field.owner is None for id in copies(pile)]
    if is_action and (own_ids or shared or kind is DIE):
        return own_ids + shared
    return own_ids or shared or [id for pile in piles for id in copies(pile)] * is_action


def _with_trait(each: _Value, piles: list[Pieces]) -> Iterator[str]:
    """An action that names a seat and a colour, say, concerns that seat's cards of the colour."""
    for pile in (pile for pile in piles if not pile.face_down):
        for piece in (piece for piece in pile.pieces if attrs.has(type(piece.value))):
            for name, shape in shape_of(type(piece.value)).shapes.items():
                alike = kind_of(each.shape) is not None and kind_of(shape) == kind_of(each.shape)
                if alike and getattr(piece.value, name) == each.value:
                    yield piece.id


def explain(target: str, view: Any, voice: Voice) -> Note | None:
    """Say what a cell or a column holds, or what a piece is and where it lies."""
    for part in parts_of(view):
        if isinstance(part, Chequer) and (note := _on_board(target, part, voice)):
            return note
        if isinstance(part, Pieces) and (note := _on_piece(target, part, view, voice)):
            return note
    if _PIECE.fullmatch(target):  # An event may name a piece that has since gone.
        return Note(voice.say("plain.gone_title"), voice.say("plain.gone"))
    return None


def _on_board(target: str, board: Chequer, voice: Voice) -> Note | None:
    for square in (each for each in board.squares if each.id == target):
        title = square.name
        if not board.geometry:
            title = voice.say("plain.square", row=square.row, column=square.column)
        if is_blank(square.value):
            return Note(title, voice.say("plain.empty"))
        return Note(title, voice.say("plain.holds", what=named(square.value, board.shape, voice)))
    for column, letter in enumerate(board.columns):
        if target == board.column_id(column):
            free = sum(is_blank(each.value) for each in board.squares if each.column == column)
            return Note(voice.say("plain.column", name=letter), voice.say("plain.free", count=free))
    return None


def _on_piece(target: str, pile: Pieces, view: Any, voice: Voice) -> Note | None:
    for piece in (each for each in pile.pieces if each.id == target):
        where, owner = voice.word(label(pile, view, voice), "cap"), pile.field.owner
        if owner is not None:
            where = voice.say("plain.owned", pile=where, owner=voice.name(owner))
        if pile.face_down:
            return Note(where, voice.say("value.face_down", count=pile.size))
        title = voice.word(named(piece.value, pile.shape, voice), "cap")
        lies = voice.say("plain.lies", pile=where, count=pile.size)
        return Note(title, f"{face(piece.value, pile.shape, voice).text}\n{lies}".strip())
    return None
