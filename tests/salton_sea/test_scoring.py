import pytest

from tabletop_engines import (
    salton_sea,
)
from tabletop_engines.salton_sea.actions import (
    Fulfil,
    UseTile,
)
from tests.salton_sea.positions import (
    board,
    do,
    lines,
    position,
)


def short(objective, **table):
    """Return the points that a short-term objective gives after an action."""
    state = do(position(goals=(objective, 6, 7, 8, 9), **table), "finance")
    return lines(state).get("objectives", 0)


def long(objective, **table):
    """Return both seats' points from one long-term objective."""
    state = position(goals=(0, 1, 2, 4, objective), **table)
    return tuple(lines(state, seat).get("long_term_objectives", 0) for seat in (0, 1))


def test_ss_85_ss_149_only_the_first_wins_a_short_term_objective():
    state = position(goals=(0, 6, 7, 8, 9), lithium=4, rival={"lithium": 3})
    state = do(state, "finance", "finance", "finance")
    assert (board(state).objectives, board(state).points) == ((0,), 7)
    assert (board(state, 1).objectives, board(state, 1).points) == ((), 0)


def test_ss_149_a_tile_or_a_contract_just_fulfilled_wins_at_once():
    state = position(goals=(2, 3, 7, 8, 9), tiles=(7,), fulfilled=(0, 3), contracts=(2,), brine=1)
    assert board(do(state, UseTile(7))).objectives == (3,)
    assert board(do(state, Fulfil(2))).objectives == (2,)


def test_ss_87_three_lithium():
    assert (short(0, lithium=2), short(0, lithium=3)) == (0, 7)


def test_ss_88_three_energy():
    assert (short(1, energy=2), short(1, energy=3)) == (0, 4)


def test_ss_89_a_contract_with_each_company():
    assert (short(2, fulfilled=(0, 3, 4), contracts=(2,)), short(2, fulfilled=(0, 2, 3))) == (0, 5)


def test_ss_90_seven_engineers():
    assert (short(3, development=7), short(3, development=8)) == (0, 4)


def test_ss_91_a_tile_from_each_company():
    assert (short(4, tiles=(1, 3, 9)), short(4, tiles=(1, 9), used_tiles=(21,))) == (0, 6)


def test_ss_86_ss_150_tied_leaders_score_in_full_but_not_with_nothing():
    assert long(5, depth=1, rival={"depth": 1}) == (5, 5) and long(5) == (0, 0)


def test_ss_92_ss_150_most_layers_emptied_or_not():
    assert long(5, well=(0,), depth=3, extracted=5, rival={"depth": 2}) == (5, 0)


@pytest.mark.parametrize(("objective", "contract", "points"), [(6, 0, 5), (7, 3, 7), (8, 2, 9)])
def test_ss_93_most_contracts_with_a_company(objective, contract, points):
    others = tuple({0, 2, 3} - {contract})
    assert long(objective, fulfilled=(contract,), rival={"fulfilled": others}) == (points, 0)


def test_ss_94_most_shares_in_a_company():
    table = {"shares": (2, 1, 3), "rival": {"shares": (1, 2, 2)}}
    assert [long(each, **table) for each in (9, 10, 11)] == [(5, 0), (0, 7), (9, 0)]


def test_ss_95_most_money():
    assert long(12, hand="sell_5", rival={"hand": "sell_1 sell_3"}) == (6, 0)


def test_ss_96_ss_150_most_research_points_unmultiplied():
    rival = {"research": (14, 15, 16, 9)}  # 2 points in the fourth slot.
    assert long(13, research=(10,), used_research=(13,), rival=rival) == (5, 0)


def test_ss_97_ss_150_most_claim_cards_drilled_or_not():
    assert long(14, well=(0, 1), rival={"well": (2,), "depth": 3}) == (7, 0) and long(14) == (0, 0)


def test_ss_103_two_points_for_each_full_three_dollars():
    assert [lines(position(hand))["money"] for hand in ("sell_5", "sell_5 sell_1")] == [2, 4]


def test_ss_104_shares_score_what_the_asset_marker_shows():
    found = lines(position(shares=(3, 2, 5), assets=(2, 5, 7)))
    assert [found[f"{colour}_shares"] for colour in ("red", "orange", "blue")] == [3, 4, 15]


def test_ss_105_stored_resources():
    assert lines(position(brine=4, energy=2, lithium=3))["resources"] == 4 + 6 + 15


def test_ss_106_permanent_research_times_its_slot():
    assert lines(position(research=(9, 13, 11)))["permanent_research"] == 2 * 1 + 3 * 3
    slid = position(research=(9, 13, 11), used_research=(13,))
    assert lines(slid)["permanent_research"] == 2 * 1 + 3 * 2


def test_ss_107_stars_count_only_at_the_end_of_development():
    table = {"goals": (0, 1, 2, 4, 5), "objectives": (0, 1), "depth": 1}
    assert lines(position(development=10, **table))["stars"] == 1 + 1 + 3
    assert "stars" not in lines(position(development=9, **table))


def test_ss_108_damage_costs_its_printed_penalty():
    found = lines(position(drill_damage=3, plant_damage=1))
    assert (found["drill_damage"], found["plant_damage"]) == (-4, -2)


def test_ss_109_ss_151_half_of_each_unfulfilled_contract_rounded_down():
    assert salton_sea.score(position("", contracts=(0, 4))).points[0] == -1 - 2
    assert "unfulfilled_contracts" not in lines(position(contracts=(4,), fulfilled=(4,)))


@pytest.mark.parametrize(
    ("mine", "theirs", "winners"),
    [("sell_3", "sell_5 sell_1", (1,)), ("sell_5", "sell_3", (0,)), ("sell_3", "sign_3", (0, 1))],
)
def test_ss_110_points_then_money_then_a_shared_win(mine, theirs, winners):
    state = position(mine, idle=1, rival={"hand": theirs, "idle": 0}, claims_left=1)
    assert salton_sea.score(do(state, "drill")).winners == winners
