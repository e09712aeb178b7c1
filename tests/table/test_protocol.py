"""The protocol over HTTP, its socket, clocks, and other sites' pages."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from time import sleep

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import tabletop_engines
from tests.table.serving import SEED, Server, eventually, is_over, played_until

STATIC = Path(tabletop_engines.__file__).parent / "_table/static"
SITE = "https://board.example"


def changes(server, key, **options):
    return connect(f"ws://127.0.0.1:{server.port}/table/{key}/changes", proxy=None, **options)


def test_a_move_is_announced_and_a_token_never_comes_back_even_after_a_restart(tmp_path):
    with Server(tmp_path / "db") as server:
        red, _, spectators = server.deal()
        with changes(server, spectators) as socket:
            opening = socket.recv(60)
            moved = server.call(red, "move", token=opening, action="play forward")["token"]
            assert socket.recv(60) == moved
        server.call(red, "undo", token=moved)
    with Server(tmp_path / "db") as server:
        late = server.reply(red, "move", token=opening, action="play forward")
        assert late["error"]["data"]["refusal"]["type"] == "stale_token"
        token = server.ask(f"/table/{red}/screen").json["frame"]["token"]
        assert server.call(red, "move", token=token, action="play forward")


def test_a_batch_that_goes_back_and_plays_anew_is_stored_as_it_ends(server):
    red, *_ = server.deal()
    opening = server.stored(red).token
    server.play(red, "play forward")
    calls = [
        ("undo", {"token": server.stored(red).token}),
        ("move", {"token": f"{opening}.1", "action": "play backward"}),
    ]
    batch = [{"jsonrpc": "2.0", "method": method, "params": params} for method, params in calls]
    assert server.ask(f"/table/{red}/rpc", batch).status == 204
    assert [step.action.card for step in server.stored(red).steps] == ["backward"]


def test_a_table_has_the_undo_that_it_was_dealt_with(server):
    red, *_ = server.deal(undo="none")
    server.play(red)
    assert "error" in server.reply(red, "undo", token=server.stored(red).token)


def test_a_clock_runs_out_by_itself_but_not_while_the_server_is_down(tmp_path):
    with Server(tmp_path / "db") as server:
        hasty, *_ = server.deal(clock={"move": 0.2})
        server.seats(hasty)
        (left,) = eventually(lambda: server.stored(hasty).forfeits)
        assert (left.seat, left.reason) == (0, "timeout")
        red, *_ = server.deal(clock={"move": 500})
        server.play(red)
    sleep(2)
    with Server(tmp_path / "db") as server:
        clock = server.call(red, "sync")["clocks"][1]
    assert clock["running"] and 498 < clock["left"] <= 500


def test_a_step_and_its_host_are_stored_together_or_not_at_all(tmp_path):
    with Server(tmp_path / "db") as server, closing(sqlite3.connect(server.database)) as db:
        red, *_ = server.deal()
        token = server.call(red, "sync")["token"]
        db.execute("ALTER TABLE hosts RENAME TO elsewhere")
        assert "Nothing was changed" in server.reply(red, "resign")["detail"]
        assert server.stored(red).token == server.call(red, "sync")["token"] == token


def test_nothing_sent_holds_anothers_secret_link_or_the_seed(server):
    keys = server.deal(kinds=["human"] * 3, variant="advanced_secret_hands")
    for _ in range(7):
        server.play(keys[server.stored(keys[0]).to_act])
    for seat, key in zip([0, 1, 2, None], keys, strict=True):
        assert "error" in server.reply(key, "panels", viewer=0)
        assert server.ask(f"/table/{key}/log").status == 403
        assert server.ask(f"/table/{key}/replay/0").status == 403
        answers = [server.call(key, method) for method in ("sync", "panels", "story")]
        sent = json.dumps([*answers, server.seats(key), server.ask(f"/table/{key}/screen").json])
        assert not any(secret in sent for secret in {str(SEED), *keys[:3]} - {key})
        assert set(re.findall(r"id=\\\"card-(\d)", sent)) == {str(seat)} - {"None"}
        bets = [event["actor"] for event in answers[0]["events"] if "×" in event["text"]]
        assert set(bets) == {seat} - {None}


def test_only_an_allowed_sites_page_plays_and_a_folder_replaces_the_lobby(tmp_path):
    (site := tmp_path / "site").mkdir()
    for name in ("index.html", ".env"):
        (site / name).write_text("mine")
    with Server(tmp_path / "db", "--allow-origin", f"{SITE}/", "--static", str(site)) as server:
        assert (server.ask("/").text, server.ask("/.env").status) == ("mine", 404)
        key, *_ = server.deal()
        path, sync = f"/table/{key}/rpc", {"jsonrpc": "2.0", "id": 1, "method": "sync"}
        asking = {"Access-Control-Request-Method": "POST", "Origin": SITE}
        asking["Access-Control-Request-Headers"] = "content-type"
        assert server.ask(path, method="OPTIONS", headers=asking).status == 200
        answer = server.ask(path, sync, headers={"Origin": SITE, "Sec-Fetch-Site": "cross-site"})
        assert "result" in answer.json and answer.headers["access-control-allow-origin"] == SITE
        with changes(server, key, origin=SITE) as socket:
            assert socket.recv(60)
        assert server.ask(path, sync, headers={"Origin": "https://other.example"}).status == 403
        with pytest.raises(InvalidStatus), changes(server, key, origin="https://other.example"):
            pass


def test_the_bots_hurry_once_every_person_has_left(tmp_path):
    seats = ["human", "strong", "bot"]
    match = played_until("edison", is_over, players=3, seats=seats)
    with Server(tmp_path / "db", "--bot-pause", "600") as server:
        key, _ = server.open(match.goto(match.position - 6))
        server.call(key, "resign")
        eventually(lambda: server.call(key, "sync", last=0)["score"])


def test_hurried_bots_are_heard_of_by_the_run_and_not_by_the_step(server):
    key, _ = server.deal("prospector", ["human", "strong", "random"], clock={"total": 600})
    with changes(server, key) as socket:
        server.call(key, "resign")
        heard = [socket.recv(60)]
        while not (table := server.call(key, "sync", last=0))["score"]:
            heard.append(socket.recv(60))
    assert len(heard) < table["position"] / 10


def test_the_pages_have_every_word_in_both_languages():
    def words(lang):
        text = (STATIC / f"shared/{lang}.js").read_text(encoding="utf-8")
        pairs = re.findall(r"^  (\w+): (.*)", text, re.MULTILINE)
        return {key: set(re.findall(r"{\w+}", sentence)) for key, sentence in pairs}

    pages = [path for path in STATIC.rglob("*.*") if path.suffix in (".js", ".html")]
    source = "".join(path.read_text(encoding="utf-8") for path in pages)
    assert words("en") == words("fr")
    assert set(re.findall(r'(?:say\(|data-say=|data-label=)"(\w+)"', source)) <= set(words("en"))
    assert all(f'"{key}"' in source for key in words("en"))
