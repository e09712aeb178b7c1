"""A guess from a story denies nothing that its seat has seen."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from random import Random

import pytest

from tabletop_engines import Match, Story
from tabletop_engines.authoring import Dice
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.salton_sea import GAME, Card, events
from tabletop_engines.salton_sea._secrets import memory
from tabletop_engines.salton_sea._secrets.ledger import Heap, Ledger

SETUPS = [("standard", 2), ("standard", 3), ("standard", 4), ("solo", 1), ("easy_solo", 1)]
STARTING_HAND = "claim_1 drill_1 extract_1 process_1 sell_1 research_1 shares_1"


@cache
def played(variant, players):
    def noisy(view, actions, rng):
        return (random_bot if rng.random() < 0.3 else GAME.bot)(view, actions, rng)

    opening = GAME.new_game(players=players, seed=5, variant=variant)
    return play_out(Match.start(GAME, opening), [noisy] * players, seed=5)


def less_any(cards, worth):
    """What is still sure to be there once a card of some worth has gone unseen."""
    return cards - Counter({card for card in cards if card.dollars == worth})


class Tracker:
    """What a careful player notes down, from the events alone."""

    def __init__(self, view, is_opening):
        self.seat = view.seat
        self.rivals = [seat for seat in range(len(view.seats)) if seat != view.seat]
        self.at_least, self.at_most = defaultdict(Counter), defaultdict(Counter)
        self.blind = set() if is_opening else {(n, d) for n in self.rivals for d in (1, 3, 5)}
        for seat in self.rivals if is_opening else ():
            if view.seats[seat].money:
                self.gains(seat, map(Card, STARTING_HAND.split()))
        self.played = {seat: list(view.seats[seat].board.played) for seat in self.rivals}
        self.discards = Counter()
        self.discarded = {row.dollars: row.discards for row in view.cash}
        self.decks = {row.dollars: [[row.deck_size, Counter()]] for row in view.cash}
        self.under = {"research": [], "contracts": []}
        self.claims, self.prices = set(), {each.price_tile for each in view.companies}
        self.gmi, self.recruits = set(view.gmi_row) - {None}, 0

    def gains(self, seat, cards):
        for card in cards:
            self.at_least[seat][card] += 1
            self.at_most[seat][card] += 1

    def draws(self, worth, card):
        layer = next(each for each in self.decks[worth] if each[0])
        layer[:] = layer[0] - 1, layer[1] - Counter([card]) if card else less_any(layer[1], worth)

    def note(self, event):
        match event:
            case events.CardTaken(seat, card) if seat != self.seat:
                self.gains(seat, [card])
            case events.CardPlayed(seat, card) if seat != self.seat:
                self.at_least[seat] -= Counter([card])
                self.at_most[seat] -= Counter([card])
                self.played[seat].append(card)
            case events.CardPaid(seat, worth, card):
                self.at_least[seat] = less_any(self.at_least[seat], worth)
                self.discards += Counter([card] if card else [])
                self.discarded[worth] += 1
            case events.DiscardDrawn(seat, worth, card):
                self.blind.add((seat, worth))
                self.discarded[worth] -= 1
                left = self.discards - Counter([card])
                self.discards = left if card else less_any(self.discards, worth)
            case events.FinancingDrawn(seat, card):
                self.blind.add((seat, 1))
                self.draws(1, card)
            case events.RoundEnded():
                for seat in self.rivals:
                    self.gains(seat, self.played.pop(seat))
                    self.played[seat] = []
            case events.CashRefreshed(worth, out, _, drawn):
                mine = Counter({c: n for c, n in self.discards.items() if c.dollars == worth})
                self.discards -= mine
                size, self.discarded[worth] = self.discarded[worth] + bool(out), 0
                self.decks[worth].append([size, mine + Counter([out] if out else [])])
                for card in drawn:
                    self.draws(worth, card)
            case events.ResearchRefreshed(out, drawn) | events.ContractsRefreshed(out, drawn):
                deck = event.code.split("_")[0]
                self.under[deck] = [n for n in [*self.under[deck], out] if n not in (*drawn, None)]
            case events.ClaimDiscarded(claim):
                self.claims.add(claim)
            case events.PricesChanged(_, tile):
                self.prices.add(tile)
            case events.GmiCardRevealed(card):
                self.gmi.add(card)
            case events.EngineerRecruited(1):
                self.recruits += 1
            case events.GmiRowShuffled():
                self.recruits = 0

    def denied_by(self, state):
        """Name each kind of thing that a state gets wrong."""
        for seat in self.rivals:
            held = Counter(state.hands[seat] + state.fresh * (seat == state.to_act))
            if self.at_least[seat] - held:
                yield "a rival lacks a card"
            if any((seat, card.dollars) not in self.blind for card in held - self.at_most[seat]):
                yield "a rival has a card from nowhere"
        if self.discards - Counter(card for row in state.cash for card in row.discards):
            yield "discards"
        for layers, row in zip(self.decks.values(), state.cash, strict=True):
            deck = iter(row.deck)
            if any(sure - Counter(next(deck) for _ in range(size)) for size, sure in layers):
                yield "buried cards"
        for name, cards in self.under.items():
            if cards and list(getattr(state, name).deck[-len(cards) :]) != cards:
                yield name
        if self.claims & set(state.claims.deck):
            yield "claims"
        if any(self.prices & set(firm.future) for firm in state.firms):
            yield "prices"
        if not self.gmi <= set(state.gmi_row):
            yield "GMI's row"
        if self.recruits and any(card < 4 for card in state.gmi_row[-self.recruits :]):
            yield "GMI's recruits"


def followed(match, seat, first=0):
    """Yield each later position of a match, with the seat's story and its tracker there."""
    tracker = Tracker(match.story(seat).goto(first).view, is_opening=first == 0)
    heard = defaultdict(list)
    for each in match.frame(seat).events:
        heard[each.position].append(each.event)
    for here in match.positions():
        for event in heard[here.position]:
            tracker.note(event)
        yield here, here.story(seat), tracker


def assert_remembered(match, seat, first=0):
    for here, story, tracker in followed(match, seat, first):
        guess = GAME.sample(story, here.position)
        assert GAME.view(guess, seat) == story.view
        assert not [*tracker.denied_by(here.state)], "the tracker is wrong"
        assert not [*tracker.denied_by(guess)], here.position
        assert memory.fits(*story._recall(), here.state)
        if here.position % 10 == 0:
            GAME.check(guess)
            assert memory.fits(*story._recall(), guess)


@pytest.mark.parametrize(("variant", "players"), SETUPS)
def test_a_guess_denies_nothing_and_the_real_state_fits(variant, players):
    assert_remembered(played(variant, players), None if players == 3 else players - 1)


@pytest.mark.parametrize(("variant", "players"), SETUPS[::3])
def test_a_story_that_begins_with_a_snapshot_remembers_from_there(variant, players):
    whole = played(variant, players)
    first = whole.length // 3
    match = Match.loads(whole.goto(first).snapshot(keep=0))
    first = match.position
    for step in whole.steps[whole.length // 3 :]:
        match = match.play(step.action)
    assert_remembered(match, 0, first)


def test_a_view_alone_denies_each_kind_of_thing_and_then_does_not_fit():
    denied = set()
    for setup in SETUPS[::3]:
        for here, story, tracker in followed(played(*setup), 0):
            if here.position % 3 == 0:
                guess = GAME.sample(story.view, here.position)
                denied.update(wrong := [*tracker.denied_by(guess)])
                assert not (wrong and memory.fits(*story._recall(), guess)), wrong
    assert len(denied) == 10, denied


def test_a_guess_needs_only_the_storys_file_and_varies_with_the_seed():
    match = played("standard", 2)
    story = match.goto(match.length // 2).story(0)
    guesses = [GAME.sample(story, seed) for seed in range(8)]
    assert GAME.sample(Story.loads(story.dumps()), 0) == guesses[0]
    assert len({guess.cash for guess in guesses}) > 1


def test_a_guess_at_the_opening_deals_the_starting_hands():
    opening = GAME.new_game(players=4, seed=2)
    assert GAME.sample(GAME.view(opening, None), 9).hands == opening.hands


def shifted(world, source, target, cards):
    piles = [list(pile) for pile in world]
    for card in cards:
        if source is not None:
            piles[source].remove(card)
        if target is not None:
            piles[target].append(card)
    return tuple(tuple(sorted(pile)) for pile in piles)


def test_a_ledger_deals_only_what_some_run_of_its_moves_gives():
    """Every world that three small piles could be in is listed, and some trails must give way."""
    for seed in range(150):
        rng, faces = Random(seed), list(Card)[:4]
        real = shifted(((), (), ()), None, 0, rng.choices(faces, k=7))
        worlds, ledger = {real}, Ledger((Heap(),) * 3).add(0, real[0])
        for _ in range(30):
            source = rng.choice([n for n in range(3) if real[n]])
            target = (source + rng.choice([1, 2])) % 3
            cards = rng.sample(real[source], min(len(real[source]), rng.choice([1, 1, 2])))
            if rng.random() < 0.3:
                card = cards.pop()
                cards, ledger = [card], ledger.reveal(source, card).add(target, [card])
                worlds = {shifted(w, source, target, cards) for w in worlds if card in w[source]}
            else:
                ledger = ledger.move(source, target, len(cards))
                worlds = {
                    shifted(world, source, target, some)
                    for world in worlds
                    for some in set(combinations(world[source], len(cards)))
                }
            real = shifted(real, source, target, cards)
            assert shifted(ledger.deal(Dice(seed, 0)), None, None, ()) in worlds
            assert ledger.allows(real)
