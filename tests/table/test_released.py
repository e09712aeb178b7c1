"""The server of 0.1.0: its routes and its databases.

`released/0.1.0.sql` is a database that it wrote, and `0.1.0.json` is what it answered then.
`released/0.2.0.sql` is a database of the next release, with a take-back.
"""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tabletop_engines import Match
from tests.table.serving import Server

RELEASED = Path(__file__).parent / "released"
THEN = json.loads((RELEASED / "0.1.0.json").read_text(encoding="utf-8"))
FINISHED = THEN["tables"][0]


def old_database(folder, release="0.1.0"):
    with closing(sqlite3.connect(folder / "old.sqlite3")) as db:
        db.executescript((RELEASED / f"{release}.sql").read_text(encoding="utf-8"))
    return folder / "old.sqlite3"


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    database = old_database(tmp_path_factory.mktemp("old"))
    with Server(database, "--host", "127.0.0.1") as running:
        yield running


def test_an_old_database_opens_with_its_links_and_plays_on(tmp_path):
    with Server(old_database(tmp_path)) as server:
        for table in THEN["tables"]:
            keys = [link["key"] for link in table["links"]]
            for key, seat in zip(keys, [*table["seats"], None], strict=True):
                screen = server.ask(f"/table/{key}/screen").json
                assert set(screen) >= set(table["keys"])
                assert set(screen["frame"]) >= set(table["frame_keys"])
                assert all(screen[same] == table[same] for same in ("names", "lang", "title"))
                assert screen["frame"]["token"] == table["token"]
                assert screen["frame"]["view"]["seat"] == seat
                assert server.ask(f"/table/{key}").status == 200
            seats = server.seats(keys[0])["seats"]
            people = [seat for seat, each in enumerate(seats) if each["kind"] == "human"]
            assert people == table["seats"]
            if table["to_act"] is not None:
                before = server.stored(keys[0]).dumps()
                server.play(keys[table["seats"].index(table["to_act"])])
                after = server.stored(keys[0]).dumps()
                assert after.startswith(before) and after != before


def test_a_database_of_0_2_0_keeps_its_bots_and_take_backs(tmp_path):
    with Server(old_database(tmp_path, "0.2.0")) as server:
        key = "GcHMQZQnnYnREn7xn1AKdQ"
        table, seats = server.call(key, "sync"), server.seats(key)["seats"]
        server.play("P84WmfPDoBDE7zI211vNSw")
    assert table["token"].startswith("1-f4b792fa442d4584b650ff49310cae75")
    assert [seat["kind"] for seat in seats] == ["human", "human", "strong"]
    assert table["take_backs"] == [{"number": 1, "position": 0, "seat": 0, "steps": 0}]
    with Server(tmp_path / "old.sqlite3") as server:
        again = server.call(key, "sync")
    assert again["position"] >= 2 and again["take_backs"] == table["take_backs"]


def test_an_old_finished_table_gives_its_replay_and_its_log(old):
    key = FINISHED["links"][0]["key"]
    match = old.stored(key)
    log = old.ask(f"/table/{key}/log")
    assert log.headers["content-disposition"] == 'attachment; filename="edison.jsonl"'
    frame = old.ask(f"/table/{key}/replay/3").json["frame"]
    assert (frame["position"], frame["events"]) == (3, [])
    assert old.ask(f"/table/{key}/replay/9999").status == 400
    named = Match.loads(log.text)
    assert named.meta == {"names": ["Rouge", "Robot"], "seats": ["human", "bot"]}
    assert named.steps == match.steps and named.token == FINISHED["token"]


def test_the_games_are_listed_as_they_were(old):
    now = {game["name"]: game for game in old.ask("/games?lang=fr").json}
    for game in THEN["games"]:
        assert now[game["name"]].keys() == game.keys()
        counts = {each["name"]: each["players"] for each in now[game["name"]]["variants"]}
        assert all(counts[each["name"]] == each["players"] for each in game["variants"])


def test_a_program_deals_waits_moves_and_takes_back(old):
    players = [{"name": "Red"}, {}, {"name": "Bot", "bot": True}]
    links = old.ask("/tables", {"game": "edison", "players": players}).json
    assert [link["name"] for link in links] == ["Red", "Player 2", None]
    red, other, _ = (f"/table/{link['key']}" for link in links)
    frame = old.ask(f"{red}/screen").json["frame"]
    move = {"token": frame["token"], "action": {"type": "play", "card": "forward"}}
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(old.ask, f"{other}/screen?since={frame['token']}")
        assert old.ask(f"{red}/move", move).status == 204
        heard = waiting.result().json
    assert heard["svg"].startswith("<svg")
    assert heard["frame"]["events"][0]["text"] == "Red plays forward."
    again = old.ask(f"{red}/move", move)
    assert again.status == 409 and "moved on" in again.json["detail"]
    assert old.ask(f"{red}/take-back", {"token": heard["frame"]["token"]}).status == 204
    assert old.stored(links[0]["key"]).position == 0


def test_a_seat_cannot_act_for_another(old):
    key, other, spectator = old.deal()
    action = {"type": "play", "card": "forward"}
    move = {"token": old.stored(key).token, "action": action, "seat": 0}
    assert old.ask(f"/table/{other}/move", move).json == {"detail": "It is for Red to decide."}
    assert old.ask(f"/table/{spectator}/move", move).status == 403
    assert old.ask("/table/guess/move", move).json == {"detail": "This link leads to no table."}
    assert old.ask(f"/table/{key}/move", {**move, "action": {"type": 1}}).status == 400
    assert old.ask(f"/table/{key}/move", {"token": move["token"]}).status == 422
    assert old.ask("/tables", {"game": "edison", "players": [{}]}).status == 400
    assert old.stored(key).position == 0
