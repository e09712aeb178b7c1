from tabletop_engines import carburetor
from tabletop_engines.carburetor import GAME
from tabletop_engines.carburetor.actions import EndTurn
from tests.carburetor.positions import (
    COAL,
    FUSION,
    NUCLEAR,
    OIL,
    TRIANGLE,
    codes,
    plant,
    position,
    rigged,
    see,
    shopping,
    told,
)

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
