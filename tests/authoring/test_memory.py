"""What follows from cards moving between piles is remembered, with no word from the author."""

from collections import Counter
from itertools import permutations
from typing import Annotated, Self

import pytest
from attrs import evolve

from tabletop_engines import Story
from tabletop_engines import authoring as te
from tabletop_engines._core.declare import matching
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import Dice, Pile, Sealed, Seat, Secret, known, record, replace
from tests.authoring.small import CARDS, Card, Player, Table, game_of, played

Place = Annotated[int, te.Range(0, 2)]


@record
class Passed(te.Event[Table]):
    seat: Seat
    to: Seat
    card: te.Shared[Card | None]
    audience: te.Audience = ()

    def fold(self, s):
        s = s.with_hand(self.seat, s.hand(self.seat) - self.card)
        return s.with_hand(self.to, s.hand(self.to) + self.card)


@record
class Drew(te.Event[Table]):
    seat: Seat
    card: Secret[Card]

    def fold(self, s):
        return s.with_hand(self.seat, s.hand(self.seat) + self.card, deck=s.deck - self.card)


@record
class DrewSorted(te.Event[Table]):
    seat: Seat

    def fold(self, s):
        hand = Pile(sorted([*s.hand(self.seat), s.deck.top]))
        return s.with_hand(self.seat, hand, deck=s.deck[:-1])


@record
class Discarded(te.Event[Table]):
    seat: Seat
    card: Card

    def fold(self, s):
        hand = s.hand(self.seat) - self.card
        return s.with_hand(self.seat, hand, discards=s.discards + self.card)


@record
class Took(te.Event[Table]):
    seat: Seat

    def fold(self, s):
        return s.with_hand(self.seat, s.hand(self.seat) + s.discards[-1:], discards=s.discards[:-1])


@record
class Swapped(te.Event[Table]):
    seat: Seat
    other: Seat

    def fold(self, s):
        return s.with_hand(self.seat, s.hand(self.other)).with_hand(self.other, s.hand(self.seat))


@record
class PassedRound(te.Event[Table]):
    """The hands pass to the left."""

    def fold(self, s):
        return replace(s, seats=tuple(Player(Pile(sorted(s.hand(n - 1)))) for n in range(3)))


@record
class SwappedInSecret(te.Event[Table]):
    seat: Seat
    other: Secret[Seat]

    fold = Swapped.fold


@record
class Exchanged(te.Event[Table]):
    """A card of the hand goes under the deck, and the top one takes its place."""

    seat: Seat
    place: Secret[Place]

    def fold(self, s):
        hand, at = s.hand(self.seat), known(self.place)
        deck = Pile([hand[at]]) + s.deck[:-1]
        return s.with_hand(self.seat, hand[:at] + s.deck[-1:] + hand[at + 1 :], deck=deck)


@record
class Shuffled(te.ChanceEvent[Table]):
    deck: Sealed[tuple[Card, ...]]

    def fold(self, s):
        return replace(s, deck=Pile(known(self.deck)), discards=Pile())


@record
class Sifted(te.Event[Table]):
    """Its fold looks at the cards, which no other seat can follow."""

    seat: Seat

    def fold(self, s):
        cards = [*s.hand(self.seat), *s.deck]
        cards = [card for card in cards if card % 2] + [card for card in cards if not card % 2]
        size = len(s.hand(self.seat))
        return s.with_hand(self.seat, Pile(cards[:size]), deck=Pile(cards[size:]))


@record
class Chose(te.ChanceEvent[Table]):
    numbers: tuple[te.Count, ...]


EVENTS = Passed, Drew, DrewSorted, Discarded, Took, Swapped, SwappedInSecret, Exchanged, Shuffled
EVENTS += Sifted, PassedRound, Chose


def guesses(match, seat, count=60):
    story = Story.loads(match.story(seat).dumps(), match.game)  # From the file alone.
    return [match.game.sample(story, seed) for seed in range(count)]


def script(*rules, **more):
    return game_of(lambda turn: rules[turn.state.steps](turn), *EVENTS, steps=99, **more)


def passing(turn):
    seat, to = turn.seat, turn.next_seat
    turn.emit(Passed(seat, to, turn.state.hand(seat).top, (seat, to)))


def test_hands_that_are_sorted_as_they_pass_are_still_known():
    match = played(script(*[lambda turn: turn.emit(PassedRound())] * 2), 2)
    for guess in guesses(match, 0):
        assert [set(x.hand) for x in guess.seats] == [set(x.hand) for x in match.state.seats]
    assert match.frame(0).events[0].text == "The hands pass to the left."


def test_the_card_that_i_passed_is_in_that_hand():
    match = played(script(passing))
    card = match.opening.hand(0).top
    assert all(card in each.hand(1) for each in guesses(match, 0))
    assert not all(card in each.hand(1) for each in guesses(match, 2))
    view = match.story(0).view
    assert not all(card in match.game.sample(view, seed).hand(1) for seed in range(60))


def test_a_card_taken_in_the_open_stays_there_while_others_draw():
    def discarding(turn):
        turn.emit(Discarded(0, turn.state.hand(0).top))

    def drawing(turn):
        turn.emit(Drew(1, turn.state.deck.top))

    match = played(script(discarding, lambda turn: turn.emit(Took(1)), drawing), 3)
    assert all(match.opening.hand(0).top in each.hand(1) for each in guesses(match, 2))


def test_a_swap_of_two_equal_hands_is_followed():
    match = played(script(lambda t: t.emit(Swapped(0, 1)), lambda t: t.emit(Swapped(1, 2))), 2)
    assert {each.hand(2) for each in guesses(match, 0)} == {match.opening.hand(0)}


def test_cards_that_were_shown_are_known_until_they_are_mixed():
    def looking(turn):
        turn.show(turn.state.deck, to=[0], at=slice(-2, None))

    def shuffling(turn):
        turn.roll(lambda dice: Shuffled(dice.shuffled(turn.state.deck)))

    match = played(script(looking, lambda turn: turn.emit(DrewSorted(1)), shuffling), 3)
    *_, second, top = match.opening.deck
    assert {each.deck[-2:] for each in guesses(match.goto(1), 0)} == {Pile([second, top])}
    assert len({each.deck.top for each in guesses(match.goto(1), 1)}) > 2
    assert all(top in x.hand(1) and x.deck.top == second for x in guesses(match.goto(2), 0))
    assert {list(each.deck).index(second) for each in guesses(match, 0)} == {0, 1}
    told = [match.goto(1).frame(seat).events[0].text for seat in (0, 1)]
    assert told == [
        f"You are shown {second} and {top}: cards 2 and 3 of the deck.",
        "Someone is shown cards 2 and 3 of the deck.",
    ]


def test_a_card_that_is_shown_alone_does_not_tell_where_it_lies():
    match = played(script(lambda t: t.show(t.state.hand(0), to=[1], card=t.state.hand(0).top)))
    card = match.opening.hand(0).top
    assert {list(each.hand(0)).index(card) for each in guesses(match, 1)} == {0, 1}


def test_guesses_are_spread_as_the_true_odds():
    """Seat 0 passes a card to seat 1, which passes any one of its three to seat 2."""

    def passing_any(turn):
        (place,) = turn.roll(lambda dice: Chose((dice.below(3),))).numbers
        turn.emit(Passed(1, 2, turn.state.hand(1)[place], (1, 2)))

    match = played(script(passing, passing_any), 2)
    card, count = match.opening.hand(0).top, 3000
    found = guesses(match, 0, count)
    assert all(card in each.hand(1) + each.hand(2) for each in found)
    assert sum(card in each.hand(2) for each in found) / count == pytest.approx(1 / 3, abs=0.03)
    # Any of the seven cards that it has never seen lies in one of seven slots, three in the deck.
    unseen = match.opening.deck.top
    assert sum(unseen in each.deck for each in found) / count == pytest.approx(3 / 7, abs=0.03)


MASKS = [0b00011, 0b00111, 0b11100, 0b11111, 0b10110]
WAYS = [way for way in permutations(range(5)) if all(MASKS[c] >> n & 1 for n, c in enumerate(way))]


def dealt_ways(count):
    cards = matching.Matching(list(enumerate(MASKS)), 0b11111)
    deals = (cards.deal(Dice(seed, 0)) for seed in range(count))
    return Counter(tuple(deal[1 << n] for n in range(5)) for deal in deals)


def test_every_deal_that_fits_is_as_likely():
    counts = dealt_ways(400 * len(WAYS))
    assert sorted(counts) == WAYS and all(330 < count < 470 for count in counts.values())


def test_where_there_are_too_many_ways_to_count_a_deal_still_fits(monkeypatch):
    monkeypatch.setattr(matching, "_MOST_ROOMS", 1)
    assert sorted(dealt_ways(1000)) == WAYS


def anything(turn):
    s, seat = turn.state, turn.seat
    which, other, place = turn.roll(lambda d: Chose((d.below(13), d.below(3), d.below(9)))).numbers
    hand = s.hand(seat)
    card = hand[place % len(hand)] if hand else None
    rules = [
        (hand and other != seat, lambda: turn.emit(Passed(seat, other, card, (seat, other)))),
        (s.deck, lambda: turn.emit(Drew(seat, s.deck.top))),
        (s.deck, lambda: turn.emit(DrewSorted(seat))),
        (hand, lambda: turn.emit(Discarded(seat, card))),
        (s.discards, lambda: turn.emit(Took(seat))),
        (other != seat, lambda: turn.emit(Swapped(seat, other))),
        (other != seat, lambda: turn.emit(SwappedInSecret(seat, other))),
        (hand and s.deck, lambda: turn.emit(Exchanged(seat, place % min(3, len(hand))))),
        (True, lambda: turn.roll(lambda dice: Shuffled(dice.shuffled(s.deck + s.discards)))),
        (s.deck, lambda: turn.show(s.deck, to=[other], at=place % len(s.deck))),
        (hand, lambda: turn.show(hand, to=[other], card=card)),
        (True, lambda: turn.emit(PassedRound())),
        (place < 2, lambda: turn.emit(Sifted(seat))),
    ]
    applies, rule = rules[which]
    if applies:
        rule()


@record
class Copies(Table):
    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        cards = dice.shuffled(COPIES)
        return cls(tuple(Player(Pile(cards[n:6:3])) for n in range(3)), Pile(cards[6:]))


COPIES = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4)


@pytest.mark.parametrize(("state", "box"), [(Table, CARDS), (Copies, COPIES), (Copies, None)])
@pytest.mark.parametrize("seed", range(12))
def test_the_real_state_fits_the_memory_whatever_happens(state, box, seed):
    game = game_of(anything, *EVENTS, steps=60, state=state, box=box)
    match, memory = played(game, 0, seed), parts_of(game).secrets.memory
    while match.to_act is not None:
        match = match.play(game.legal_actions(match.state)[0])
        for seat in (0, None):
            story = match.story(seat)
            view, remembered = story._recall()
            guess = game.sample(story, seed)
            assert memory.fits(view, remembered, match.state), match.steps[-1].events
            assert memory.fits(view, remembered, guess) and game.view(guess, seat) == view


def test_the_rules_may_say_what_a_seat_cannot_hold_and_what_it_must():
    @record
    class Told(Table):
        def may_hold(self, seat, card, index=0):
            return seat != 1 or (card > 2 and (index == 1 or card % 2 == 0))

        def must_hold(self, seat):
            return [9] if seat == 2 else []

    game = game_of(lambda turn: None, state=Told)
    view = game.view(game.new_game(players=3, seed=1), None)
    found = [game.sample(view, seed) for seed in range(200)]
    assert {each.hand(1)[0] for each in found} == {4, 6, 8}
    assert {each.hand(1)[1] for each in found} == {3, 4, 5, 6, 7, 8}
    assert all(9 in each.hand(2) for each in found)


def test_one_derived_part_can_be_wrapped_and_the_rest_kept():
    def adjust(rules):
        def sample(view, dice):
            state = rules.secrets.sample(view, dice)
            return replace(state, deck=Pile(sorted(state.deck)))

        return evolve(rules, secrets=evolve(rules.secrets, sample=sample))

    match = played(script(passing, adjust=adjust))
    assert all(list(each.deck) == sorted(each.deck) for each in guesses(match, 0))
    assert match.frame(0).view.deck.face_down
