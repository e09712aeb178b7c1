"""Tide: sail a card at least as high as the die, or stash one face down."""

from typing import Annotated, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, Secret, known, put, record, replace

Card = Annotated[int, te.Range(1, 6)]
BOX = (1, 2, 3, 4, 5, 6) * 4


@record
class Player:
    hand: te.Mine[Pile[Card]]
    stash: te.Mine[Pile[Card]] = Pile()
    sailed: Pile[Card] = Pile()


@record
class Tide(te.State):
    seats: tuple[Player, ...]
    deck: te.Hidden[Pile[Card]]
    tide: Card = 1

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        cards = dice.shuffled(BOX)
        seats = tuple(Player(Pile(cards[3 * n : 3 * n + 3])) for n in range(players))
        return cls(seats, Pile(cards[3 * players :]))

    def points(self, seat: int) -> dict[str, int]:
        me = self.seats[seat]
        return {"sailed": sum(me.sailed), "stash": sum(set(me.stash))}


@record
class Sailed(te.Event[Tide]):
    seat: Seat
    card: Card

    def fold(self, s: Tide) -> Tide:
        me = s.seats[self.seat]
        me = replace(me, hand=me.hand - self.card, sailed=me.sailed + self.card)
        return replace(s, seats=put(s.seats, self.seat, me))


@record
class Stashed(te.Event[Tide]):
    seat: Seat
    card: Secret[Card]

    def fold(self, s: Tide) -> Tide:
        me, card = s.seats[self.seat], known(self.card)
        me = replace(me, hand=me.hand - card, stash=me.stash + card)
        return replace(s, seats=put(s.seats, self.seat, me))


@record
class Drew(te.Event[Tide]):
    seat: Seat
    card: Secret[Card]

    def fold(self, s: Tide) -> Tide:
        me, card = s.seats[self.seat], known(self.card)
        me = replace(me, hand=me.hand + card)
        return replace(s, seats=put(s.seats, self.seat, me), deck=s.deck - card)


@record
class TideRolled(te.ChanceEvent[Tide]):
    tide: Card

    def fold(self, s: Tide) -> Tide:
        return replace(s, tide=self.tide)


@record
class NotHeld(te.Refusal):
    card: Card


@record
class TooLow(te.Refusal):
    tide: Card


@record
class Sail(te.Action[Tide]):
    card: Card

    def why_not(self, s: Tide) -> te.Refusal | None:
        if self.card not in s.seats[s.active].hand:
            return NotHeld(self.card)
        return TooLow(s.tide) if self.card < s.tide else None

    def play(self, turn: te.Turn[Tide]) -> None:
        turn.emit(Sailed(turn.seat, self.card))
        finish(turn)


@record
class Stash(te.Action[Tide]):
    card: Card

    def why_not(self, s: Tide) -> te.Refusal | None:
        return None if self.card in s.seats[s.active].hand else NotHeld(self.card)

    def play(self, turn: te.Turn[Tide]) -> None:
        turn.emit(Stashed(turn.seat, self.card))
        finish(turn)


def finish(turn: te.Turn[Tide]) -> None:
    if turn.state.deck:
        turn.emit(Drew(turn.seat, turn.state.deck.top))
    if not turn.state.seats[turn.next_seat].hand:
        return turn.end_game()
    turn.roll(lambda dice: TideRolled(1 + dice.below(6)))
    return turn.pass_to(turn.next_seat)


GAME = te.define(
    "tide",
    Tide,
    players=(2, 3, 4),
    box=BOX,
    actions=[Sail, Stash],
    events=[Sailed, Stashed, Drew, TideRolled],
    refusals=[NotHeld, TooLow],
)
