import pytest

from tabletop_engines import Match, prospector
from tabletop_engines.prospector import GAME, Goods, Phase, Trade, refusals
from tabletop_engines.prospector.actions import Accept, Ask, Counter, Decline, Offer
from tests.logs.corpus import read
from tests.prospector.positions import BIOMASS, ENERGY, ORE, WATER, stock
from tests.prospector.test_upkeep import HIDDEN, fed, in_debt, owed
from tests.support import codes, offered, play, refusal

LOW_OFFER = (Ask(1, BIOMASS, 2), Offer(ORE, 1))


def test_pr_49_a_seat_that_is_turned_down_may_offer_better():
    state = play(in_debt(), *LOW_OFFER, Decline(), Ask(1, BIOMASS, 2), Offer(ORE, 4), Accept())
    assert (stock(state), stock(state, 1)) == ((0, 0, 6, 0), (24, 18, 20, 20))


def test_pr_49_one_debt_is_paid_to_one_partner_in_two_kinds():
    state = fed("earth mars \n 1 --- -o-(a3,b1)", (0, 0, 0, 3), (0, 3, 0, 0)).state
    state = play(state, Ask(1, BIOMASS, 2), Offer(ORE, 6), Accept())
    assert owed(state) == Goods(biomass=1)
    state = play(state, Ask(1, BIOMASS, 1), Offer(ENERGY, 2), Accept())
    assert (stock(state), stock(state, 1), state.active) == ((0, 0, 7, 0), (6, 0, 2, 0), 1)


def test_pr_49_a_turn_has_sixty_requests():
    state = play(in_debt(), *(*LOW_OFFER, Decline()) * 60)
    assert state.phase is Phase.DEBT and offered(state, Ask) == []
    assert refusal(state, Ask(1, BIOMASS, 1)) == refusals.TooManyRequests(60)
    GAME.check(state)


def test_pr_50_the_partner_names_its_price_and_the_buyer_pays_it():
    state = play(in_debt(), *LOW_OFFER, Counter(ENERGY, 5))
    assert (state.to_act, prospector.legal_actions(state)) == (0, (Accept(), Decline()))
    assert prospector.view(state, None).trade == Trade(1, BIOMASS, 2, ENERGY, 5, countered=True)
    assert refusal(state, Counter(ORE, 2)) == refusals.AlreadyCountered()
    step = GAME.step(state, Accept())
    assert codes(step) == ["offer_accepted", "debt_settled", "turn_began"]
    assert (stock(step.state), stock(step.state, 1)) == ((4, 0, 1, 0), (20, 18, 25, 20))


def test_pr_50_a_buyer_that_declines_the_price_may_ask_again():
    step = GAME.step(play(in_debt(), *LOW_OFFER, Counter(ENERGY, 5)), Decline())
    assert codes(step) == ["counter_declined", "debt_due"]
    assert stock(step.state) == (4, 0, 6, 0) and Ask(1, BIOMASS, 2) in offered(step.state, Ask)


def test_pr_50_the_price_is_within_the_buyer_s_stock_and_the_government_s_price():
    state = play(in_debt(), Ask(1, BIOMASS, 1), Offer(ORE, 1))
    ore, energy = ([Counter(r, n + 1) for n in range(top)] for r, top in ((ORE, 4), (ENERGY, 5)))
    assert offered(state, Counter) == ore + energy
    assert refusal(state, Counter(ENERGY, 6)) == refusals.PriceTooHigh(5)
    assert refusal(state, Counter(ORE, 5)) == refusals.BuyerCannotPay(ORE, 4)


def test_pr_50_a_hidden_stock_limits_no_price_and_the_buyer_declines_what_it_cannot_pay():
    state = play(in_debt(**HIDDEN), *LOW_OFFER)
    assert len(offered(state, Counter)) == 4 * 10
    state = play(state, Counter(WATER, 1))
    assert prospector.legal_actions(state) == (Decline(),)
    assert refusal(state, Accept()) == refusals.CannotAfford(WATER, 1, 0)


def test_pr_50_a_partner_names_no_price_for_what_it_lacks():
    state = play(in_debt((0, 1, 0, 0), **HIDDEN), *LOW_OFFER)
    assert refusal(state, Counter(ORE, 2)) == refusals.CannotAfford(BIOMASS, 2, 1)


@pytest.mark.parametrize(
    ("saved", "token", "rest"),
    [
        ("in_offer", "62-5b1f1abe7fe409b87438ff6b478b879d", [Offer(ORE, 1), Ask(2, BIOMASS, 1)]),
        ("in_reply", "93-d16c2e525fee5d4ed1545a2a8b4e7a62", [Counter(ENERGY, 3)]),
        ("in_debt", "94-0fb0fddfb9297f5606103c685598f515", [Ask(1, WATER, 1), Offer(ORE, 2)]),
        (
            "in_part_paid",
            "142-1e2524940fded60fc28c682613d15414",
            [Ask(0, BIOMASS, 1), Offer(ENERGY, 2)],
        ),
    ],
)
def test_a_log_of_revision_1_saved_in_mid_trade_haggles_on(saved, token, rest):
    text = read(f"prospector-{saved}-4-r1-unfinished.jsonl.gz")
    match = Match.loads(text)
    assert match.token == token
    for action in rest:
        match = match.play(action)
    assert match.state.debt and match.dumps().startswith(text)
    assert '"rules":2' in match.dumps().removeprefix(text).splitlines()[0]
    again = Match.loads(match.dumps())
    again.verify()
    assert again.state == match.state


def foreseen(state, action):
    preview = GAME.preview(prospector.view(state, state.to_act), action)
    return codes(preview), preview.complete


@pytest.mark.parametrize("haggling", [[], [Counter(ORE, 2)]])
def test_a_preview_of_a_deal_stops_where_another_seat_s_hidden_total_could_win(haggling):
    whole = ["offer_accepted", "debt_settled", "turn_began"]
    assert foreseen(play(in_debt(race=True), *LOW_OFFER, *haggling), Accept()) == (whole, True)
    # The partner's total is judged as it sells, and the buyer's once its debt is settled.
    hidden = play(in_debt(**HIDDEN), *LOW_OFFER, *haggling)
    assert foreseen(hidden, Accept()) == (whole[: 1 if haggling else 2], False)
    assert foreseen(hidden, Decline())[1]
