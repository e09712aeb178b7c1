import pytest

from tabletop_engines.salton_sea import GAME, Card, Operation, Phase, refusals
from tabletop_engines.salton_sea.actions import (
    BuyResearch,
    BuyShares,
    CopyCard,
    CopySpace,
    Extract,
    Fulfil,
    PickTile,
    Process,
    Repair,
    Repeat,
    Sell,
    Sign,
    TakeClaim,
    UseResearch,
    UseTile,
)
from tests.salton_sea.positions import (
    RED,
    RICH,
    board,
    cards,
    do,
    income,
    legal,
    lines,
    money,
    on,
    owed,
    pay,
    position,
    seen,
    settled,
    stock,
)
from tests.support import refusal

BRINY = {"well": (2,), "depth": 3}
ROCKY = {"well": (1,), "depth": 2}


def opened(source, **table):
    """Begin with a card or space by name, `("tile", n)` or `("research", n)`."""
    if isinstance(source, str):
        return do(position(f"{source} {RICH}" if source[-1].isdigit() else RICH, **table), source)
    kind, number = source
    if kind == "tile":
        return do(position(tiles=(number,), **table), UseTile(number))
    held = (*table.pop("research", ()), number)
    table["on_offer"] = ()
    return do(position(research=held, **table), UseResearch(number))


def tile(number):
    return "tile", number


def once(number):
    return "research", number


def claim_cost(source, **table):
    return owed(do(opened(source, **table), TakeClaim(7)))  # $5


def research_cost(source):
    return owed(do(opened(source), BuyResearch(27)))  # $4


def shares_cost(source, shares, **table):
    state = opened(source, assets=(2, 2, 5), **table)  # $5 each
    assert max(action.blue for action in legal(state)) == shares
    return owed(do(state, BuyShares(blue=shares)))


def repair_cost(source, damage, **table):
    state = opened(source, drill_damage=4, **table)
    assert max(action.drill for action in legal(state)) == damage
    return owed(do(state, Repair(damage, 0)))


def most_brine(source, **table):
    return legal(opened(source, **BRINY | table))[-1].brine


def damage_by_layers(source, **table):
    state = opened(source, **ROCKY | table)
    ends = [do(state, each) for each in legal(state)] if board(state).depth == 2 else [state]
    return [board(end).drill_damage for end in ends]


def process_costs(source, units, **table):
    state = opened(source, brine=5, **table)
    assert max(action.energy for action in legal(state)) == units
    return owed(do(state, Process(units, 0))), owed(do(state, Process(0, units)))


def sale_gains(source):
    """Return the dollars and points for one brine at $2, for two, and so on."""
    state = opened(source, brine=5)
    ends = [do(state, action) for action in legal(state) if action.company is RED]
    return [(income(end), board(end).points) for end in ends]


def signing_gains(source):
    state = do(opened(source), Sign(21))
    assert board(state).contracts == (21,)
    return income(state), board(state).points


def test_ss_11_strength_caps_the_units():
    assert refusal(opened("extract_3", **BRINY), Extract(4)) == refusals.BeyondStrength(3)
    assert stock(opened("extract", **BRINY)) == (1, 0, 0)


def test_ss_130_any_amount_may_be_chosen_but_never_none():
    assert legal(opened("extract_3", **BRINY)) == (Extract(1), Extract(2), Extract(3))
    assert on("sign_5") not in legal(position("sign_5", contracts=(0, 1)))
    assert UseTile(1) not in legal(position(tiles=(1,)))


def test_ss_43_claim_cards():
    assert [claim_cost("claim_3"), claim_cost("claim_5")] == [3, 2]


def test_ss_44_drill_cards():
    assert damage_by_layers("drill_3") == [0, 2] and damage_by_layers("drill_5") == [0, 1]


def test_ss_45_shares_cards():
    assert [shares_cost("shares_3", 2), shares_cost("shares_5", 2)] == [8, 7]


def test_ss_46_extract_cards():
    assert [most_brine("extract_3"), most_brine("extract_5")] == [3, 4]


def test_ss_47_research_cards():
    assert [research_cost("research_3"), research_cost("research_5")] == [2, 1]


def test_ss_48_sign_cards():
    assert [signing_gains("sign_3"), signing_gains("sign_5")] == [(1, 2), (2, 2)]


def test_ss_49_process_cards():
    assert process_costs("process_3", 2) == (6, 10) and process_costs("process_5", 3) == (6, 12)
    assert seen(settled(do(opened("process_5", brine=1), Process(1, 0)))).phase is Phase.INTENSIFY


def test_ss_50_repair_cards():
    assert [repair_cost("repair_3", 2), repair_cost("repair_5", 2)] == [4, 3]


def test_ss_51_sell_cards():
    assert sale_gains("sell_3") == [(2, 0), (4, 1)]
    assert sale_gains("sell_5") == [(2, 0), (4, 1), (6, 3)]


def test_ss_52_claim_tiles():
    assert [claim_cost(tile(n)) for n in (0, 8, 16)] == [4, 3, 2]


def test_ss_53_extract_tiles():
    assert [most_brine(tile(n)) for n in (1, 9, 17)] == [2, 3, 4]


def test_ss_54_research_tiles():
    assert [research_cost(tile(n)) for n in (2, 10, 18)] == [3, 2, 1]


def test_ss_55_repair_tiles():
    assert [repair_cost(tile(n), 1) for n in (3, 11, 19)] == [2, 1, 0]


def test_ss_56_drill_tiles():
    assert [damage_by_layers(tile(n)) for n in (4, 12, 20)] == [[1], [0], [0, 1]]


@pytest.mark.parametrize(("number", "points"), [(5, 3), (13, 5), (21, 7)])
def test_ss_57_points_tiles(number, points):
    state = opened("shares", shares=(2, 0, 0), stacks=((number,), (), ()))
    assert lines(do(settled(do(state, BuyShares(red=1))), PickTile(number)))["tiles"] == points


def test_ss_58_share_tiles():
    assert [shares_cost(tile(n), 1) for n in (6, 14, 22)] == [4, 3, 2]


def test_ss_59_development_tiles_are_free():
    ends = [opened(tile(n), development=0) for n in (7, 23)]
    assert [(board(end).development, owed(end)) for end in ends] == [(1, 0), (2, 0)]


@pytest.mark.parametrize("source", [tile(15), once(15), once(16), once(17)])
def test_ss_60_ss_76_copying(source):
    state = opened(source, rival={"played": cards("extract_5")}, **BRINY)
    assert stock(do(state, CopyCard(Card.EXTRACT_5), Extract(4))) == (4, 0, 0)


def test_ss_61_one_more_brine():
    assert most_brine("extract", research=(0,)) == 2


def test_ss_62_cheaper_shares():
    assert shares_cost("shares_3", 2, research=(1,)) == 7


def test_ss_63_example_11_cheaper_claims():
    assert claim_cost("claim", research=(2,)) == 4
    assert lines(position(research=(13, 14, 2)))["permanent_research"] == 3


def fulfilled(research, contract=0, **goods):
    return do(position(research=research, contracts=(contract,), **goods), Fulfil(contract))


def test_ss_64_points_for_each_contract():
    assert board(fulfilled((3,), brine=1)).points == 3 + 2


def test_ss_65_a_dollar_for_each_contract():
    state = fulfilled((3, 4), brine=1)
    assert (income(state), board(state).points) == (2 + 1, 3 + 2)


def test_ss_66_one_more_unit_processed_and_paid():
    assert process_costs("process", 2, research=(5,)) == (8, 12)


def test_ss_67_gentler_intensifying():
    state = settled(do(opened("process", brine=1, research=(6,)), Process(1, 0)))
    assert [board(do(state, each)).plant_damage for each in legal(state)] == [1, 2, 0]


def test_ss_68_ss_142_one_brine_less_where_brine_is_asked():
    assert board(fulfilled((7,))).fulfilled == (0,)
    assert stock(fulfilled((7,), contract=4, lithium=1)) == (0, 0, 0)


def test_ss_69_cheaper_processing():
    assert process_costs("process_3", 2, research=(8,)) == (5, 9)


def test_ss_70_cheaper_repairs():
    assert repair_cost("repair_3", 2, research=(9,)) == 3


def test_ss_71_one_more_layer():
    assert damage_by_layers("drill", research=(10,)) == [1, 2]
    assert damage_by_layers("drill_3", research=(10,)) == [0, 1, 3]


def test_ss_72_ss_142_mixed_shares_but_no_more_of_them():
    assert owed(do(opened("shares_3", research=(11,)), BuyShares(red=1, blue=1))) == 2
    assert refusal(opened("shares", research=(11,)), BuyShares(1, 1, 0)).code == "beyond_strength"


def test_ss_73_one_damage_ignored():
    assert damage_by_layers("drill", research=(12,)) == [0]


@pytest.mark.parametrize("number", [13, 26])
def test_ss_74_example_11_two_layers_ignoring_two(number):
    assert damage_by_layers(once(number), well=(3,)) == [1, 3]


@pytest.mark.parametrize("number", [14, 27])
def test_ss_75_five_brine(number):
    assert most_brine(once(number)) == 5


@pytest.mark.parametrize(
    ("number", "way", "damage"), [(18, Process(0, 1), 2), (19, Process(1, 0), 1)]
)
def test_ss_77_ss_78_ss_141_one_free_unit_and_nothing_more(number, way, damage):
    state = opened(once(number), brine=3, research=(5, 6))
    assert legal(state) == (way,)
    assert refusal(state, Process(way.lithium, way.energy)).code == "one_product_only"
    state = do(state, way)
    assert stock(state) == (2, way.energy, way.lithium) and board(state).plant_damage == damage
    assert money(state) == 28 and GAME.to_act(state) == 1
    broken = position(brine=1, plant_damage=5, research=(number,))
    assert refusal(broken, UseResearch(number)) == refusals.PlantStopped()


def test_ss_79_a_contract_a_dollar_and_a_point():
    assert signing_gains(once(20)) == (1, 1)


def test_ss_80_a_cheap_claim():
    assert claim_cost(once(21)) == 2


def test_ss_81_two_free_steps():
    state = opened(once(22), development=2)
    assert (board(state).development, money(state), GAME.to_act(state)) == (4, 28, 1)


def test_ss_82_two_cheap_repairs():
    assert repair_cost(once(23), 2) == 3


def test_ss_83_two_cheap_shares():
    assert shares_cost(once(24), 2) == 7


def test_ss_84_ss_136_a_sale_with_bonuses():
    state = opened(once(25), brine=5)
    ends = [do(state, Sell(RED, brine=units)) for units in (1, 2, 3)]
    assert [(income(end), board(end).points) for end in ends] == [(2, 0), (5, 3), (8, 3)]
    assert seen(state).sale_value(RED, brine=3) == 8


def test_ss_142_permanent_research_applies_however_the_action_arises():
    assert most_brine(tile(1), research=(0,)) == 3 and most_brine(once(14), research=(0,)) == 6
    table = {"research": (0,), **BRINY}
    again = do(opened("repeat", occupied=(Operation.EXTRACT,), **table), Repeat(Operation.EXTRACT))
    copied = opened(tile(15), rival={"occupied": (Operation.EXTRACT,)}, **table)
    assert legal(pay(again, "sell_1"))[-1] == Extract(2)
    assert legal(do(copied, CopySpace(Operation.EXTRACT)))[-1] == Extract(2)
