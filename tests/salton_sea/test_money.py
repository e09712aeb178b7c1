from tabletop_engines.salton_sea import GAME, Card, events, refusals
from tabletop_engines.salton_sea.actions import (
    BuyShares,
    Drill,
    EndTurn,
    Pay,
    Sell,
    TakeCard,
    TakeClaim,
    TakeDiscard,
    UseTile,
)
from tests.salton_sea.positions import (
    COMPONENTS,
    ORANGE,
    RED,
    RICH,
    do,
    income,
    legal,
    money,
    on,
    owed,
    pay,
    position,
    seen,
    settled,
)
from tests.support import codes, refusal


def sale(cash, **goods):
    """Sell to red, which pays $2, $7 and $9."""
    return do(position("sell_5", cash=cash, **goods), "sell_5", Sell(RED, **goods))


def test_ss_12_a_played_card_is_neither_action_nor_money():
    state = position("claim_3 sell_1", claims=(4, 5, 6, 1))  # The cheapest costs $4.
    assert refusal(state, on("claim_3")) == refusals.CannotAfford(cost=2, held=1)
    state = do(position("drill_5"), "drill_5", Drill(1), "finance")
    assert refusal(state, on("drill_5")) == refusals.CardNotHeld(Card.DRILL_5)
    assert refusal(state, on("develop")) == refusals.CannotAfford(cost=3, held=0)


def test_ss_13_example_3_no_change_is_given():
    state = pay(do(position("sell_3 sign_3"), "claim", TakeClaim(7)), "sell_3")
    assert owed(state) == 2 and refusal(state, Pay(Card.SELL_3)).code == "card_not_held"
    state = pay(state, "sign_3")
    assert money(state) == 0 and seen(state).cash_row(3).discards == 2 and GAME.to_act(state) == 1


def test_ss_13_cards_are_paid_face_down():
    (paid, *_) = GAME.step(do(position(), "develop"), Pay(Card.SELL_1)).events
    assert GAME.redact(paid, 1) == events.CardPaid(0, 1, None) != GAME.redact(paid, 0)


def test_ss_14_ss_15_example_2_face_up_cards_and_random_discards():
    state = do(position(lithium=1, cash={1: ("", 4)}), "sell", Sell(ORANGE, lithium=1))
    assert income(state) == 8
    state = do(state, TakeCard(5, 1), TakeDiscard(1), TakeDiscard(1))
    step = GAME.step(state, TakeDiscard(1))
    view = seen(step.state)
    assert step.revealed and view.seats[0].money == 28 + 8 and view.cash_row(1).discards == 1
    assert view.cash_row(5).shown[1] is None and Card.RESEARCH_5 in view.seats[0].hand


def test_ss_14_an_illiquid_market_pays_what_it_can():
    state = sale({1: ("sell_1", 1), 3: ("", 1), 5: ("", 0)}, lithium=1)
    assert income(state) == 5 and money(settled(state)) == 5
    dry = sale({1: ("", 0), 3: ("", 0), 5: ("", 0)}, lithium=1)
    assert GAME.to_act(dry) == 1 and seen(dry).company(RED).asset == 3


def test_ss_134_the_total_is_never_overshot_and_stays_in_reach():
    assert income(sale({1: ("", 0), 3: ("", 0)}, lithium=1)) == 5
    state = sale({1: ("", 0)}, lithium=1)  # Only 3 + 3 + 3 makes 9.
    assert legal(state) == tuple(TakeCard(3, position) for position in (3, 2, 1, 0))
    assert refusal(state, TakeCard(5, 0)) == refusals.DoesNotAddUp(9)
    for gone in (TakeCard(1, 0), TakeCard(3, 5), TakeDiscard(3)):
        assert refusal(state, gone) == refusals.NotOnOffer()


def test_ss_16_ss_135_gained_cards_wait_for_the_next_turn():
    state = do(position("", tiles=(4, 6), rival={"idle": 0}, assets=(2, 2, 2)), "finance")
    assert legal(state) == (UseTile(4), UseTile(6), EndTurn()) and money(state) == 1
    state = do(state, UseTile(6))  # $1 off: red is free, and orange would take the new card.
    assert refusal(state, BuyShares(orange=1)) == refusals.CannotAfford(cost=1, held=0)
    assert len(seen(do(state, BuyShares(red=1))).seats[0].hand) == 1


def test_ss_133_discounts_add_up_once_and_stop_at_nothing():
    state = do(position("shares_5 " + RICH, research=(1,)), "shares_5")
    assert owed(do(state, BuyShares(blue=2))) == 6 - 3 - 1
    free = do(state, BuyShares(red=1))
    assert GAME.to_act(free) == 1 and money(free) == 28


def test_ss_133_paying_stops_once_covered():
    state = pay(do(position(), "develop"), "sell_1 claim_5")
    assert GAME.to_act(state) == 1 and money(state) == 22


def test_ss_41_financing_never_blocks_and_draws_from_the_deck():
    state = position("")
    step = GAME.step(state, on("finance"))
    assert step.revealed and seen(step.state).seats[0].hand == state.cash[0].deck[:1]
    assert money(do(step.state, "finance", "finance")) == 2


def test_ss_131_financing_falls_back_on_discards_and_then_on_nothing():
    state = position("", cash={1: ("", 42)})
    assert "discard_drawn" in codes(GAME.step(state, on("finance")))
    everything = " ".join(f"{kind.card} " * 6 for kind in COMPONENTS.starting_cards.kinds)
    state = position("", rival={"hand": everything}, cash={1: ("", 0)})
    assert "financing_failed" in codes(GAME.step(state, on("finance")))
