"""Kuhn poker: one card each from three, an ante of 1, and one bet of 1."""

from typing import Annotated, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, put, record, replace

Card = Annotated[int, te.Range(0, 2)]
CARDS = (0, 1, 2)


@record
class Player:
    card: te.Mine[Pile[Card]]


@record
class Table(te.State):
    seats: tuple[Player, ...]
    deck: te.Hidden[Pile[Card]]
    stakes: tuple[te.Count, te.Count] = (1, 1)

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        first, second, left = dice.shuffled(CARDS)
        return cls((Player(Pile([first])), Player(Pile([second]))), Pile([left]))

    def points(self, seat: int) -> dict[str, int]:
        mine, theirs = self.stakes[seat], self.stakes[1 - seat]
        if mine == theirs:
            wins = self.seats[seat].card.top > self.seats[1 - seat].card.top
        else:
            wins = mine > theirs
        return {"chips": theirs if wins else -mine}

    def payoff(self, seat: int) -> float:
        return self.result.points[seat]


@record
class Staked(te.Event[Table], te.Interned):
    seat: Seat

    def fold(self, s: Table) -> Table:
        return replace(s, stakes=put(s.stakes, self.seat, 2))


@record
class Pass(te.Action[Table]):
    def play(self, turn: te.Turn[Table]) -> None:
        is_opening = turn.seat == 0 and turn.state.stakes == (1, 1)
        turn.pass_to(1) if is_opening else turn.end_game()


@record
class Bet(te.Action[Table]):
    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(Staked(turn.seat))
        turn.end_game() if turn.state.stakes == (2, 2) else turn.pass_to(turn.next_seat)


GAME = te.define("kuhn", Table, players=[2], box=CARDS, actions=[Pass, Bet], events=[Staked])
