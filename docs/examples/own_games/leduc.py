"""Leduc poker: one hand for two, with two jacks, two queens and two kings.

Each seat antes 1 chip and is dealt a card. After a round of betting a card is turned up, and a
second round follows. A pair with that card wins the pot, or else the higher card.

A raise is 2 chips in the first round and 4 in the second, and a round has at most two.
"""

from typing import Annotated, Any, Literal, Self, get_args

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Count, Pile, Seat, put, record, replace

Rank = Literal["J", "Q", "K"]
Suit = Literal["spades", "hearts"]
CHIPS, ANTE, RAISES, MOST_RAISES = 100, 1, (2, 4), 2


@record
class Card:
    rank: Rank
    suit: Suit


DECK = [Card(rank, suit) for rank in get_args(Rank) for suit in get_args(Suit)]


@record
class Player:
    hand: te.Mine[Pile[Card]]
    shown: Pile[Card] = Pile()
    chips: Count = CHIPS - ANTE
    stake: Count = ANTE


@record
class Table(te.State):
    seats: tuple[Player, ...]
    deck: te.Hidden[Pile[Card]]
    board: Pile[Card] = Pile()
    raises: Annotated[int, te.Range(0, MOST_RAISES)] = 0

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        cards = Pile(dice.shuffled(DECK))
        return cls((Player(cards[:1]), Player(cards[1:2])), cards[2:])

    def points(self, seat: int) -> dict[str, int]:
        return {"chips": self.seats[seat].chips}

    def payoff(self, seat: int) -> float:
        return self.seats[seat].chips - CHIPS

    @property
    def owed(self) -> int:
        return max(each.stake for each in self.seats) - self.seats[self.active].stake

    def with_player(self, seat: int, **changes: Any) -> Self:
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))

    def staking(self, seat: int, chips: int) -> Self:
        player = self.seats[seat]
        return self.with_player(seat, chips=player.chips - chips, stake=player.stake + chips)


@record
class Checked(te.Event[Table]):
    """{seat} checks."""

    seat: Seat


@record
class Called(te.Event[Table]):
    """{seat} calls, for {chips} chips."""

    seat: Seat
    chips: Count

    def fold(self, s: Table) -> Table:
        return s.staking(self.seat, self.chips)


@record
class Raised(te.Event[Table]):
    """{seat} raises, and puts in {chips} chips."""

    seat: Seat
    chips: Count

    def fold(self, s: Table) -> Table:
        return replace(s.staking(self.seat, self.chips), raises=s.raises + 1)


@record
class Folded(te.Event[Table]):
    """{seat} folds."""

    seat: Seat


@record
class TurnedUp(te.Event[Table]):
    """The {card} is turned up."""

    card: Card

    def fold(self, s: Table) -> Table:
        return replace(s, deck=s.deck - self.card, board=s.board + self.card, raises=0)


@record
class Showed(te.Event[Table]):
    """{seat} shows the {card}."""

    seat: Seat
    card: Card

    def fold(self, s: Table) -> Table:
        return s.with_player(self.seat, hand=Pile(), shown=Pile([self.card]))


@record
class PotWon(te.Event[Table]):
    """The pot of {chips} chips goes to {winners}."""

    winners: tuple[te.Helped, ...]
    chips: Count

    def fold(self, s: Table) -> Table:
        for seat, player in enumerate(s.seats):
            share = self.chips // len(self.winners) if seat in self.winners else 0
            s = s.with_player(seat, chips=player.chips + share, stake=0)
        return s


@record
class NothingOwed(te.Refusal):
    """There is no raise to fold to."""


@record
class Capped(te.Refusal):
    """This round has had its two raises."""


@record
class Fold(te.Action[Table]):
    """Give up the pot."""

    def why_not(self, s: Table) -> te.Refusal | None:
        return None if s.owed else NothingOwed()

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(Folded(turn.seat))
        award(turn, (turn.next_seat,))


@record
class Call(te.Action[Table]):
    """Match the rival's stake. If it is matched already, this is a check."""

    def play(self, turn: te.Turn[Table]) -> None:
        s = turn.state
        turn.emit(Called(turn.seat, s.owed) if s.owed else Checked(turn.seat))
        if turn.seat == 0 and not s.raises:  # Seat 0 opens each round, so seat 1 has yet to speak.
            turn.pass_to(1)
        elif not s.board:
            turn.emit(TurnedUp(s.deck.top))
            turn.pass_to(0)
        else:
            show_down(turn)


@record
class Raise(te.Action[Table]):
    """Match the rival's stake, and add to it."""

    def why_not(self, s: Table) -> te.Refusal | None:
        return Capped() if s.raises == MOST_RAISES else None

    def play(self, turn: te.Turn[Table]) -> None:
        turn.emit(Raised(turn.seat, turn.state.owed + RAISES[len(turn.state.board)]))
        turn.pass_to(turn.next_seat)


def show_down(turn: te.Turn[Table]) -> None:
    cards, board = [each.hand.top for each in turn.state.seats], turn.state.board.top
    for seat, card in enumerate(cards):
        turn.emit(Showed(seat, card))
    hands = [(card.rank == board.rank, get_args(Rank).index(card.rank)) for card in cards]
    award(turn, tuple(seat for seat, hand in enumerate(hands) if hand == max(hands)))


def award(turn: te.Turn[Table], winners: tuple[int, ...]) -> None:
    turn.emit(PotWon(winners, sum(each.stake for each in turn.state.seats)))
    turn.end_game()


GAME = te.define(
    "leduc",
    Table,
    title="Leduc Poker",
    players=[2],
    actions=[Fold, Call, Raise],
    events=[Checked, Called, Raised, Folded, TurnedUp, Showed, PotWon],
    refusals=[NothingOwed, Capped],
    box=DECK,
)
