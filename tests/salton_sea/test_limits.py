"""The edges of each action: one unit too many, one dollar too few."""

import pytest

from tabletop_engines import SetupError, Source, salton_sea
from tabletop_engines.salton_sea import Card, Operation, Resource, refusals
from tabletop_engines.salton_sea.actions import (
    BuyResearch,
    BuyShares,
    Drill,
    Extract,
    Pay,
    Process,
    Sell,
    TakeCard,
    TakeClaim,
    UseResearch,
)
from tests.salton_sea.positions import (
    RED,
    SHIPPED,
    board,
    do,
    legal,
    lines,
    on,
    position,
    seen,
    settled,
)
from tests.support import refusal

BRINE, ENERGY, LITHIUM = Resource


def test_ss_11_every_resource_counts_towards_a_sale():
    state = do(position(brine=1, energy=1, lithium=1), "sell_1")
    assert refusal(state, Sell(RED, 1, 1, 1)) == refusals.BeyondStrength(2)
    assert refusal(state, Sell(RED, lithium=2)) == refusals.NotInStock(LITHIUM, 2, 1)


def test_ss_23_processing_needs_strength_brine_and_room():
    state = do(position(brine=3, energy=7), "process")
    assert refusal(state, Process(1, 0)) == refusals.NoRoom(ENERGY)
    assert refusal(state, Process(0, 2)) == refusals.BeyondStrength(1)
    state = do(position("process_5 claim_5 claim_5", brine=1, lithium=7), "process_5")
    assert refusal(state, Process(0, 1)) == refusals.NoRoom(LITHIUM)
    assert refusal(state, Process(2, 0)) == refusals.NotInStock(BRINE, 2, 1)


def test_ss_77_makes_lithium_alone():
    state = do(position(research=(18,), brine=1), UseResearch(18))
    assert refusal(state, Process(1, 0)) == refusals.OneProductOnly(LITHIUM)


def test_ss_44_the_traded_layer_spares_a_rock_on_the_way_down():
    """With SS-71, the $3 card drills three layers, or two that ignore a rock."""
    table = {"research": (10,), "well": (1,), "depth": 2}
    state = do(position("drill_3", drill_damage=4, **table), "drill_3")
    assert legal(state) == (Drill(1), Drill(2))
    state = do(position("drill_3", drill_damage=3, **table), "drill_3")
    assert refusal(state, Drill(3)) == refusals.Jammed()


def test_ss_21_extraction_stops_at_strength_room_or_reach():
    def most(**board_):
        return legal(do(position("extract_5", well=(2,), **board_), "extract_5"))[-1]

    assert most(depth=3) == Extract(4)
    assert most(depth=3, brine=4) == Extract(3)
    assert most(depth=1) == Extract(2)


def test_ss_130_a_refusal_names_the_cheapest_offer():
    state = position("", claims=(0, 4, 3, 1), on_offer=(24, 13, 25), shares=(3, 0, 0))
    for space in ("claim", "research", "shares"):
        assert refusal(state, on(space)) == refusals.CannotAfford(2, 0)
    assert refusal(state, on("repeat")) == refusals.CannotAfford(1, 0)


def test_ss_130_the_last_dollar_buys():
    table = {"claims": (0, 4, 3, 1), "on_offer": (24, 13, 25)}
    state = position("sell_1 sell_1", **table)
    assert legal(do(state, "claim")) == (TakeClaim(3),)
    assert legal(do(state, "research")) == (BuyResearch(13),)
    assert legal(do(state, "shares")) == (BuyShares(red=1), BuyShares(orange=1))


def test_ss_72_mixed_purchases_are_offered_within_each_cap():
    state = do(position("shares_5 claim_5", research=(11,), shares=(2, 3, 2)), "shares_5")
    assert set(legal(state)) == {BuyShares(red=1), BuyShares(blue=1), BuyShares(red=1, blue=1)}


def test_ss_134_a_collected_card_cannot_be_counted_again():
    """For $6: the only $3 card would leave $3 that nothing makes."""
    cash = {1: ("sell_1", 0), 3: ("sell_3", 0), 5: ("sell_5", 0)}
    state = do(position("sell_5", brine=3, cash=cash), "sell_5", Sell(RED, brine=3))
    assert legal(state) == (TakeCard(5, 3), TakeCard(1, 3))


def test_ss_134_only_cards_that_add_up_are_offered():
    """For $7: a $5 would leave $2, and there is a single $1 card."""
    cash = {1: ("sell_1", 0), 3: ("sell_3 sign_3", 0), 5: ("sell_5", 0)}
    state = do(position("", energy=1, cash=cash), "sell", Sell(RED, energy=1))
    assert refusal(state, TakeCard(5, 3)) == refusals.DoesNotAddUp(7)
    assert refusal(state, TakeCard(1, 4)) == refusals.NotOnOffer()
    assert legal(state) == (TakeCard(3, 3), TakeCard(3, 2), TakeCard(1, 3))


def test_ss_13_only_a_held_card_pays():
    state = do(position(), "develop")
    assert refusal(state, Pay(Card.SIGN_3)) == refusals.CardNotHeld(Card.SIGN_3)


def test_ss_34_each_step_past_the_end_scores():
    state = settled(do(position(research=(22,), development=10), UseResearch(22)))
    assert board(state).points == 4


def test_a_score_before_the_end_is_not_final():
    state = position(brine=3, occupied=(Operation.SELL,))
    assert not salton_sea.score(state).final and lines(state)["resources"] == 3


def test_a_view_names_a_bad_company_or_worth():
    view = seen(position())
    with pytest.raises(SetupError, match="no card worth 2; expected one of 1, 3, 5"):
        view.cash_row(2)
    with pytest.raises(SetupError, match="no company 'green'"):
        view.sale_value("green", brine=1)


def test_no_table_with_a_choice_of_ours_passes_for_printed():
    assert SHIPPED.action_cards.source is Source.INFERRED
    assert SHIPPED.objectives.source is SHIPPED.benefits.source is Source.STAND_IN


@pytest.mark.parametrize("card", ["claim_3", "research_3", "shares_3"])
def test_ss_133_a_discount_brings_an_offer_just_within_reach(card):
    """The cheapest of each costs $3 or $4, and these cards take off $2."""
    table = {"claims": (4, 5, 6, 1), "shares": (3, 3, 0)}
    ones = " sell_1" * (1 if card == "shares_3" else 2)
    assert on(card) in legal(position(card + ones, **table))
    assert on(card) not in legal(position(card + ones.removesuffix(" sell_1"), **table))


def test_ss_42_one_dollar_repeats_a_free_action():
    assert on("repeat") in legal(position("sell_1", occupied=(Operation.DRILL,)))


@pytest.mark.parametrize("assets", [(2, 8, 8), (8, 2, 8), (8, 8, 2)])
def test_ss_26_any_one_open_company_buys(assets):
    assert on("sell") in legal(position(brine=1, assets=assets))


def test_ss_130_a_refusal_names_what_is_missing():
    state = position(brine=1, energy=7, lithium=7, research=(18,), contracts_row=())
    assert refusal(state, on("sign")) == refusals.NothingOnOffer(Operation.SIGN)
    assert refusal(state, on("process")) == refusals.NoRoom(ENERGY)
    assert refusal(state, UseResearch(18)) == refusals.NoRoom(LITHIUM)


def test_ss_109_a_broken_contract_has_its_own_line():
    assert lines(position(contracts=(1,)))["unfulfilled_contracts"] == -4
