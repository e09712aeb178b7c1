"""Keeping games safe, and keeping them going."""

import asyncio
import gc
import os
import signal
import sqlite3
import weakref
from contextlib import closing
from multiprocessing import active_children

import pytest

from tabletop_engines._table import database
from tabletop_engines._table.jobs import Jobs
from tabletop_engines._table.settings import Settings
from tests.table.serving import Server, at_a_table, bots_choice, eventually, played_until


def test_play_goes_on_while_another_process_reads(server):
    key, _ = server.deal(kinds=["human", "bot"])
    with closing(sqlite3.connect(server.database, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM lines").fetchone()
        assert server.deal()
        server.play(key)
        eventually(lambda: server.stored(key).position >= 2)


def test_a_kill_loses_no_accepted_move_and_bots_take_up_again(tmp_path):
    with Server(tmp_path / "db", "--bot-pause", "600") as server:
        key, _ = server.deal(kinds=["human", "bot"])
        server.play(key, "play forward")
    with Server(tmp_path / "db") as server:
        assert server.call(key, "sync")["events"][0]["text"] == "Red plays forward."
        eventually(lambda: server.stored(key).position >= 2)


def test_each_strength_of_bot_plays_and_a_hint_is_a_choice(server):
    key, _ = server.deal(kinds=["human", "random", "strong", "bot"])
    choices = server.call(key, "sync")["choices"]
    assert server.call(key, "hint")[0]["action"] in [x["action"] for x in choices]

    def everyone_has_played():
        if (match := server.stored(key)).to_act == 0:
            server.play(key)
        return {step.seat for step in match.steps} == {0, 1, 2, 3}

    eventually(everyone_has_played)


def test_a_bot_stands_in_for_one_who_resigns_until_one_player_stays(server):
    red, green, blue, _ = server.deal(kinds=["human"] * 3)
    assert server.ask(f"/table/{red}/resign", {}).status == 204
    eventually(lambda: server.stored(red).to_act == 1)
    assert server.ask(f"/table/{red}/resign", {}).json == {"detail": "You have left this game."}
    assert server.ask(f"/table/{blue}/resign", {}).status == 204
    assert server.call(green, "sync")["score"]["ranks"] == [3, 1, 2]
    assert server.ask(f"/table/{green}/log").status == 200


def test_a_worker_that_dies_is_replaced():
    async def scenario():
        with closing(Jobs(Settings(""))) as jobs:
            first = await jobs.in_process("queue", jobs.quick, os.getpid)
            os.kill(first, signal.SIGKILL)
            eventually(lambda: first not in [child.pid for child in active_children()])
            assert await jobs.in_process("queue", jobs.quick, os.getpid) != first

    asyncio.run(scenario())


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


async def a_step(table):
    action = table.host.match.game.to_json(bots_choice(table.host.match))
    assert "result" in await table.ask(request("move", token=table.host.token, action=action), 0)


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(tmp_path):
    async def scenario(tables, key):
        table, *_ = await tables.find(key)
        await a_step(table)
        token = table.host.token
        with table.watched_by(None):
            await asyncio.sleep(0.1)
            await tables.close_idle()
            assert not table.is_closed
        await asyncio.sleep(0.1)
        await tables.close_idle()
        assert table.is_closed
        kept = weakref.ref(table)
        del table
        await asyncio.sleep(0.05)
        gc.collect()
        assert kept() is None
        assert (await tables.find(key)).table.host.token == token

    at_a_table(tmp_path, scenario, ("human", "human"), idle=0.01)


def test_a_locked_database_refuses_a_move_and_only_delays_a_bot(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(database, "PATIENCE", 0.01)

    async def scenario(tables, key):
        with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            table, *_ = await tables.find(key)
            with pytest.raises(sqlite3.OperationalError):
                await table.ask(request("resign"), 1)
            while "will be tried again" not in caplog.text:
                await asyncio.sleep(0.01)
            assert table.host.match.position == 0
        await table.changed.wait()
        assert table.host.match.steps[0].seat == 0

    at_a_table(tmp_path, scenario, ("bot", "human"), bot_pause=0)


def test_a_bots_step_does_not_land_after_the_step_before_it_was_taken_back(tmp_path):
    async def scenario(tables, key):
        table, *_ = await tables.find(key)
        opening = table.host.match
        thought, taken_back = asyncio.Event(), asyncio.Event()

        async def slowly(decision, *_):
            thought.set()
            await taken_back.wait()
            return [decision()]

        table._thought_out = slowly
        await a_step(table)
        await thought.wait()
        await table.ask(request("undo", token=table.host.token), 0)
        taken_back.set()
        await asyncio.sleep(0.2)
        await table.change(lambda host, now: host)  # It waits behind the bot's.
        assert table.host.match == opening
        with closing(sqlite3.connect(tmp_path / "db")) as db:
            assert db.execute("SELECT line FROM lines").fetchall() == [(opening.dumps(),)]

    at_a_table(tmp_path, scenario, ("human", "random"), bot_pause=0)


def test_a_bots_luck_follows_the_matchs_seed_and_nothing_public(server):
    def first_plays():
        seats = ["random", "human"]
        openings = [
            played_until("edison", lambda _: True, seed=seed, seats=seats) for seed in range(8)
        ]
        keys = [server.open(match)[0] for match in openings]
        return [eventually(lambda k=k: server.call(k, "sync")["events"])[0]["text"] for k in keys]

    plays = first_plays()
    assert len(set(plays)) > 1 and plays == first_plays()


def test_a_position_is_searched_once_however_many_hints_are_asked(tmp_path):
    async def scenario(tables, key):
        table, *_ = await tables.find(key)
        in_process, searches = tables.jobs.in_process, []

        async def counted(*job):
            searches.append(job)
            return await in_process(*job)

        tables.jobs.in_process = counted
        first, *rest = await asyncio.gather(*(table.ask(request("hint"), 0) for _ in range(100)))
        assert first["result"][0]["action"]["type"] == "play" and rest == [first] * 99
        assert len(searches) == 1

    at_a_table(tmp_path, scenario, ("human", "human"))
