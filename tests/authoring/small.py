"""A table of a few cards, for games of one rule each."""

from typing import Annotated, Self

from tabletop_engines import Match
from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, put, record, replace

Card = Annotated[int, te.Range(1, 9)]
CARDS = tuple(range(1, 10))


@record
class Player:
    hand: te.Mine[Pile[Card]]


@record
class Table(te.State):
    seats: tuple[Player, ...]
    deck: te.Hidden[Pile[Card]]
    discards: Pile[Card] = Pile()
    steps: te.Count = 0

    @classmethod
    def deal(cls, players: int, dice: te.Dice, *, size: int = 2) -> Self:
        cards = dice.shuffled(CARDS)
        hands = (Pile(cards[n * size : (n + 1) * size]) for n in range(players))
        return cls(tuple(map(Player, hands)), Pile(cards[players * size :]))

    def points(self, seat):
        return {"none": 0}

    def hand(self, seat):
        return self.seats[seat].hand

    def with_hand(self, seat, hand, **changes):
        return replace(self, seats=put(self.seats, seat, Player(hand)), **changes)


@record
class Ticked(te.Event[Table]):
    def fold(self, s):
        return replace(s, steps=s.steps + 1)


def game_of(rule, *events, steps=6, state=Table, box=CARDS, **more):
    """Return a game in which each seat in turn can only set `rule` off."""

    @record
    class Go(te.Action[Table]):
        def play(self, turn):
            rule(turn)
            turn.emit(Ticked())
            turn.end_game() if turn.state.steps == steps else turn.pass_to(turn.next_seat)

    events = [Ticked, *events]
    return te.define("small", state, players=[3], box=box, actions=[Go], events=events, **more)


def played(game, steps=1, seed=1, **options):
    match = Match.start(game, game.new_game(players=3, seed=seed, **options))
    for _ in range(steps):
        match = match.play(game.legal_actions(match.state)[0])
    return match
