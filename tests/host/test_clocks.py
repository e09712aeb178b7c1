"""Time limits. The time is a number that the test sets."""

import pytest

from tabletop_engines import Clock, SetupError
from tabletop_engines.bots import random_bot
from tests.host.asking import market, refusal


def started(clock, players=2, **options):
    table = market(players, clock=clock, **options)
    table.get(None)
    return table


def left(table):
    return [clock and (clock["left"], clock["running"]) for clock in table.get(None)["clocks"]]


def test_each_move_has_its_time_and_a_late_seat_forfeits():
    table = started(Clock(move=60))
    table.now = 59
    assert left(table) == [(1, True), (60, False)]
    table.move(0, "do rest")
    assert table.host.deadline == 119
    table.now = 119
    assert refusal(table.ask(1, "move", token=table.host.token, action="do rest"))
    ending = table.get(0)
    assert [(each["seat"], each["reason"]) for each in ending["forfeits"]] == [(1, "timeout")]
    assert ending["score"]["winners"] == [0] and table.host.deadline is None


def test_a_seats_time_runs_down_over_its_moves():
    table = started(Clock(total=100, move=60))
    for table.now, seat in ((50, 0), (55, 1)):
        table.move(seat, "do rest")
    assert left(table) == [(50, True), (60, False)] and table.host.deadline == 105


def test_a_seat_is_not_charged_for_the_time_that_nobody_ticked():
    host = started(Clock(move=60), 3).host.tick(1000).play_bots(now=1000)
    assert [each.seat for each in host.match.forfeits] == [0] and host.deadline == 1060


def test_seats_that_decide_at_once_each_have_their_own_time():
    table = started(Clock(move=60), 3)
    table.move(0, "do auction")
    table.now = 20
    table.move(1, "bid 0")
    assert left(table) == [(40, True), (60, False), (40, True)]


def test_bots_have_no_clock():
    table = started(Clock(move=60), bots=[random_bot, None])
    table.now = 1000
    assert left(table) == [None, (60, False)] and table.host.deadline is None


@pytest.mark.parametrize("clock", [Clock(move=60), Clock(total=60)])
@pytest.mark.parametrize("action", ["do work", "do rest"])
def test_a_take_back_buys_no_time(clock, action):
    table = started(clock)
    for table.now in range(10, 60, 10):
        table.move(0, action)
        assert table.undo(0) is None and table.host.deadline == 60
    assert table.host.tick(60).match.result.winners == (1,)


def test_a_take_back_that_would_forfeit_is_refused_and_one_in_time_refunds_the_rival():
    table = started(Clock(total=60))
    table.now = 30
    table.move(0, "do rest")
    moved, table.now = table.host, 60
    assert not table.get(0)["can_take_back"] and table.undo(0) == "take_back_too_late"
    table.host, table.now = moved, 50
    assert table.undo(0) is None and left(table) == [(10, True), (60, False)]


def test_a_clock_that_is_set_back_gives_nobody_time():
    table = started(Clock(move=60))
    table.now = 50
    table.move(0, "do rest")
    table.now = 0
    table.move(1, "do rest")
    assert table.host.deadline == 110


@pytest.mark.parametrize("now", [None, float("nan"), "noon", True])
def test_a_clock_needs_the_time(now):
    with pytest.raises(SetupError, match="needs the time"):
        market(clock=Clock(move=60)).host.handle({}, seat=0, now=now)


@pytest.mark.parametrize("limits", [{}, {"move": 0}, {"total": float("inf")}, {"move": "60"}])
def test_a_clock_needs_a_limit(limits):
    with pytest.raises(SetupError):
        Clock(**limits)
