"""A small game on hexes, whose cells hold records."""

from typing import Annotated, Literal

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Seat, record, replace

BOARD = te.Hexes.of_radius(3)
Kind = Literal["tower", "tent"]


@record
class Building:
    owner: Seat
    kind: Kind


@record
class Land(te.State):
    land: Annotated[te.Grid[Building | None], BOARD] = BOARD.filled(None)

    def points(self, seat):
        return {"built": sum(bool(each and each.owner == seat) for each in self.land.values())}


@record
class Built(te.Event[Land]):
    cell: Annotated[te.Cell, BOARD]
    building: Building

    def fold(self, s):
        return replace(s, land=s.land.put(self.cell, self.building))


@record
class Crowded(te.Refusal):
    pass


@record
class Build(te.Action[Land]):
    kind: Kind
    cell: Annotated[te.Cell, BOARD]

    def why_not(self, s):
        near = (self.cell, *BOARD.neighbours(self.cell))
        return Crowded() if any(s.land[cell] for cell in near) else None

    def play(self, turn):
        turn.emit(Built(self.cell, Building(turn.seat, self.kind)))
        if all(Build("tent", cell).why_not(turn.state) for cell in BOARD.cells):
            return turn.end_game()
        return turn.pass_to(turn.next_seat)


GAME = te.define("hexes", Land, players=[2], actions=[Build], events=[Built], refusals=[Crowded])
