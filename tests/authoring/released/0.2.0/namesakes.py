"""A game whose types and fields have names that the core took up after 0.2.0."""

from enum import StrEnum
from typing import Annotated, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, record, replace

Digit = Annotated[int, te.Range(0, 2)]


class Status(StrEnum):
    CALM = "calm"
    STORMY = "stormy"


@record
class Hint:
    team: Digit
    task: Digit


@record
class Agenda:
    hints: tuple[Hint, ...] = ()


@record
class Crew:
    task: te.Mine[Pile[Digit]]


@record
class Voyage(te.State):
    seats: tuple[Crew, ...]
    status: Status = Status.CALM
    agenda: Agenda = Agenda()
    lost: bool = True
    team: Digit = 0
    during: Digit = 0
    task: Digit = 0

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        return cls(tuple(Crew(Pile([dice.below(3)])) for _ in range(players)))

    def points(self, seat: int) -> dict[str, int]:
        return {"hints": sum(hint.task for hint in self.agenda.hints[seat :: self.players])}


@record
class Hinted(te.Event[Voyage]):
    seat: Seat
    hint: Hint
    during: Digit

    def fold(self, s: Voyage) -> Voyage:
        agenda, status = Agenda((*s.agenda.hints, self.hint)), list(Status)[self.during % 2]
        return replace(s, agenda=agenda, status=status, team=self.hint.team, during=self.during)


@record
class Tell(te.Action[Voyage]):
    hint: Hint
    during: Digit

    def play(self, turn: te.Turn[Voyage]) -> None:
        turn.emit(Hinted(turn.seat, self.hint, self.during))
        if len(turn.state.agenda.hints) == 6:
            return turn.end_game()
        return turn.pass_to(turn.next_seat)


GAME = te.define("namesakes", Voyage, players=[2, 3], actions=[Tell], events=[Hinted])
