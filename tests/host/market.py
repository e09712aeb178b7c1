"""A small game with all that a host must handle: a deal, secret bids made at once, and a die."""

from typing import Annotated, ClassVar, Literal, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, Secret, known, put, record, replace

Digit = Annotated[int, te.Range(0, 2)]
TURNS = 12


@record
class Stall:
    coins: int = 0
    bid: te.Mine[Pile[Digit]] = Pile()


@record
class Market(te.State):
    seats: tuple[Stall, ...]
    turns: te.Count = 0

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        return cls((Stall(),) * players)

    def points(self, seat):
        return {"coins": self.seats[seat].coins}

    def with_stall(self, seat, **changes):
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))

    def paid(self, seat, coins):
        return self.with_stall(seat, coins=self.seats[seat].coins + coins)


@record
class Earned(te.Event[Market]):
    seat: Seat
    coins: int

    def fold(self, s):
        return s.paid(self.seat, self.coins)


@record
class Won(te.ChanceEvent[Market]):
    seat: Seat
    coins: int

    def fold(self, s):
        return s.paid(self.seat, self.coins)


@record
class RentDue(te.Event[Market]):
    seat: te.Harmed

    def fold(self, s):
        return s.paid(self.seat, -1)


@record
class Traded(te.Event[Market], te.Agreed):
    buyer: Seat
    seller: Seat

    def fold(self, s):
        return s.paid(self.buyer, 1).paid(self.seller, 1)


@record
class Sealed(te.Event[Market]):
    seat: Seat
    digit: Secret[Digit]

    def fold(self, s):
        return s.with_stall(s.active, bid=Pile([known(self.digit)]))


@record
class Aged(te.Event[Market], te.Bookkeeping):
    def fold(self, s):
        return replace(s, turns=s.turns + 1)


@record
class Bid(te.Action[Market]):
    digit: Digit

    def play(self, turn):
        turn.emit(Sealed(turn.seat, self.digit))


@record
class Auction(te.Task[Market]):
    seat: Seat
    answers: ClassVar = (Bid,)


@record
class EndTurn(te.Task[Market]):
    def run(self, turn):
        turn.emit(Aged())
        turn.end_game() if turn.state.turns == TURNS else turn.pass_to(turn.next_seat)


@record
class Do(te.Action[Market]):
    """`work` keeps the turn, until the seat has three coins. All else ends it."""

    what: Literal["rest", "work", "gamble", "charge", "trade", "auction"]

    def play(self, turn):
        seat = turn.seat
        match self.what:
            case "work" if turn.state.seats[seat].coins < 3:
                turn.emit(Earned(seat, 1))
                return
            case "gamble":
                turn.roll(lambda dice: Won(seat, dice.below(6)))
            case "charge":
                turn.emit(RentDue(turn.next_seat))
            case "trade":
                turn.emit(Traded(seat, turn.next_seat))
            case "auction":
                turn.then(*map(Auction, range(turn.state.players)), at_once=True)
        turn.then(EndTurn())


GAME = te.define(
    "market",
    Market,
    players=[2, 3],
    actions=[Do, Bid],
    events=[Earned, Won, RentDue, Traded, Sealed, Aged],
    tasks=[Auction, EndTurn],
    messages={
        "en": {"event.rent_due": "{seat} owes rent.", "event.aged": "The calendar turns."},
        "de": {"event.earned": "{seat} verdient {coins}."},
    },
)
