"""A guess from a story denies nothing that its seat has seen.

The judge knows nothing of how the game remembers. It undoes the seat's events one by one, from a
guess back to the story's start, and looks for a past in which they could all have happened.
"""

from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

import pytest
from attrs import evolve

from tabletop_engines import Match, prospector
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.prospector import GAME, Card, Goods, Position, Resource, events
from tabletop_engines.prospector.actions import Draw, Exchange, Lay, Pass
from tests.prospector.kit import EVERYTHING
from tests.prospector.positions import EARTH, MARS, VENUS, position

OPTIONS = {each.name: dict(each.options) for each in GAME.variants} | {"everything": EVERYTHING}
MEMORY = parts_of(GAME).secrets.memory


@cache
def played(name, players, seed):
    """Play at random, but from few piles, so that cards come round again."""
    rng = Random(seed)
    match = Match.start(GAME, prospector.new_game(players=players, seed=seed, **OPTIONS[name]))
    while not match.result:
        actions = GAME.legal_actions(match.state)
        near = [each for each in actions if each in (Draw(VENUS), Draw(EARTH), Draw(MARS))]
        if isinstance(actions[0], Draw | Lay | Exchange) or rng.random() < 0.4:
            action = rng.choice(near or actions)
        else:
            action = GAME.bot(GAME.view(match.state, match.to_act), actions, rng)
        match = match.play(action)
    return match


def cards_have_a_past(state, told, pile, *, from_the_deal):
    """Follow one pile backwards. A past is its cards, whether their order counts, and the hands."""
    hands = tuple(frozenset(card for card in hand if card.pile is pile) for hand in state.hands)
    pasts = {(state.piles[list(Position).index(pile)], 0, hands)}
    for event in reversed(told):
        pasts = {before for past in pasts for before in undone(event, pile, *past)}
    if from_the_deal and pile is EARTH and not state.beginner:
        highest = from_the_deal.place(EARTH).stack[0].card.number
        return any(
            all((card.number or 0) < highest for hand in hands for card in hand)
            for *_, hands in pasts
        )
    return bool(pasts)


def undone(event, pile, cards, loose, hands):
    """The last `loose` cards of the pile were shuffled later, so they may lie in any order."""

    def with_hand(hand):
        return tuple(hand if seat == event.seat else each for seat, each in enumerate(hands))

    def without(lot, card):
        return tuple(each for each in lot if each != card)

    match event:
        case events.CardLaid(seat, card) if card.pile is pile:
            if card not in cards and not any(card in hand for hand in hands):
                yield cards, loose, with_hand(hands[seat] | {card})
        case events.CardDrawn(seat, source, seen) if source is pile:
            for card in hands[seat]:
                if seen in (None, card):
                    yield (card, *cards), loose, with_hand(hands[seat] - {card})
        case events.CardExchanged(seat, goal, seen) if goal is pile:
            for card in cards[-max(loose, 1) :]:
                if seen in (None, card):
                    yield without(cards, card), max(loose - 1, 0), with_hand(hands[seat] | {card})
        case events.PileShuffled(shuffled) if shuffled is pile:
            yield tuple(sorted(cards)), len(cards), hands
        case events.CardsSwept(_, swept):
            ours = {card for card in swept if card.pile is pile}
            if ours <= set(cards):
                yield tuple(c for c in cards if c not in ours), loose - len(ours), hands
        case _:
            yield cards, loose, hands


def stocks_have_a_past(state, told, *, from_the_deal):
    """Take back each announced gain and payment, and check each rule that looked at a stock."""
    stocks = [Counter(dict(zip(Resource, each.amounts, strict=True))) for each in state.stocks]
    supplier = None

    def add(seat, goods, sign):
        stocks[seat].update({each: sign * goods.of(each) for each in Resource})

    for event in reversed(told):
        holds = True
        match event:
            case events.VehicleEarned(seat, goods=goods):
                add(seat, goods, -1)
            case events.UpkeepPaid(seat, paid, owed):
                holds = not any(stocks[seat][each] for each in Resource if owed.of(each))
                add(seat, paid, +1)
            case events.GovernmentPaid(seat, _, payment, price):
                stocks[seat][payment] += price
            case events.OfferAccepted(seat, buyer, gave, took):
                add(seat, gave - took, +1)
                add(buyer, took, +1)
            case events.OfferMade(seat, _, payment, price):
                holds = stocks[seat][payment] >= price
            case events.CounterMade(seat):
                supplier = seat
            case events.PartnerAsked(seat, partner, wanted, amount):
                can_supply = supplier is None or stocks[partner][wanted] >= amount
                holds, supplier = can_supply and stocks[seat].total() > 0, None
            case events.DebtAbandoned(seat) if not state.result:
                holds = max(stocks[seat].values()) < 5
            case events.TurnBegan() if state.race:
                holds = all(stock.total() < 250 for stock in stocks)
        if not holds or any(min(stock.values()) < 0 for stock in stocks):
            return False
    return not (from_the_deal and any(stock.total() for stock in stocks))


def denies(state, story, *, whole):
    told = [each.event for each in story.frame().events]
    deal = story.goto(0).view if whole else None
    return not (
        all(cards_have_a_past(state, told, pile, from_the_deal=deal) for pile in Position)
        and stocks_have_a_past(state, told, from_the_deal=deal)
    )


def snapshot(match, keep):
    return Match.loads(match.snapshot(keep=keep))


@pytest.mark.parametrize(("name", "players"), [*zip(OPTIONS, (4, 2, 5, 3, 3, 7, 4), strict=True)])
def test_no_guess_from_a_story_denies_what_was_seen_though_guesses_from_views_do(name, players):
    match, forgetful = played(name, players, 1), 0
    for at in range(1, match.position, match.position // 6):
        here, seat = match.goto(at), [*range(players), None][at % (players + 1)]
        for story, whole in ((here.story(seat), True), (snapshot(here, 30).story(seat), at <= 30)):
            assert not denies(here.state, story, whole=whole), "the judge is wrong"
            for seed in range(2):
                guess = GAME.sample(story, seed)
                GAME.check(guess)
                assert GAME.view(guess, seat) == story.view
                assert not denies(guess, story, whole=whole), (at, seat, seed)
            forgetful += denies(GAME.sample(story.view, 0), story, whole=whole)
    assert forgetful


@pytest.mark.parametrize("name", OPTIONS)
def test_the_real_state_fits_at_every_step_from_any_first_view(name):
    match = played(name, 3, 2)
    for keep in (match.position, match.position - 6, match.position // 2, 25):
        kept = snapshot(match, keep)
        for seat in (1, None):
            story = kept.story(seat)
            for at in range(match.position - keep, match.position + 1):
                assert MEMORY.fits(*story.goto(at)._recall(), match.goto(at).state), (keep, at)


def test_fits_refuses_just_the_guesses_that_the_judge_does():
    match, verdicts = played("standard", 3, 2), set()
    for at in (20, 50, 80):
        story = match.goto(at).story(0)
        for keep in range(0, at + 1, 10):  # From less and less forgetful stories.
            guess = GAME.sample(snapshot(match.goto(at), keep).story(0), keep)
            verdicts.add(fitting := MEMORY.fits(*story._recall(), guess))
            assert fitting != denies(guess, story, whole=True)
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", ["race_hidden_totals", "everything"])
def test_a_seat_that_has_counted_from_the_start_knows_every_stock(name):
    match = played(name, 3, 2)
    for at in range(0, match.position, 11):
        here = match.goto(at)
        guess = GAME.sample(here.story(0), at)
        assert (guess.stocks, guess.last_earned) == (here.state.stocks, here.state.last_earned)
        richer = (*guess.stocks[:2], guess.stocks[2] + Goods(ore=1))
        assert not MEMORY.fits(*here.story(0)._recall(), evolve(guess, stocks=richer))


def test_a_snapshot_from_within_a_bargain_bounds_the_stocks():
    opening = Match.start(GAME, prospector.new_game(players=6, seed=0, **EVERYTHING))
    match, kinds = play_out(opening, [random_bot] * 6, seed=1), set()
    in_debt = [at for at in range(match.position - 12) if match.goto(at).state.debt]
    for at in in_debt[::4]:
        here = match.goto(at + 12)
        story = snapshot(here, 12).story(None)
        kinds |= {type(each.event) for each in story.frame().events}
        assert MEMORY.fits(*story._recall(), here.state)
        assert GAME.sample(here.story(None), 0).stocks == here.state.stocks
        for seed in range(3):
            GAME.check(guess := GAME.sample(story, seed))
            assert not denies(guess, story, whole=False)
    assert {events.OfferAccepted, events.CounterMade, events.DebtAbandoned} <= kinds


def with_mars_pile(*cards):
    """Seat 0 holds Mars 2, and seat 2 holds what is not in the pile, which is at most four."""
    state = position(players=3, hand=[Card.MARS_2])
    rest = tuple(card for card in state.piles[3] if card not in cards)
    piles = (*state.piles[:3], cards, *state.piles[4:])
    return Match.start(GAME, evolve(state, piles=piles, hands=(*state.hands[:2], rest)))


def after(match, *actions):
    for action in actions:
        match = match.play(action)
    return match


def test_a_buried_card_is_followed_down_the_pile_and_guesses_have_the_true_odds():
    pile = Card.MARS_1, Card.MARS_3, Card.MARS_4
    match = with_mars_pile(*pile)
    match = after(match, Exchange(Card.MARS_2), Draw(MARS), Pass())
    guesses = [GAME.sample(match.story(0), seed).piles[3] for seed in range(600)]
    assert {each[-1] for each in guesses} == {Card.MARS_2}
    # Above it lie any two of the six cards that seat 0 has not seen, each pair as likely.
    others = [card for card in Card if card.pile is MARS and card not in (Card.MARS_2, pile[0])]
    counts = Counter(each[:2] for each in guesses)
    assert set(counts) == set(permutations(others, 2))
    assert 7 <= min(counts.values()) <= max(counts.values()) <= 36  # 20 are expected.


def test_a_swept_card_can_only_be_with_those_who_have_drawn_since():
    state = position("earth mars \n 1 --- ---", players=3, hand=[Card.VENUS_JOKER])
    hands = (state.hands[0], (Card.PLUTO_1,), (Card.MARS_2,))
    piles = tuple(tuple(c for c in pile if (c,) not in hands) for pile in state.piles)
    match = Match.start(GAME, evolve(state, piles=piles, hands=hands))
    match = after(match, Lay(Card.VENUS_JOKER, MARS), Draw(VENUS), Pass())
    match = after(match, Exchange(Card.PLUTO_1), Draw(MARS), Pass())
    hands = [GAME.sample(match.story(0), seed).hands for seed in range(800)]
    assert 85 <= sum(Card.MARS_1 in each[1] for each in hands) <= 145  # One card in seven.
    assert not any(Card.MARS_1 in each[2] for each in hands)


def test_nobody_is_thought_to_have_been_dealt_a_higher_earth_card_than_the_opener():
    opening = Match.start(GAME, prospector.new_game(players=3, seed=15))
    highest = opening.state.stacks[2][0].card.number
    assert highest < 7
    for known in (opening.story(None), opening.story(None).view):
        held = {
            card for seed in range(50) for hand in GAME.sample(known, seed).hands for card in hand
        }
        assert max(card.number or 0 for card in held if card.pile is EARTH) == highest - 1
