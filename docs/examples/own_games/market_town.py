"""Market town: build a deck, and own the most land when the manors or the ten rounds run out.

Play any cards that draw. Then buy a card with the coins in your hand, or rest, and draw anew.
"""

from enum import StrEnum
from typing import Any, ClassVar, Self

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Count, Pile, Seat, known, put, record, replace

Card = StrEnum("Card", "PENNY CROWN FIELD MANOR SCOUT WALL RAID ECHO")
KINDS = {  # How many there are, what one costs, and what it says.
    Card.PENNY: (24, 0, "1 coin."),
    Card.CROWN: (8, 3, "2 coins."),
    Card.FIELD: (12, 2, "1 land."),
    Card.MANOR: (6, 5, "4 land."),
    Card.SCOUT: (5, 3, "Draw 2."),
    Card.WALL: (5, 2, "Draw 1, or block raids."),
    Card.RAID: (5, 4, "Draw 1. Rivals discard to 3."),
    Card.ECHO: (5, 4, "Play another card twice."),
}
COINS, LAND = {Card.PENNY: 1, Card.CROWN: 2}, {Card.FIELD: 1, Card.MANOR: 4}
DRAWS = {Card.SCOUT: 2, Card.WALL: 1, Card.RAID: 1}
STARTER, HAND, RAIDED_HAND = [Card.PENNY] * 7 + [Card.FIELD] * 2 + [Card.WALL], 5, 3


@record
class Player:
    hand: te.Mine[Pile[Card]]
    deck: te.Hidden[Pile[Card]]
    in_play: Pile[Card] = Pile()
    discards: Pile[Card] = Pile()
    land: Count = sum(LAND.get(card, 0) for card in STARTER)


@record
class Town(te.State):
    seats: tuple[Player, ...]
    market: Pile[Card]
    round: Count = 1
    last_round: ClassVar = 10

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        decks = [Pile(dice.shuffled(STARTER)) for _ in range(players)]
        left = (card for card in Card for _ in range(players * STARTER.count(card), KINDS[card][0]))
        return cls(tuple(Player(deck[:HAND], deck[HAND:]) for deck in decks), Pile(left))

    def points(self, seat: int) -> dict[str, int]:
        return {"land": self.seats[seat].land}

    def must_hold(self, seat: int) -> list[Card]:
        return STARTER

    def lacks(self, card: Card) -> te.Refusal | None:
        return None if card in self.seats[self.active].hand else NoSuchCard()

    def with_player(self, seat: int, **changes: Any) -> Self:
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))


@record
class Played(te.Event[Town]):
    """{seat} plays {card:cap}."""

    seat: Seat
    card: Card

    def fold(self, s: Town) -> Town:
        me = s.seats[self.seat]
        return s.with_player(self.seat, hand=me.hand - self.card, in_play=me.in_play + self.card)


@record
class Discarded(Played):
    """{seat} discards {card:cap}."""

    def fold(self, s: Town) -> Town:
        me = s.seats[self.seat]
        return s.with_player(self.seat, hand=me.hand - self.card, discards=me.discards + self.card)


@record
class Bought(Played):
    """{seat} buys {card:cap}."""

    def fold(self, s: Town) -> Town:
        me, card = s.seats[self.seat], self.card
        s = s.with_player(self.seat, discards=me.discards + card, land=me.land + LAND.get(card, 0))
        return replace(s, market=s.market - card)


@record
class ClearedAway(te.Event[Town]):
    """{seat} ends the turn, and discards {hand}."""

    seat: Seat
    hand: tuple[Card, ...]

    def fold(self, s: Town) -> Town:
        discards = s.seats[self.seat].discards + s.seats[self.seat].in_play + Pile(self.hand)
        s = s.with_player(self.seat, hand=Pile(), in_play=Pile(), discards=discards)
        return replace(s, round=s.round + (self.seat == s.players - 1))


@record
class Shuffled(te.ChanceEvent[Town]):
    """{seat} shuffles the discards, and puts them under the deck."""

    seat: Seat
    discards: te.Sealed[tuple[Card, ...]]

    def fold(self, s: Town) -> Town:
        deck = Pile(known(self.discards)) + s.seats[self.seat].deck
        return s.with_player(self.seat, deck=deck, discards=Pile())


@record
class Drew(te.Event[Town]):
    """{seat} draws {cards}."""

    seat: Seat
    cards: te.Secret[tuple[Card, ...]]

    def fold(self, s: Town) -> Town:
        me, count = s.seats[self.seat], len(known(self.cards))
        return s.with_player(self.seat, hand=me.hand + me.deck[-count:], deck=me.deck[:-count])


@record
class NoSuchCard(te.Refusal):
    """That needs a card that is not there, or one that draws."""


@record
class TooDear(te.Refusal):
    """The coins in your hand are too few."""


@record
class Play(te.Action[Town]):
    from_hand: Card

    def why_not(self, s: Town) -> te.Refusal | None:
        return s.lacks(self.from_hand) if self.from_hand in DRAWS else NoSuchCard()

    def play(self, turn: te.Turn[Town]) -> None:
        turn.emit(Played(turn.seat, self.from_hand))
        turn.then(Resolve(self.from_hand))


@record
class Echo(Play):
    def why_not(self, s: Town) -> te.Refusal | None:
        return s.lacks(Card.ECHO) or Play(self.from_hand).why_not(s)

    def play(self, turn: te.Turn[Town]) -> None:
        turn.emit(Played(turn.seat, Card.ECHO))
        turn.emit(Played(turn.seat, self.from_hand))
        turn.then(Resolve(self.from_hand), Resolve(self.from_hand))


@record
class Buy(te.Action[Town]):
    from_market: Card

    def why_not(self, s: Town) -> te.Refusal | None:
        if sum(COINS.get(card, 0) for card in s.seats[s.active].hand) < KINDS[self.from_market][1]:
            return TooDear()
        return None if self.from_market in s.market else NoSuchCard()

    def play(self, turn: te.Turn[Town]) -> None:
        turn.emit(Bought(turn.seat, self.from_market))
        Rest().play(turn)


@record
class Rest(te.Action[Town], te.Declining):
    def play(self, turn: te.Turn[Town]) -> None:
        s = turn.state
        if Card.MANOR not in s.market or (s.round, turn.next_seat) == (s.last_round, 0):
            return turn.end_game()
        turn.emit(ClearedAway(turn.seat, tuple(s.seats[turn.seat].hand)))
        draw(turn, HAND)
        return turn.pass_to(turn.next_seat)


@record
class Discard(te.Action[Town]):
    from_hand: Card

    def why_not(self, s: Town) -> te.Refusal | None:
        return s.lacks(self.from_hand)

    def play(self, turn: te.Turn[Town]) -> None:
        turn.emit(Discarded(turn.seat, self.from_hand))


@record
class Block(te.Action[Town]):
    def why_not(self, s: Town) -> te.Refusal | None:
        return s.lacks(Card.WALL)

    def play(self, turn: te.Turn[Town]) -> None:
        turn.emit(Played(turn.seat, Card.WALL))


@record
class Raided(te.Task[Town]):
    """Discard down to three cards, or block the raid with a wall."""

    seat: Seat
    answers: ClassVar = (Discard, Block)  # Asked with or without a wall, so nobody learns which.

    def done(self, s: Town) -> bool:
        me = s.seats[self.seat]
        return len(me.hand) <= RAIDED_HAND or Card.WALL in me.in_play


@record
class Resolve(te.Task[Town]):
    card: Card

    def run(self, turn: te.Turn[Town]) -> None:
        draw(turn, DRAWS[self.card])
        if self.card is Card.RAID:
            rivals = (seat for seat in range(turn.state.players) if seat != turn.seat)
            turn.then(*map(Raided, rivals), at_once=True)


def draw(turn: te.Turn[Town], count: int) -> None:
    me = turn.state.seats[turn.seat]
    if len(me.deck) < count and me.discards:
        turn.roll(lambda dice: Shuffled(turn.seat, dice.shuffled(me.discards)))
    if deck := turn.state.seats[turn.seat].deck:
        turn.emit(Drew(turn.seat, tuple(deck[-count:])))


GAME = te.define(
    "market_town",
    Town,
    players=[2, 3],
    box=[card for card in Card for _ in range(KINDS[card][0])],
    actions=[Play, Echo, Buy, Rest, Discard, Block],
    events=[Played, Discarded, Bought, ClearedAway, Shuffled, Drew],
    refusals=[NoSuchCard, TooDear],
    tasks=[Raided, Resolve],
    messages={"en": {f"note.card.{c}": f"{t} Costs {n}." for c, (_, n, t) in KINDS.items()}},
)
