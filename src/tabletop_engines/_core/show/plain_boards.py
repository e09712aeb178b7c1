"""A board of squares or hexes, drawn as a panel with its legend."""

from collections.abc import Iterator
from math import cos, pi, sin, sqrt
from typing import Any

from . import svg
from .plain_parts import Chequer, Square
from .plain_words import Sign, label, signs
from .svg import Point, Svg
from .voice import Voice

_LARGEST_CELL, _SMALLEST_CELL = 88, 22  # A board that would need smaller cells is a map.
_LEFT, _RIGHT, _TOP, _LABELS = 28, 14, 36, 20
_HEX_RISE = sqrt(3) / 2
_LEGEND_ROW = 26


class _Frame:
    """Where a board's cells lie in its panel."""

    def __init__(self, board: Chequer) -> None:
        self._slant, self._last_row = 0.5 * board.has_hexes, len(board.rows) - 1
        across = [self._across(each.column, each.row) for each in board.squares]
        self._first, span = min(across), max(across) - min(across) + 1
        room = svg.PANEL_WIDTH - _LEFT - _RIGHT
        self.side = max(_SMALLEST_CELL, min(_LARGEST_CELL, room / span, 2 * room / len(board.rows)))
        self.width = max(svg.PANEL_WIDTH, round(_LEFT + _RIGHT + span * self.side))
        self._left = _LEFT + (self.width - _LEFT - _RIGHT - span * self.side) / 2
        self._rise = self.side * (_HEX_RISE if board.has_hexes else 1)
        self.is_lettered_below = board.geometry is not None and not board.has_hexes
        self._top = _TOP + _LABELS * (not self.is_lettered_below)
        self.bottom = (
            self.middle(0, self._last_row)[1]
            + self.side / 2
            + (_LABELS if self.is_lettered_below else 6)
        )

    def _across(self, column: int, row: int) -> float:
        return column + self._slant * (self._last_row - row)

    def middle(self, column: int, row: int) -> Point:
        x = self._left + (self._across(column, row) - self._first + 0.5) * self.side
        return x, self._top + self.side / 2 + row * self._rise


def board_panel(board: Chequer, view: Any, voice: Voice) -> svg.Drawing:
    """Draw a board. Each cell is a target, and so is each column of squares."""
    frame, known, owner = _Frame(board), signs(board, view, voice), board.field.owner
    title = voice.word(label(board, view, voice), "cap")
    if owner is not None:
        title = voice.say("shown.owned", pile=title, owner=voice.name(owner))
    parts = [svg.heading(title), *_labels(board, frame)]
    for column in range(len(board.columns)):
        squares = [each for each in board.squares if each.column == column]
        cells = [_cell(each, known.get(each.value), board, frame) for each in squares]
        if not board.has_hexes:
            (x, y), side = frame.middle(column, 0), frame.side
            edge = svg.rect(x - side / 2, y - side / 2, side, side * len(cells), fill="none")
            cells = [svg.group(edge, *cells, id=board.column_id(column))]
        parts += cells
    legend, bottom = _legend(known, frame.bottom + 6, frame.width)
    is_map = frame.width > svg.PANEL_WIDTH
    return svg.Drawing(
        f"{board.field.id}-grid", title, bottom + 6, *parts, *legend, width=frame.width, zoom=is_map
    )


def _labels(board: Chequer, frame: _Frame) -> Iterator[Svg]:
    """Each label lies just outside the first cell of its row or column."""
    gap = frame.side / 2 + 10
    for row, words in enumerate(board.rows):
        x, y = frame.middle(min(each.column for each in board.squares if each.row == row), row)
        yield svg.text(x - gap, y, words, size=12, anchor="middle", fill=svg.FADED)
    for column, words in enumerate(board.columns):
        rows = [each.row for each in board.squares if each.column == column]
        x, y = frame.middle(column, max(rows) if frame.is_lettered_below else min(rows))
        right, down = (0.5, -_HEX_RISE) if board.has_hexes else (0, 1 if board.geometry else -1)
        yield svg.text(
            x + right * gap, y + down * gap, words, size=12, anchor="middle", fill=svg.FADED
        )


def _cell(square: Square, sign: Sign | None, board: Chequer, frame: _Frame) -> Svg:
    (x, y), side = frame.middle(square.column, square.row), frame.side
    if board.has_hexes:
        reach = side / sqrt(3)
        corners = ((x + reach * sin(pi * n / 3), y + reach * cos(pi * n / 3)) for n in range(6))
        ground = svg.polygon(corners, fill=svg.PAPER, stroke=svg.EDGE)
    else:
        ground = svg.rect(x - side / 2, y - side / 2, side, side, fill=svg.PAPER, stroke=svg.EDGE)
    if sign is None:
        return svg.group(ground, title=square.name, id=square.id)
    return svg.group(ground, _sign(sign, x, y, side * 0.4), title=square.name, id=square.id)


def _sign(sign: Sign, x: float, y: float, radius: float) -> Svg:
    if sign.seat is not None and not sign.letters:
        return svg.seat_badge(x, y, sign.seat, radius)
    size = max(svg.SMALLEST_TEXT, radius * 1.3 / max(1, len(sign.letters) * 0.7))
    ink = svg.INK if sign.seat is None else svg.CARD
    letters = svg.text(x, y, sign.letters, size=size, anchor="middle", bold=True, fill=ink)
    if sign.seat is None:
        return letters
    return svg.group(svg.circle(x, y, radius, fill=svg.SEAT_COLOURS[sign.seat]), letters)


def _legend(known: dict[Any, Sign], top: float, width: float) -> tuple[list[Svg], float]:
    """Return what each sign stands for, and where that ends."""
    parts, left = list[Svg](), 12.0
    for value, sign in known.items():
        if sign.meaning == sign.letters or value is True:
            continue
        span = min(svg.text_width(sign.meaning), width - 52)
        if left + 28 + span > width - 12:
            left, top = 12, top + _LEGEND_ROW
        y = top + _LEGEND_ROW / 2
        parts += [_sign(sign, left + 11, y, 11), svg.text(left + 28, y, sign.meaning, room=span)]
        left += 28 + span + 18
    return parts, top + _LEGEND_ROW * bool(parts)
