"""Words and drawings for a game that brings none: its view, field by field."""

from collections.abc import Iterator
from enum import Enum
from itertools import count, takewhile
from typing import Any, TypeAlias

import attrs

from ..base.records import snake_case
from ..model.agenda import pending_task
from ..model.pile import Pile
from ..model.screens import Section
from . import svg
from .text import page, table
from .voice import Voice

_KNOWN_TO_THE_CORE = (
    "seat",
    "seats",
    "to_act",
    "result",
    "chance",
    "components",
    "is_view",
    "players",
    "agenda_",
)
_VALUES_LEFT = 120
_ROOM = svg.PANEL_WIDTH - _VALUES_LEFT - 12
_CELL = 30

_Facts: TypeAlias = Iterator[tuple[str, list[list[str]]]]


def phrase(key: str, item: Any, view: Any, voice: Voice) -> str:
    """Fill in an item's message from its fields."""
    return voice.tell(key, item)


def prompt(view: Any, voice: Voice) -> tuple[str, str]:
    """Ask what the pending task does, or else for any choice."""
    task = pending_task(view)
    if task is not None and task.answers:
        return task.code, voice.tell(f"prompt.{task.code}", task)
    return "choose", voice.say("prompt.choose")


def rules(view: Any, voice: Voice) -> Iterator[Section]:
    """Give the message `rules.1` as a summary, and those that follow it as the rest."""
    keys = takewhile(voice.has, (f"rules.{number}" for number in count(1)))
    first, *rest = list(map(voice.say, keys)) or [""]
    yield Section(voice.say("label.in_short"), first)
    if rest:
        yield Section(voice.say("label.in_full"), "\n".join(rest))


def facts(holder: Any, view: Any, voice: Voice) -> _Facts:
    """Yield the label and the rows of words of each field of a view, or of one of its seats."""
    if holder is None:
        return
    values = voice.fields(holder) if attrs.has(type(holder)) else {"value": holder}
    for name, value in values.items():
        if holder is not view or name not in _KNOWN_TO_THE_CORE:
            yield voice.term(f"label.{name}"), _rows(value, voice)


def _rows(value: Any, voice: Voice) -> list[list[str]]:
    """Give a grid its cells, and a row to each pile or labelled record of a tuple."""
    items = value if type(value) is tuple else ()
    if items and all(type(row) is tuple for row in items):
        return [[_words(cell, voice) for cell in row] for row in items]
    if any(isinstance(item, Pile) or _needs_labels(item, voice) for item in items):
        return [[f"{index}: {_words(item, voice)}"] for index, item in enumerate(items)]
    return [[_words(value, voice)]]


def _words(value: Any, voice: Voice) -> str:
    if not _needs_labels(value, voice):
        return voice.word(value)
    parts = []
    for name, part in voice.fields(value).items():
        label, words = voice.term(f"label.{name}"), _words(part, voice)
        parts.append(f"{label} ({words})" if _needs_labels(part, voice) else f"{label} {words}")
    return "; ".join(parts)


def _needs_labels(value: Any, voice: Voice) -> bool:
    """Say whether a record's bare values would be a riddle, as "1 0" is and "7 hearts" is not."""
    kind = type(value)
    if not attrs.has(kind) or kind.__str__ is not object.__str__:
        return False
    mute = sum(not isinstance(part, Enum | str) for part in voice.fields(value).values())
    return mute > 1 and not voice.has(f"term.{snake_case(kind.__name__)}")


def seat_remark(view: Any, seat: int, voice: Voice) -> str:
    """Give a seat's points, once the game is over."""
    return voice.say("tally.total", points=view.result.points[seat]) if view.result else ""


def text(view: Any, voice: Voice, status: str) -> str:
    """List the table's facts, then each seat's."""

    def lines(holder: object) -> list[str]:
        rows = [
            [label * (index == 0), line]
            for label, cells in facts(holder, view, voice)
            for index, line in enumerate(table(cells))
        ]
        return ["    " + line for line in table(rows)]

    blocks = [lines(view)]
    for seat, held in enumerate(view.seats):
        head = f"{'>' if seat == view.to_act else ' '} {voice.name(seat)}"
        blocks.append([f"{head}  {seat_remark(view, seat, voice)}".rstrip(), *lines(held)])
    return page(*blocks, [status])


def panels(view: Any, voice: Voice) -> Iterator[svg.Drawing]:
    """Draw a panel for the table, and one for each seat."""
    if any(facts(view, view, voice)):
        title = voice.say("label.table")
        yield _drawing("table", title, svg.heading(title), facts(view, view, voice))
    for seat, held in enumerate(view.seats):
        name, remark = voice.name(seat), seat_remark(view, seat, voice)
        lit = seat in (view.result.winners if view.result else [view.to_act])
        head = svg.seat_heading(seat, name, remark, lit=lit)
        yield _drawing(f"seat-{seat}", name, head, facts(held, view, voice))


def _drawing(id: str, title: str, head: svg.Svg, listed: _Facts) -> svg.Drawing:
    parts, top = [head], 40.0
    for label, rows in listed:
        parts.append(svg.text(12, top + 9, label, size=13, room=_VALUES_LEFT - 18, fill=svg.FADED))
        for row in rows:
            words, height = _row(row, top)
            parts.append(words)
            top += height
        top += 6
    return svg.Drawing(id, title, top + 2, *parts)


def _row(cells: list[str], top: float) -> tuple[svg.Svg, float]:
    if len(cells) < 2 or len(cells) * 14 > _ROOM or max(map(len, cells)) > 3:
        return svg.paragraph(_VALUES_LEFT, top, ", ".join(cells), _ROOM, size=14)
    side, parts = min(_CELL, _ROOM / len(cells)), []
    for column, cell in enumerate(cells):
        left = _VALUES_LEFT + column * side
        parts.append(svg.rect(left, top, side, side, fill=svg.PAPER, stroke=svg.EDGE))
        parts.append(svg.text(left + side / 2, top + side / 2, cell, anchor="middle", room=side))
    return svg.group(*parts), side
