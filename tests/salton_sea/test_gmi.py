import pytest

from tabletop_engines import (
    FormatError,
)
from tabletop_engines.salton_sea import GAME, Card
from tests.salton_sea.positions import board, gmi_turn, lines, money, seen, stock
from tests.support import codes


def after(actions, layers=1, table=None, **gmi):
    return gmi_turn(actions, layers, rival=gmi, **table or {}).state


def passes(actions, table=None, **gmi):
    return "gmi_passed" in codes(gmi_turn(actions, rival=gmi, **table or {}))


def assets(state):
    return tuple(company.asset for company in seen(state).companies)


def test_ss_114_the_topmost_possible_action_or_a_pass():
    state = after("extract drill claim")
    assert (board(state, 1).depth, board(state, 1).well) == (1, ())
    assert [card is None for card in seen(state).gmi_row] == [False] + [True] * 5
    assert passes("extract process repair sell fulfil")


def test_ss_115_ss_152_example_14_development_opens_a_warehouse_then_adds_a_card():
    first = after("develop", hand="sell_3", development=0)
    assert (seen(first).seats[1].capacity, len(seen(first).gmi_row)) == (3, 4)
    second = after("develop", hand="sell_3", development=1)
    assert len(seen(second).gmi_row) == 5 and board(second, 1).idle == 4


def test_ss_116_gmi_plays_out_its_row_which_is_then_shuffled():
    step = gmi_turn("repair", idle=1)
    told = codes(step)
    assert told[: told.index("round_ended")].count("gmi_card_revealed") == 6
    (shuffle,) = (each for each in step.events if each.code == "gmi_row_shuffled")
    assert GAME.redact(shuffle, 0).row is None and len(shuffle.row) == 6
    assert seen(step.state).gmi_row.count(None) == 5  # It opens the second round.


def test_ss_117_ss_152_gmi_wins_objectives_and_scores():
    state = after("develop", table={"goals": (3, 6, 7, 8, 9)}, hand="sell_3", lithium=1)
    assert lines(state, 1) == {"objectives": 4, "resources": 5}
    for action in ("sign", "finance", "repeat"):
        with pytest.raises(FormatError, match=f"GMI cannot {action}"):
            gmi_turn(action)


def test_ss_118_the_lowest_claim_for_nothing():
    state = after("claim", hand="sell_5")
    assert (board(state, 1).well, money(state, 1)) == ((7,), 5)
    assert seen(state).claims.shown[1:] == (4, 5, 6)
    assert passes("claim", {"claims": (None,) * 4, "claims_left": 0})


def test_ss_119_ss_153_it_drills_and_extracts_all_that_it_can():
    mine = board(after("drill", 2, well=(1,), depth=2), 1)
    assert (mine.depth, mine.drill_damage) == (4, 2)
    assert board(after("drill", 2, well=(3,), depth=2, drill_damage=2), 1).depth == 3
    assert passes("drill", drill_damage=5) and passes("drill", depth=2)
    state = after("extract", well=(2,), depth=3)
    assert stock(state, 1) == (3, 0, 0) and lines(state, 1)["claims"] == 1
    assert stock(after("extract", depth=2, brine=5), 1) == (7, 0, 0)


def test_ss_120_ss_153_processing_is_free_and_makes_one_of_each():
    plenty, lone = after("process", brine=3), after("process", brine=1)
    assert (stock(plenty, 1), board(plenty, 1).plant_damage) == ((1, 1, 1), 0)
    assert (stock(lone, 1), board(lone, 1).plant_damage) == ((0, 1, 1), 2)
    assert passes("process", brine=2, energy=7) and passes("process", brine=2, plant_damage=5)


def test_ss_121_ss_153_one_repair_on_each_track():
    both = board(after("repair", drill_damage=2, plant_damage=3), 1)
    one = board(after("repair", plant_damage=1), 1)
    assert (both.drill_damage, both.plant_damage, one.drill_damage, one.plant_damage) == (
        1,
        2,
        0,
        0,
    )


def test_ss_122_ss_153_one_unit_of_the_larger_stock_and_never_brine():
    assert stock(after("sell", energy=2, lithium=1), 1) == (0, 1, 1)
    state = after("sell", energy=2, lithium=2)
    assert (stock(state, 1), money(state, 1)) == ((0, 2, 1), 9)
    assert passes("sell", brine=3) and passes("sell", {"assets": (8, 8, 8)}, lithium=1)


def test_ss_122_ss_155_the_best_price_then_the_lowest_marker_then_the_priority():
    def sale(before, **goods):
        return assets(after("sell", table={"assets": before}, **goods))

    assert sale((1, 0, 2), lithium=1) == (2, 0, 2)  # Red and blue pay $9, and orange $8.
    assert sale((2, 2, 2), lithium=1) == (2, 2, 3)
    assert sale((2, 2, 2), energy=1) == (2, 3, 2)  # Red and orange pay $7.
    assert sale((8, 2, 8), lithium=1) == (8, 3, 8)


def test_ss_123_ss_154_the_dearest_cards_from_the_right():
    view = seen(after("sell", table={"cash": {5: ("sell_5 sign_5", 2)}}, lithium=1))
    assert view.seats[1].backs == (1, 1, 1)
    assert view.cash_row(5).shown == (None, None, Card.SELL_5, None)
    exact = after("sell", table={"cash": {1: ("", 0)}}, lithium=1)
    assert seen(exact).seats[1].backs == (0, 3, 0)
    poor = after("sell", table={"cash": {1: ("", 0), 3: ("", 1), 5: ("", 0)}}, lithium=1)
    assert money(poor, 1) == 3


def test_ss_124_ss_153_the_best_contract_with_every_reward():
    state = after("fulfil", table={"contracts_row": (1, 4, 0, 20)}, brine=2, energy=1, lithium=1)
    mine = board(state, 1)
    assert (mine.fulfilled, mine.points, money(state, 1), mine.development) == ((1,), 9, 5, 8)
    assert (mine.shares, mine.well) == ((0, 2, 0), (7,)) and seen(state).contracts.shown[0] is None
    bare = {"contracts_row": (5,), "claims": (None,) * 4, "claims_left": 0}
    assert board(after("fulfil", table=bare, brine=1), 1).well == ()


def test_ss_155_tied_contracts_go_by_priority_and_then_from_the_right():
    for row, chosen in (((3, 0), 3), ((2, 6, 3, 0), 6)):
        assert board(after("fulfil", table={"contracts_row": row}, brine=1), 1).fulfilled == (
            chosen,
        )


@pytest.mark.parametrize(
    ("hand", "left"),
    [("sell_1 sell_1 sell_1 sell_3", 3), ("sell_1 sell_1 sell_3 sell_5", 7), ("sell_1 sell_5", 1)],
)
def test_ss_125_ss_154_it_develops_with_its_smallest_cards(hand, left):
    state = after("develop", hand=hand, development=2)
    assert (money(state, 1), board(state, 1).development) == (left, 3)
    assert seen(state).seats[1].backs[0] == hand.count("sell_1") % 3
    assert passes("develop", hand="sell_1 sell_1")


def test_ss_126_the_best_permanent_research_and_its_share_but_not_its_effect():
    mine = board(after("research", table={"on_offer": (9, 10, 0, 13)}), 1)
    assert (mine.research, mine.shares) == ((10,), (0, 1, 0))
    assert board(after("research", table={"on_offer": (0,)}, shares=(0, 3, 0)), 1).shares[1] == 3
    assert passes("research") and passes(
        "research", {"on_offer": (0,)}, research=(1,), development=0
    )
    assert board(after("drill", research=(10,)), 1).depth == 1


def test_ss_127_ss_155_one_free_share_of_the_most_valuable_company():
    assert board(after("shares", table={"assets": (5, 2, 2)}), 1).shares == (1, 0, 0)
    assert board(after("shares"), 1).shares == (0, 0, 1)
    assert board(after("shares", shares=(0, 0, 3)), 1).shares == (0, 1, 3)
    assert passes("shares", shares=(3, 3, 3))


def test_ss_128_the_points_tile_or_else_the_first():
    def reached(stack):
        return board(after("shares", table={"stacks": (stack, (), ())}, shares=(2, 3, 3)), 1)

    assert (reached((7, 5)).used_tiles, reached((7, 5)).points) == ((5,), 3)
    assert (reached((7, 4)).tiles, reached((7, 4)).development) == ((7,), 7)
