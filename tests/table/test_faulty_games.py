"""One table must not hurt the others, whatever its game's code does."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tabletop_engines import Match
from tabletop_engines._table.errors import GameError
from tabletop_engines._table.jobs import Jobs
from tabletop_engines._table.routes import polling
from tabletop_engines._table.settings import Settings
from tests.table.serving import Server, at_a_table, eventually, with_faulty_games

FAULTS = ["raises", "exits", "blocks", "spins"]


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    env, serve = with_faulty_games(folder), [str(Path(__file__).with_name("hasty.py")), "serve"]
    with Server(folder / "db", "--code-timeout", "2", env=env, serve=serve) as running:
        yield running


def summary(server, key):
    return {**server.call(key, "sync"), "stuck": server.seats(key)["stuck"]}


def add_one(server, key):
    token = server.call(key, "sync")["token"]
    return server.ask(
        f"/table/{key}/move", {"token": token, "action": {"type": "add", "amount": 1}}
    )


def is_a_games_failure(answer):
    return (answer.status, answer.json["code"]) == (
        500,
        "game_failed",
    ) and "secret" not in answer.text


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_bot_plays_at_random(hasty, fault):
    key, _ = hasty.deal(f"bot_{fault}", ["bot", "human"])
    eventually(lambda: summary(hasty, key)["to_act"] == 1)
    assert (hasty.database.parent / f"bot_{fault}").exists()
    assert not summary(hasty, key)["stuck"]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_rule_refuses_a_persons_move_and_changes_nothing(hasty, fault):
    red, green, _ = hasty.deal(f"rule_{fault}")
    assert add_one(hasty, red).status == 204
    assert is_a_games_failure(add_one(hasty, green))
    assert summary(hasty, green)["to_act"] == 1
    assert hasty.ask(f"/table/{green}/resign", {}).status == 204


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_drawing_is_an_error_in_words(hasty, fault):
    key, *_ = hasty.deal(f"drawing_{fault}")
    answer = hasty.reply(key, "panels")
    assert answer.get("code") == "game_failed" or answer["error"]["code"] == -32603
    assert "secret" not in str(answer)
    assert is_a_games_failure(hasty.ask(f"/api/games/drawing_{fault}/cover"))


def test_a_table_says_that_it_is_stuck_until_it_changes(hasty):
    key, _ = hasty.deal("rule_raises", ["human", "bot"])
    add_one(hasty, key)
    eventually(lambda: summary(hasty, key)["stuck"])
    screen = hasty.ask(f"/table/{key}/screen").json
    assert screen["stuck"]
    assert hasty.ask(f"/table/{key}/take-back", {"token": screen["frame"]["token"]}).status == 204
    assert not summary(hasty, key)["stuck"]


def test_others_play_while_more_tables_are_blocked_than_there_are_workers(tmp_path):
    env = with_faulty_games(tmp_path)
    with (
        ThreadPoolExecutor() as pool,
        Server(tmp_path / "db", "--code-timeout", "999", env=env) as server,
    ):
        blocked = [server.deal("bot_blocks", ["bot", "human"])[0] for _ in range(5)]
        blocked.append(server.deal("rule_blocks", ["human", "random"])[0])
        add_one(server, blocked[-1])
        waiting = [summary(server, key)["to_act"] for key in blocked]
        pool.submit(server.call, server.deal("drawing_blocks")[0], "panels")
        for name in ("bot_blocks", "rule_blocks", "drawing_blocks"):
            eventually((tmp_path / name).exists)
        key, _ = server.deal(kinds=["bot", "human"])
        eventually(lambda: server.call(key, "sync")["choices"] and server.call(key, "panels"))
        assert [summary(server, key)["to_act"] for key in blocked] == waiting


def test_an_endless_loop_is_ended():
    threads = []

    def spin():
        threads.append(threading.current_thread())
        while True:
            pass

    with closing(Jobs(Settings("", code_timeout=0.05))) as jobs, pytest.raises(GameError):
        asyncio.run(jobs.in_thread("queue", spin))
    eventually(lambda: not threads[0].is_alive())


def test_moves_go_on_while_a_whole_frame_is_made(tmp_path, monkeypatch):
    frame, begun, moved = Match.frame, threading.Event(), threading.Event()

    def slow_frame(match, *arguments, **keywords):
        begun.set()
        assert moved.wait(30)
        return frame(match, *arguments, **keywords)

    async def scenario(tables, key):
        link = await tables.find(key)
        monkeypatch.setattr(Match, "frame", slow_frame)
        screen = asyncio.create_task(polling.screen(link))
        await asyncio.to_thread(begun.wait)
        await polling.resign(link)
        moved.set()
        assert json.loads((await screen).body)["frame"]["position"] == 0

    at_a_table(tmp_path, scenario, ("human", "human"))
