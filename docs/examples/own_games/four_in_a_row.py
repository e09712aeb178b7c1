"""Four in a row: take turns to drop a disc down a column. Four in a line wins."""

from typing import Annotated

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Seat, record, replace

BOARD, LINE = te.Squares(7, 6), 4
TOPS = [BOARD.column(n)[-1] for n in range(BOARD.columns)]


@record
class Rack(te.State):
    board: Annotated[te.Grid[Seat | None], BOARD] = BOARD.filled(None)
    winner: Seat | None = None

    def points(self, seat: int) -> dict[str, int]:
        return {"line": int(seat == self.winner)}


@record
class Dropped(te.Event[Rack]):
    """{seat} drops a disc to {cell}."""

    seat: Seat
    cell: Annotated[te.Cell, BOARD]

    def fold(self, s: Rack) -> Rack:
        board = s.board.put(self.cell, self.seat)
        winner = self.seat if board.has_line(LINE, through=self.cell) else None
        return replace(s, board=board, winner=winner)


@record
class Full(te.Refusal):
    """That column is full."""


@record
class Drop(te.Action[Rack]):
    column: Annotated[te.Column, BOARD]

    def why_not(self, s: Rack) -> te.Refusal | None:
        return None if s.board[TOPS[self.column]] is None else Full()

    def play(self, turn: te.Turn[Rack]) -> None:
        for cell in BOARD.column(self.column):
            if turn.state.board[cell] is None:
                turn.emit(Dropped(turn.seat, cell))
                break
        if turn.state.winner is not None or None not in turn.state.board.values():
            return turn.end_game()
        return turn.pass_to(turn.next_seat)


GAME = te.define(
    "four_in_a_row", Rack, players=[2], actions=[Drop], events=[Dropped], refusals=[Full]
)
