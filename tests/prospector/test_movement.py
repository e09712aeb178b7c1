import pytest

from tabletop_engines import prospector
from tabletop_engines.prospector import GAME, Phase, Segment, VehicleKind, refusals
from tabletop_engines.prospector.actions import Build, ChangeOrbit, Fly, Pass
from tests.prospector.positions import (
    ASTEROIDS,
    EARTH,
    JUPITER,
    MARS,
    VENUS,
    fleet,
    place,
    position,
    until,
)
from tests.support import codes, offered, play, refusal


def moving(diagram):
    return until(position(diagram), Phase.MOVE)


def destinations(state):
    return [fly.position for fly in offered(state, Fly)]


def test_pr_13_pr_38_a_ship_flies_any_distance_either_way_along_an_unbroken_orbit():
    state = moving("""
           venus  earth  mars     asteroids  jupiter  saturn
        1  .o-    ---    ---(a1)  ---        -o.      -o-
        2  ---    ---    ---      ---        ---      ---
    """)
    assert destinations(state) == [VENUS, EARTH, ASTEROIDS, JUPITER]
    assert refusal(state, Fly(0, MARS)) == refusals.AlreadyThere(0)
    assert fleet(play(state, Fly(0, JUPITER)))[0] == "1 jupiter 1"


def test_pr_13_pr_38_or_it_changes_to_any_other_orbit_of_its_card():
    state = moving("""
           earth    mars
        1  ---(a1)  ---
        2  ...      ---
        4  .-.      ---
        7  -o-      ---
    """)
    assert offered(state, ChangeOrbit) == [ChangeOrbit(0, 4), ChangeOrbit(0, 7)]
    assert refusal(state, ChangeOrbit(0, 2)) == refusals.NoSuchOrbit(EARTH, 2)
    assert refusal(state, ChangeOrbit(1, 4)) == refusals.NoSuchVehicle(1)
    assert fleet(play(state, ChangeOrbit(0, 7)))[0] == "1 earth 7"


@pytest.mark.parametrize(("level", "kind"), [(2, VehicleKind.STATION), (5, VehicleKind.FACTORY)])
def test_pr_14_stations_and_factories_only_change_orbit(level, kind):
    state = moving(f"""
           earth          mars
        1  ---(a{level})  -o-
        2  ---            ---
    """)
    assert prospector.legal_actions(state) == (ChangeOrbit(0, 2), Pass())
    assert refusal(state, Fly(0, MARS)) == refusals.OnlyShipsFly(kind)


def test_pr_26_a_lane_is_empty_or_a_segment_with_two_edges_and_perhaps_a_rendezvous():
    state = position("""
           earth
        1  -o.(a1)
        3  .--(a1)
    """)
    lanes = [(s.present, s.left, s.right, s.rendezvous) for s in place(state, EARTH).face.lanes]
    assert lanes[:3] == [(True, True, False, True), (False,) * 4, (True, False, True, False)]
    assert len(lanes) == 7 and len(Segment) == 1 + 2**3
    assert [each.total for each in prospector.view(state, 0).seats[0].prospects] == [4, 0, 0]


@pytest.mark.parametrize(("earth", "mars"), [("--.", "---"), ("---", ".--"), ("---", "...")])
def test_pr_27_cards_link_only_where_both_facing_edges_are_reached(earth, mars):
    state = moving(f"""
           earth        mars    asteroids
        1  {earth}(a1)  {mars}  -o-
        2  .--          --.     -o-
    """)
    assert destinations(state) == []
    assert refusal(state, Fly(0, ASTEROIDS)) == refusals.OrbitBroken(ASTEROIDS, 1)
    assert [place(state, each).connected for each in (EARTH, MARS, ASTEROIDS)] == [(1, 2), (2,), ()]


def test_pr_35_vehicles_pass_and_share_freely():
    state = moving("""
           earth    mars        asteroids
        1  ---(a1)  -o-(b3,b1)  -o-(b2)
    """)
    assert destinations(state) == [MARS, ASTEROIDS]


def test_pr_13_every_ship_may_fly():
    state = moving("earth mars \n 1 ---(a1) ---(a1)")
    assert prospector.legal_actions(state) == (Fly(0, MARS), Fly(1, EARTH), Pass())
    assert refusal(state, ChangeOrbit(1, 1)) == refusals.AlreadyThere(1)


def test_pr_37_a_move_may_end_on_a_rendezvous_or_off_one():
    state = moving("""
           earth    mars  asteroids
        1  ---(a1)  -o-   ---
    """)
    assert destinations(state) == [MARS, ASTEROIDS]


def test_pr_38_each_vehicle_moves_once_a_new_ship_too_and_the_last_move_ends_the_phase():
    diagram = """
           earth    mars
        1  ---(a1)  ---
        2  ---      ---
    """
    state = play(until(position(diagram), Phase.BUILD), Build(2), Fly(1, MARS))
    assert refusal(state, ChangeOrbit(1, 1)) == refusals.AlreadyMoved(1)
    assert codes(GAME.step(state, ChangeOrbit(0, 2))) == ["orbit_changed", "turn_began"]


def test_a_seat_whose_vehicles_have_nowhere_to_go_is_not_asked():
    state = position("earth \n 1 -o-(a2,a1)")
    assert play(state, Pass(), Pass()).active == 1
