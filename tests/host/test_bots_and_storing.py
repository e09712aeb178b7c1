"""Bots' turns, and a host that is stored beside a snapshot."""

import pickle

import pytest

from tabletop_engines import Clock, FormatError, Host, Match, SetupError
from tabletop_engines.bots import BotError, random_bot
from tests.host.asking import Table, market, refusal
from tests.host.market import GAME, Do
from tests.support import usual


def played(seed):
    host = market(seed=seed, bots=[random_bot] * 2).host.play_bots()
    assert host.match.result
    return [step.action for step in host.match.steps]


def test_the_bots_luck_follows_the_matchs_seed():
    assert played(1) == played(1) != played(2)  # Every seed deals the same market.


def test_a_bot_that_asks_for_its_story_is_given_it():
    stories = []

    def mindful(view, actions, rng, story):
        stories.append(story)
        return Do("rest")

    table = market(bots=[None, mindful])
    table.move(0, "do rest")
    assert table.host.play_bots().match.position == 2
    assert stories == [table.host.match.story(1)]


def test_a_stand_in_plays_for_a_seat_that_left():
    table = market(3)
    table.get(0, "resign")
    table.host = table.host.play_bots()
    assert table.host.match.steps[0].seat == 0 and table.get(1)["bot_seats"] == [0]
    assert refusal(table.ask(0, "preview", action="do rest")) == "forfeited"


def test_a_turn_is_thought_out_elsewhere_with_no_secret_in_it():
    match = usual("edison").start(3**80)
    host = Host(match, bots=[match.game.bot, None, None])
    sent = pickle.dumps(decision := host.bot_decision())
    assert host.play_bot(decision, pickle.loads(sent)()) == host.play_bots()
    assert pickle.dumps(3**80)[11:-1] in pickle.dumps(match.state)
    assert pickle.dumps(3**80)[11:-1] not in sent


def test_a_stale_turn_is_dropped_even_when_the_position_comes_back():
    table = market(bots=[None, random_bot])
    table.move(0, "do rest")
    decision = table.host.bot_decision()
    table.undo(0)
    assert table.host.play_bot(decision, decision()) is table.host
    table.move(0, "do rest")
    assert table.host.play_bot(decision, decision()) is table.host


@pytest.mark.parametrize("bot", [lambda *_: 1 / 0, lambda *_: "do rest"])
def test_a_bots_fault_names_its_seat(bot):
    with pytest.raises(BotError, match="the bot in seat 0"):
        market(bots=[bot, None]).host.play_bots()


def resumed(host, keep=20):
    return Host.loads(host.dumps(), Match.loads(host.match.snapshot(keep=keep), GAME))


def test_a_host_that_is_stored_after_each_request_answers_as_one_that_is_kept():
    kept, stored = (market(3, clock=Clock(move=60, total=200)) for _ in range(2))
    script = [(0, "do work"), (0, "undo"), (0, "do trade"), (0, "undo"), (1, "undo")]
    script += [(0, "do rest"), (1, "do rest"), (1, "undo"), (0, "undo"), (1, "do gamble")]
    for moment, (seat, typed) in enumerate(script):
        answers = []
        for table in (kept, stored):
            table.now = 7.5 * moment
            done = table.undo(seat) if typed == "undo" else table.move(seat, typed)
            answers.append([done, table.host.deadline, *(table.get(n) for n in range(3))])
        assert answers[0] == answers[1]
        stored.host = resumed(stored.host)
    assert [step.action.what for step in stored.host.match.steps] == ["rest", "gamble"]


def test_a_host_with_bots_is_not_resumed_without_them():
    host = market(bots=[GAME.bot, None]).host
    with pytest.raises(SetupError, match=r"bots played the seats \[0\]: pass bots="):
        resumed(host)
    assert Host.loads(host.dumps(), host.match, bots=[GAME.bot, None]) == host
    assert resumed(Host.loads(host.dumps(), host.match, bots=[None, None])).bot_decision() is None


def test_an_undo_past_a_snapshot_asks_for_the_log():
    whole = market()
    whole.move(0, "do work", "do work")
    table = Table(resumed(whole.host, keep=1))
    assert table.get(0)["can_take_back_turn"]
    assert table.ask(0, "undo", token=table.host.token, turn=True)["error"]["code"] == -32001
    table.host = Host.loads(table.host.dumps(), whole.host.match)
    assert (table.undo(0, turn=True), table.position) == (None, 0)


def test_what_is_stored_keeps_no_times_that_no_undo_can_reach():
    table, sizes = market(clock=Clock(move=60)), []
    for step in range(10):
        table.move(step % 2, "do gamble")
        sizes.append(len(table.host.dumps()))
    assert max(sizes) < min(sizes) + 10


def test_a_stored_host_fits_only_its_own_match():
    table = market()
    text, opening = table.host.dumps(), table.host.match
    assert Host.loads(f"\ufeff{text.strip()}\r\n", opening) == table.host
    table.move(0, "do rest")
    with pytest.raises(FormatError, match="another match or position"):
        Host.loads(text, table.host.match)
    for damaged in ("", text[:-9], text * 2, text.replace("fair", "all"), text.replace("0,0", "0")):
        with pytest.raises(FormatError):
            Host.loads(damaged, opening)
