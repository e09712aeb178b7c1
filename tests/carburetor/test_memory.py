"""A view forgets nothing, so the game needs no memory. The tracker follows events alone."""

from collections import Counter

import pytest
from attrs import evolve

from tabletop_engines.carburetor import GAME
from tests.support import Setup, finished, transitions


def track(left, event, full):
    """Return the cards that a seat knows to be still in the deck."""
    if event.code == "deck_shuffled":
        return full
    return left - Counter([event.card]) if event.code == "card_drawn" else left


@pytest.mark.parametrize("variant", [each.name for each in GAME.variants])
@pytest.mark.parametrize("players", [2, 6])
def test_a_sample_denies_nothing_that_a_seat_has_seen(variant, players):
    match = finished(Setup("carburetor", variant, players))
    left = full = Counter(match.opening.components.deck.cards)
    for position, (_, step) in enumerate(transitions(match)[:400]):
        seat = position % players
        for event in step.events:
            left = track(left, GAME.redact(event, seat), full)
        if position % 5 == 0:
            guess = GAME.sample(GAME.view(step.state, seat), position)
            assert Counter(guess.deck) == left
            # All else is the truth itself, but the dice, and actions that can no longer be used.
            spent = guess.spent if guess.phase == "actions" else step.state.spent
            assert evolve(guess, chance=step.state.chance, spent=spent) == step.state
    assert any(event.code == "deck_shuffled" for step in match.steps[:400] for event in step.events)
