import pytest

from tabletop_engines import carburetor
from tabletop_engines.carburetor import refusals
from tabletop_engines.carburetor.actions import (
    Build,
    BuildFusion,
    BuyProspector,
    EndActions,
    Move,
    MoveTerrorist,
    Place,
)
from tests.carburetor.positions import (
    EAST,
    FUSION,
    OIL,
    TRIANGLE,
    WEST,
    begin,
    black,
    cash,
    plant,
    position,
    see,
)
from tests.support import codes, play, refusal

HOME = [(4, 7)]


@pytest.mark.parametrize(
    ("origin", "ends"),
    [
        ((3, 2), [(2, 3), (3, 3), (4, 3), (4, 2), (3, 1), (2, 2)]),
        ((2, 2), [(1, 2), (2, 3), (3, 2), (3, 1), (2, 1), (1, 1)]),
    ],
)
def test_ca_6_a_terrorist_steps_in_the_direction_of_the_die(origin, ends):
    for die, end in enumerate(ends, 1):
        assert see(begin(HOME, terrorists=[origin], die=die).state).terrorists == (end,)


def test_ca_6_the_player_must_pick_one_and_only_it_moves():
    state = begin(HOME, terrorists=[(2, 1), (2, 1), (3, 3)], die=EAST).state
    assert carburetor.legal_actions(state) == (MoveTerrorist((2, 1)), MoveTerrorist((3, 3)))
    assert refusal(state, MoveTerrorist((2, 2))) == refusals.NoTerroristThere((2, 2))
    assert see(play(state, MoveTerrorist((2, 1)))).terrorists == ((2, 1), (2, 2), (3, 3))


@pytest.mark.parametrize("lair", [(4, 1), (2, 0)])
def test_ca_6_ca_54_one_that_faces_the_sea_may_be_picked_and_stays(lair):
    state = begin(HOME, terrorists=[lair, (4, 3)], die=WEST).state
    assert see(play(state, MoveTerrorist(lair))).terrorists == (lair, (4, 3))


@pytest.mark.parametrize(("hole", "hex"), [(2, (0, 5)), (4, (0, 7)), (6, (0, 8))])
def test_ca_11_a_card_brings_a_terrorist_to_its_hole(hole, hex):
    assert see(begin(HOME, card=f"terrorist_{hole}").state).terrorists == (hex,)


def test_ca_12_ca_14_it_destroys_a_plant_with_its_fuel_and_leaves():
    works = [plant(OIL, (2, 2), fuel=1)]
    state = begin([(2, 3)], plants=works, terrorists=[(2, 1)], die=EAST).state
    assert (see(state).plants, see(state).terrorists, cash(state)) == ((), (), 100)
    assert see(play(state, Move(0, (2, 2)), Build(0, OIL))).plant_at((2, 2)).fuel == 0


def test_ca_13_ca_14_it_takes_a_hostage_and_leaves():
    view = see(begin(HOME, [(2, 2)], terrorists=[(2, 1)], die=EAST).state)
    assert (view.seats[1].prospectors, view.seats[1].hostages, view.terrorists) == ((), 1, ())


def test_ca_53_an_attack_covers_a_whole_fusion_plant_and_spares_nobody():
    works = [plant(FUSION, *TRIANGLE, owner=1)]
    crews = [(3, 3), *HOME], [(2, 3), (3, 2), (3, 2)]
    view = see(begin(*crews, plants=works, terrorists=[(2, 2)], die=EAST).state)
    assert view.plants == () and [seat.hostages for seat in view.seats] == [1, 3]


def test_ca_53_waste_mines_and_terrorists_are_no_targets():
    state = begin(HOME, waste=[black((1, 3))], terrorists=[(1, 2), (1, 3)], die=EAST).state
    view = see(play(state, MoveTerrorist((1, 2))))
    assert view.terrorists == ((1, 3), (1, 3)) and view.waste == (black((1, 3)),)


def test_ca_54_nothing_goes_where_a_terrorist_stands():
    there = refusals.TerroristThere((3, 3))
    state = position([(2, 3)], cash=500, terrorists=[(3, 3)])
    assert refusal(state, Move(0, (3, 3))) == refusal(state, BuildFusion(0, 3)) == there
    assert refusal(play(state, EndActions(), BuyProspector()), Place((3, 3))) == there


def test_ca_55_a_new_terrorist_attacks_whoever_is_in_its_hole():
    view = see(begin(HOME, [(0, 5)], card="terrorist_2").state)
    assert view.seats[1].hostages == 1 and view.terrorists == ()


def test_ca_55_there_are_ten_and_a_spent_one_can_return():
    ten = {"terrorists": [(2, 1)] * 10, "die": EAST, "card": "terrorist_2"}
    assert (0, 5) not in see(begin(HOME, **ten).state).terrorists
    assert see(begin(HOME, [(2, 2)], **ten).state).terrorists == ((0, 5), *[(2, 1)] * 9)


def test_ca_56_one_roll_serves_the_terrorist_and_the_card():
    step = begin(HOME, terrorists=[(2, 2)], die=WEST, card="up")
    assert codes(step).count("die_rolled") == 1
    assert (see(step.state).terrorists, see(step.state).markers.wind) == (((2, 1),), 1)
