import pytest
from attrs import evolve

from tabletop_engines.edison import Colour, Token
from tests.edison.positions import (
    LAYOUT,
    RAMP,
    ROCKET,
    ROLLER,
    SAILER,
    TRACK,
    ZEPPELIN,
    drive,
    moves,
    ordered,
    position,
    where,
)
from tests.support import codes


def after_a_move(**places):
    """Move the zeppelin from 16 to 17, out of everyone's way."""
    return drive(position(zeppelin=16, **places), 1)


def drifters(step):
    return [event.vehicle for event in step.events if event.code == "vehicle_drifted"]


def test_ed_15_only_ending_on_oil_skids():
    assert where(drive(position(zeppelin=9), 1).state, ZEPPELIN) == "10 skidding"
    assert where(drive(position(zeppelin=9), 3).state, ZEPPELIN) == "12"


def test_ed_15_a_skidder_fills_one_lane():
    assert (ZEPPELIN, TRACK) in moves(ordered(position(zeppelin=9, sailer="10 skidding"), 1))
    full = position(zeppelin=9, sailer="10 skidding", roller="10 skidding")
    assert (ZEPPELIN, TRACK) not in moves(ordered(full, 1))


def test_ed_16_a_skidder_drifts_back_and_further_oil_does_nothing():
    step = after_a_move(sailer="11 skidding")
    assert where(step.state, SAILER) == "10 skidding" and "vehicle_skidded" not in codes(step)
    assert where(drive(step.state, 4).state, SAILER) == "9 skidding"


def test_ed_16_going_up_the_ramp_is_a_move_too():
    assert drifters(drive(position(zeppelin=8, sailer="20 skidding"), 1, route=RAMP)) == [SAILER]


def test_ed_17_a_chosen_skidder_is_righted_and_obeys_the_cards():
    step = drive(position(zeppelin="10 skidding"), 4)
    assert codes(step)[:2] == ["vehicle_righted", "vehicle_moved"]
    assert where(step.state, ZEPPELIN) == "14"


def test_ed_39_halting_on_oil_skids():
    layout = (*LAYOUT[:15], Token(Colour.RED, None), *LAYOUT[16:])
    state = drive(evolve(position(zeppelin=16), layout=layout), -4).state
    assert where(state, ZEPPELIN) == "15 skidding"


def test_ed_43_the_order_of_a_move():
    step = drive(position(zeppelin=18, sailer="10 skidding"), 2)
    expected = "vehicle_moved vehicle_skidded vehicle_drifted cards_discarded scoring_due"
    assert codes(step) == expected.split()


def test_ed_44_no_move_no_drift():
    state = ordered(position(zeppelin=15, rocket=15, sailer="10 skidding"), -1)
    assert where(state, SAILER) == "10 skidding"


def test_ed_44_each_skidder_drifts_once_and_the_moved_vehicle_not_at_all():
    step = drive(position(zeppelin=9, sailer="20 skidding", roller="13 skidding"), 1)
    places = [where(step.state, vehicle) for vehicle in (ZEPPELIN, SAILER, ROLLER)]
    assert places == ["10 skidding", "19 skidding", "12 skidding"]


@pytest.mark.parametrize(
    ("origin", "others", "end"),
    [
        ("15", {}, "15"),
        ("10", {"rocket": 9, "roller": 9}, "10"),
        ("1", {}, "1"),
        ("1", {"rocket": 9}, "0"),
        ("0", {}, "22"),
        ("9", {}, "8"),
        ("8", {}, "7 inner"),
        ("8", {"rocket": "7 inner"}, "7 outer"),
        ("8", {"rocket": "7 inner", "roller": "7 outer"}, "8"),
        ("6 outer", {}, "5 outer"),
        ("6 outer", {"rocket": "5 outer"}, "6 outer"),
        ("3 inner", {}, "2"),
    ],
)
def test_ed_45_where_a_skidder_drifts(origin, others, end):
    step = after_a_move(sailer=f"{origin} skidding", **others)
    assert where(step.state, SAILER) == f"{end} skidding"


def test_ed_46_a_queue_drifts_together_nearest_the_step_first():
    step = after_a_move(rocket="11 skidding", sailer="10 skidding", roller="10 skidding")
    assert drifters(step) == [SAILER, ROLLER, ROCKET]
    step = after_a_move(rocket="2 skidding", roller="20 skidding")
    assert drifters(step) == [ROLLER, ROCKET]
    step = after_a_move(rocket="1 skidding", sailer=9, roller="0 skidding")
    assert drifters(step) == [ROLLER, ROCKET]


def test_ed_47_only_a_move_rights_a_skidder_and_oil_skids_it_again():
    assert where(drive(position(zeppelin="10 skidding"), 1).state, ZEPPELIN) == "11 skidding"
    named = drive(position(zeppelin=16, rocket="13 skidding"), 1).state
    assert where(named, ROCKET) == "12 skidding"
