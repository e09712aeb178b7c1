import pytest

from tabletop_engines import Match, prospector
from tabletop_engines.prospector import GAME, Goods, Phase, refusals
from tabletop_engines.prospector.actions import (
    AbandonDebt,
    Accept,
    Ask,
    BuyFromGovernment,
    Counter,
    Decline,
    Offer,
)
from tests.prospector.positions import BIOMASS, ENERGY, ORE, WATER, pass_turn, position, stock
from tests.support import codes, offered, play, refusal

HIDDEN = {"race": True, "hidden_totals": True}
PLENTY = (20, 20, 20, 20)

# The station earns 4 ore and 6 energy, and needs 2 biomass and 2 water.
NEIGHBOURS = """
       earth    mars
    1  -o-(c1)  -o-(a2)
    2  ---      .o-(b1)
    3  ---      ---(d1)
"""


def fed(diagram, *stocks, players=2, **options):
    return pass_turn(
        position(diagram, players=players, stocks=stocks, cost_of_living=True, **options)
    )


def in_debt(partner=PLENTY, **options):
    """Seat 0 has 4 ore and 6 energy, and owes 2 biomass."""
    return fed(NEIGHBOURS, (0, 0, 0, 2), partner, players=4, **options).state


def owed(state):
    return prospector.view(state, None).debt.owed


@pytest.mark.parametrize(("level", "crews"), [(1, 1), (2, 2), (3, 3), (6, 3)])
def test_pr_24_pr_46_each_crew_on_mercury_takes_one_biomass_energy_and_water(level, crews):
    step = fed(f"mercury venus earth \n 1 -o-(a{level}) --- ---", PLENTY)
    assert stock(step.state) == (20 + 6 * level, *[20 - crews] * 3)


def test_pr_24_earth_feeds_its_crews_and_nobody_pays_outside_the_variant():
    assert "upkeep_paid" not in codes(fed("earth \n 1 ---(a3)", PLENTY))
    state = position("earth mars \n 1 --- ---(a3)", stocks=[PLENTY])
    assert stock(pass_turn(state).state) == PLENTY


def test_pr_46_crews_in_space_need_all_four_though_they_earn_nothing():
    diagram = "earth mars asteroids jupiter saturn space_1 \n 1 --- --- --- --- --- ---(a1)"
    assert stock(fed(diagram, PLENTY).state) == (19, 19, 19, 19)


def test_pr_46_this_turn_s_yield_can_feed_other_crews():
    step = fed("venus earth mars \n 1 -o-(a1) --- -o-(a1)")
    assert stock(step.state) == (1, 1, 2, 2) and step.state.active == 1


def test_pr_47_stock_pays_first_and_only_a_debt_opens_trading():
    state = in_debt()
    assert stock(state) == (4, 0, 6, 0) and owed(state) == Goods(biomass=2)
    assert fed(NEIGHBOURS, PLENTY, PLENTY, players=4).state.active == 1
    assert refusal(state, Ask(1, WATER, 1)) == refusals.NotOwed(WATER, 0)
    assert refusal(state, Ask(1, BIOMASS, 3)) == refusals.NotOwed(BIOMASS, 2)


def test_pr_25_pr_47_partners_are_on_any_rendezvous_of_the_same_planet():
    state = in_debt()
    assert offered(state, Ask) == [Ask(1, BIOMASS, 1), Ask(1, BIOMASS, 2)]
    assert prospector.view(state, None).partners == (1,)
    for seat in (0, 2, 3):
        assert refusal(state, Ask(seat, BIOMASS, 1)) == refusals.NotAPartner(seat)


def test_pr_25_pr_47_an_accepted_offer_pays_the_debt_directly():
    state = play(in_debt(), Ask(1, BIOMASS, 2), Offer(ORE, 3))
    assert (GAME.to_act(state), prospector.legal_actions(state)[:2]) == (1, (Accept(), Decline()))
    step = GAME.step(state, Accept())
    assert codes(step) == ["offer_accepted", "debt_settled", "turn_began"]
    assert (stock(step.state), stock(step.state, 1)) == ((1, 0, 6, 0), (23, 18, 20, 20))


def test_pr_47_an_offer_is_within_the_stock_and_the_government_s_price():
    state = play(in_debt(), Ask(1, BIOMASS, 1))
    ore, energy = ([Offer(r, n + 1) for n in range(most)] for r, most in ((ORE, 4), (ENERGY, 5)))
    assert offered(state, Offer) == ore + energy
    assert refusal(state, Offer(ENERGY, 6)) == refusals.PriceTooHigh(5)
    assert refusal(state, Offer(ORE, 5)) == refusals.CannotAfford(ORE, 5, 4)


def test_pr_47_a_refusal_leaves_every_partner_and_resource_open():
    state = fed("earth mars \n 1 --- -o-(a1,b1,c1)", (0, 0, 0, 0), PLENTY, PLENTY, players=3).state
    match = Match.start(GAME, state).play(Ask(1, WATER, 1)).play(Offer(ORE, 2)).play(Decline())
    assert offered(match.state, Ask) == [Ask(n, r, 1) for n in (1, 2) for r in (BIOMASS, WATER)]
    assert [each.text for each in match.frame(2).events if "_due" not in each.event.code] == [
        "Player 1 asks Player 2 for 1 water.",
        "Player 1 offers 2 ore to Player 2.",
        "Player 2 does not trade with Player 1.",
    ]


def test_pr_48_five_are_enough_for_the_government():
    state = fed("earth mars \n 1 --- ---(a1)", (5, 1, 0, 0)).state
    assert prospector.legal_actions(state) == (BuyFromGovernment(WATER, ORE),)


def test_the_action_space_holds_the_largest_debt_and_trade_only_with_the_cost_of_living():
    space = GAME.action_space(in_debt())
    assert {each.amount for each in space if isinstance(each, Ask)} == set(range(1, 10))
    assert {each.price for each in space if isinstance(each, Offer)} == set(range(1, 46))
    assert {each.price for each in space if isinstance(each, Counter)} == set(range(1, 46))
    assert space[-4 * 45 - 1] == AbandonDebt()  # The last of revision 1 keeps its index.
    assert Accept() not in GAME.action_space(position())


def test_pr_47_a_partner_with_too_little_is_asked_to_reply_only_if_that_is_a_secret():
    ask = Ask(1, BIOMASS, 2)
    step = GAME.step(play(in_debt((0, 1, 0, 0)), ask), Offer(ORE, 1))
    assert codes(step) == ["offer_made", "offer_declined", "debt_due"]
    state = play(in_debt((0, 1, 0, 0), **HIDDEN), ask, Offer(ORE, 1))
    assert prospector.legal_actions(state) == (Decline(),)
    assert refusal(state, Accept()) == refusals.CannotAfford(BIOMASS, 2, 1)


def test_pr_25_pr_48_the_government_takes_five_for_one_even_with_a_partner_at_hand():
    state = in_debt()
    assert offered(state, BuyFromGovernment) == [BuyFromGovernment(BIOMASS, ENERGY)]
    assert refusal(state, BuyFromGovernment(BIOMASS, ORE)) == refusals.CannotAfford(ORE, 5, 4)
    assert refusal(state, BuyFromGovernment(WATER, ENERGY)) == refusals.NotOwed(WATER, 0)
    state = play(state, BuyFromGovernment(BIOMASS, ENERGY))
    assert stock(state) == (4, 0, 1, 0) and owed(state) == Goods(biomass=1)


def test_pr_48_a_debt_is_abandoned_without_penalty_but_only_with_less_than_five_of_everything():
    state = in_debt()
    assert refusal(state, AbandonDebt()) == refusals.CanStillPay(ENERGY)
    state = play(state, BuyFromGovernment(BIOMASS, ENERGY), AbandonDebt())
    assert stock(state) == (4, 0, 1, 0) and state.active == 1 and state.debt is None


def test_pr_48_a_seat_with_no_remedy_is_asked_only_if_that_is_a_secret():
    diagram = "earth mars \n 1 --- .o-(a1,b1)"
    assert codes(fed(diagram))[-3:] == ["upkeep_paid", "debt_abandoned", "turn_began"]
    state = fed(diagram, **HIDDEN).state
    assert state.phase is Phase.DEBT and prospector.legal_actions(state) == (AbandonDebt(),)
    assert refusal(state, Ask(1, WATER, 1)) == refusals.NothingToOffer()
