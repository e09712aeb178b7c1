"""The rules of Crazy Eights."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Sealed, Seat, Secret, known, put, record, replace

WILD = 8
HAND_SIZE = 5
MOST_SHUFFLES = 3  # Our own limit, so that every game ends.


class Suit(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"


@record
class Card(te.Interned):
    rank: Annotated[int, te.Range(1, 13)]
    suit: Suit

    @property
    def penalty(self) -> int:
        return 50 if self.rank == WILD else min(self.rank, 10)


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(1, 14))
Cards = Annotated[Pile[Card], te.Range(0, len(DECK))]


@record
class Player:
    hand: te.Mine[Cards]


@record
class Table(te.State):
    seats: tuple[Player, ...]
    stock: te.Hidden[Cards]
    discards: Cards
    suit: Suit
    draw_until_playable: bool
    shuffles: Annotated[int, te.Range(0, MOST_SHUFFLES)] = 0
    passes: Annotated[int, te.Range(0, 5)] = 0

    @classmethod
    def deal(cls, players: int, dice: te.Dice, *, draw_until_playable: bool = False) -> Self:
        starter, *cards = dice.shuffled(DECK)
        dealt = players * HAND_SIZE
        seats = tuple(Player(Pile(cards[seat:dealt:players])) for seat in range(players))
        return cls(seats, Pile(cards[dealt:]), Pile([starter]), starter.suit, draw_until_playable)

    def points(self, seat: int) -> dict[str, int]:
        return {"cards_left": -sum(card.penalty for card in self.seats[seat].hand)}

    def takes(self, card: Card) -> bool:
        return card.suit is self.suit or card.rank in (WILD, self.discards.top.rank)

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or (len(self.discards) > 1 and self.shuffles < MOST_SHUFFLES)


@record
class Played(te.Event[Table]):
    seat: Seat
    card: Card

    def fold(self, s: Table) -> Table:
        seats = put(s.seats, self.seat, Player(s.seats[self.seat].hand - self.card))
        discards = s.discards + self.card
        return replace(s, seats=seats, discards=discards, suit=self.card.suit, passes=0)


@record
class SuitNamed(te.Event[Table]):
    seat: Seat
    suit: Suit

    def fold(self, s: Table) -> Table:
        return replace(s, suit=self.suit)


@record
class Drew(te.Event[Table]):
    seat: Seat
    card: Secret[Card]

    def fold(self, s: Table) -> Table:
        card = known(self.card)
        seats = put(s.seats, self.seat, Player(s.seats[self.seat].hand + card))
        return replace(s, seats=seats, stock=s.stock - card)


@record
class Reshuffled(te.ChanceEvent[Table]):
    stock: Sealed[tuple[Card, ...]]

    def fold(self, s: Table) -> Table:
        stock, discards = Pile(known(self.stock)), Pile([s.discards.top])
        return replace(s, stock=stock, discards=discards, shuffles=s.shuffles + 1)


@record
class Passed(te.Event[Table]):
    seat: Seat

    def fold(self, s: Table) -> Table:
        return replace(s, passes=s.passes + 1)


@record
class NotHeld(te.Refusal):
    card: Card


@record
class NoMatch(te.Refusal):
    suit: Suit


@record
class NameASuit(te.Refusal):
    pass


@record
class NothingToDraw(te.Refusal):
    pass


@record
class MustPlayOrDraw(te.Refusal):
    pass


@record
class Play(te.Action[Table]):
    card: Card

    @classmethod
    def candidates(cls, s: Table) -> Iterable["Play"]:
        return [cls(card) for card in s.seats[s.active].hand if s.takes(card)]

    def why_not(self, s: Table) -> te.Refusal | None:
        if self.card not in s.seats[s.active].hand:
            return NotHeld(self.card)
        if self.card.rank == WILD:
            return NameASuit()
        return None if s.takes(self.card) else NoMatch(s.suit)

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(Played(turn.seat, self.card))
        finish(turn)


@record
class PlayEight(te.Action[Table]):
    eight: Suit
    suit: Suit

    @classmethod
    def candidates(cls, s: Table) -> Iterable["PlayEight"]:
        eights = [card.suit for card in s.seats[s.active].hand if card.rank == WILD]
        return [cls(eight, suit) for eight in eights for suit in Suit]

    @property
    def card(self) -> Card:
        return Card(WILD, self.eight)

    def why_not(self, s: Table) -> te.Refusal | None:
        return None if self.card in s.seats[s.active].hand else NotHeld(self.card)

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(Played(turn.seat, self.card))
        turn.emit(SuitNamed(turn.seat, self.suit))
        finish(turn)


@record
class Draw(te.Action[Table]):
    def why_not(self, s: Table) -> te.Refusal | None:
        return None if s.can_draw else NothingToDraw()

    def play(self, turn: te.Turn[Table]) -> None:
        if not turn.state.stock:
            *beneath, _ = turn.state.discards
            turn.roll(lambda dice: Reshuffled(dice.shuffled(beneath)))
        turn.emit(Drew(turn.seat, turn.state.stock.top))
        if not turn.state.draw_until_playable:
            turn.pass_to(turn.next_seat)


@record
class Pass(te.Action[Table]):
    def why_not(self, s: Table) -> te.Refusal | None:
        stuck = not s.can_draw and not any(map(s.takes, s.seats[s.active].hand))
        return None if stuck else MustPlayOrDraw()

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(Passed(turn.seat))
        finish(turn)


def finish(turn: te.Turn[Table]) -> None:
    s = turn.state
    if not s.seats[turn.seat].hand or s.passes == s.players:
        turn.end_game()
    else:
        turn.pass_to(turn.next_seat)
