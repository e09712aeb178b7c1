"""The panels of a plain table: its boards, what lies in the middle, and what each seat has."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from . import plain_pieces as art
from . import svg
from .plain_boards import board_panel
from .plain_parts import DIE, Chequer, Field, Piece, Pieces, parts_of
from .plain_words import asked, face, fact, field_of, label, named, pending, seat_remark
from .svg import Point, Svg
from .voice import Voice

_MARGIN, _GAP, _APART, _LABEL = 12, 4, 16, 21
_ROOM = svg.PANEL_WIDTH - 2 * _MARGIN
_MOST_LARGE = 16  # In a longer pile, the cards are small.


class _Block(NamedTuple):
    """Something drawn from its top left corner."""

    body: Svg
    width: float
    height: float


def panels(view: Any, voice: Voice) -> Iterator[svg.Drawing]:
    """Draw a panel for each board, one for the table, and one for each seat."""
    parts = parts_of(view)
    yield from (board_panel(each, view, voice) for each in parts if isinstance(each, Chequer))

    def blocks(owner: int | None) -> Iterator[_Block]:
        for part in (each for each in parts if field_of(each).owner == owner):
            if isinstance(part, Field):
                yield _labelled(label(part, view, voice), _lines(fact(part, voice)))
            elif isinstance(part, Pieces):
                yield _labelled(label(part, view, voice), _pile(part, view, voice))

    shared = list(blocks(None))
    if tasks := list(pending(view, voice)):
        shared.append(_labelled(voice.say("plain.pending"), _lines(tasks)))
    if shared:
        title = voice.say("label.table")
        yield _panel("table", title, svg.heading(title), shared)
    lit = view.result.winners if view.result else asked(view)
    for seat in range(len(view.seats)):
        name, remark = voice.name(seat), seat_remark(view, seat, voice)
        head = svg.seat_heading(seat, name, remark, lit=seat in lit)
        yield _panel(f"seat-{seat}", name, head, blocks(seat))


def _panel(id: str, title: str, head: Svg, blocks: Iterable[_Block]) -> svg.Drawing:
    body = _flowed(blocks, _APART, 8)
    height = 38 + body.height + _MARGIN * bool(body.height)
    return svg.Drawing(id, title, height, head, svg.group(body.body, at=(_MARGIN, 38)))


def _flowed(blocks: Iterable[_Block], across: float, down: float) -> _Block:
    """Lay blocks out as words are on a page."""
    placed, left, top, right, bottom = [], 0.0, 0.0, 0.0, 0.0
    for block in blocks:
        if left and left + block.width > _ROOM:
            left, top = 0, bottom + down
        placed.append(svg.group(block.body, at=(left, top)))
        right, bottom = max(right, left + block.width), max(bottom, top + block.height)
        left += block.width + across
    return _Block(svg.group(*placed), right, bottom)


def _labelled(words: str, block: _Block) -> _Block:
    title = svg.text(0, 8, words, size=12, room=_ROOM, fill=svg.FADED)
    width = max(block.width, min(svg.text_width(words, 12), _ROOM))
    body = svg.group(title, svg.group(block.body, at=(0, _LABEL)))
    return _Block(body, width, _LABEL + block.height)


def _lines(lines: list[str]) -> _Block:
    if len(lines) == 1 and (span := svg.text_width(lines[0], 18, bold=True)) < _ROOM / 3:
        return _Block(svg.text(0, 9, lines[0], size=18, bold=True), span, 20)
    parts, top = [], 0.0
    for line in lines:
        words, height = svg.paragraph(0, top, line, _ROOM, size=14)
        parts.append(words)
        top += height
    return _Block(svg.group(*parts), min(max(map(svg.text_width, lines)), _ROOM), top)


def _pile(pile: Pieces, view: Any, voice: Voice) -> _Block:
    if not pile.pieces:
        size = art.SMALL_DIE if pile.kind is DIE else art.SMALL_CARD
        return _Block(art.slot(size), *size)
    is_a_rivals = pile.field.owner not in (None, view.seat)
    if pile.kind is DIE:
        size = art.SMALL_DIE if is_a_rivals and pile.face_down else art.DIE
        drawn = [art.die(each.value, size) for each in pile.pieces]
    elif pile.face_down:
        size = art.SMALL_CARD if is_a_rivals else art.CARD
        numbered = not is_a_rivals and pile.size > 1
        backs = [art.back(size, f"#{n + 1}" * numbered) for n in range(len(pile.pieces))]
        drawn = [art.stack(size, pile.size)] if pile.stacked else backs
    else:
        faces = [face(each.value, pile.shape, voice) for each in pile.pieces]
        has_text = any(each.text for each in faces)
        # A seat reads the text of the cards in its hand, and of those that are nobody's.
        is_aside = has_text and pile.field.owner is not None and pile.secrecy is None
        small = is_aside or len(faces) > _MOST_LARGE
        wide, high = art.card_size(faces, small=small)
        drawn = [art.card(each, (wide, high), wordy=has_text and not small) for each in faces]
        return _laid(pile, drawn, (wide, high), voice)
    return _laid(pile, drawn, size, voice)


def _laid(pile: Pieces, drawn: list[list[Svg]], size: Point, voice: Voice) -> _Block:
    def target(piece: Piece, parts: list[Svg]) -> _Block:
        if pile.face_down:
            title = voice.say("value.face_down", count=piece.copies)
        else:
            title = named(piece.value, pile.shape, voice)
            parts = parts + art.copies(piece.copies, size)
        return _Block(svg.group(*parts, title=title, id=piece.id), *size)

    return _flowed(map(target, pile.pieces, drawn), _GAP, _GAP + 3)
