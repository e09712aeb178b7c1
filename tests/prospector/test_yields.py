import pytest

from tabletop_engines import prospector
from tabletop_engines.prospector import Phase, Position
from tabletop_engines.prospector.actions import ChangeOrbit, Merge
from tests.prospector.positions import fleet, pass_round, pass_turn, position, stock, until
from tests.support import codes, play

YIELDS = {
    "mercury": (6, 0, 0, 0),
    "venus": (0, 2, 0, 3),
    "earth": (1, 1, 1, 1),
    "mars": (2, 0, 3, 0),
    "asteroids": (2, 2, 2, 1),
    "jupiter": (0, 4, 4, 0),
    "saturn": (4, 0, 4, 4),
    "uranus": (7, 0, 7, 0),
    "neptune": (8, 0, 8, 0),
    "pluto": (0, 0, 20, 0),
}


def after_a_turn(diagram):
    return pass_turn(position(diagram)).state


def across(where, cell):
    """Lay one orbit across all twelve positions."""
    cells = (cell if each == where else "---" for each in Position)
    return f"{' '.join(Position)} \n 1 {' '.join(cells)}"


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5, 6])
def test_pr_15_a_vehicle_earns_its_position_s_yield_times_its_level(level):
    state = after_a_turn(f"earth mars \n 1 --- -o-(a{level})")
    assert stock(state) == (2 * level, 0, 3 * level, 0)


def test_pr_15_it_takes_both_a_rendezvous_and_an_unbroken_orbit_to_earth():
    state = after_a_turn("""
           earth  mars  asteroids
        1  ---    ---   ---(a1)
        2  ---    .--   -o-(a2)
        3  ---    ---   -o.(a1)
    """)
    assert stock(state) == YIELDS["asteroids"]


@pytest.mark.parametrize(("planet", "goods"), YIELDS.items())
def test_pr_17_each_planet_has_its_yield(planet, goods):
    assert stock(after_a_turn(across(planet, "-o-(a1)"))) == goods


def test_pr_16_a_cut_off_factory_fills_up_to_6_then_earns_sixfold_and_returns_to_3():
    state = position("""
           earth  mars
        1  ---    .o-(a3)
        2  ---    -o-
    """)
    levels = []
    while len(levels) < 4 or state.active:
        seat, state = state.active, pass_turn(state).state
        levels += [fleet(state)[0][0]] * (seat == 0)
    assert levels[:4] == ["4", "5", "6", "6"] and stock(state) == (0, 0, 0, 0)
    state = play(until(state, Phase.MOVE), ChangeOrbit(0, 2))
    assert stock(state) == (12, 0, 18, 0) and fleet(state)[0] == "3 mars 2"


def test_pr_16_a_factory_at_3_has_no_depot_to_empty():
    step = pass_turn(position("earth \n 1 -o-(a3)"))
    assert codes(step) == ["passed", "vehicle_earned", "turn_began"]


def test_pr_15_a_spare_piece_keeps_no_later_slot_from_earning():
    state = until(position("earth \n 1 -o-(a1,a1,a1)"), Phase.BUILD)
    assert stock(play(state, Merge((0, 1)))) == (3, 3, 3, 3)


def test_pr_39_an_orbit_need_only_reach_earth_s_card_and_earth_is_always_connected():
    state = after_a_turn("""
           venus    earth    mars
        1  -o-(a1)  --.      ---
        2  ---      .o.(a1)  ---
    """)
    assert stock(state) == (1, 3, 1, 4)


def test_pr_39_space_yields_nothing():
    assert stock(after_a_turn(across("space_1", "---(a2)"))) == (0, 0, 0, 0)


def test_pr_40_off_a_rendezvous_a_cut_off_factory_fills_and_a_connected_one_stays():
    state = after_a_turn("""
           earth  mars
        1  ---    .--(a3,a2)
        2  ---    ---(a5)
    """)
    assert fleet(state) == ["4 mars 1", "2 mars 1", "5 mars 2"]


def test_pr_40_only_the_active_seat_s_vehicles_count():
    diagram = """
           earth  mars
        1  ---    -o-(b1)
        2  ---    .o-(b3)
    """
    state = after_a_turn(diagram)
    assert stock(state, 1) == (0, 0, 0, 0) and fleet(state, 1)[1] == "3 mars 2"
    state = pass_round(position(diagram)).state
    assert stock(state, 1) == YIELDS["mars"] and fleet(state, 1)[1] == "4 mars 2"


def test_the_view_says_what_each_vehicle_would_earn():
    state = position("earth mars \n 1 -o-(a2) -o-(a4) \n 2 --- .o-(a1)")
    prospects = prospector.view(state, 1).seats[0].prospects
    assert [each.amounts for each in prospects] == [(2, 2, 2, 2), (8, 0, 12, 0), (0, 0, 0, 0)]
