"""At their defaults, the laws catch every mark that is left off an event, on every seed."""

import warnings
from typing import Annotated, Self

import pytest

from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Sealed, Seat, Secret, put, record, replace
from tabletop_engines.testing import check_laws
from tests.authoring import small

Card = Annotated[int, te.Range(1, 24)]
Cards = tuple[Card, ...]
DECK = tuple(range(1, 25))
MARKED = {
    "Shuffled": Sealed[Cards],
    "Dealt": Secret[Cards],
    "Buried": Secret[Card],
    "Peeked": Secret[Card],
}
BARE = {"Shuffled": Cards, "Dealt": Cards, "Buried": Card, "Peeked": Card}


def trick_taker(unmarked=None):
    """Three deals of three cards each, with four face up. A rare card lets its player peek."""
    kinds = {name: BARE[name] if name == unmarked else MARKED[name] for name in MARKED}

    @record
    class Player:
        hand: te.Mine[Pile[Card]] = Pile()

    @record
    class Table(te.State):
        seats: tuple[Player, ...]
        deck: te.Hidden[Pile[Card]]
        shown: Pile[Card] = Pile()
        deals: te.Count = 0

        @classmethod
        def deal(cls, players: int, dice: te.Dice) -> Self:
            cards = dice.shuffled(DECK)
            return cls(tuple(Player(Pile(cards[n:12:4])) for n in range(4)), Pile(cards[12:]))

        def points(self, seat):
            return {"none": 0}

        def moved(self, seat, hand, **changes):
            return replace(self, seats=put(self.seats, seat, Player(hand)), **changes)

    @record
    class Shuffled(te.ChanceEvent[Table]):
        deck: kinds["Shuffled"]

        def fold(self, s):
            return replace(s, deck=Pile(self.deck), shown=Pile(), deals=s.deals + 1)

    @record
    class Dealt(te.Event[Table]):
        seat: Seat
        cards: kinds["Dealt"]

        def fold(self, s):
            return s.moved(self.seat, Pile(self.cards), deck=s.deck[:-3])

    @record
    class TurnedUp(te.Event[Table]):
        cards: Cards

        def fold(self, s):
            return replace(s, shown=Pile(self.cards), deck=s.deck[:-4])

    @record
    class Played(te.Event[Table]):
        seat: Seat
        card: Card

        def fold(self, s):
            hand = s.seats[self.seat].hand - self.card
            return s.moved(self.seat, hand, shown=s.shown + self.card)

    @record
    class Buried(te.Event[Table]):
        seat: Seat
        card: kinds["Buried"]

        def fold(self, s):
            hand = s.seats[self.seat].hand - self.card
            return s.moved(self.seat, hand, deck=s.deck + self.card)

    @record
    class Peeked(te.Event[Table]):
        seat: Seat
        card: kinds["Peeked"]

    @record
    class NotHeld(te.Refusal):
        pass

    @record
    class Play(te.Action[Table]):
        card: Card

        def why_not(self, s):
            return None if self.card in s.seats[s.active].hand else NotHeld()

        def play(self, turn):
            is_first = len(turn.state.seats[turn.seat].hand) == 3
            turn.emit((Buried if is_first else Played)(turn.seat, self.card))
            if self.card == 24 and turn.seat == 1 and not is_first:
                turn.emit(Peeked(turn.seat, turn.state.deck[0]))
            if not turn.state.seats[turn.next_seat].hand:
                if turn.state.deals == 2:
                    return turn.end_game()
                turn.roll(lambda dice: Shuffled(dice.shuffled(DECK)))
                for seat in range(4):
                    turn.emit(Dealt(seat, tuple(turn.state.deck[-3:])))
                turn.emit(TurnedUp(tuple(turn.state.deck[-4:])))
            return turn.pass_to(turn.next_seat)

    events = [Shuffled, Dealt, TurnedUp, Played, Buried, Peeked]
    return te.define(
        "tricks", Table, players=[4], box=DECK, actions=[Play], events=events, refusals=[NotHeld]
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_sound_game_passes_without_a_remark(seed):
    with warnings.catch_warnings(action="error"):
        check_laws(trick_taker(), seed=seed)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("unmarked", MARKED)
def test_every_mark_that_is_left_off_is_caught(unmarked, seed):
    with pytest.raises(AssertionError, match=f"(?s)a secret in an event.*{unmarked}\\("):
        check_laws(trick_taker(unmarked), seed=seed)


@record
class Swapped(te.Event[small.Table]):
    seat: Seat
    other: Seat

    def fold(self, s):
        return s.with_hand(self.seat, s.hand(self.other)).with_hand(self.other, s.hand(self.seat))


@record
class Showed(te.Event[small.Table]):
    seat: Seat
    card: small.Card


def test_a_public_swap_of_two_hands_is_no_leak():
    @record
    class Swap(te.Action[small.Table]):
        other: Seat

        def play(self, turn):
            turn.emit(Swapped(turn.seat, self.other))
            turn.emit(small.Ticked())
            turn.end_game() if turn.state.steps == 5 else turn.pass_to(turn.next_seat)

    events = [Swapped, small.Ticked]
    check_laws(
        te.define("swaps", small.Table, players=[3], box=small.CARDS, actions=[Swap], events=events)
    )


def test_a_seat_may_show_its_own_card():
    def showing(turn):
        turn.emit(Showed(turn.next_seat, turn.state.hand(turn.next_seat).top))

    check_laws(small.game_of(showing, Showed))


def test_an_event_that_never_occurs_is_named():
    with pytest.warns(UserWarning, match="never occurred.*: Showed$"):
        check_laws(small.game_of(lambda turn: None, Showed))


@pytest.mark.parametrize("seed", range(3))
def test_a_seat_that_is_asked_only_when_it_holds_a_card_is_pointed_out(seed):
    @record
    class Attack(te.Action[small.Table]):
        def play(self, turn):
            turn.emit(small.Ticked())
            victim = (turn.seat + 2) % 3
            if turn.state.steps == 6:
                return turn.end_game()
            return (
                turn.ask(victim) if 5 in turn.state.hand(victim) else turn.pass_to(turn.next_seat)
            )

    events = [small.Ticked]
    game = te.define(
        "raid", small.Table, players=[3], box=small.CARDS, actions=[Attack], events=events
    )
    with pytest.warns(UserWarning, match="after Attack, a seat is asked only when it holds"):
        check_laws(game, seed=seed)


@record
class Burned(te.Event[small.Table]):
    def fold(self, s):
        return replace(s, deck=s.deck[:-1])


@record
class Sifted(te.Event[small.Table]):
    def fold(self, s):
        return replace(s, deck=Pile(sorted(s.deck, key=lambda card: card % 2)))


@record
class Glimpsed(te.Event[small.Table]):
    seat: Seat
    card: small.Card


def rebuilt(game):
    """Return what a game's failure says, and the match that its recipe gives."""
    with pytest.raises(AssertionError) as caught:
        check_laws(game)
    found, start, rest = str(caught.value).partition("from tabletop_engines import testing")
    exec(start + rest, pasted := {"GAME": game})
    return found, pasted["match"]


def test_a_lost_card_is_blamed_on_its_event():
    def burning(turn):
        turn.emit(Showed(turn.seat, turn.state.hand(turn.seat).top))
        if turn.state.steps == 2:
            turn.emit(Burned())

    found, match = rebuilt(small.game_of(burning, Showed, Burned))
    assert "after Burned(), the piles hold 0 of" in found
    assert match.position == 3 and Burned() in match.steps[-1].events


def test_the_recipe_of_a_leak_ends_with_the_step_that_leaks():
    def glimpsing(turn):
        if turn.state.steps == 2:
            turn.emit(Glimpsed(turn.seat, turn.state.deck.top))

    found, match = rebuilt(small.game_of(glimpsing, Glimpsed))
    assert "no leaks" in found
    assert match.position == 3 and type(match.steps[-1].events[0]) is Glimpsed


def test_a_fold_that_makes_seats_forget_is_pointed_out():
    with pytest.warns(UserWarning, match="seats forget where cards lie after Sifted"):
        check_laws(small.game_of(lambda turn: turn.emit(Sifted()), Sifted))


def test_a_false_memory_is_caught():
    @record
    class Mistaken(small.Table):
        def may_hold(self, seat, card):
            return self.steps < 2 or seat != 1 or card % 2 == 0

    with pytest.raises(AssertionError, match=r"memory is true|may_hold"):
        check_laws(small.game_of(lambda turn: None, state=Mistaken), games=8)


def test_a_value_that_the_schema_does_not_describe_is_caught(monkeypatch):
    game = small.game_of(lambda turn: None)
    schema = game.schema()
    schema["$defs"]["Table"]["properties"]["steps"]["maximum"] = 0
    monkeypatch.setattr(type(game), "schema", lambda _: schema)
    with pytest.raises(AssertionError, match="does not match the schema"):
        check_laws(game)
