from random import Random

import pytest

from tabletop_engines import Match
from tabletop_engines.bots import hints, play_out, random_bot, strong
from tabletop_engines.carburetor import GAME, Phase
from tabletop_engines.carburetor._bot.planner import plan
from tabletop_engines.carburetor.actions import (
    Build,
    Corrupt,
    Dump,
    EndTurn,
    MoveTerrorist,
    Place,
    RefuelAll,
)
from tests.carburetor.positions import (
    COAL,
    EAST,
    FUSION,
    NUCLEAR,
    TRIANGLE,
    begin,
    plant,
    position,
    see,
    shopping,
    white,
)
from tests.support import pick, play

STRONG = strong(GAME)


def whole_turn(bot, state):
    while see(state).phase in (Phase.PRODUCTION, Phase.ACTIONS) and state.to_act == 0:
        state = play(state, pick(bot, state))
    return state


@pytest.mark.parametrize("seed", range(2))
def test_the_bot_beats_random_play(seed):
    opening = Match.start(GAME, GAME.new_game(players=2, seed=seed))
    assert GAME.score(play_out(opening, [random_bot, GAME.bot], seed=seed).state).winners == (1,)


@pytest.mark.parametrize("bot", [GAME.bot, STRONG])
def test_a_bot_sends_a_terrorist_at_a_rival_and_not_at_itself(bot):
    works = [plant(NUCLEAR, (2, 2)), plant(NUCLEAR, (3, 2), owner=1)]
    state = begin([(0, 0)], plants=works, terrorists=[(2, 1), (3, 1), (4, 2)], die=EAST).state
    assert pick(bot, state) == MoveTerrorist((3, 1))


def test_strong_lands_on_a_rival_and_takes_its_first_plant():
    state = play(GAME.new_game(players=2, seed=7), Place((5, 4)))
    assert pick(STRONG, state) == Place((5, 4))
    state = position(
        [(2, 2)], [(2, 3)], cash=(15, 8), plants=[plant(COAL, (2, 2), owner=1, fuel=1)]
    )
    assert hints(GAME, GAME.view(state, 0))[0].action == Corrupt(0)


def test_the_planner_keeps_the_price_of_its_only_plant_while_a_thief_is_near():
    table = {"cash": (10, 15), "plants": [plant(COAL, (2, 2))]}
    assert pick(plan, shopping([(2, 2)], [(2, 3)], **table)) == EndTurn()
    assert pick(plan, shopping([(2, 2)], [(3, 7)], **table)) == RefuelAll(COAL)


def test_two_prospectors_clear_a_site_that_a_rival_would_dump_on():
    works = [plant(NUCLEAR, (4, 4), owner=1, fuel=1)]
    reach = see(position()).reach((4, 4))
    east = {*see(position()).reach((2, 6)), *reach} - {(4, 4)}
    table = {"cash": (320, 50), "plants": works, "round": 20}
    state = position(TRIANGLE[:2], [(0, 0)], waste=[white(hex, 3) for hex in east], **table)
    for _ in range(2):
        state = whole_turn(plan, state)
        while state.to_act != 0 or see(state).phase is not Phase.ACTIONS:
            legal = GAME.legal_actions(state)
            state = play(state, next((each for each in legal if type(each) is Dump), legal[-1]))
    assert [each.owner for each in see(state).plants if each.kind is FUSION] == [0]


def test_the_planner_builds_only_the_kinds_that_it_is_given():
    state = position([(2, 2)], cash=60)
    view, legal = GAME.view(state, 0), GAME.legal_actions(state)
    assert plan(view, legal, Random(1)) == Build(0, NUCLEAR)
    assert plan(view, legal, Random(1), kinds=[COAL]) == Build(0, COAL)
