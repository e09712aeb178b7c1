"""Keeping games safe, and keeping them going."""

import asyncio
import gc
import os
import signal
import sqlite3
import weakref
from contextlib import closing

import pytest

from tabletop_engines._table import store
from tabletop_engines._table.seating import Seating
from tabletop_engines._table.settings import Settings
from tabletop_engines._table.tables import Tables
from tabletop_engines._table.thinking import Thinkers
from tabletop_engines._table.workers import Workers
from tests.table.serving import Server, bots_choice, eventually, played_until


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
        assert server.ask(f"/api/{key}/update").json["lines"][0]["text"] == "Red plays forward."
        eventually(lambda: server.stored(key).position >= 2)


def test_each_strength_of_bot_plays_and_a_hint_is_a_choice(server):
    key, _ = server.deal(kinds=["human", "random", "strong", "bot"])
    choices = server.ask(f"/api/{key}/update").json["choices"]
    assert server.ask(f"/api/{key}/hint", {}).json["action"] in [x["action"] for x in choices]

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
    ending = server.ask(f"/api/{green}/update").json["ending"]
    assert [each["seat"] for each in ending["standings"]] == [1, 2, 0]
    assert server.ask(f"/table/{green}/log").status == 200


def test_a_bot_leaves_four_seconds_to_undo_unless_it_never_pauses():
    assert (Settings("").undo_pause, Settings("", bot_pause=0).undo_pause) == (4, 0)


def test_a_worker_that_dies_is_replaced():
    async def scenario():
        with closing(Workers(niceness=0)) as workers:
            os.kill(first := await workers.run(os.getpid), signal.SIGKILL)
            assert await workers.run(os.getpid) != first

    asyncio.run(scenario())


def at_a_table(tmp_path, scenario, kinds, **settings):
    async def run():
        tables = Tables(Settings(str(tmp_path / "db"), **settings))
        seating = Seating("en", ("Red", "Green"), kinds)
        keys = await tables.create(played_until("edison", lambda match: True), seating)
        try:
            await asyncio.wait_for(scenario(tables, next(iter(keys))), 60)
        finally:
            tables.close()

    asyncio.run(run())


def a_step(match):
    return match.play(bots_choice(match))


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(tmp_path):
    async def scenario(tables, key):
        table, _ = await tables.find(key)
        await table.change(a_step, 0)
        token, sweeping = table.match.token, asyncio.create_task(tables.sweep())
        watching = asyncio.create_task(table.moved_on_from(token))
        await asyncio.sleep(0.1)
        assert tables.by_key[key] is table
        watching.cancel()
        kept = weakref.ref(table)
        del table, watching
        while tables.by_key:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0)
        gc.collect()
        assert kept() is None
        assert (await tables.find(key)).table.match.token == token
        sweeping.cancel()

    at_a_table(tmp_path, scenario, ("human", "human"), idle=0.01)


def test_a_locked_database_refuses_a_move_and_only_delays_a_bot(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(store, "_PATIENCE", 0.01)

    async def scenario(tables, key):
        with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            table, _ = await tables.find(key)
            with pytest.raises(sqlite3.OperationalError):
                await table.change(lambda match: match.forfeit(1), 1)
            while "waits for the database" not in caplog.text:
                await asyncio.sleep(0.01)
            assert table.match.position == 0
        await table.moved_on_from(table.match.token)
        assert table.match.steps[0].seat == 0

    at_a_table(tmp_path, scenario, ("bot", "human"), bot_pause=0)


def test_a_faulty_bot_does_not_stop_the_game(tmp_path, monkeypatch, caplog):
    choose = Thinkers.choose

    async def faulty(self, match, kind):
        return await choose(self, match, kind) if kind == "random" else "no action"

    monkeypatch.setattr(Thinkers, "choose", faulty)

    async def scenario(tables, key):
        table, _ = await tables.find(key)
        await table.moved_on_from(table.match.token)
        assert table.match.steps[0].seat == 0 and "a bot failed" in caplog.text

    at_a_table(tmp_path, scenario, ("bot", "human"), bot_pause=0)
