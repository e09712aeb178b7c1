import pytest

from tabletop_engines.carburetor import (
    GAME,
    Entry,
    Fuel,
    Reason,
    events,
    refusals,
)
from tabletop_engines.carburetor.actions import (
    Build,
    BuyProspector,
    Clean,
    Dump,
    EndActions,
    EndTurn,
    Move,
    Place,
    Ransom,
    Refuel,
    RefuelAll,
)
from tests.carburetor.positions import (
    COAL,
    NUCLEAR,
    OIL,
    SOLAR,
    WIND,
    begin,
    cash,
    components,
    crew,
    hexes,
    markers,
    plant,
    position,
    rigged,
    see,
    shopping,
)
from tests.support import play, refusal

AWAY = [(0, 0)]
WORKS = [
    plant(OIL, (2, 1)),
    plant(OIL, (2, 2), fuel=1),
    plant(OIL, (2, 3)),
    plant(OIL, (2, 4), owner=1),
    plant(COAL, (3, 1)),
    plant(SOLAR, (1, 1)),
]


def loads(state):
    return {each.hexes[0]: each.fuel for each in see(state).plants if each.fuel}


def test_ca_34_fuel_goes_only_where_there_is_room_at_the_markers_price():
    state = shopping(plants=WORKS, markers=markers(oil=7))
    assert hexes(state, Refuel) == {(2, 1), (2, 3), (3, 1)}
    assert refusal(state, Refuel((2, 2))) == refusals.NoRoomForFuel((2, 2))
    assert refusal(state, Refuel((1, 1))) == refusals.NoRoomForFuel((1, 1))
    assert refusal(state, Refuel((2, 4))) == refusals.NotYourPlant(1)
    assert refusal(state, Refuel((4, 4))) == refusals.NoPlantThere((4, 4))
    assert refusal(state, RefuelAll(NUCLEAR)) == refusals.NothingToRefuel(NUCLEAR)
    state = play(state, Refuel((2, 3)))
    assert cash(state) == 93 and loads(state) == {(2, 2): 1, (2, 3): 1}


@pytest.mark.parametrize(
    ("money", "filled", "left"), [(100, [(2, 1), (2, 3)], 90), (9, [(2, 1)], 4)]
)
def test_refuel_all_fills_plants_in_order_while_cash_lasts(money, filled, left):
    state = play(shopping(plants=WORKS, cash=money), RefuelAll(OIL))
    assert loads(state) == dict.fromkeys([(2, 2), *filled], 1) and cash(state) == left


def test_ca_41_fuel_is_not_bought_on_credit():
    state = shopping(plants=WORKS, cash=4)
    assert (
        refusal(state, Refuel((2, 1)))
        == refusal(state, RefuelAll(OIL))
        == refusals.CannotAfford(5, 4)
    )


@pytest.mark.parametrize(("level", "exploited"), [(-2, []), (1, [Fuel.OIL] * 2)])
def test_ca_42_buying_never_earns_money(level, exploited):
    state = shopping(
        [], AWAY, plants=WORKS, cash=0, markers=markers(oil=level), exploited=exploited
    )
    state = play(rigged(state, 1, "sun"), RefuelAll(OIL))
    assert cash(state) == 0 and len(loads(state)) == 3


def test_ca_44_a_new_plant_is_fuelled_at_once_up_to_its_capacity():
    state = position([(2, 1)], AWAY, components=components(coal=3))
    state = play(state, Build(0, COAL), EndActions(), Refuel((2, 1)))
    assert loads(play(rigged(state, 1, "sun"), RefuelAll(COAL))) == {(2, 1): 3}


def test_ca_35_a_prospector_costs_500_and_goes_on_any_land():
    assert refusal(shopping(cash=499), BuyProspector()) == refusals.CannotAfford(500, 499)
    state = play(shopping(AWAY, cash=1000), BuyProspector())
    assert hexes(state, Place) == set(see(state).land)
    state = play(state, Place((0, 7)))
    assert (cash(state), crew(state)) == (500, [(0, 0), (0, 7)])


@pytest.mark.parametrize("hostages", [0, 2])
def test_ca_35_ca_43_six_at_most_hostages_included(hostages):
    state = shopping(AWAY * (6 - hostages), cash=1000, hostages=hostages)
    assert refusal(state, BuyProspector()) == refusals.TooManyProspectors()


def test_ca_58_one_prospector_a_turn_and_any_number_of_ransoms():
    state = shopping(AWAY, cash=(2000, 0), hostages=2)
    state = play(state, BuyProspector(), Place((0, 7)))
    assert refusal(state, BuyProspector()) == refusals.AlreadyHired()
    state = play(state, Ransom(), Place((2, 1)), Ransom())
    state = play(rigged(state, 1, "sun"), Place((2, 2)))  # Seat 1 has nothing to decide.
    assert see(state).round == 2
    assert cash(play(state, EndActions(), BuyProspector())) == 2000 - 2 * 500 - 2 * 200


def test_ca_13_a_ransom_is_200():
    assert refusal(shopping(cash=200), Ransom()) == refusals.NoHostage()
    assert refusal(shopping(cash=199, hostages=1), Ransom()) == refusals.CannotAfford(200, 199)
    state = play(shopping(AWAY * 4, cash=400, hostages=2), Ransom(), Place((2, 1)))
    assert (cash(state), cash(state, 1), see(state).seats[0].hostages) == (200, 0, 1)
    assert crew(state)[-1] == (2, 1)


@pytest.mark.parametrize("purchase", [BuyProspector(), Ransom()])
def test_ca_51_a_bought_or_ransomed_prospector_first_acts_next_turn(purchase):
    state = play(shopping([], AWAY, cash=2000, hostages=1), purchase, Place((2, 1)))
    assert refusal(state, Move(0, (2, 2))).code == "not_now"
    for action in (EndTurn(), EndActions()):
        state = play(rigged(state, 1, "sun"), action)
    assert crew(play(state, Move(0, (2, 2)))) == [(2, 2)]


def test_ca_36_the_sheet_lists_the_turns_payments_and_their_net():
    works = [plant(WIND, (0, 0)), plant(WIND, (0, 1)), plant(COAL, (2, 1), fuel=1)]
    state = begin([(2, 2)], AWAY, plants=works).state
    state = play(state, Dump((2, 2)), Clean(0), Build(0, OIL), RefuelAll(OIL))
    assert see(state).sheet == (
        Entry(5, Reason.PRODUCTION, WIND),
        Entry(5, Reason.PRODUCTION, COAL),
        Entry(-2, Reason.CLEANING, None),
        Entry(-12, Reason.BUILDING, OIL),
        Entry(-5, Reason.FUEL, OIL),
    )
    assert see(state).net == cash(state) - 100 == -9
    step = GAME.step(rigged(state, 1, "sun"), EndTurn())
    assert step.events[0] == events.TurnEnded(0, -9) and see(step.state).sheet == ()
