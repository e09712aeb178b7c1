"""Uploaded logs, and requests from other sites."""

import socket
from http.client import HTTPResponse

import pytest

from tabletop_engines import Match, edison
from tests.table.serving import Server, is_over, played_until, with_scores_swapped


@pytest.mark.parametrize(
    ("seats", "kinds"),
    [
        (["North", "South"], ["human", "human"]),
        (["human", "noisy"], ["human", "bot"]),
        (["human", "strong"], ["human", "strong"]),
    ],
)
def test_only_the_name_of_a_bot_gives_a_seat_to_one(server, seats, kinds):
    keys = server.open(Match.start(edison.GAME, edison.new_game(players=2), meta={"seats": seats}))
    assert len(keys) == kinds.count("human") + 1
    assert [x["kind"] for x in server.seats(keys[0])["seats"]] == kinds


def test_every_screen_of_a_falsified_log_says_so(server):
    honest = played_until("edison", is_over)
    for match, step in [(honest, None), (with_scores_swapped(honest), honest.position)]:
        key = server.open(match)[-1]
        for route in ("table/{}/seats", "table/{}/screen", "table/{}/replay/0"):
            assert server.ask(f"/{route.format(key)}").json["unverified_step"] == step


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_changes_nothing(server, headers):
    key, *_ = server.deal()
    opening = server.stored(key)
    move = {"token": opening.token, "action": {"type": "play", "card": "forward"}}
    routes = [f"/table/{key}/{each}" for each in ("move", "take-back", "resign", "rpc")]
    for route in [
        *routes,
        f"/table/{key}/seats/1",
        f"/table/{key}/rematch",
        "/tables",
        "/api/logs",
    ]:
        assert server.ask(route, move, headers=headers).status == 403
    assert server.stored(key) == opening
    assert server.ask(routes[0], move, headers={"Origin": server.url}).status == 204


def begin_upload(server):
    line = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    line.sendall(b"POST /api/logs HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n\r\n{")
    return line


def status_of(line):
    answer = HTTPResponse(line)
    answer.begin()
    answer.read()
    return answer.status


def test_uploads_that_stall_or_pass_the_quota_are_refused_unread_and_quietly(tmp_path):
    flags = ["--code-timeout", "0.1", "--tables-per-hour", "2"]
    with (
        (tmp_path / "errors").open("w") as errors,
        Server(tmp_path / "db", *flags, stderr=errors) as server,
    ):
        begin_upload(server).close()
        with begin_upload(server) as stalled:
            assert status_of(stalled) == 408 and stalled.recv(1) == b""
        with begin_upload(server) as over_the_quota:
            assert status_of(over_the_quota) == 429
    assert (tmp_path / "errors").read_text() == ""
