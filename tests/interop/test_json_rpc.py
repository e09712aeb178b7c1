"""The `rpc` command in a real process, through an outside JSON-RPC library."""

import json
import sys
from contextlib import contextmanager
from subprocess import PIPE, Popen

import pytest
from jsonrpcclient import Error, Ok, notification_json, parse_json, request, request_json

from tabletop_engines import Match


class Pipe:
    def __init__(self, process):
        self.process = process

    def send(self, line):
        self.process.stdin.write((line if isinstance(line, bytes) else line.encode()) + b"\n")
        self.process.stdin.flush()

    def exchange(self, line):
        self.send(line)
        return parse_json(self.process.stdout.readline().decode("ascii"))

    def call(self, method, **params):
        reply = self.exchange(request_json(method, params))
        assert isinstance(reply, Ok), reply
        return reply.result


@pytest.fixture
def host(tmp_path):
    @contextmanager
    def started(flags):
        command = [sys.executable, "-m", "tabletop_engines", "rpc", *flags.split()]
        with Popen(command, stdin=PIPE, stdout=PIPE, cwd=tmp_path) as process:
            yield Pipe(process)
            process.stdin.close()
            assert process.stdout.read() == b"" and process.wait() == 0

    return started


def test_a_whole_game_is_played_against_bots_and_saved(host, tmp_path):
    with host("edison --seats bot,human,bot --seed 1 --save game.jsonl") as pipe:
        state = pipe.call("sync", seat=1)
        actors = {event["actor"] for event in state["events"]}
        while not state["score"]:
            action = state["choices"][0]["action"]
            pipe.call("move", seat=1, token=state["token"], action=action)
            state = pipe.call("sync", seat=1, since=state["token"])
            actors |= {event["actor"] for event in state["events"]}
    assert actors == {0, 1, 2}
    assert list(Match.load(tmp_path / "game.jsonl").result.points) == state["score"]["points"]


def test_flags_set_the_language_the_names_and_the_undo(host, tmp_path):
    with host("edison --players 3 --seed 1 --lang fr --names Zoé --undo free") as pipe:
        first = pipe.call("sync", seat=0)
        assert first["names"][:2] == ["Zoé", "Joueur 2"]
        assert pipe.call("sync", lang="en")["names"][1] == "Player 2"
        pipe.call("move", seat=0, token=first["token"], action="play forward")
        pipe.call("undo", seat=0, token=pipe.call("sync", seat=0)["token"])
        assert pipe.call("sync", seat=0)["view"] == first["view"]
    assert list(tmp_path.iterdir()) == []


def test_each_request_of_a_batch_names_its_seat_and_a_notification_gets_no_line(host):
    with host("edison --seats human --players 3 --seed 1") as pipe:
        pipe.send(notification_json("resign", {"seat": 2}))
        batch = [request("sync", {"seat": 0}), request("sync", {"seat": 9}), request("sync")]
        mine, wrong, watched = pipe.exchange(json.dumps(batch))
        assert [each.id for each in (mine, wrong, watched)] == [each["id"] for each in batch]
        assert mine.result["choices"] and mine.result["forfeits"][0]["seat"] == 2
        assert wrong.code == -32602 and watched.result["seat"] is None


def test_every_bad_line_is_answered_and_the_pipe_goes_on(host):
    stale = request_json("move", {"seat": 0, "token": "old", "action": "play forward"})
    lines = {b"{": -32700, b"\xff": -32700, b"[" * 100_000: -32700, b"x" * 3_000_000: -32600}
    lines |= {"7": -32600, "[]": -32600, request_json("cheat"): -32601, stale: -32000}
    with host("edison --seed 1") as pipe:
        for line, code in lines.items():
            reply = pipe.exchange(line)
            assert isinstance(reply, Error) and reply.code == code
        assert reply.data["refusal"]["type"] == "stale_token"
        assert isinstance(pipe.exchange(f"\n\ufeff{request_json('sync')}\r"), Ok)


def test_a_bots_prints_stay_out_of_the_pipe(host, tmp_path):
    (tmp_path / "loud.py").write_text("bot = lambda view, actions, rng: print('hm') or actions[0]")
    with host("edison --seats loud:bot,human,bot --seed 1") as pipe:
        assert pipe.call("sync")["position"] == 1
