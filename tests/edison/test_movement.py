import pytest

from tabletop_engines import edison
from tabletop_engines.edison import GAME, Card, Lane, events, refusals
from tabletop_engines.edison.actions import Move, Play
from tests.edison.positions import (
    INNER,
    OUTER,
    RAMP,
    ROCKET,
    TRACK,
    ZEPPELIN,
    drive,
    moves,
    ordered,
    play,
    position,
    scores,
    where,
)
from tests.support import codes, refusal


def routes(distance, **places):
    """Return where the zeppelin can go."""
    found = moves(ordered(position(rocket=places.pop("rocket", 18), **places), distance))
    return {route: space for (vehicle, route), space in found.items() if vehicle is ZEPPELIN}


def why_not(distance, route, **places):
    return refusal(ordered(position(rocket=18, **places), distance), Move(ZEPPELIN, route))


def test_ed_6_reversing_does_not_turn_a_vehicle_round():
    state = drive(position(zeppelin=12), -3).state
    assert where(state, ZEPPELIN) == "9"
    assert where(drive(state, 4).state, ZEPPELIN) == "13"


def test_ed_7_a_space_holds_two_vehicles():
    assert routes(3, zeppelin=9, sailer=12) == {TRACK: 12}
    assert why_not(3, TRACK, zeppelin=9, sailer=12, roller=12) == refusals.SpaceFull(12)


def test_ed_8_full_spaces_are_passed_through():
    assert routes(4, zeppelin=9, sailer=12, roller=12) == {TRACK: 13}
    assert routes(3, zeppelin="3 inner", sailer="4 inner", roller="5 inner") == {INNER: 6}


def test_ed_9_ed_37_along_the_barrier_a_vehicle_keeps_its_lane():
    assert routes(1, zeppelin="3 outer") == {OUTER: 4}
    assert routes(-3, zeppelin="7 inner", sailer="4 outer") == {INNER: 4}
    assert why_not(1, INNER, zeppelin="3 outer") == refusals.BarrierInTheWay(Lane.OUTER)
    taken = why_not(1, OUTER, zeppelin="3 outer", sailer="4 outer")
    assert taken == refusals.LaneTaken(4, Lane.OUTER)


def test_ed_37_from_outside_the_mover_picks_a_free_lane():
    assert routes(4) == {INNER: 4, OUTER: 4}
    assert routes(-5, zeppelin=9, sailer="4 inner") == {OUTER: 4}
    assert why_not(4, TRACK) == refusals.LaneNeeded(4)
    assert where(drive(position(), 4, route=OUTER).state, ZEPPELIN) == "4 outer"


def test_ed_37_lanes_are_forgotten_past_the_barrier():
    assert why_not(5, INNER, zeppelin="7 inner") == refusals.NoBarrierThere(12)
    assert where(drive(position(zeppelin="7 inner"), 5).state, ZEPPELIN) == "12"


def test_ed_10_if_one_vehicle_is_blocked_the_other_must_move():
    state = ordered(position(zeppelin=9, rocket=16, sailer=12, roller=12), 3)
    assert edison.legal_actions(state) == (Move(ROCKET, TRACK),)


def test_ed_10_if_both_are_blocked_nothing_moves():
    before = position(zeppelin=9, rocket=9, sailer=12, roller=12)
    after = ordered(before, 3)
    assert after.racers == before.racers and (after.turn, after.to_act) == (2, 1)


@pytest.mark.parametrize(
    ("origin", "distance", "spaces", "space", "halted"),
    [(17, -5, -2, 15, True), (18, -3, -3, 15, False), (13, 4, 4, 17, False), (14, -1, -1, 13, 0)],
)
def test_ed_11_the_step_is_crossed_only_forward(origin, distance, spaces, space, halted):
    moved = drive(position(zeppelin=origin), distance).events[0]
    assert moved == events.VehicleMoved(3, ZEPPELIN, spaces, space, None, halted)


def test_ed_12_no_reversing_from_the_step_space():
    assert why_not(-1, TRACK, zeppelin=15) == refusals.StepBehind(ZEPPELIN)
    assert routes(1, zeppelin=15) == {TRACK: 16}


def test_ed_39_a_reverse_halted_at_a_full_step_space_is_illegal():
    state = ordered(position(zeppelin=17, rocket=22, sailer=15, roller=15), -5)
    assert refusal(state, Move(ZEPPELIN, TRACK)) == refusals.SpaceFull(15)


def test_ed_34_the_loop_wraps_both_ways_and_laps_earn_nothing():
    forward = drive(position(zeppelin=21), 4).state
    assert where(forward, ZEPPELIN) == "2" and scores(forward) == (0, 0, 0, 0)
    assert where(drive(position(zeppelin=1), -3).state, ZEPPELIN) == "21"


def test_ed_38_the_start_counts_vehicles_that_never_left():
    assert routes(1, zeppelin=22) == {}
    assert routes(1, zeppelin=22, sailer=9) == {TRACK: 0}


@pytest.mark.parametrize(
    ("origin", "distance"), [(8, 1), (8, -1), ("3 inner", 6), ("6 outer", 3), (12, -5)]
)
def test_ed_13_ed_40_the_ramp_takes_the_last_point(origin, distance):
    assert routes(distance, zeppelin=origin)[RAMP] is None
    other = 4 if distance > 0 else -4
    assert why_not(other, RAMP, zeppelin=origin) == refusals.RampOutOfReach()


def test_ed_40_the_ramp_space_may_be_full():
    assert RAMP in routes(3, zeppelin="6 inner", sailer=8, roller=8)


def test_ed_14_presentation_pays_15_at_once_to_one_vehicle():
    step = drive(position(zeppelin=8, scores=(4, 0, 0, 0)), 1, route=RAMP)
    assert step.events[0] == events.VehiclePresented(3, ZEPPELIN, 15)
    assert where(step.state, ZEPPELIN) == "presented" and scores(step.state) == (19, 0, 0, 0)
    assert why_not(1, RAMP, zeppelin=8, sailer="presented") == refusals.PresentationTaken()


def test_ed_41_the_ramp_is_optional_unless_it_is_the_only_move():
    assert routes(1, zeppelin=8) == {TRACK: 9, RAMP: None}
    state = ordered(position(zeppelin=8, rocket=8, sailer=9, roller=9), 1)
    assert edison.legal_actions(state) == (Move(ZEPPELIN, RAMP), Move(ROCKET, RAMP))


def test_ed_14_ed_42_a_presented_vehicle_never_moves():
    assert why_not(1, TRACK, zeppelin="presented") == refusals.AlreadyPresented(ZEPPELIN)
    state = play(position(zeppelin="presented", rocket=15), "zeppelin_rocket", "distance_1")
    assert "race_stalled" in codes(GAME.step(state, Play(Card.BACKWARD)))
