import pytest

from tabletop_engines.carburetor import (
    GAME,
    Phase,
    events,
    refusals,
)
from tabletop_engines.carburetor.actions import (
    Build,
    BuildFusion,
    Demolish,
    Dump,
    DumpRest,
    EndActions,
    Exploit,
    RefuelAll,
    Skip,
    SkipRest,
)
from tests.carburetor.positions import (
    BLACK,
    COAL,
    FUSION,
    HYDRO,
    MAP,
    NUCLEAR,
    OIL,
    RIVERS,
    SOLAR,
    TRIANGLE,
    WHITE,
    WIND,
    begin,
    black,
    cash,
    components,
    hexes,
    markers,
    plant,
    position,
    rigged,
    see,
    told,
    white,
)
from tests.support import play, refusal

HOME = [(0, 8)]
WESTERN_PLAIN = {(row, column) for row in (2, 3, 4) for column in (1, 2, 3, 4)}
MOUNTAINS = {(0, 3), (0, 4), (0, 6), *((1, column) for column in range(3, 9)), (2, 8)}
RIVER = {(2, 5), (3, 5), (4, 5), (4, 6), (5, 5)}
WESTERN_SHORE = {(0, 1), (1, 0), (2, 0), (3, 0), (5, 3), (0, 2), (1, 1), (1, 2)}
WESTERN_REACH = WESTERN_PLAIN | MOUNTAINS | RIVER | WESTERN_SHORE


def income(*plants, **changes):
    return cash(begin(HOME, plants=plants, cash=0, **changes).state)


def burning(kind=COAL, crews=(HOME,), also=(), **changes):
    return begin(*crews, plants=[plant(kind, (2, 1), fuel=1), *also], **changes).state


def all_full_but(*spared):
    return [black(hex, 2) for hex in WESTERN_REACH - set(spared)]


@pytest.mark.parametrize(
    ("kind", "site", "price", "cost", "demolition", "net", "turns"),
    [
        (COAL, (2, 3), 2, 5, 2, 3, 2),
        (OIL, (2, 3), 5, 12, 2, 5, 3),
        (NUCLEAR, (2, 3), 3, 50, 5, 12, 5),
        (SOLAR, (1, 1), 0, 10, 3, 1, 10),
        (WIND, (2, 0), 0, 20, 2, 2, 10),
        (WIND, (0, 0), 0, 20, 2, 3, 7),
        (HYDRO, (3, 5), 0, 40, 4, 6, 7),
        (FUSION, (2, 3), 0, 300, 15, 50, 6),
    ],
)
def test_ca_18_the_pay_back_table(kind, site, price, cost, demolition, net, turns):
    state = position([site], HOME, cash=400, markers=markers(uranium=3))
    state = play(state, BuildFusion(0, 3) if kind is FUSION else Build(0, kind))
    assert cash(state) == 400 - cost and cash(play(state, Demolish(0))) == 400 - cost - demolition
    balances = []
    for _ in range(turns):
        # Prices hold still: rain rises and falls back, or the sun does for a dam.
        card = "sun" if kind is HYDRO else "rain"
        state = play(rigged(state, 4, card), EndActions(), *[RefuelAll(kind)] * bool(price))
        state = play(rigged(state, 1, card), EndActions(), *[DumpRest()] * bool(price))
        balances.append(cash(state) - 400)
    assert balances == [net * turn - cost for turn in range(1, turns + 1)]
    assert balances[-2] < 0 <= balances[-1]


def test_ca_19_wind_gains_1_on_a_peninsula():
    assert (income(plant(WIND, (0, 1))), income(plant(WIND, (0, 0)))) == (2, 3)


@pytest.mark.parametrize(("sun", "paid"), [(0, 1), (2, 3), (-1, 0), (-2, 0)])
def test_ca_46_the_solar_example(sun, paid):
    assert income(plant(SOLAR, (1, 1)), markers=markers(sun=sun)) == paid


def test_ca_46_each_renewable_has_its_own_weather_and_fusion_none():
    weather = markers(sun=5, wind=-2, rain=3)
    works = [
        plant(WIND, (0, 0)),
        plant(WIND, (0, 1)),
        plant(FUSION, *TRIANGLE),
        plant(HYDRO, (2, 5)),
    ]
    assert [each.output for each in see(position(plants=works, markers=weather)).plants] == [
        1,
        0,
        50,
        9,
    ]
    assert income(*works, markers=weather) == 60


def test_ca_20_a_dam_upstream_leaves_2_and_the_unbuilt_hexes():
    dams = [plant(HYDRO, hex) for hex in [(2, 5), (3, 5), (5, 5)]]
    assert [each.output for each in see(position(plants=dams)).plants] == [6, 2, 4]


def test_ca_47_any_dam_counts_and_so_does_every_free_hex_up_to_each_source():
    dams = [plant(HYDRO, (5, 5)), plant(HYDRO, (4, 5), owner=1)]
    assert income(*dams, waste=[black((3, 5))], markers=markers(rain=2)) == 2 + 3 + 2
    assert income(plant(HYDRO, (4, 5)), plant(HYDRO, (4, 6), owner=1)) == 6


def test_ca_47_a_dam_upstream_never_raises_the_yield():
    river = tuple((6, column) for column in range(9))
    long = components([*MAP, "r r r r r r r r r"], (*RIVERS, river))
    dams = [plant(HYDRO, (6, 8)), plant(HYDRO, (6, 0), owner=1)]
    assert income(*dams, components=long, markers=markers(rain=1)) == 7


@pytest.mark.parametrize(
    ("kind", "paid", "waste"), [(COAL, 5, black), (OIL, 10, black), (NUCLEAR, 15, white)]
)
def test_ca_22_a_plant_pays_by_turning_its_pastille_into_waste(kind, paid, waste):
    assert income(plant(kind, (2, 1))) == 0
    view = see(play(burning(kind), Dump((1, 4))))
    assert (view.seats[0].cash, view.waste, view.plants[0].fuel) == (
        100 + paid,
        (waste((1, 4)),),
        0,
    )


def test_ca_22_with_no_room_for_waste_the_fuel_stays():
    step = begin(HOME, plants=[plant(COAL, (2, 1), fuel=1)], waste=all_full_but((2, 1)))
    assert told(step, "plants_idled") == [events.PlantsIdled(0, ((2, 1),), True)]
    assert cash(step.state) == 100 and see(step.state).plants[0].fuel == 1


def test_ca_23_a_hex_takes_two_black_or_three_white_and_no_plant():
    piles = [black((3, 1)), black((3, 2), 2), white((3, 3), 2), white((3, 4), 3)]
    coal, nuclear = burning(COAL, waste=piles), burning(NUCLEAR, waste=piles)
    assert refusal(coal, Dump((2, 1))) == refusals.PlantThere((2, 1))
    assert refusal(coal, Dump((3, 2))) == refusals.HexFull((3, 2), 2)
    assert refusal(coal, Dump((3, 3))) == refusals.WasteThere((3, 3), WHITE)
    assert refusal(nuclear, Dump((3, 1))) == refusals.WasteThere((3, 1), BLACK)
    assert refusal(nuclear, Dump((3, 4))) == refusals.HexFull((3, 4), 3)
    assert see(play(coal, Dump((3, 1)))).waste_at((3, 1)) == black((3, 1), 2)
    assert see(play(nuclear, Dump((3, 3)))).waste_at((3, 3)) == white((3, 3), 3)


def test_ca_24_waste_goes_to_the_plain_or_an_adjacent_zone_never_a_hole_or_peninsula():
    state = burning()
    assert hexes(state, Dump) == WESTERN_REACH - {(2, 1)}
    for hex in [(0, 0), (0, 5)]:
        assert refusal(state, Dump(hex)) == refusals.OutOfReach(hex)


def test_ca_49_each_plain_has_its_own_reach_and_a_polluted_mine_still_works():
    state = begin([(1, 3)], plants=[plant(COAL, (2, 6), fuel=1)]).state
    assert hexes(state, Dump) == {(2, 7), (3, 6), (3, 7), (4, 7), (3, 8)} | MOUNTAINS | RIVER
    assert see(play(state, Dump((1, 3)), Exploit(0))).prices.coal == 1


def test_ca_25_a_rival_guards_its_hex_unless_ours_is_there_too():
    state = burning(crews=([(3, 1), (3, 3)], [(3, 1), (3, 2)]))
    assert refusal(state, Dump((3, 2))) == refusals.HexGuarded((3, 2))
    assert {(3, 1), (3, 3)} <= hexes(state, Dump)


def test_ca_44_a_plant_burns_one_pastille_a_turn_however_many_it_holds():
    state = begin(HOME, plants=[plant(COAL, (2, 1), fuel=3)], components=components(coal=3)).state
    for action in (Dump((1, 4)), DumpRest()):
        view = see(play(state, action))
        assert (view.phase, view.plants[0].fuel) == (Phase.ACTIONS, 2)


def three_plants(**changes):
    others = [plant(OIL, (2, 2), fuel=1), plant(NUCLEAR, (2, 3), fuel=1)]
    return burning(also=[*others, plant(OIL, (2, 4), fuel=1, owner=1)], **changes)


def test_ca_45_each_plant_may_burn_or_keep_its_fuel():
    state = three_plants()
    assert see(state).queue == ((2, 3), (2, 2), (2, 1))
    view = see(play(state, Skip(), Dump((1, 4)), Skip()))
    assert [each.fuel for each in view.plants] == [1, 0, 1, 1] and view.net == 10
    view = see(play(state, Dump((1, 4)), SkipRest()))
    assert [each.fuel for each in view.plants] == [1, 1, 0, 1] and view.net == 15


def test_dump_rest_tops_up_piles_and_then_spares_the_plains():
    view = see(play(three_plants(waste=[black((4, 4))]), DumpRest()))
    assert view.waste == (white((0, 1)), black((0, 2)), black((4, 4), 2)) and view.net == 30


def test_dump_rest_burns_what_it_can():
    waste = all_full_but((2, 1), (2, 2), (2, 3), (2, 4), (4, 4))
    step = GAME.step(three_plants(waste=waste), DumpRest())
    assert told(step, "plants_idled") == [events.PlantsIdled(0, ((2, 2), (2, 1)), True)]
    assert see(step.state).waste_at((4, 4)) == white((4, 4)) and cash(step.state) == 115


def test_the_label_of_dump_rest_promises_only_what_finds_room():
    assert " to earn 30C," in GAME.describe(DumpRest(), see(three_plants()))
    cramped = three_plants(waste=all_full_but((2, 1), (2, 2), (2, 3), (2, 4), (4, 4)))
    assert "1 of the 3 remaining plants to earn 15C" in GAME.describe(DumpRest(), see(cramped))


def test_a_plant_with_no_room_is_passed_over():
    waste = [*all_full_but((2, 1), (2, 2), (2, 3), (2, 4), (4, 4)), black((4, 4))]
    assert see(three_plants(waste=waste)).burning == (2, 2)
