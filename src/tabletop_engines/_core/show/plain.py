"""Words and drawings for a game that brings none: its view, field by field."""

from collections.abc import Iterator
from typing import Any

import attrs

from . import svg
from .text import table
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
)
_VALUES_LEFT = 120
_ROOM = svg.PANEL_WIDTH - _VALUES_LEFT - 12
_CELL = 30


def phrase(key: str, item: Any, view: Any, voice: Voice) -> str:
    """Fill in an item's message from its fields."""
    return voice.tell(key, item)


def prompt(view: Any, voice: Voice) -> tuple[str, str]:
    """Ask for a choice."""
    return "choose", voice.say("prompt.choose")


def facts(holder: Any, voice: Voice) -> Iterator[tuple[str, list[list[str]]]]:
    """Yield each field's label and its rows of words. Only a grid has several."""
    if holder is None:
        return
    values = voice.fields(holder) if attrs.has(type(holder)) else {"value": holder}
    for name, value in values.items():
        if name not in _KNOWN_TO_THE_CORE:
            grid = type(value) is tuple and value and all(type(row) is tuple for row in value)
            rows = value if grid else [[value]]
            yield voice.term(f"label.{name}"), [[voice.word(cell) for cell in row] for row in rows]


def seat_remark(view: Any, seat: int, voice: Voice) -> str:
    """Give a seat's points, once the game is over."""
    return voice.say("tally.total", points=view.result.points[seat]) if view.result else ""


def text(view: Any, voice: Voice, status: str) -> str:
    """List the table's facts, then each seat's."""

    def lines(holder: object) -> list[str]:
        rows = [
            [label * (index == 0), line]
            for label, cells in facts(holder, voice)
            for index, line in enumerate(table(cells))
        ]
        return ["    " + line for line in table(rows)]

    blocks = [lines(view)]
    for seat, held in enumerate(view.seats):
        head = f"{'>' if seat == view.to_act else ' '} {voice.name(seat)}"
        blocks.append([f"{head}  {seat_remark(view, seat, voice)}".rstrip(), *lines(held)])
    return "\n\n".join("\n".join(block) for block in [*blocks, [status]] if block) + "\n"


def panels(view: Any, voice: Voice) -> Iterator[svg.Drawing]:
    """Draw a panel for the table, and one for each seat."""
    if any(facts(view, voice)):
        title = voice.say("label.table")
        yield _drawing("table", title, svg.heading(title), view, voice)
    for seat, held in enumerate(view.seats):
        name, remark = voice.name(seat), seat_remark(view, seat, voice)
        lit = seat in (view.result.winners if view.result else [view.to_act])
        yield _drawing(
            f"seat-{seat}", name, svg.seat_heading(seat, name, remark, lit=lit), held, voice
        )


def _drawing(id: str, title: str, head: svg.Svg, holder: object, voice: Voice) -> svg.Drawing:
    parts, top = [head], 40.0
    for label, rows in facts(holder, voice):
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
