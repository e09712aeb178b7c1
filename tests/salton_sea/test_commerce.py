from tabletop_engines.salton_sea import GAME, Operation, Resource, refusals
from tabletop_engines.salton_sea.actions import (
    BuyShares,
    Decline,
    Fulfil,
    Sell,
    Sign,
    TakeCard,
    TakeClaim,
)
from tests.salton_sea.positions import (
    BLUE,
    ORANGE,
    RED,
    board,
    do,
    income,
    legal,
    lines,
    money,
    on,
    position,
    seen,
    settled,
    stock,
)
from tests.support import codes, refusal


def sold(assets, company=RED):
    return settled(do(position(brine=2, assets=assets), "sell", Sell(company, brine=1)))


def test_ss_26_example_9_a_mixed_sale_to_one_company():
    state = do(position("sell_5", brine=1, energy=1, lithium=1), "sell_5")
    assert seen(state).sale_value(RED, energy=1, lithium=1) == 16
    assert refusal(state, Sell(RED, energy=2)) == refusals.NotInStock(Resource.ENERGY, 2, 1)
    state = settled(do(state, Sell(RED, energy=1, lithium=1)))
    assert (money(state), board(state).points, stock(state)) == (16, 1, (1, 0, 0))
    assert [company.asset for company in seen(state).companies] == [3, 2, 2]


def test_ss_27_ss_136_example_8_one_space_and_one_bonus_however_many_units():
    state = position("sell_5", brine=3)
    assert refusal(do(state, "sell"), Sell(BLUE, brine=2)) == refusals.BeyondStrength(1)
    for units, points in ((1, 0), (2, 1), (3, 3)):
        after = settled(do(state, "sell_5", Sell(BLUE, brine=units)))
        assert (board(after).points, seen(after).company(BLUE).asset) == (points, 3)


def test_ss_28_ss_143_prices_change_after_the_sale_is_paid():
    state = do(position(brine=1, assets=(3, 2, 2)), "sell", Sell(RED, brine=1))
    assert income(state) == 2 and seen(state).company(RED).price_tile == 0
    step = GAME.step(do(state, TakeCard(1, 0)), TakeCard(1, 1))
    assert step.revealed and seen(step.state).company(RED).price_tile == state.firms[0].future[0]
    assert seen(sold((4, 2, 2))).company(RED).price_tile == 0


def test_ss_29_a_closed_company_buys_nothing():
    state = do(sold((7, 2, 2)), "finance")
    assert money(state) == 30 and seen(state).company(RED).prices is None
    assert seen(state).sale_value(RED, brine=1) == 0
    state = do(position(brine=1, assets=(8, 2, 8)), "sell")
    assert legal(state) == (Sell(ORANGE, brine=1),)
    assert refusal(state, Sell(RED, brine=1)) == refusals.BuyerClosed(RED)
    assert refusal(position(brine=1, assets=(8, 8, 8)), on("sell")) == refusals.AllCompaniesClosed()
    assert refusal(position(), on("sell")) == refusals.NothingToSell()


def test_ss_30_signing_is_free_and_needs_a_slot():
    state = do(position(contracts=(0,)), "sign")
    assert refusal(state, Sign(3)) == refusals.NotOnOffer()
    state = do(state, Sign(19))
    assert board(state).contracts == (0, 19) and money(state) == 28
    assert seen(state).contracts.shown == (18, None, 20, 21)
    full = position(contracts=(0, 2), fulfilled=(0,))
    assert refusal(full, on("sign")) == refusals.NoFreeSlot(Operation.SIGN)
    assert refusal(position(contracts_row=()), on("sign")).code == "nothing_on_offer"


def test_ss_31_ss_145_a_contract_gives_every_reward_in_order():
    state = position("", contracts=(1,), brine=3, energy=1, lithium=1, development=3)
    step = GAME.step(state, Fulfil(1))
    gains = ["points_scored", "income_earned", "development_advanced", "warehouse_opened"]
    assert codes(step)[1:-1] == [*gains, "shares_gained", "claim_offered"]
    state = settled(step.state)
    assert refusal(state, TakeClaim(9)) == refusals.NotOnOffer()
    assert board(do(state, Decline())).well == ()
    state = do(state, TakeClaim(4))
    mine = board(state)
    assert (mine.points, money(state), mine.shares, mine.well) == (9, 5, (0, 2, 0), (4,))
    assert stock(state) == (1, 0, 0) and mine.idle == 4 and GAME.to_act(state) == 1


def test_ss_31_only_ones_own_contract_once_and_in_full():
    state = position(contracts=(0, 4), fulfilled=(0,), brine=1)
    assert refusal(state, Fulfil(0)) == refusals.AlreadyUsed()
    assert refusal(state, Fulfil(18)) == refusals.NotOnYourBoard()
    assert refusal(state, Fulfil(4)) == refusals.NotInStock(Resource.LITHIUM, 1, 0)


def test_ss_145_reward_shares_stop_at_the_cap_and_an_empty_row_gives_nothing():
    table = {"brine": 2, "energy": 1, "lithium": 1, "claims": (None,) * 4, "claims_left": 0}
    state = settled(do(position(contracts=(1,), shares=(0, 2, 0), **table), Fulfil(1)))
    assert board(state).shares == (0, 3, 0) and GAME.to_act(state) == 1


def test_ss_144_a_closed_company_still_deals_in_shares_and_contracts():
    state = position(assets=(8, 2, 2), contracts=(0, 2), brine=2)
    assert lines(do(state, "shares", BuyShares(red=1)))["red_shares"] == 4
    assert board(do(state, Fulfil(0))).points == 3
    assert seen(do(state, Fulfil(2))).company(BLUE).asset == 2
