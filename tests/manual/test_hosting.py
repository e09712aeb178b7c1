"""The hosting guide's example, under retries, deadlines, races and kills."""

import json
import multiprocessing
import os
import runpy
from pathlib import Path

import pytest

from tabletop_engines import IllegalActionError, Match, carburetor, edison

EXAMPLE = Path(__file__).parents[2] / "docs/examples/hosting/host.py"
Host = runpy.run_path(str(EXAMPLE))["Host"]
NAMES = ["Red", "Green", "Blue"]

forking = pytest.mark.skipif(not hasattr(os, "fork"), reason="these start processes by forking")


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "site.db", Clock())
    host.create("m", edison.GAME, NAMES, seconds_a_move=60, seed=1)
    yield host
    host.db.close()


def next_move(host, request_id, pick=0):
    """Return the deciding seat and a request of its own."""
    seat = host.look("m", None)["to_act"]
    frame = host.look("m", seat)
    action = frame["choices"][pick % len(frame["choices"])]["action"]
    return seat, {"id": request_id, "do": "move", "token": frame["token"], "action": action}


def stored(host):
    """Return the whole match, having checked that the snapshot stands for it."""
    match = Match.loads(host.log("m"))
    assert host.look("m", None)["token"] == match.token
    return match


def test_the_example_runs(capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    ending = "Blue resigns. Green runs out of time. The game is over: Red wins.\n"
    assert capsys.readouterr().out.endswith(f"stale_token\n{ending}")


def test_a_late_retry_of_a_move_that_was_taken_back_is_not_played(host):
    seat, move = next_move(host, "first")
    token = host.handle("m", seat, move)["token"]
    host.handle("m", seat, {"id": "second", "do": "take_back", "token": token})
    assert host.handle("m", seat, move)["token"] == move["token"] and stored(host).position == 0
    assert host.handle("m", seat, {**move, "id": "third"})["position"] == 1


def test_take_backs_go_past_the_snapshot(host, monkeypatch):
    monkeypatch.setitem(Host.look.__globals__, "LAST", 1)
    for number in range(2):
        host.handle("m", *next_move(host, number))
    for seat in (1, 0):
        token = host.look("m", seat)["token"]
        host.handle("m", seat, {"id": "back", "do": "take_back", "token": token})
    assert stored(host).position == 0


def test_a_late_seat_forfeits_and_a_bot_plays_on(host):
    seat, move = next_move(host, "late")
    host.clock.now = 59
    host.expire("m")
    assert stored(host).position == 0
    host.clock.now = 60
    with pytest.raises(IllegalActionError, match="stale_token"):
        host.handle("m", seat, move)
    match = stored(host)
    assert (match.forfeits[0].seat, match.forfeits[0].reason) == (0, "timeout")
    assert [step.seat for step in match.steps] == [0] and match.to_act == 1
    for host.clock.now in (120, 999):
        host.expire("m")
    assert stored(host).result.ranks == (3, 2, 1)


def started(work, *arguments):
    process = multiprocessing.get_context("fork").Process(target=work, args=arguments)
    process.start()
    return process


def die_serving(path, seat, request, statement):
    host = Host(path, Clock())
    seen = []

    def watch(sql):
        if any(each.startswith("REPLACE") for each in seen) and sql.startswith(statement):
            os.kill(os.getpid(), 9)
        seen.append(sql)

    host.db.set_trace_callback(watch)
    host.handle("m", seat, request)


@forking
@pytest.mark.parametrize(("statement", "kept"), [("COMMIT", 0), ("SELECT", 1)])
def test_a_move_whose_server_was_killed_is_played_once_by_its_retry(
    host, tmp_path, statement, kept
):
    seat, move = next_move(host, "only")
    server = started(die_serving, tmp_path / "site.db", seat, move, statement)
    server.join()
    assert server.exitcode == -9 and stored(host).position == kept
    assert host.handle("m", seat, move)["position"] == stored(host).position == 1


def race(path, name, together, rounds):
    """Send a move for the same position as the others do, and note those accepted."""
    host = Host(path, Clock())
    with open(path.with_name(f"{name}.accepted"), "w") as accepted:
        for number in range(rounds):
            seat, move = next_move(host, f"{name}-{number}", pick=name + number)
            together.wait(60)
            try:
                host.handle("m", seat, move)
                print(json.dumps([number, move["action"]]), file=accepted)
            except IllegalActionError as error:
                if error.refusal.code != "stale_token":
                    raise
            together.wait(60)


@forking
def test_of_racing_moves_exactly_one_is_accepted_and_kept(tmp_path):
    path, rounds = tmp_path / "site.db", 15
    host = Host(path, Clock())
    host.create("m", carburetor.GAME, NAMES, seconds_a_move=60, seed=1)
    together = multiprocessing.get_context("fork").Barrier(3)
    racers = [started(race, path, name, together, rounds) for name in range(3)]
    for racer in racers:
        racer.join()
    assert [racer.exitcode for racer in racers] == [0, 0, 0]
    notes = "".join(file.read_text() for file in tmp_path.glob("*.accepted"))
    accepted = sorted(map(json.loads, notes.splitlines()), key=lambda note: note[0])
    match = stored(host)
    played = [[number, match.game.to_json(step.action)] for number, step in enumerate(match.steps)]
    assert accepted == played and len(played) == rounds
    host.db.close()
