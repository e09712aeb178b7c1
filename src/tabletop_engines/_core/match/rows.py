"""A match's events as the rows of one table.

The columns come from the game's classes of event, so the rows of any of its matches can be joined.
No cell is null: polars takes a column's type from its first 100 rows, and refuses the table if a
column that was null in all of those has a value later.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

from ..base.fields import Mark
from ..codec.containers import Optional
from ..codec.objects import Record
from ..codec.scalars import Flag, Integer, Shape, Word
from ..game.game import Game, parts_of
from .history import Link

Row: TypeAlias = dict[str, int | str | bool]

_BLANKS: Row = {"number": 0, "seat": -1, "flag": False, "text": ""}
_OF_EVERY_ROW = {"step": "number", "actor": "seat", "action": "text", "event": "text"}


class _Cell(NamedTuple):
    """Where one part of an event goes: the attributes that lead to it, and how it is written."""

    column: str
    kind: str
    path: tuple[str, ...]
    write: Callable[[Any], Any]


def rows_of(game: Game, last: Link) -> list[Row]:
    """Return a row for each event up to a link."""
    cells = _cells_by_event(game)
    kinds = _OF_EVERY_ROW | {cell.column: cell.kind for each in cells.values() for cell in each}
    blank = {column: _BLANKS[kind] for column, kind in kinds.items()}
    rows = []
    for link in last.from_position(0):
        if (step := link.step) is None:
            continue
        shared = {"step": link.position, "actor": step.seat, "action": game.notation(step.action)}
        for event in step.events:
            row: dict[str, Any] = {**blank, **shared, "event": event.code}
            for cell in cells[type(event)]:
                if (value := _found(event, cell.path)) is not None:
                    row[cell.column] = cell.write(value)
            rows.append(row)
    return rows


def _found(value: object, path: tuple[str, ...]) -> object:
    for name in path:
        value = None if value is None else getattr(value, name)
    return value


def _cells_by_event(game: Game) -> dict[type, list[_Cell]]:
    """Return each event's cells. A name that has several types gets a column for each."""
    events = parts_of(game).codec.union("Event").by_type
    cells = {event: list(_cells(shape, ())) for event, shape in events.items()}
    kinds = defaultdict(set, {column: {"taken"} for column in _OF_EVERY_ROW})
    for each in cells.values():
        for cell in each:
            kinds[cell.column].add(cell.kind)

    def named(cell: _Cell) -> _Cell:
        is_shared = len(kinds[cell.column]) > 1
        return cell._replace(column=f"{cell.column}.{cell.kind}") if is_shared else cell

    return {event: list(map(named, each)) for event, each in cells.items()}


def _cells(shape: Shape, path: tuple[str, ...], *, is_seat: bool = False) -> Iterator[_Cell]:
    column, is_seat = ".".join(path), is_seat or Mark.SEAT in shape.marks
    if isinstance(shape, Record):
        for name, field in shape.shapes.items():
            yield from _cells(field, (*path, name))
    elif isinstance(shape, Optional):
        inner = list(_cells(shape.inner, path, is_seat=is_seat))
        yield from inner
        # A secret is None only once it is redacted. Any other None must not pass for 0 or False.
        if not shape.secrecy and any(cell.kind in ("number", "flag") for cell in inner):
            yield _Cell(f"{column}.given", "flag", path, lambda value: True)
    elif isinstance(shape, Flag):
        yield _Cell(column, "flag", path, shape.encode)
    elif isinstance(shape, Integer) or _is_numbered(shape):
        yield _Cell(column, "seat" if is_seat else "number", path, shape.encode)
    else:
        yield _Cell(column, "text", path, lambda value: _text(shape.encode(value)))


def _is_numbered(shape: Shape) -> bool:
    return isinstance(shape, Word) and all(type(value) is int for value in shape.members)


def _text(data: object) -> str:
    return data if isinstance(data, str) else json.dumps(data, separators=(",", ":"))
