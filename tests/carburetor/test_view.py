"""A view holds all that a screen shows, so that the screen needs no rule."""

from math import dist

import pytest

from tabletop_engines.carburetor import GAME, Direction, Entry, Phase, Reason
from tabletop_engines.carburetor.actions import Build, EndActions, EndTurn, RefuelAll
from tests.carburetor.positions import (
    COAL,
    FUSION,
    NUCLEAR,
    OIL,
    TRIANGLE,
    WEST,
    WIND,
    components,
    markers,
    plant,
    position,
    rigged,
    see,
    shopping,
)
from tests.support import play


def test_ca_18_the_price_list_is_in_the_json():
    data = GAME.to_json(see(position(components=components(oil=3))))
    assert [tuple(each.values()) for each in data["kinds"]] == [
        ("coal", ["plain"], 1, 5, 2, 10, 5, None, "coal", "black", 1),
        ("oil", ["plain"], 1, 12, 2, 24, 10, None, "oil", "black", 3),
        ("nuclear", ["plain"], 1, 50, 5, 100, 15, None, "uranium", "white", 1),
        ("solar", ["desert"], 1, 10, 3, 20, 1, "sun", None, None, 0),
        ("wind", ["coast", "peninsula"], 1, 20, 2, 40, 2, "wind", None, None, 0),
        ("hydro", ["river"], 1, 40, 4, 80, 6, "rain", None, None, 0),
        ("fusion", ["plain"], 3, 300, 15, 600, 50, None, None, None, 0),
    ]
    assert data["fees"] == {
        "black_cleaning": 2,
        "white_cleaning": 5,
        "kidnapping": 500,
        "prospector": 500,
        "ransom": 200,
    }
    assert (data["marker_range"], data["indents"]) == ([-2, 12], [0, 1, 0, 1, 0, 1])


def test_a_seat_shows_its_income_and_points():
    works = [plant(WIND, (0, 0)), plant(FUSION, *TRIANGLE), plant(OIL, (2, 6), owner=1)]
    seats = see(position(cash=(7, 1), plants=works, markers=markers(wind=2))).seats
    assert [(each.income, each.points) for each in seats] == [(55, 327), (10, 13)]


def test_ca_6_each_terrorists_destination_shows_while_one_is_picked():
    lairs = {"terrorists": [(3, 3), (4, 1)], "die": WEST}
    view = see(position(phase=Phase.TERRORIST, **lairs))
    assert (view.direction, view.destinations) == (Direction.WEST, ((3, 2), None))
    assert see(position(**lairs)).destinations == ()


def test_ca_36_each_seats_accounts_stay_in_sight_until_its_next_turn_ends():
    state = position([(2, 1), (2, 2)], [(0, 0)])
    state = play(state, Build(0, COAL), Build(1, NUCLEAR), EndActions(), RefuelAll(COAL))
    totals = (Entry(-55, Reason.BUILDING, None), Entry(-2, Reason.FUEL, None))
    assert (see(state).totals, see(state).seats[0].last_totals) == (totals, ())
    for action in (EndTurn(), EndActions()):
        state = play(rigged(state, 1, "sun"), action)
        ours, theirs = see(state).seats
        assert (ours.last_totals, ours.last_net, theirs.last_totals) == (totals, -57, ())
    idle = shopping([(0, 0)], [(0, 1)], seats=see(state).seats)
    assert see(idle).seats[0].last_totals == totals
    assert see(play(idle, EndTurn())).seats[0].last_totals == ()


def test_hexes_are_drawn_so_that_neighbours_share_a_side():
    view = see(position())
    assert view.centre((1, 1), 2) == pytest.approx((3 * 3**0.5, 3))
    assert view.outline((0, 0), 2)[0] == (0, -2) and view.outline((0, 0), 2)[1][0] > 0
    for hex in view.land:
        for other in view.land:
            shared = sum(dist(a, b) < 0.01 for a in view.outline(hex) for b in view.outline(other))
            assert (shared == 2) == (other in view.neighbours(hex))
