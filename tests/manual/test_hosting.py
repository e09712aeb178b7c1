"""The hosting guide's example, under retries, deadlines, races and kills."""

import json
import multiprocessing
import os
import runpy
from pathlib import Path

import pytest

from tabletop_engines import Clock, Match, carburetor, edison
from tests.host.asking import refusal, request

EXAMPLE = Path(__file__).parents[2] / "docs/examples/hosting/host.py"
Site = runpy.run_path(str(EXAMPLE))["Site"]
NAMES = ["Red", "Green", "Blue"]

forking = pytest.mark.skipif(not hasattr(os, "fork"), reason="these start processes by forking")


class Watch:
    time = 0

    def __call__(self):
        return self.time


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path / "site.db", Watch())
    site.create("m", edison.GAME, NAMES, Clock(move=60), seed=1)
    yield site
    site.db.close()


def look(site, seat=None):
    return site.handle("m", seat, request("sync"))["result"]


def next_move(site, pick=0):
    """Return the deciding seat and a request of its own."""
    seat = look(site)["to_act"]
    state = look(site, seat)
    action = state["choices"][pick % len(state["choices"])]["action"]
    return seat, request("move", token=state["token"], action=action)


def take_back(site, seat):
    return refusal(site.handle("m", seat, request("undo", token=look(site)["token"])))


def stored(site):
    """Return the whole match, having checked that the snapshot stands for it."""
    match = Match.loads(site.log("m"))
    assert look(site)["token"].partition(".")[0] == match.token
    return match


def test_the_example_runs(capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    ending = "Blue resigns. Green runs out of time. The game is over: Red wins.\n"
    assert capsys.readouterr().out.endswith(f"stale_token\n{ending}")


def test_a_late_retry_of_a_move_that_was_taken_back_is_not_played(site):
    seat, move = next_move(site)
    assert refusal(site.handle("m", seat, move)) is take_back(site, seat) is None
    assert refusal(site.handle("m", seat, move)) == "stale_token" and stored(site).position == 0


def test_a_take_back_goes_past_the_snapshot(site, monkeypatch):
    monkeypatch.setitem(Site.handle.__globals__, "KEPT", 0)
    site.handle("m", *next_move(site))
    assert take_back(site, 0) is None and stored(site).position == 0


def test_a_batch_that_replaces_a_step_replaces_its_line(site):
    first = look(site)["token"]
    site.handle("m", *next_move(site))
    again = request("move", token=f"{first}.1", action="play backward")
    site.handle("m", 0, [request("undo", token=look(site)["token"]), again])
    assert [step.action.card for step in stored(site).steps] == ["backward"]


def test_moving_and_taking_back_in_a_loop_buys_no_time(site):
    for site.now.time in range(10, 60, 10):
        assert refusal(site.handle("m", *next_move(site))) is take_back(site, 0) is None
    site.now.time = 60
    site.expire()
    assert [(each.seat, each.reason) for each in stored(site).forfeits] == [(0, "timeout")]


def test_a_late_seat_forfeits_and_a_bot_plays_on(site):
    seat, move = next_move(site)
    site.now.time = 59
    site.expire()
    assert stored(site).position == 0
    site.now.time = 60
    assert refusal(site.handle("m", seat, move)) == "stale_token"
    match = stored(site)
    assert (match.forfeits[0].seat, match.forfeits[0].reason) == (0, "timeout")
    assert [step.seat for step in match.steps] == [0] and match.to_act == 1
    site.now.time = 120
    site.expire()
    assert Match.loads(site.log("m")).result.ranks == (3, 2, 1)


def started(work, *arguments):
    process = multiprocessing.get_context("fork").Process(target=work, args=arguments)
    process.start()
    return process


def die_serving(path, seat, move, commits):
    site = Site(path, Watch())
    if not commits:
        site.db.set_trace_callback(lambda sql: sql == "COMMIT" and os.kill(os.getpid(), 9))
    site.handle("m", seat, move)
    os.kill(os.getpid(), 9)


@forking
@pytest.mark.parametrize("commits", [False, True])
def test_a_move_whose_server_was_killed_is_played_once_by_its_retry(site, tmp_path, commits):
    seat, move = next_move(site)
    server = started(die_serving, tmp_path / "site.db", seat, move, commits)
    server.join()
    assert server.exitcode == -9 and stored(site).position == commits
    site.handle("m", seat, move)
    assert stored(site).position == 1


def race(path, name, together, rounds):
    """Send a move for the same position as the others do, and note those accepted."""
    site = Site(path, Watch())
    with open(path.with_name(f"{name}.accepted"), "w") as accepted:
        for number in range(rounds):
            seat, move = next_move(site, pick=name + number)
            together.wait(60)
            refused = refusal(site.handle("m", seat, move))
            assert refused in (None, "stale_token")
            if not refused:
                print(json.dumps([number, move["params"]["action"]]), file=accepted)
            together.wait(60)


@forking
def test_of_racing_moves_exactly_one_is_accepted_and_kept(tmp_path):
    path, rounds = tmp_path / "site.db", 15
    site = Site(path, Watch())
    site.create("m", carburetor.GAME, NAMES, Clock(move=60), seed=1)
    together = multiprocessing.get_context("fork").Barrier(3)
    racers = [started(race, path, name, together, rounds) for name in range(3)]
    for racer in racers:
        racer.join()
    assert [racer.exitcode for racer in racers] == [0, 0, 0]
    notes = "".join(file.read_text() for file in tmp_path.glob("*.accepted"))
    accepted = sorted(map(json.loads, notes.splitlines()), key=lambda note: note[0])
    match = stored(site)
    played = [[number, match.game.to_json(step.action)] for number, step in enumerate(match.steps)]
    assert accepted == played and len(played) == rounds
    site.db.close()
