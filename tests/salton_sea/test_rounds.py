from collections import Counter

import pytest

from tabletop_engines import refusals as shared
from tabletop_engines import (
    salton_sea,
)
from tabletop_engines.salton_sea import GAME, Card, Operation, refusals
from tabletop_engines.salton_sea.actions import (
    Drill,
    Pay,
    Sell,
)
from tests.salton_sea.positions import (
    BLUE,
    RICH,
    board,
    do,
    legal,
    on,
    position,
    round_over,
    seen,
    settled,
)
from tests.support import refusal


def last_turn(hand=RICH, **table):
    return position(hand, idle=1, rival={"idle": 0}, **table)


def test_ss_9_one_engineer_a_turn_clockwise():
    state, order = position(players=4), []
    for _ in range(5):
        order.append(GAME.to_act(state))
        state = do(state, "finance")
    assert order == [0, 1, 2, 3, 0] and board(state).idle == 4


def test_ss_10_a_space_is_blocked_for_its_owner_until_the_round_ends():
    state = do(position(), "drill", "drill")
    assert refusal(state, on("drill")) == refusals.SpaceBlocked(Operation.DRILL)
    assert on("drill") in legal(do(round_over(state), "finance"))


def test_ss_131_a_seat_without_engineers_is_skipped_tiles_and_all():
    state = do(position(rival={"idle": 0, "tiles": (4,)}), "finance")
    assert GAME.to_act(state) == 0 and seen(state).round == 1


def test_ss_98_engineers_and_cards_return_and_the_lead_passes():
    state = do(last_turn("drill_3"), "drill_3", Drill(1))
    view = seen(state)
    assert (view.round, view.first_player, view.to_act) == (2, 1, 1)
    assert view.seats[0].hand == (Card.DRILL_3,) and board(state).idle == board(state, 1).idle == 6


def test_ss_99_spent_contracts_and_research_leave_their_slots():
    table = {
        "contracts": (0, 2),
        "fulfilled": (0,),
        "research": (13, 1, 14),
        "used_research": (13,),
    }
    mine = board(do(last_turn(**table), "finance"))
    assert (mine.contracts, mine.fulfilled) == ((2,), (0,))
    assert (mine.research, mine.used_research) == ((1, 14), (13,))


def test_ss_100_the_lowest_claim_goes():
    state = last_turn()
    view = seen(do(state, "finance"))
    assert view.claims.shown == (state.claims.deck[0], 4, 5, 6) and view.claims.deck_size == 8


def test_ss_101_ss_132_each_row_loses_its_rightmost_card_and_refills():
    state = last_turn(on_offer=(1, 2, 3, None), cash={3: ("sell_3 sign_3 sell_3", 2)})
    after = do(state, "drill")
    first, second = state.research.deck[:2]
    assert after.research.shown == (second, first, 1, 2) and after.research.deck[-1] == 3
    assert after.contracts.shown == (state.contracts.deck[0], 18, 19, 20)
    before, row = state.cash[1], after.cash[1]
    assert row.shown == (before.deck[1], before.deck[0], Card.SELL_3, Card.SIGN_3)
    assert Counter(row.deck[-3:]) == Counter((*before.discards, Card.SELL_3)) and not row.discards


def test_ss_132_a_short_deck_leaves_gaps_on_the_left():
    state = last_turn(contracts_row=(0, 1), fulfilled=tuple(range(2, 22)))
    assert seen(do(state, "drill")).contracts.shown == (None, None, 1, 0)


def test_ss_102_two_closures_end_the_game_with_the_round():
    assert not seen(round_over(position(assets=(8, 7, 7)))).result
    state = settled(do(position(brine=1, assets=(8, 7, 7)), "sell", Sell(BLUE, brine=1)))
    assert seen(state).last_round and not seen(state).result
    assert seen(round_over(state)).result.final and legal(round_over(state)) == ()


def test_ss_129_the_game_ends_when_the_refill_empties_the_claim_deck():
    assert (
        not seen(last_turn(claims_left=2)).last_round and seen(last_turn(claims_left=1)).last_round
    )
    assert not seen(do(last_turn(claims_left=2), "drill")).result
    assert seen(do(last_turn(claims_left=1), "drill")).result


@pytest.mark.parametrize(("players", "rounds"), [(2, 16), (3, 18), (4, 20)])
def test_ss_129_bounds_the_game(players, rounds):
    state = salton_sea.new_game(players=players, seed=1)
    while legal(state):
        state = salton_sea.apply(state, on("finance"))
    assert seen(state).round == rounds


def test_each_action_waits_for_its_own_question():
    paying, placing = do(position(), "develop"), position()
    for action in GAME.action_space(paying):
        if not isinstance(action, Pay):
            assert refusal(paying, action) == shared.NotNow()
    assert refusal(placing, Pay(Card.SELL_1)) == shared.NotNow()
