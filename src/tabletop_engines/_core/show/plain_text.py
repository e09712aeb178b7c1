"""A plain table for a fixed-width font."""

from typing import Any

from .plain_parts import DIE, Chequer, Field, Piece, Pieces, parts_of
from .plain_words import Sign, asked, face, fact, field_of, label, pending, seat_remark, signs
from .text import page, table, width, wrap
from .voice import Voice

_ROOM = 56
_INDENT = "    "
_SEAT_SIGNS = "XOABCDEFGHIJKLMN"
_SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_JOINED = "\1"  # Stands for a space within a card, where no line may break.


def text(view: Any, voice: Voice, status: str) -> str:
    """Give the boards and the table's facts, and then each seat's."""

    def lines(owner: int | None) -> list[str]:
        boards, rows = [], []
        for part in (each for each in parts_of(view) if field_of(each).owner == owner):
            if isinstance(part, Chequer):
                boards += [*_board(part, view, voice), ""]
                continue
            said = fact(part, voice) if isinstance(part, Field) else [_pieces(part, voice)]
            wrapped = [line.replace(_JOINED, " ") for each in said for line in wrap(each, _ROOM)]
            rows += [[label(part, view, voice) * (n == 0), x] for n, x in enumerate(wrapped)]
        return [(_INDENT + line).rstrip() for line in (*boards, *table(rows))]

    blocks, awaited = [lines(None)], asked(view)
    if tasks := list(pending(view, voice)):
        blocks.append([voice.say("plain.pending"), *(_INDENT + each for each in tasks)])
    for seat in range(len(view.seats)):
        head = f"{'>' if seat in awaited else ' '} {voice.name(seat)}"
        blocks.append([f"{head}  {seat_remark(view, seat, voice)}".rstrip(), *lines(seat)])
    return page(*blocks, [status])


def _pieces(pile: Pieces, voice: Voice) -> str:
    if pile.stacked:
        return voice.say("value.face_down", count=pile.size)
    return " ".join(_piece(each, pile, voice) for each in pile.pieces) or voice.say("list.empty")


def _piece(piece: Piece, pile: Pieces, voice: Voice) -> str:
    if pile.face_down or pile.kind is DIE:
        words = "?" if pile.face_down else str(piece.value)
    else:
        front = face(piece.value, pile.shape, voice)
        words = f"{front.more} {front.title}{_SUITS.get(front.suit or '', '')}".strip()
    return f"[{words}]".replace(" ", _JOINED) + f"×{piece.copies}" * (piece.copies > 1)


def _letters(sign: Sign) -> str:
    if sign.seat is None or sign.letters == _SEAT_SIGNS[sign.seat]:
        return sign.letters
    return f"{sign.letters}{sign.seat + 1}" if sign.letters else _SEAT_SIGNS[sign.seat]


def _board(board: Chequer, view: Any, voice: Voice) -> list[str]:
    known = signs(board, view, voice)
    letters = {value: _letters(sign) for value, sign in known.items()}
    cells = {(each.row, each.column): letters.get(each.value, ".") for each in board.squares}
    pitch = 1 + max(map(width, [*board.columns, *cells.values()]))
    pitch += pitch % 2 * board.has_hexes

    def line(head: str, words: list[str], shift: int) -> str:
        margin = " " * (shift * pitch // 2 * board.has_hexes)
        return f"{margin}{head:>2}" + "".join(" " * (pitch - width(x)) + x for x in words)

    across, last = range(len(board.columns)), len(board.rows) - 1
    lines = [
        line(head, [cells.get((row, column), "") for column in across], last - row + 1)
        for row, head in enumerate(board.rows)
    ]
    lines.insert(len(lines) if board.geometry else 0, line("", list(board.columns), 0))
    meanings = (
        f"{letters[value]} {sign.meaning}".replace(" ", _JOINED)
        for value, sign in known.items()
        if sign.meaning != sign.letters and value is not True
    )
    legend = [each.replace(_JOINED, " ") for each in wrap("   ".join(meanings), _ROOM)]
    return [label(board, view, voice), *lines, *legend]
