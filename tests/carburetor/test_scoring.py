import pytest

from tabletop_engines import SetupError, carburetor
from tabletop_engines.carburetor import GAME, EndingRule
from tabletop_engines.carburetor.actions import EndTurn
from tests.carburetor.positions import (
    COAL,
    FUSION,
    NUCLEAR,
    OIL,
    TRIANGLE,
    plant,
    position,
    rigged,
    see,
    shopping,
    told,
)
from tests.support import codes

CREWS = [(0, 0)], [(0, 1)], [(0, 2)]
WORKS = [plant(NUCLEAR, (2, 1)), plant(OIL, (2, 2), owner=1), plant(COAL, (2, 3), owner=2)]
MONOPOLY = 2 * (12 + 5) + 70 + 500


def end_turn(seat, money, **changes):
    changes = {"monopoly_margin": 500, "plants": WORKS} | changes
    state = shopping(*CREWS, cash=money, current=seat, to_act=seat, **changes)
    return GAME.step(rigged(state, 1, "sun"), EndTurn())


def test_ca_37_ca_38_a_monopoly_buys_every_plant_and_stays_clearly_richest():
    short = end_turn(2, (MONOPOLY - 1, 70, 30)).state
    assert GAME.to_act(short) == 0 and see(short).seats[0].shortfall == 1
    step = end_turn(2, (MONOPOLY, 70, 30))
    assert codes(step)[-2:] == ["monopoly_reached", "game_ended"]
    assert carburetor.score(step.state).winners == (0,)


def test_ca_38_it_is_tested_only_after_a_full_round():
    assert GAME.to_act(end_turn(0, (MONOPOLY, 70, 30)).state) == 1
    assert GAME.to_act(end_turn(2, (MONOPOLY, 70, 30), first_player=1).state) == 0
    assert GAME.to_act(end_turn(0, (MONOPOLY, 70, 30), first_player=1).state) is None


def test_ca_38_the_margin_is_an_option():
    assert see(carburetor.new_game(players=2)).monopoly_margin == 500
    assert see(carburetor.new_game(players=2, monopoly_margin=40)).seats[0].shortfall == 40
    assert told(end_turn(2, (0, 110, 0), monopoly_margin=0), "monopoly_reached")[0].seat == 1


def test_ca_38_with_no_margin_equal_cash_is_enough_for_the_only_producer():
    step = end_turn(2, (9, 9, 0), monopoly_margin=0, plants=[plant(COAL, (2, 3), owner=1)])
    assert told(step, "monopoly_reached")[0].seat == 1


def test_ca_38_equals_who_could_buy_each_other_out_play_on():
    assert GAME.to_act(end_turn(2, (9, 9, 0), monopoly_margin=0, plants=[]).state) == 0


def test_ca_38_the_margin_alone_wins_against_the_penniless():
    assert told(end_turn(2, (500, 0, 0), plants=[]), "monopoly_reached")[0].seat == 0


def french(money, **changes):
    return end_turn(2, money, ending=EndingRule.PLANTS, **changes)


def test_ca_59_the_french_ending_asks_for_the_plants_alone():
    works = [plant(FUSION, *TRIANGLE), plant(NUCLEAR, (2, 1), owner=1)]
    rich = {"plants": works, "monopoly_margin": 100}
    assert not told(french((99, 200, 0), **rich), "game_ended")
    step = french((100, 200, 0), **rich)
    assert told(step, "monopoly_reached")[0].seat == 0 and step.state.result.winners == (0,)
    assert not told(end_turn(2, (100, 200, 0), **rich), "game_ended")


def test_ca_59_it_takes_a_clear_lead_so_that_hoarding_wins_nothing():
    assert see(french((531, 70, 30)).state).seats[0].shortfall == 1  # 531 + 50 against 70 + 12.
    assert told(french((532, 70, 30)), "monopoly_reached")[0].seat == 0
    builders = [plant(COAL, (2, 2), owner=1), plant(COAL, (2, 3), owner=2)]
    assert not told(french((20, 8, 8), plants=builders), "game_ended")
    assert not told(french((15, 15, 15), plants=[], monopoly_margin=0), "game_ended")


def test_ca_59_the_ending_is_an_option_and_a_variant():
    assert see(carburetor.new_game(players=2)).ending is EndingRule.BELONGINGS
    [variant] = [each for each in GAME.variants if each.name == "plants_ending"]
    assert see(carburetor.new_game(players=2, **variant.options)).ending is EndingRule.PLANTS
    with pytest.raises(SetupError, match=r"ending.*plants"):
        carburetor.new_game(players=2, ending="plant")


def test_ca_39_the_default_round_limits():
    limits = [see(carburetor.new_game(players=players)).max_rounds for players in range(2, 7)]
    assert limits == [80, 60, 50, 44, 40]


def test_ca_39_play_stops_after_the_last_round():
    assert see(end_turn(2, (0, 0, 0), round=6, max_rounds=7).state).round == 7
    assert codes(end_turn(2, (0, 0, 0), round=7, max_rounds=7))[-2:] == [
        "rounds_ran_out",
        "game_ended",
    ]


def test_ca_40_a_score_is_cash_and_plants_at_cost_and_ties_share():
    score = carburetor.score(end_turn(2, (10, 48, 7), max_rounds=1).state)
    assert (score.points, score.winners) == ((60, 60, 12), (0, 1))
    running = carburetor.score(position(cash=3, plants=[plant(FUSION, *TRIANGLE)]))
    assert [(line.code, line.points) for line in running.breakdown[0]] == [
        ("cash", 3),
        ("plants", 300),
    ]
