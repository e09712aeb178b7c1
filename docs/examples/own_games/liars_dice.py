"""Liar's dice: bid on how many of all the secret dice show a face, or call the last bid a lie.

Whoever is wrong loses a die and opens the next round. The last seat with dice wins.
"""

from collections.abc import Sequence
from typing import Annotated, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Die, Pile, Seat, Secret, known, put, record, replace

DICE_EACH, MOST_PLAYERS = 5, 4

Number = Annotated[int, te.Range(1, DICE_EACH * MOST_PLAYERS)]
Faces = Annotated[tuple[Die, ...], te.Range(0, DICE_EACH)]


@record
class Claim:
    seat: Seat
    count: Number
    face: Die

    def __str__(self) -> str:
        return f"{self.count} × {self.face}"


@record
class Cup:
    dice: te.Mine[Annotated[Pile[Die], te.Range(0, DICE_EACH)]]


def rolled(count: int, dice: te.Dice) -> tuple[int, ...]:
    return tuple(1 + dice.below(6) for _ in range(count))


@record
class Table(te.State):
    seats: tuple[Cup, ...]
    dice_left: Annotated[int, te.Range(0, DICE_EACH * MOST_PLAYERS)]
    bid: Claim | None = None

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        return cls(
            tuple(Cup(Pile(rolled(DICE_EACH, dice))) for _ in range(players)), DICE_EACH * players
        )

    def points(self, seat: int) -> dict[str, int]:
        return {"dice_left": len(self.seats[seat].dice)}

    def still_in(self, first: int) -> list[int]:
        """Return the seats that have dice, going round from `first`."""
        order = [*range(first, self.players), *range(first)]
        return [seat for seat in order if self.seats[seat].dice]


@record
class BidMade(te.Event[Table]):
    """{seat} bids {count} × {face}."""

    seat: Seat
    count: Number
    face: Die

    def fold(self, s: Table) -> Table:
        return replace(s, bid=Claim(self.seat, self.count, self.face))


@record
class CalledALie(te.Event[Table]):
    """{seat} calls it a lie."""

    seat: Seat


@record
class Showed(te.Event[Table]):
    """{seat} shows {dice}."""

    seat: Seat
    dice: Faces


@record
class LostADie(te.Event[Table]):
    """{seat} loses a die."""

    seat: Seat

    def fold(self, s: Table) -> Table:
        dice = s.seats[self.seat].dice
        return replace(
            s,
            seats=put(s.seats, self.seat, Cup(dice - dice.top)),
            dice_left=s.dice_left - 1,
            bid=None,
        )


@record
class Rolled(te.ChanceEvent[Table]):
    """{seat} rolls {dice}."""

    seat: Seat
    dice: Secret[Faces]

    def fold(self, s: Table) -> Table:
        return replace(s, seats=put(s.seats, self.seat, Cup(Pile(known(self.dice)))))


@record
class NotHigher(te.Refusal):
    """A bid needs more dice than the last, or as many of a higher face."""


@record
class TooManyDice(te.Refusal):
    """There are not so many dice on the table."""


@record
class NothingToCall(te.Refusal):
    """Nobody has bid yet."""


@record
class Bid(te.Action[Table]):
    """Claim that at least so many of all the dice show this face."""

    count: Number
    face: Die

    @classmethod
    def candidates(cls, s: Table) -> Sequence["Bid"]:
        return BIDS[6 * (s.bid.count - 1) + s.bid.face if s.bid else 0 : 6 * s.dice_left]

    def why_not(self, s: Table) -> te.Refusal | None:
        if s.bid and (self.count, self.face) <= (s.bid.count, s.bid.face):
            return NotHigher()
        return TooManyDice() if self.count > s.dice_left else None

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(BidMade(turn.seat, self.count, self.face))
        turn.pass_to(turn.state.still_in(turn.next_seat)[0])


BIDS = [
    Bid(count, face) for count in range(1, DICE_EACH * MOST_PLAYERS + 1) for face in range(1, 7)
]


@record
class Call(te.Action[Table]):
    """Have every cup lifted, to see whether the last bid was true."""

    def why_not(self, s: Table) -> te.Refusal | None:
        return None if s.bid else NothingToCall()

    def play(self, turn: te.Turn[Table]) -> None:
        bid, found = known(turn.state.bid), 0
        turn.emit(CalledALie(turn.seat))
        for seat in turn.state.still_in(0):
            dice = tuple(turn.state.seats[seat].dice)
            turn.emit(Showed(seat, dice))
            found += dice.count(bid.face)
        loser = turn.seat if found >= bid.count else bid.seat
        turn.emit(LostADie(loser))
        if not turn.state.seats[loser].dice:
            turn.knock_out(loser)
        if len(left := turn.state.still_in(loser)) == 1:
            return turn.end_game()
        for seat in left:
            shake(turn, seat)
        return turn.pass_to(left[0])


def shake(turn: te.Turn[Table], seat: int) -> None:
    turn.roll(lambda dice: Rolled(seat, rolled(len(turn.state.seats[seat].dice), dice)))


GAME = te.define(
    "liars_dice",
    Table,
    title="Liar's Dice",
    players=range(2, MOST_PLAYERS + 1),
    actions=[Bid, Call],
    events=[BidMade, CalledALie, Showed, LostADie, Rolled],
    refusals=[NotHigher, TooManyDice, NothingToCall],
    messages={"en": {"action.bid": "Bid {count} × {face}"}},
    revision=2,
)
