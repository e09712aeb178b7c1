"""An owner gets what they typed: a value takes effect, or is never shown and is remarked on."""

import pytest
from attrs import evolve

from tabletop_engines import salton_sea
from tabletop_engines.salton_sea import GAME, Card, Effect, Operation, Phase, Resource, refusals
from tabletop_engines.salton_sea.actions import Pay, Process, Repeat, Sell, Sign, TakeClaim
from tabletop_engines.salton_sea.events import PlantDamaged, ResourcesSold
from tests.salton_sea.positions import (
    COMPONENTS,
    RED,
    SHIPPED,
    board,
    do,
    legal,
    money,
    on,
    owed,
    position,
    seen,
    settled,
    stock,
)
from tests.support import load_edited, refusal

BUSY = {"brine": 1, "depth": 1, "drill_damage": 1, "on_offer": (13,)}
"""A board on which each of the ten actions can be done."""
PLAIN_COSTS = {
    "claim": 7,  # $5, in the top slot
    "drill": 0,
    "extract": 0,
    "process": 4,
    "repair": 3,
    "sell": 0,
    "sign": 0,
    "research": 2,
    "shares": 1,
    "develop": 0,
}


def with_space(space, components=COMPONENTS, **fields):
    typed = Effect(Operation(space), **fields)
    effects = tuple(
        typed if each.operation == space else each for each in components.spaces.effects
    )
    return evolve(components, spaces=evolve(components.spaces, effects=effects))


def carried_out(state, space):
    state = do(state, space)
    return do(state, legal(state)[0]) if seen(state).phase is Phase.DETAIL else state


@pytest.mark.parametrize("space", PLAIN_COSTS)
def test_ss_156_any_action_charges_its_fee_less_its_discount_and_does_its_wear(space):
    components = with_space(space, fee=3, discount=1, wear=2)
    state = carried_out(position(components=components, **BUSY), space)
    assert owed(state) == PLAIN_COSTS[space] + 2
    assert board(state).plant_damage == 2


@pytest.mark.parametrize("space", PLAIN_COSTS)
def test_ss_156_an_action_is_open_only_to_a_seat_that_can_pay_its_fee(space):
    least = 5 if space == "claim" else PLAIN_COSTS[space]
    hand = "drill_5 claim_5"
    just = position(hand, components=with_space(space, fee=10 - least), **BUSY)
    assert owed(carried_out(just, space)) == 10
    short = position(hand, components=with_space(space, fee=11 - least), **BUSY)
    assert refusal(short, on(space)) == refusals.CannotAfford(11, 10)


def test_ss_156_a_fee_narrows_the_choice():
    state = do(position("drill_5", components=with_space("process", fee=1), brine=1), "process")
    assert legal(state) == (Process(energy=1, lithium=0),)


def test_ss_156_a_sale_is_paid_for_before_it_is_collected():
    state = position("claim_1", components=with_space("sell", fee=1), brine=1)
    state = do(state, "sell", Sell(RED, brine=1))
    assert seen(state).phase is Phase.PAY
    assert money(settled(state)) == 2


def test_ss_156_wear_stops_at_the_end_of_the_track():
    state = position(components=with_space("drill", wear=3), plant_damage=5)
    assert PlantDamaged(0, 1) in GAME.step(state, on("drill")).events


def begun_without_fees(state, components):
    """Return `state` as a log of revision 1 would leave it, with a set that shows fees."""
    effect = state.effect and components.effect(state.effect.operation)
    state = evolve(state, components=components, effect=effect)
    GAME.check(state)
    return state


def test_ss_157_an_action_begun_before_fees_were_charged_takes_what_there_is():
    state = do(position("claim_5"), "claim")
    state = do(begun_without_fees(state, with_space("claim", fee=2)), TakeClaim(7))
    assert (owed(state), board(state).well) == (5, (7,))
    state = do(position(""), "sign")
    state = do(begun_without_fees(state, with_space("sign", fee=2)), Sign(18))
    assert (seen(state).to_act, board(state).contracts) == (1, (18,))


def test_ss_157_so_does_a_repeat():
    state = do(position("claim_1", occupied=(Operation.DRILL,)), "repeat")
    state = begun_without_fees(state, with_space("drill", fee=2))
    state = do(state, Repeat(Operation.DRILL), Pay(Card.CLAIM_1))
    assert (seen(state).to_act, board(state).depth) == (1, 1)


@pytest.mark.parametrize(("spaces", "stops_at"), [(0, 7), (1, 6), (2, 5), (4, 3)])
def test_ss_138_the_set_says_where_the_plant_stops(spaces, stops_at):
    components = evolve(COMPONENTS, damage=evolve(COMPONENTS.damage, plant_stop_spaces=spaces))
    for damage in range(7):
        state = position(components=components, brine=1, plant_damage=damage)
        assert (on("process") in legal(state)) == (damage < stops_at)
    assert (seen(state).stops_at, seen(state).jams_at) == (stops_at, 5)


@pytest.mark.parametrize(("most", "sold"), [(1, 1), (2, 2), (9, 3)])
def test_ss_153_the_set_says_how_much_gmi_sells(most, sold):
    deck = tuple(evolve(card, actions=(Operation.SELL,)) for card in COMPONENTS.gmi.cards)
    components = evolve(COMPONENTS, gmi=evolve(COMPONENTS.gmi, cards=deck, units_sold=most))
    state = position("", players=1, components=components, rival={"energy": 3, "lithium": 2})
    step = GAME.step(state, on("finance"))
    (sale,) = [event for event in step.events if isinstance(event, ResourcesSold)]
    assert (sale.energy, sale.lithium) == (sold, 0)
    assert stock(step.state, 1) == (0, 3 - sold, 2)


def test_the_settings_may_be_left_out_and_are_then_not_written(tmp_path):
    assert load_edited(GAME, tmp_path, "plant_stop_spaces = 2\n", "") == SHIPPED
    assert load_edited(GAME, tmp_path, "units_sold = 1\n", "") == SHIPPED
    written = str(GAME.to_json(salton_sea.new_game(players=1, seed=1)))
    assert "units_sold" not in written and "plant_stop_spaces" not in written


def test_the_shipped_set_draws_no_remark():
    assert GAME.review_components(SHIPPED) == ()


@pytest.mark.parametrize(
    ("old", "new", "remark"),
    [
        ("key_account = true, ", "", "the box has 11 key accounts, and this set has 10"),
        ("permanent = true, cost = 4, points = 1,", "cost = 4,", "13 permanent cards"),
        ("at_least = 3, points = 7, stars = 1", "points = 7, stars = 3", "5 short-term"),
        ("points = 5, stars = 3", "points = 5, stars = 2", "cards[5].stars: a long-term"),
        ("start = { brine", "start = { cost = 2, brine", "claims.start.cost"),
        ("start = { brine", "start = { deep = true, brine", "claims.start.deep"),
        ('"process", "shares"] }', '"process"], layers = 2 }', "gmi.cards[2].layers"),
        ('"process", "shares"] }', '"process", "sell"] }', "gmi.cards[2].actions"),
        ('"drill", strength = 0,', '"drill", strength = 0, discount = 1,', "[12].effect.discount"),
        ('"claim", strength = 0,', '"claim", strength = 0, fee = 1,', "permanent research for"),
        ("points = [3] }", "points = [3, 4] }", "only the first number"),
        ("points = [0, 1] }", "points = [0, 1, 2] }", "never handles more than 2"),
    ],
)
def test_a_set_that_looks_wrong_loads_with_one_remark(tmp_path, old, new, remark):
    (found,) = GAME.review_components(load_edited(GAME, tmp_path, old, new))
    assert remark in found


TYPED = {
    "strength": 2,
    "fee": 2,
    "discount": 1,
    "ignore": 1,
    "trades": True,
    "lithium_cost": 1,
    "energy_cost": 1,
    "wear": 1,
    "damage_spared": 1,
    "brine_spared": 1,
    "mixes": True,
    "points": (1,),
    "money": (1,),
}


def outcomes(state):
    """Yield the events of every way through the action in hand, paying as it comes."""
    if seen(state).to_act != 0 or seen(state).phase is Phase.AFTER_ACTION:
        return
    moving_money = seen(state).phase in (Phase.PAY, Phase.COLLECT, Phase.FEE)
    for action in legal(state)[: 1 if moving_money else None]:
        step = GAME.step(state, action)
        yield step.events
        yield from outcomes(step.state)


def played_and_shown(space, components):
    rocky = {"well": (1,), "depth": 2, "extracted": 0, "brine": 2, "drill_damage": 2}
    occupied = () if space != "repeat" else (Operation.DRILL,)
    state = position(components=components, on_offer=(13,), occupied=occupied, **rocky)
    step = GAME.step(state, on(space))
    return [step.events, *outcomes(step.state)], GAME.describe(on(space), seen(state))


@pytest.mark.parametrize("space", [*PLAIN_COSTS, "finance", "repeat"])
def test_each_field_of_an_effect_changes_play_or_is_unseen_and_remarked_on(space):
    base = {"strength": 2} if space in ("drill", "shares") else {}
    plain = with_space(space, **base)
    play, label = played_and_shown(space, plain)
    for name, value in TYPED.items():
        components = with_space(space, **base | {name: 3 if name in base else value})
        remarks = set(GAME.review_components(components)) - set(GAME.review_components(plain))
        typed_play, typed_label = played_and_shown(space, components)
        if remarks:
            assert all(f".{name}: " in remark for remark in remarks)
            assert (typed_play, typed_label) == (play, label), name
        else:
            assert typed_play != play, name


def test_a_field_that_takes_two_units_is_idle_unless_research_can_add_one():
    mixing = with_space("shares", mixes=True)  # No research adds a share.
    assert GAME.review_components(mixing) == (
        "spaces.effects[8].mixes: this has no effect on shares",
    )
    assert GAME.describe(on("shares"), seen(position(components=mixing))) == "Board: Shares 1"
    assert GAME.review_components(with_space("drill", trades=True)) == ()  # SS-71 adds a layer.


def test_the_other_product_has_no_price_on_a_card_that_makes_only_one():
    components = with_space("process", only=Resource.ENERGY, lithium_cost=1)
    assert "spaces.effects[3].lithium_cost" in " ".join(GAME.review_components(components))
