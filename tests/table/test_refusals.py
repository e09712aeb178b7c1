"""Bad input and the stated limits."""

import gzip
import re
import sys

import pytest

from tabletop_engines._cli import main
from tests.table.serving import Server, is_over, played_until

NEW_TABLE = {"game": "edison", "players": [{}, {}]}


@pytest.mark.parametrize(
    "body",
    [
        '{"token": NaN, "action": {}}',
        '{"token": -Infinity}',
        '{"token": ["\\ud800"], "action": 1}',
        '{"token": "0-0", "action": {"type": "play", "card": NaN}}',
        '{"token": "\\ud800", "action": {"type": "\\ud800"}}',
        '{"token": "',
        "[" * 20_000,
        b"\xff\xfe\xfd",
    ],
    ids=range(8),
)
def test_a_malformed_request_gets_a_4xx_with_a_reason(server, body):
    key = server.deal()[0]
    for path in (f"/table/{key}/move", f"/table/{key}/take-back", "/tables"):
        answer = server.ask(path, body=body)
        assert 400 <= answer.status < 500 and answer.json["detail"], path


@pytest.mark.parametrize("since", ["NaN", "99999999999999999999-x", "²-"])
def test_an_unknown_token_starts_the_page_afresh(server, since):
    assert "view" in server.call(server.deal()[0], "sync", since=since)


@pytest.mark.parametrize("body", ['{"id": "', "[" * 20_000, b"\xff\xfe\xfd"], ids=range(3))
def test_a_call_that_is_not_json_gets_the_protocols_code(server, body):
    assert server.ask(f"/table/{server.deal()[0]}/rpc", body=body).json["error"]["code"] == -32700


def test_a_cut_off_link_gets_a_page(server):
    key = server.deal()[0]
    for path in (f"/table/{key[:-3]}", "/table/", "/tab"):
        answer = server.ask(path, headers={"Accept": "text/html"})
        assert answer.status == 404 and "<h1" in answer.text and "leads to no table" in answer.text


def test_a_request_past_the_limit_is_refused_whether_or_not_it_states_its_size(server):
    stated = server.ask("/tables", body=b"", headers={"Content-Length": "65537"})
    chunked = server.ask("/tables", body=iter([b" " * 65_537]))
    for answer in (stated, chunked):
        assert answer.status == 413 and "65,536 bytes" in answer.json["detail"]
    log = server.ask("/api/logs", body=b"", headers={"Content-Length": str(16 * 2**20 + 1)})
    assert log.status == 413
    assert server.ask("/tables", body=b'{"game": "edison", "players": [{}, {}]}'.ljust(65_536)).json


def test_new_tables_are_limited(tmp_path):
    with Server(tmp_path / "db", "--tables-per-hour", "2") as server:
        assert server.ask("/tables", {"game": "chess", "players": []}).status == 400  # It is free.
        first, _ = server.deal(), server.deal()
        refused = server.ask("/tables", NEW_TABLE)
        assert refused.status == 429 and "2 new tables an hour" in refused.json["detail"]
        assert 3500 < int(refused.headers["retry-after"]) <= 3600
        server.play(first[0])


def test_a_log_opens_as_people_save_it_or_says_what_is_wrong(server):
    match = played_until("edison", is_over)
    log = match.dumps()
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        links = server.ask("/api/logs", body=log.replace("\n", "\r\n").encode(encoding)).json
        assert [link["name"] for link in links] == ["Red", "Green", None]
        assert server.stored(links[0]["key"]) == match
    for body, cause in [
        (log.replace("Red", "Zoé").encode("latin-1"), "UTF-8"),
        (log.replace('"edison"', '"chess"', 1).encode(), "not installed on the server"),
        (log[:-9].encode(), f"line {match.position + 1}"),
        (match.snapshot(keep=2).encode(), "snapshot"),
        (gzip.compress(log.encode()), "unpack it"),
    ]:
        answer = server.ask("/api/logs", body=body)
        assert answer.status == 400 and cause in answer.json["detail"]
        assert not re.search(r"recover|dumps|entry point", answer.text)  # Those are for programs.


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "70000"], "a port is from 0 to 65535"),
        (["--bot-pause", "nan"], "numbers from 0 up"),
        (["--allow-origin", "example.org"], "such as https://example.org"),
        (["--public-url", "https://example.org/games"], "with no path"),
        (["--static", __file__], "needs a folder"),
        (["--static", "."], "would publish the database"),
        (["--code-timeout", "0"], "above 0"),
        (["--port", "0", "--database", ""], "needs a file's name"),
        (["--port", "0", "--database", ":memory:"], "needs a file's name"),
        (["--port", "0", "--database", __file__], "cannot be used as the tables' database"),
    ],
)
def test_serve_names_a_bad_flag(capsys, flags, cause):
    assert main(["serve", *flags]) == 1
    assert cause in capsys.readouterr().err


def test_serve_says_when_its_port_is_taken(capsys, server, tmp_path):
    assert main(["serve", "--port", str(server.port), "--database", str(tmp_path / "db")]) == 1
    assert "in use" in capsys.readouterr().err


def test_without_the_extra_serve_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    assert main(["serve"]) == 1
    assert 'pip install "tabletop-engines[table]"' in capsys.readouterr().err
