"""Getting in: one link, free seats, the host's rights, and what a table is dealt with."""

import json
import shlex
import subprocess
import sys
from importlib.resources import files

import pytest

from tests.table.serving import SERVE, Server, eventually
from tests.table.test_protocol import changes

HOSTED = [{"name": "Ash", "host": True}, {"free": True}, {"free": True}]


def hosted(server, **more):
    links = server.ask("/tables", {"game": "edison", "players": HOSTED, **more}).json
    return [link["key"] for link in links]


def sit(server, key, seat, name=""):
    return server.ask(f"/table/{key}/seats/{seat}", {"name": name})


def test_friends_take_seats_by_one_link_and_the_host_never_holds_theirs(server):
    host, shared = hosted(server)
    friend = sit(server, shared, 2, "ash").json["key"]
    assert server.call(friend, "sync")["names"] == ["Ash", "Player 2", "ash (3)"]
    assert [sit(server, shared, seat).status for seat in (0, 2, 3, -1)] == [409] * 4
    assert sit(server, host, 1).status == 403
    assert [each["free"] for each in server.seats(host)["seats"]] == [False, True, False]
    assert friend not in json.dumps([server.seats(host), server.seats(shared)])


def test_no_clock_runs_while_a_seat_is_free(server):
    host, shared = hosted(server, clock={"move": 500})
    sit(server, shared, 1)
    assert server.call(host, "sync")["clocks"][0]["left"] == 500
    sit(server, shared, 2)
    assert server.call(host, "sync")["clocks"][0]["left"] < 500


def test_the_host_hands_an_absent_friends_seat_to_a_bot_and_they_take_it_back(server):
    host, shared = hosted(server)
    friend, other = (sit(server, shared, seat).json["key"] for seat in (1, 2))

    def hand(key, bot):
        return server.ask(f"/table/{key}/seats/1/bot", {"bot": bot}).status

    with changes(server, friend) as socket:
        socket.recv(60)
        assert (hand(host, True), hand(other, True), hand(shared, True)) == (409, 403, 403)
    eventually(lambda: hand(host, True) == 204)
    assert server.seats(other)["seats"][1]["handed"]
    server.play(host)
    eventually(lambda: server.stored(host).to_act == 2)
    assert hand(friend, False) == 204 and server.call(host, "sync")["bot_seats"] == []


def test_only_the_host_deletes_a_table_and_no_player_of_a_programs(server):
    host, shared = hosted(server)
    friend = sit(server, shared, 1).json["key"]
    for key in (shared, friend, *server.deal()):
        assert server.ask(f"/table/{key}", method="DELETE").status == 403
    assert server.ask(f"/table/{host}", method="DELETE").status == 204
    assert {server.ask(f"/table/{key}/seats").status for key in (host, shared, friend)} == {404}


def test_a_rematch_is_dealt_once_and_each_gets_only_their_own_key(server):
    ash, birch, _ = server.deal(names=["Ash", "Birch"])
    assert server.ask(f"/table/{ash}/rematch", {}).status == 409
    server.call(ash, "resign")
    first, second = (server.ask(f"/table/{key}/rematch", {}).json["key"] for key in (ash, birch))
    assert server.seats(birch)["rematch"] == second != first
    server.play(first)
    table = server.call(second, "sync")
    assert (table["seat"], table["position"], table["names"]) == (1, 1, ["Ash", "Birch"])


def test_a_table_is_dealt_with_options_and_an_owners_components(server):
    key, *_ = server.deal("prospector", options={"rounds": 3})
    assert server.call(key, "sync")["status"]["last_round"] == 3
    own = (files("tabletop_engines.edison") / "components.toml").read_text(encoding="utf-8")
    key, *_ = server.deal(components=own.replace("ramp_space = 8", "ramp_space = 9"))
    assert server.stored(key).state.components.track.ramp_space == 9
    for bad, cause in [
        ({"components": "["}, "components.toml"),
        ({"options": {"seed": 1}}, "no option"),
        ({"options": {"advnced": True}}, "advanced"),
        ({"clock": {"move": -1}}, "positive"),
    ]:
        answer = server.ask("/tables", {"game": "edison", "players": [{}, {}], **bad})
        assert answer.status == 400 and cause in answer.text and "/" not in answer.text


def test_the_terminal_says_whom_the_links_work_for(tmp_path):
    for flags, url, advice in [
        ([], None, "on this computer alone. To let in friends"),
        (["--public-url", "https://Table.example/"], "https://table.example", "Friends reach"),
    ]:
        with Server(tmp_path / "db", *flags) as server:
            assert advice in [server.process.stdout.readline() for _ in range(2)][1]
            assert server.ask("/api/address").json["url"] == url


TWO_MACHINES = """
mount -t tmpfs none /run && ip netns add friend
ip link add ours type veth peer name theirs netns friend
ip address add 10.7.0.1/24 dev ours && ip link set ours up && ip link set lo up
ip -n friend address add 10.7.0.2/24 dev theirs && ip -n friend link set theirs up
ip route add default via 10.7.0.2
"""
FRIEND = """
import json, sys, urllib.request as web
def post(url, data):
    request = web.Request(url, json.dumps(data).encode(), {"Content-Type": "application/json"})
    return json.load(web.build_opener(web.ProxyHandler({})).open(request))
url = sys.argv[1]
key = post(f"{url}/tables", {"game": "edison", "players": [{}, {"free": True}]})[-1]["key"]
key = post(f"{url}/table/{key}/seats/1", {"name": "Birch"})["key"]
sync = post(f"{url}/table/{key}/rpc", {"jsonrpc": "2.0", "id": 1, "method": "sync"})["result"]
print(url.rpartition(":")[0], sync["names"][sync["seat"]])
"""


def test_the_address_for_friends_works_from_another_machine(tmp_path):
    def apart(script):
        command = [
            "unshare",
            "--map-root-user",
            "--net",
            "--mount",
            "--pid",
            "--fork",
            "--kill-child",
            "sh",
            "-ec",
        ]
        return subprocess.run(
            [*command, script], cwd=tmp_path, capture_output=True, text=True, timeout=120
        )

    if sys.platform != "linux" or apart(TWO_MACHINES).returncode:
        pytest.skip("needs the right to make network namespaces, and iproute2")
    serve = shlex.join([sys.executable, *SERVE, "--host", "0.0.0.0", "--port", "0"])
    friend = shlex.join(["ip", "netns", "exec", "friend", sys.executable, "-c", FRIEND])
    last_word = "mkfifo said; {} > said & url=$(head -n 3 said | tail -n 1 | cut -d ' ' -f 5)"
    ran = apart(f'{TWO_MACHINES}\n{last_word.format(serve)}\n{friend} "$url"')
    assert ran.stdout == "http://10.7.0.1 Birch\n", ran.stderr
