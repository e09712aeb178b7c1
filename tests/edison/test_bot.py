from random import Random

import pytest

from tabletop_engines import edison
from tabletop_engines.bots import hints, strong
from tabletop_engines.edison import GAME, Card, Weights
from tabletop_engines.edison.actions import CallScoring, DeclineScoring, Move, Play
from tests.benchmarks.strength import against_random
from tests.edison.positions import (
    RAMP,
    ROCKET,
    ROLLER,
    SAILER,
    TRACK,
    ZEPPELIN,
    ordered,
    play,
    position,
)
from tests.support import pick, with_seat

STRONG = strong(GAME, effort=0.3)

both_bots = pytest.mark.parametrize("bot", [GAME.bot, STRONG], ids=["plain", "strong"])


def duel(first=(ZEPPELIN, SAILER), second=(ROCKET, ROLLER), **places):
    state = position(2, **places)
    for seat, pair in enumerate((first, second)):
        weights = Weights(*(int(each in pair) for each in (ZEPPELIN, ROCKET, SAILER, ROLLER)))
        state = with_seat(state, seat, favourites=pair, weights=weights)
    return state


def test_the_bot_beats_random_play():
    assert against_random(GAME, 2, 20) >= 0.9


@both_bots
def test_a_bot_takes_its_favourite_off_a_bad_manhole_and_not_its_rival_s(bot):
    assert pick(bot, ordered(duel(zeppelin=13, rocket=13), 6)) == Move(ROCKET, TRACK)


def test_the_bot_takes_the_ramp_rather_than_oil():
    assert pick(GAME.bot, ordered(duel(zeppelin=1, rocket="7 inner"), 2)) == Move(ROCKET, RAMP)


@both_bots
@pytest.mark.parametrize(
    ("places", "answer"),
    [
        ({"sailer": 22, "roller": 13}, CallScoring()),
        ({"sailer": 13, "roller": 22}, DeclineScoring()),
    ],
)
def test_a_bot_calls_a_scoring_only_to_gain_by_it(bot, places, answer):
    state = play(duel(**places), "distance_2", "forward", "zeppelin_rocket")
    assert pick(bot, edison.apply(state, Move(ROCKET, TRACK))) == answer


def test_strong_backs_its_favourite_with_every_point():
    view = edison.view(edison.new_game(players=3, seed=1, advanced=True), 0)
    (hint,) = hints(GAME, view, effort=0.1)
    assert hint.action.weights.of(*view.seats[0].favourites) == 10


@pytest.mark.parametrize(("lead", "card"), [(3, Card.FORWARD), (-3, Card.DISTANCE_6)])
def test_strong_ends_the_game_when_ahead_and_plays_on_when_behind(lead, card):
    """The rival holds only a direction. If it gets to play it, it must move our zeppelin."""
    state = duel(zeppelin=9, rocket="presented", scores=(20 + lead, 29, 0, 0))
    ours = (Card.ZEPPELIN_ROCKET, Card.DISTANCE_6, Card.FORWARD)
    state = with_seat(with_seat(state, 0, hand=ours), 1, hand=(Card.FORWARD,))
    view, actions = edison.view(state, 0), (Play(Card.FORWARD), Play(Card.DISTANCE_6))
    assert STRONG(view, actions, Random(1)) == Play(card)
