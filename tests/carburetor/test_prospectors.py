import pytest

from tabletop_engines import carburetor
from tabletop_engines.carburetor import GAME, Fuel, Terrain, refusals
from tabletop_engines.carburetor.actions import (
    Build,
    BuildFusion,
    Clean,
    Corrupt,
    Demolish,
    Dump,
    EndActions,
    Exploit,
    Kidnap,
    Move,
    Place,
    Refuel,
)
from tests.carburetor.positions import (
    BLACK,
    COAL,
    FUSION,
    HYDRO,
    NUCLEAR,
    OIL,
    SOLAR,
    TRIANGLE,
    WHITE,
    WIND,
    begin,
    black,
    cash,
    crew,
    hexes,
    plant,
    position,
    rigged,
    see,
    white,
)
from tests.support import offered, play, refusal

AROUND_THE_TRIANGLE = {(1, 2), (1, 3), (2, 2), (2, 4), (3, 1), (3, 4), (4, 2), (4, 3), (4, 4)}


def test_deep_water_is_named_in_the_phase_that_could_use_the_hex():
    state = position([(4, 1)])
    assert refusal(state, Move(0, (4, 0))) == refusals.DeepWater((4, 0))
    assert refusal(state, Place((4, 0))).code == refusal(state, Dump((4, 0))).code == "not_now"
    state = begin([(4, 1)], plants=[plant(COAL, (2, 1), fuel=1)]).state
    assert refusal(state, Dump((20, 20))) == refusals.DeepWater((20, 20))


def test_a_view_has_no_prospector_for_a_seat_that_is_not_there():
    view = see(position([(4, 1)], [(2, 1)]))
    assert view.prospector(1, 0).hex == (2, 1)
    assert view.prospector(2, 0) is view.prospector(-1, 0) is None


def test_ca_26_each_prospector_has_two_actions():
    state = play(position([(2, 1), (2, 6)], [(0, 0)]), Move(0, (2, 2)), Move(0, (2, 3)))
    assert [each.actions_left for each in see(state).seats[0].prospectors] == [0, 2]
    assert refusal(state, Move(0, (2, 4))) == refusals.NoActionsLeft(0)
    assert refusal(state, Move(2, (2, 4))) == refusals.NoSuchProspector(2)
    assert GAME.to_act(play(rigged(state, 1, "sun"), Move(1, (2, 7)), Move(1, (2, 8)))) == 1


def test_ca_27_a_move_goes_to_adjacent_land():
    state = position([(4, 1)])
    assert hexes(state, Move) == {(3, 0), (3, 1), (4, 2)}
    assert refusal(state, Move(0, (4, 3))) == refusals.NotAdjacent((4, 3))
    assert crew(play(state, Move(0, (3, 0)))) == [(3, 0)]


@pytest.mark.parametrize(
    ("hex", "kinds"),
    [
        ((2, 1), {COAL, OIL, NUCLEAR}),
        ((1, 1), {SOLAR}),
        ((0, 0), {WIND}),
        ((0, 1), {WIND}),
        ((2, 5), {HYDRO}),
        ((1, 4), set()),
        ((0, 5), set()),
    ],
)
def test_ca_28_each_terrain_takes_its_own_plants(hex, kinds):
    state = position([hex])
    assert {action.kind for action in offered(state, Build)} == kinds
    for kind in {COAL, OIL, NUCLEAR, SOLAR, WIND, HYDRO} - kinds:
        assert refusal(state, Build(0, kind)) == refusals.WrongTerrain(
            kind, see(state).terrain(hex)
        )


def test_ca_28_nothing_is_built_on_a_plant_a_mine_or_waste():
    state = position([(2, 1), (4, 1), (2, 2)], plants=[plant(OIL, (2, 1))], waste=[white((2, 2))])
    assert [refusal(state, Build(slot, COAL)) for slot in range(3)] == [
        refusals.PlantThere((2, 1)),
        refusals.MineThere((4, 1)),
        refusals.WasteThere((2, 2), WHITE),
    ]


def test_ca_29_only_the_owner_demolishes_and_the_fuel_is_lost():
    works = [plant(NUCLEAR, (2, 1), fuel=1), plant(COAL, (2, 2), owner=1)]
    state = position([(2, 1), (2, 2), (2, 3)], plants=works)
    assert refusal(state, Demolish(1)) == refusals.NotYourPlant(1)
    assert refusal(state, Demolish(2)) == refusals.NoPlantThere((2, 3))
    state = play(state, Demolish(0))
    assert cash(state) == 95 and see(state).plant_at((2, 1)) is None
    assert see(play(state, Build(0, COAL))).plant_at((2, 1)).fuel == 0


@pytest.mark.parametrize(
    ("pile", "cost"), [(black((2, 1)), 2), (black((2, 1), 2), 2), (white((2, 1), 3), 5)]
)
def test_ca_30_cleaning_clears_the_whole_hex(pile, cost):
    state = play(position([(2, 1)], waste=[pile]), Clean(0))
    assert (cash(state), see(state).waste) == (100 - cost, ())
    assert refusal(state, Clean(0)) == refusals.NoWasteThere((2, 1))


def test_ca_31_each_exploitation_takes_1_off_its_fuel_for_this_turn():
    state = position([(4, 1), (1, 2), (2, 1)], [(0, 0)], plants=[plant(OIL, (2, 1))])
    assert refusal(state, Exploit(2)) == refusals.NoMineThere((2, 1))
    state = play(state, Exploit(0), Exploit(0), Exploit(1), EndActions())
    assert [see(state).prices.of(fuel) for fuel in Fuel] == [2, 3, 3]
    state = play(rigged(state, 1, "sun"), Refuel((2, 1)))
    assert cash(state) == 97 and [see(state).prices.of(fuel) for fuel in Fuel] == [2, 5, 4]


def test_ca_32_corruption_pays_the_bank_double_and_takes_plant_and_fuel():
    state = position([(2, 1), (2, 2)], plants=[plant(OIL, (2, 1), owner=1, fuel=1)])
    assert refusal(state, Corrupt(1)) == refusals.NoPlantThere((2, 2))
    state = play(state, Corrupt(0))
    (taken,) = see(state).plants
    assert (cash(state), cash(state, 1), taken.owner, taken.fuel) == (76, 0, 0, 1)
    assert refusal(state, Corrupt(0)) == refusals.AlreadyYours()


def test_ca_33_ca_43_a_kidnapping_removes_a_rival_for_good_and_frees_its_piece():
    state = position([(2, 1), (2, 1)], [(0, 0), (2, 1), (2, 1)], [(2, 2)], cash=600)
    assert offered(state, Kidnap) == [Kidnap(0, 1), Kidnap(1, 1)]
    assert refusal(state, Kidnap(0, 0)) == refusals.NobodyToKidnap(0)
    assert refusal(state, Kidnap(0, 2)) == refusals.NobodyToKidnap(2)
    me, victim, _ = see(play(state, Kidnap(0, 1))).seats
    assert (me.cash, victim.cash, victim.hostages) == (100, 0, 0)
    assert [each.slot for each in victim.prospectors] == [0, 2]


@pytest.mark.parametrize(
    ("action", "cost"),
    [
        (Build(0, OIL), 12),
        (BuildFusion(0, 3), 300),
        (Demolish(1), 5),
        (Corrupt(2), 24),
        (Clean(3), 5),
        (Kidnap(0, 1), 500),
    ],
)
def test_ca_41_what_cannot_be_paid_cannot_be_done(action, cost):
    def holding(money):
        works = [plant(NUCLEAR, (2, 6)), plant(OIL, (2, 7), owner=1)]
        ours = [(2, 3), (2, 6), (2, 7), (1, 4)]
        return position(ours, [(2, 3)], cash=money, plants=works, waste=[white((1, 4))])

    assert refusal(holding(cost - 1), action) == refusals.CannotAfford(cost, cost - 1)
    assert action in carburetor.legal_actions(holding(cost))
    assert cash(play(holding(cost), action)) == 0


def test_ca_48_fusion_takes_three_hexes_that_meet_at_a_corner():
    state = position([(3, 2)], cash=300)
    sites = [see(play(state, BuildFusion(0, corner))).plants[0].hexes for corner in range(6)]
    ring = [(2, 2), (2, 3), (3, 3), (4, 3), (4, 2), (3, 1), (2, 2)]
    assert list(map(set, sites)) == [{(3, 2), *ring[corner : corner + 2]} for corner in range(6)]


def test_ca_48_each_of_the_three_must_be_fit_to_build_on():
    state = position([(3, 1), (4, 4)], cash=300, waste=[black((2, 2))])
    assert offered(state, BuildFusion) == [BuildFusion(0, 2), BuildFusion(1, 0), BuildFusion(1, 5)]
    assert refusal(state, BuildFusion(0, 0)) == refusals.WasteThere((2, 2), BLACK)
    assert refusal(state, BuildFusion(0, 3)) == refusals.MineThere((4, 1))
    assert refusal(state, BuildFusion(1, 3)) == refusals.WrongTerrain(FUSION, Terrain.COAST)


def test_ca_21_a_fusion_plant_is_one_space_with_nine_exits():
    state = position([(2, 3)], plants=[plant(FUSION, *TRIANGLE, owner=1)])
    assert hexes(state, Move) == AROUND_THE_TRIANGLE
    assert refusal(state, Move(0, (3, 3))) == refusals.NotAdjacent((3, 3))
    assert crew(play(state, Move(0, (4, 2)))) == [(4, 2)]


def test_ca_48_prospectors_on_a_fusion_plant_are_together_but_keep_their_hexes():
    state = position(
        [(3, 3), (3, 2)], [(2, 3)], cash=1200, plants=[plant(FUSION, *TRIANGLE, owner=1)]
    )
    state = play(state, Kidnap(0, 1), Corrupt(0), Demolish(1))
    assert (crew(state), crew(state, 1), see(state).plants) == ([(3, 3), (3, 2)], [], ())


def test_ca_50_actions_interleave_and_rivals_hinder_nothing():
    works = [plant(COAL, (2, 2), owner=1)]
    ours, theirs = [(2, 1), (1, 3)], [(2, 1), (2, 2), (1, 3)]
    state = position([*ours, (2, 3)], theirs, plants=works, waste=[black((1, 4))])
    state = play(state, Build(0, OIL), Exploit(1), Move(2, (2, 2)), Move(1, (1, 4)), Corrupt(2))
    assert crew(state) == [(2, 1), (1, 4), (2, 2)] and cash(state) == 100 - 12 - 10


def test_ca_50_unused_actions_lapse():
    state = position([(2, 1)], [(0, 0)])
    for _ in range(2):
        state = play(rigged(state, 1, "sun"), EndActions())
    assert see(state).seats[0].prospectors[0].actions_left == 2
