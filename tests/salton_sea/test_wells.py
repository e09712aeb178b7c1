from tabletop_engines.salton_sea import GAME, Card, Operation, Resource, refusals
from tabletop_engines.salton_sea.actions import (
    Drill,
    Extract,
    Pay,
    TakeClaim,
)
from tests.salton_sea.positions import (
    board,
    do,
    legal,
    lines,
    on,
    owed,
    pay,
    position,
    seen,
    settled,
    stock,
)
from tests.support import codes, refusal

ROCKY = {"well": (1,), "depth": 2}  # Three layers below the drill, with a rock in each.
HARD = {"well": (3,), "depth": 2}  # Three rocks, then two, then none.


def test_ss_17_example_1_example_5_a_claim_costs_its_card_and_its_slot():
    state = do(position(well=(2,), claims=(0, 5, 6, 7)), "claim", TakeClaim(0))
    assert owed(state) == 4 and board(state).well == (2, 0)
    assert GAME.to_act(settled(state)) == 1 and seen(position()).claims.prices == (7, 6, 6, 5)


def test_ss_17_only_a_claim_on_offer_that_can_be_paid():
    state = do(position("sell_5"), "claim")
    assert legal(state) == (TakeClaim(7),)
    assert refusal(state, TakeClaim(4)) == refusals.CannotAfford(cost=7, held=5)
    assert refusal(state, TakeClaim(8)) == refusals.NotOnOffer()
    assert refusal(position("sell_3"), on("claim")) == refusals.CannotAfford(cost=5, held=3)


def test_ss_18_the_row_slides_down_and_refills_once_paid():
    state = do(position(), "claim", TakeClaim(6))
    assert seen(state).claims.shown == (4, 5, None, 7)
    step = GAME.step(pay(state, "claim_5"), Pay(Card.SELL_1))
    assert step.revealed and seen(step.state).claims.shown == (state.claims.deck[0], 4, 5, 7)


def test_ss_132_an_empty_deck_leaves_gaps_at_the_top():
    state = settled(do(position(claims_left=0), "claim", TakeClaim(7)))
    assert seen(state).claims.shown == (None, 4, 5, 6)
    bare = position(claims=(None,) * 4, claims_left=0)
    assert refusal(bare, on("claim")) == refusals.NothingOnOffer(Operation.CLAIM)


def test_ss_19_example_1_each_rock_entered_does_one_damage():
    state = do(position("drill_3", **ROCKY), "drill_3", Drill(2))
    assert (board(state).depth, board(state).drill_damage) == (4, 2)
    assert board(do(position(**HARD), "drill")).drill_damage == 3


def test_ss_20_a_jammed_drill_cannot_drill():
    for damage in (5, 6):
        assert refusal(position(drill_damage=damage), on("drill")) == refusals.Jammed()
    assert on("drill") in legal(position(drill_damage=4))


def test_ss_20_ss_137_a_jam_stops_the_action_in_the_layer_reached():
    step = GAME.step(position("drill_5", drill_damage=3, **HARD), on("drill_5"))
    assert "drill_jammed" in codes(step) and seen(step.state).seats[0].jammed
    assert (board(step.state).depth, board(step.state).drill_damage) == (3, 5)
    assert on("extract") in legal(do(step.state, "finance"))
    state = do(position("drill_5", drill_damage=1, research=(10,), **HARD), "drill_5")
    assert legal(state) == (Drill(1), Drill(2)) and refusal(state, Drill(3)) == refusals.Jammed()


def test_ss_137_the_drill_starts_above_the_well_and_stops_at_its_bottom():
    assert refusal(position(), on("extract")) == refusals.BrineOutOfReach(0)
    assert refusal(position(depth=2), on("drill")) == refusals.WellTooShallow(0)
    state = do(position("drill_5", research=(10,)), "drill_5")
    assert refusal(state, Drill(3)) == refusals.WellTooShallow(2)


def test_ss_137_allowances_add_up():
    state = do(position("drill_5", research=(12,), **HARD), "drill_5", Drill(2))
    assert board(state).drill_damage == 5 - 2


def test_ss_138_damage_past_the_end_is_dropped():
    assert board(do(position(drill_damage=4, **HARD), "drill")).drill_damage == 6


def test_ss_21_brine_at_or_above_the_drill_within_capacity():
    state = do(position("extract_5", well=(1,), depth=3, extracted=1), "extract_5")
    assert legal(state) == (Extract(1), Extract(2), Extract(3))
    assert refusal(state, Extract(4)) == refusals.BrineOutOfReach(3)
    state = do(position("extract_5", depth=2, brine=1, development=1), "extract_5")
    assert refusal(state, Extract(3)) == refusals.NoRoom(Resource.BRINE)
    assert stock(do(state, Extract(2))) == (3, 0, 0)


def test_ss_22_example_6_an_emptied_claim_gives_its_reward_once():
    state = do(position("extract_5", well=(0,), depth=3, extracted=2, development=4), "extract_5")
    assert lines(do(state, Extract(2)))["claims"] == 1
    after = do(state, Extract(3))
    assert lines(after)["claims"] == 1 + 7 and board(after).development == 6
    assert board(after).well == (0,)
    assert "claims" not in lines(do(position(well=(0,), depth=3, extracted=3), "extract"))


def test_ss_139_room_that_a_reward_opens_comes_too_late():
    table = {"well": (0, 2), "depth": 4, "extracted": 4, "development": 0}
    state = do(position("extract_5", **table), "extract_5")
    assert stock(state) == (1, 0, 0) and seen(state).seats[0].capacity == 3
