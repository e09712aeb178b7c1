"""The bots, mostly `bots.strong` on set positions. Strength is measured in the benchmarks."""

import pytest
from attrs import evolve

from tabletop_engines import Match
from tabletop_engines.bots import hints, play_out, random_bot, strong
from tabletop_engines.salton_sea import GAME, Card, Operation, Phase, Resource
from tabletop_engines.salton_sea._bot.payments import payment
from tabletop_engines.salton_sea._bot.plans import Planner
from tabletop_engines.salton_sea._bot.prospects import Judge, prospect, shipped_judge
from tabletop_engines.salton_sea._bot.tactics import order
from tabletop_engines.salton_sea.actions import Fulfil, Intensify, Place, PlayCard, Sell, TakeCard
from tests.salton_sea.positions import (
    BLUE,
    COMPONENTS,
    ORANGE,
    board,
    do,
    legal,
    lines,
    on,
    position,
    seen,
)
from tests.salton_sea.test_own_components import with_space
from tests.support import pick

STRONG = strong(GAME)
ENGINEERS = 6  # In a set position.
OUT_OF_REACH = (0, 2, 3, 4, 8)  # Objectives.


def last_turns(hand, turns=1, **table):
    """The claim deck is empty, so this round is the last; the rival has had all its turns."""
    spent = {"occupied": (on("finance").space,) * ENGINEERS}
    used = (on("finance").space,) * (ENGINEERS - turns)
    return position(hand, claims_left=0, rival=spent, occupied=used, goals=OUT_OF_REACH, **table)


def played_out(state):
    while state.result is None:
        state = do(state, pick(STRONG, state))
    return state


def test_its_last_engineer_fulfils_a_contract():
    """A lithium scores 5 in stock; delivered, it scores 5 and spares a penalty of 2."""
    assert pick(STRONG, last_turns("", lithium=1, contracts=(4,))) == Fulfil(4)


def test_it_sells_to_the_best_buyer_at_the_end():
    """Blue pays $4 for a brine, so two make $8, and $9 with the card: 6 points for 2."""
    state = last_turns("sell_1", brine=2)
    assert pick(STRONG, state) == on("sell_1")
    assert pick(STRONG, do(state, "sell_1")) == Sell(BLUE, brine=2)


def test_it_intensifies_at_the_end_only_where_the_product_outweighs_the_damage():
    """From a sound plant, energy makes 3 points for damage of 3, and lithium 5 for 5. From
    space 4 the track has only 4 more points to take, which lithium alone is worth."""
    state = do(last_turns("claim_3 claim_1", brine=1, plant_damage=4), "process")
    state = do(state, legal(state)[0])
    while seen(state).phase is not Phase.INTENSIFY:
        state = do(state, legal(state)[0])
    assert pick(STRONG, state) == Intensify(Resource.LITHIUM)


def test_it_signs_a_contract_that_it_has_just_the_turns_to_fulfil():
    """Contract 1 pays 9 points, $5 and two shares for stock that is worth 10."""
    table = {"brine": 2, "energy": 1, "lithium": 1, "contracts_row": (1, 19, 20, 21)}
    assert lines(played_out(last_turns("", turns=2, **table)))["contracts"] == 9
    assert board(played_out(last_turns("", turns=1, **table))).contracts == ()


def test_with_no_turns_left_a_prospect_is_the_score():
    table = {"brine": 2, "lithium": 1, "shares": (1, 2, 0), "plant_damage": 2, "contracts": (4,)}
    state = last_turns("claim_5 sell_3", research=(9, 11), **table)
    state = evolve(state, seats=(evolve(state.seats[0], idle=0), state.seats[1]))
    ours, theirs = GAME.score(state).points
    assert prospect(state, 0).points == ours
    assert shipped_judge().lead(state, 0) == ours - theirs


@pytest.mark.parametrize(
    ("weights", "paid"),
    [
        ({}, "extract_3"),
        ({"extract_3": 9}, "claim_1 drill_1 sell_1"),
        ({"extract_3": 9, "sell_1": 9}, "repair_5"),
    ],
)
def test_it_pays_exactly_unless_that_costs_a_card_that_it_needs(weights, paid):
    state = do(position("claim_1 drill_1 sell_1 extract_3 repair_5"), "develop")
    assert payment(state, 0, weights) == tuple(map(Card, paid.split()))


def test_it_collects_a_card_for_an_action_that_it_lacks():
    cash = {3: ("drill_3 extract_3 sell_3 claim_3", 0), 1: ("", 0)}
    state = do(position("sell_5", brine=1, cash=cash), "sell", Sell(ORANGE, brine=1))
    judge = Judge({"sell_3": [9] * 5, "sell_5": [9] * 5, "extract_3": [2] * 5})
    assert Planner(judge, state, 0).worth_trying(state, legal(state)) == [TakeCard(3, 1)]


def test_hints_rank_the_sales_by_their_price():
    """Red and orange pay $7 for energy, and blue $5: with $2 in hand, 6 points against 4."""
    state = do(last_turns("claim_1 claim_1", energy=1), "sell")
    advice = [hint.action for hint in hints(GAME, seen(state))]
    assert advice[-1] == Sell(BLUE, energy=1) and len(advice) == 3


def planner(view, actions, rng):
    return order(view, actions, rng)[0]


@pytest.mark.parametrize("players", [1, 3])
def test_it_plays_an_owners_components_from_any_part_of_the_legal_actions(players):
    free = with_space("process", COMPONENTS, lithium_cost=0, energy_cost=0, fee=1, wear=1)

    def fettered(view, actions, rng):
        listed = tuple(rng.sample(actions, rng.randint(1, len(actions))))
        action = (STRONG if view.round == 3 else planner)(view, listed, rng)
        assert action in listed
        return action

    opening = Match.start(GAME, GAME.new_game(players=players, seed=1, components=free))
    assert play_out(opening, [fettered, random_bot, random_bot][:players], seed=1).state.result


def test_the_plain_bot_beats_random_play_and_uses_all_thirteen_actions():
    used = set()
    for seed in range(10):
        opening = Match.start(GAME, GAME.new_game(players=2, seed=seed))
        match = play_out(opening, [GAME.bot, random_bot], seed=seed)
        assert GAME.score(match.state).winners == (0,)
        for action in (step.action for step in match.steps if step.seat == 0):
            match action:
                case Place(space):
                    used.add(space)
                case PlayCard(card):
                    used.add(card.operation)
                case Fulfil():
                    used.add(Operation.FULFIL)
    assert len(used) == 13
