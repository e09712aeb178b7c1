"""Tic-tac-toe: take turns to mark a square. Three in a line wins."""

from typing import Annotated, Literal

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Seat, put, record, replace

Index = Annotated[int, te.Range(0, 2)]
Sign = Literal["X", "O", "."]
Row = Annotated[tuple[Sign, ...], te.Range(3, 3)]
SIGNS: tuple[Sign, ...] = ("X", "O")


@record
class Grid(te.State):
    rows: Annotated[tuple[Row, ...], te.Range(3, 3)] = ((".", ".", "."),) * 3

    def has_line(self, seat: int) -> bool:
        (a, b, c), (d, e, f), (g, h, i) = self.rows
        lines = (*self.rows, (a, d, g), (b, e, h), (c, f, i), (a, e, i), (c, e, g))
        return (SIGNS[seat],) * 3 in lines

    def points(self, seat: int) -> dict[str, int]:
        return {"line": int(self.has_line(seat))}


@record
class Marked(te.Event[Grid]):
    seat: Seat
    row: Index
    column: Index

    def fold(self, s: Grid) -> Grid:
        row = put(s.rows[self.row], self.column, SIGNS[self.seat])
        return replace(s, rows=put(s.rows, self.row, row))


@record
class Taken(te.Refusal):
    """That square is taken."""


@record
class Mark(te.Action[Grid]):
    row: Index
    column: Index

    def why_not(self, s: Grid) -> te.Refusal | None:
        return None if s.rows[self.row][self.column] == "." else Taken()

    def play(self, turn: te.Turn[Grid]) -> None:
        turn.emit(Marked(turn.seat, self.row, self.column))
        if turn.state.has_line(turn.seat) or not any("." in row for row in turn.state.rows):
            return turn.end_game()
        return turn.pass_to(turn.next_seat)


GAME = te.define(
    "tic_tac_toe", Grid, players=[2], actions=[Mark], events=[Marked], refusals=[Taken]
)
