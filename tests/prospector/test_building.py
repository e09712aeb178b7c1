import pytest
from attrs import evolve

from tabletop_engines import prospector
from tabletop_engines import refusals as shared
from tabletop_engines.prospector import Card, Phase, refusals
from tabletop_engines.prospector.actions import Build, Draw, Fly, Lay, Merge, Pass, Shift
from tests.prospector.positions import (
    EARTH,
    MARS,
    SATURN,
    SHIPPED,
    fleet,
    pass_round,
    position,
    until,
)
from tests.support import offered, play, refusal


def on_mars(first, second="-o-", **more):
    diagram = f"""
           earth  mars
        1  -o-    {first}
        2  ---    {second}
    """
    return position(diagram, **more)


def building(*lanes):
    return until(on_mars(*lanes), Phase.BUILD)


def test_pr_11_pr_35_a_ship_is_built_on_an_orbit_of_earth_that_holds_nobody():
    diagram = """
           earth    mars
        1  -o-(b1)  ---
        2  ---(a1)  ---
        3  .--      ---(b1)
    """
    state = until(position(diagram), Phase.BUILD)
    assert offered(state, Build) == [Build(3)]
    assert refusal(state, Build(1)) == refusals.OrbitNotFree(1)
    assert refusal(state, Build(2)) == refusals.OrbitNotFree(2)
    assert refusal(state, Build(4)) == refusals.NoSuchOrbit(EARTH, 4)
    assert fleet(play(state, Build(3))) == ["1 earth 2", "1 earth 3", None]


@pytest.mark.parametrize(
    ("vehicles", "slots", "after"),
    [
        ("a1,a1", (0, 1), ["2 mars 1", None, None]),
        ("a1,a2", (0, 1), ["3 mars 1", None, None]),
        ("a1,a1,a1", (0, 1, 2), ["3 mars 1", None, None]),
        ("a3,a1,a1", (1, 2), ["3 mars 1", "2 mars 1", None]),
    ],
)
def test_pr_12_ships_merge_into_a_station_or_a_factory(vehicles, slots, after):
    assert fleet(play(building(f"-o-({vehicles})"), Merge(slots))) == after


@pytest.mark.parametrize("vehicles", ["a2,a2", "a3,a1", "a3,a2"])
def test_pr_36_nothing_else_merges(vehicles):
    state = building(f"-o-({vehicles})")
    assert offered(state, Merge) == []
    assert refusal(state, Merge((0, 1))) == refusals.NoSuchMerger()


@pytest.mark.parametrize("lanes", [("---(a1,a1)", "-o-"), ("-o-(a1)", "-o-(a1)")])
def test_pr_12_vehicles_merge_only_on_one_rendezvous(lanes):
    assert refusal(building(*lanes), Merge((0, 1))) == refusals.NotAtOneRendezvous()


def test_pr_12_a_rival_s_ship_is_no_part_of_a_merger():
    assert refusal(building("-o-(a1,b1)"), Merge((0, 1))) == refusals.NoSuchVehicle(1)


def test_pr_12_ships_that_meet_can_merge_in_the_next_turn():
    diagram = """
           earth    mars
        1  ---(a1)  -o-(a1)
        2  ---      ---
    """
    state = until(position(diagram), Phase.BUILD)
    assert offered(state, Merge) == []
    state = play(state, Pass(), Fly(0, MARS), Pass())
    state = until(pass_round(state).state, Phase.BUILD)  # Seat 1 is poorer, so it plays twice.
    assert (state.active, offered(state, Merge)) == (0, [Merge((0, 1))])


def test_pr_34_three_pieces_are_the_limit_and_merging_frees_one():
    state = building("-o-(a1,a1,a1)")
    assert refusal(state, Build(1)) == refusals.NoPieceLeft()
    state = play(state, Merge((0, 1)), Pass())
    state = play(until(pass_round(state).state, Phase.BUILD), Build(2))
    assert fleet(state) == ["2 mars 1", "1 earth 2", "1 mars 1"]


def test_pr_34_the_component_set_says_how_many_pieces_there_are():
    five = evolve(SHIPPED, pieces=evolve(SHIPPED.pieces, vehicles=5))
    assert fleet(prospector.new_game(players=2, components=five)) == [None] * 5


def test_pr_36_a_turn_has_one_build_or_one_merger():
    state = building("-o-(a1,a1)")
    assert refusal(play(state, Build(1)), Merge((0, 1))) == shared.NotNow()
    assert refusal(play(state, Merge((0, 1))), Build(1)) == shared.NotNow()


@pytest.mark.parametrize(("old", "new", "merges"), [("-o-", "---", 1), ("---", "-o-", 0)])
def test_pr_36_a_cover_neither_takes_nor_gives_the_right_to_merge(old, new, merges):
    state = on_mars(f"{old}(a1,a1)", hand={Card.MARS_2: f"{new} -o- ... ... ... ... ..."})
    state = play(state, Lay(Card.MARS_2, MARS), Pass(), Draw(SATURN))
    assert len(offered(state, Merge)) == merges


def test_pr_36_a_shifted_vehicle_cannot_merge():
    state = on_mars("-o-(a1)", "-o-(a1)", hand=[Card.MARS_2])
    state = play(state, Lay(Card.MARS_2, MARS), Shift(0, 2), Draw(SATURN))
    assert refusal(state, Merge((0, 1))) == refusals.NotAtOneRendezvous()


def test_a_seat_that_can_build_nothing_is_not_asked():
    assert play(on_mars("---(a1,a1,a1)"), Pass()).phase is Phase.MOVE
