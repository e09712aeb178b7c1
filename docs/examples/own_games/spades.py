"""Spades, for two pairs: bid how many tricks you will take, and take them. This is one hand.

First each seat passes a card to its partner, who sits opposite. Then each bids. Follow suit if
you can. Spades are trumps, and are not led until one has been played, unless you hold no other.

A pair that takes as many tricks as its bids add up to scores 10 for each, and 1 for each trick
over. One that falls short loses 10 for each. A bid of 0 is a nil: it wins 100 if that seat takes
no trick, and else loses 100, and its tricks do not help its partner.
"""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, Secret, known, put, record, replace

SEATS, TRICKS, PER_TRICK, NIL = 4, 13, 10, 100
Tricks = Annotated[int, te.Range(0, TRICKS)]


class Suit(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"


@record(order=True)
class Card(te.Interned):
    suit: Suit
    rank: Annotated[int, te.Range(2, 14)]


DECK = tuple(Card(suit, rank) for suit in Suit for rank in range(2, 15))


def partner(seat: int) -> int:
    return (seat + 2) % SEATS


@record
class Player:
    hand: te.Mine[Pile[Card]]
    passing: te.Mine[Pile[Card]] = Pile()
    bid: Tricks | None = None
    tricks: Tricks = 0
    voids: frozenset[Suit] = frozenset()


@record
class Table(te.State):
    seats: tuple[Player, ...]
    phase: Literal["passing", "bidding", "playing"] = "passing"
    spades_broken: bool = False
    trick: Pile[Card] = Pile()
    played: Pile[Card] = Pile()

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        cards = dice.shuffled(DECK)
        hands = (sorted(cards[seat::SEATS]) for seat in range(SEATS))
        return cls(tuple(Player(Pile(hand)) for hand in hands))

    def team(self, seat: int) -> int:
        return seat % 2

    def points(self, seat: int) -> dict[str, int]:
        pair = self.seats[seat], self.seats[partner(seat)]
        bid = sum(each.bid or 0 for each in pair)
        is_made = sum(each.tricks for each in pair if each.bid) >= bid
        return {
            "contract": PER_TRICK * (bid if is_made else -bid),
            "overtricks": sum(each.tricks for each in pair) - bid if is_made else 0,
            "nil": sum(-NIL if each.tricks else NIL for each in pair if each.bid == 0),
        }

    def may_hold(self, seat: int, card: Card) -> bool:
        return card.suit not in self.seats[seat].voids

    def with_player(self, seat: int, **changes: Any) -> Self:
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))


@record
class SetAside(te.Event[Table]):
    """{seat} sets the {card} aside, to pass it."""

    seat: Seat
    card: Secret[Card]

    def fold(self, s: Table) -> Table:
        card = known(self.card)
        return s.with_player(self.seat, hand=s.seats[self.seat].hand - card, passing=Pile([card]))


@record
class Passed(te.Event[Table]):
    """{seat} passes the {card} to {to}."""

    seat: Seat
    to: Seat
    card: te.Shared[Card | None]
    audience: te.Audience

    def fold(self, s: Table) -> Table:
        hand = Pile(sorted(s.seats[self.to].hand + s.seats[self.seat].passing))
        s = s.with_player(self.seat, passing=Pile()).with_player(self.to, hand=hand)
        return s if any(each.passing for each in s.seats) else replace(s, phase="bidding")


@record
class BidMade(te.Event[Table]):
    """{seat} bids {tricks} {tricks|trick|tricks}."""

    seat: Seat
    tricks: Tricks

    def fold(self, s: Table) -> Table:
        s = s.with_player(self.seat, bid=self.tricks)
        return s if any(each.bid is None for each in s.seats) else replace(s, phase="playing")


@record
class Played(te.Event[Table]):
    """{seat} plays the {card}."""

    seat: Seat
    card: Card

    def fold(self, s: Table) -> Table:
        s = s.with_player(self.seat, hand=s.seats[self.seat].hand - self.card)
        is_broken = s.spades_broken or self.card.suit is Suit.SPADES
        return replace(s, trick=s.trick + self.card, spades_broken=is_broken)


@record
class ShownOut(te.Event[Table]):
    """{seat} is out of {suits}."""

    seat: Seat
    suits: frozenset[Suit]

    def fold(self, s: Table) -> Table:
        return s.with_player(self.seat, voids=s.seats[self.seat].voids | self.suits)


@record
class TrickTaken(te.Event[Table]):
    """{seat} takes the trick."""

    seat: Seat

    def fold(self, s: Table) -> Table:
        s = s.with_player(self.seat, tricks=s.seats[self.seat].tricks + 1)
        return replace(s, trick=Pile(), played=s.played + s.trick)


@record
class NotHeld(te.Refusal):
    """You do not hold that card."""


@record
class MustFollow(te.Refusal):
    """You must follow suit, with {suit}."""

    suit: Suit


@record
class NotBroken(te.Refusal):
    """Spades cannot be led until one has been played."""


@record
class Pass(te.Action[Table]):
    """Choose the card that your partner gets, before you see the one that you get."""

    card: Card
    during: ClassVar = ("passing",)

    def why_not(self, s: Table) -> te.Refusal | None:
        return None if self.card in s.seats[s.active].hand else NotHeld()

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(SetAside(turn.seat, self.card))
        if not turn.waiting:
            for seat, player in enumerate(turn.state.seats):
                turn.emit(Passed(seat, partner(seat), player.passing.top, (seat, partner(seat))))
            turn.pass_to(0)


@record
class Bid(te.Action[Table]):
    """Say how many tricks you will take."""

    tricks: Tricks
    during: ClassVar = ("bidding",)

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(BidMade(turn.seat, self.tricks))
        turn.pass_to(turn.next_seat)


@record
class Play(te.Action[Table]):
    """The highest spade takes the trick, or else the highest card of the suit that was led."""

    card: Card
    during: ClassVar = ("playing",)

    @classmethod
    def candidates(cls, s: Table) -> list["Play"]:
        return [Play(card) for card in s.seats[s.active].hand]

    def why_not(self, s: Table) -> te.Refusal | None:
        hand = s.seats[s.active].hand
        if self.card not in hand:
            return NotHeld()
        if (lacking := self.lacking(s)) and any(card.suit in lacking for card in hand):
            return MustFollow(s.trick[0].suit) if s.trick else NotBroken()
        return None

    def lacking(self, s: Table) -> frozenset[Suit]:
        """Return the suits that a seat must be out of, to play this card."""
        if s.trick:
            return frozenset({s.trick[0].suit} - {self.card.suit})
        is_early = self.card.suit is Suit.SPADES and not s.spades_broken
        return frozenset(Suit) - {Suit.SPADES} if is_early else frozenset()

    def play(self, turn: te.Turn[Table]) -> None:
        voids = self.lacking(turn.state) - turn.state.seats[turn.seat].voids
        turn.emit(Played(turn.seat, self.card))
        if voids:
            turn.emit(ShownOut(turn.seat, voids))
        if len(trick := turn.state.trick) < SEATS:
            return turn.pass_to(turn.next_seat)
        strengths = [(c.suit is Suit.SPADES, c.suit is trick[0].suit, c.rank) for c in trick]
        taker = (turn.next_seat + strengths.index(max(strengths))) % SEATS
        turn.emit(TrickTaken(taker))
        return turn.pass_to(taker) if turn.state.seats[taker].hand else turn.end_game()


GAME = te.define(
    "spades",
    Table,
    players=[SEATS],
    box=DECK,
    begin=te.Turn.ask_all,
    actions=[Pass, Bid, Play],
    events=[SetAside, Passed, BidMade, Played, ShownOut, TrickTaken],
    refusals=[NotHeld, MustFollow, NotBroken],
)
