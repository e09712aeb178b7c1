"""Each extra, installed alone, is enough for what it promises."""

import pytest

from tests.package.users import User

TESTING = """
from hypothesis import given, settings
from tabletop_engines import Match, edison
from tabletop_engines.testing import matches

@settings(max_examples=5, deadline=None, derandomize=True)
@given(matches(edison.GAME))
def round_trips(match):
    print(Match.loads(match.dumps()) == match)

round_trips()
"""
RL = """
from tabletop_engines import edison, rl

env = rl.env(edison.GAME, players=2)
env.reset(seed=1)
for agent in env.agent_iter():
    seen, _, over, _, _ = env.last()
    env.step(None if over else seen["action_mask"].argmax())
print(edison.score(env.game_state).final)
"""
TABLE = """
import json, re, socket, subprocess, sys
from urllib.request import ProxyHandler, Request, build_opener
from websockets.sync.client import connect

serve = [sys.executable, "-m", "tabletop_engines", "serve", "--port", "0"]
with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
    try:
        url = server.stdout.readline().split()[-1]
        ask = build_opener(ProxyHandler({})).open
        page = ask(url).read().decode()
        files = re.findall(r'(?:src|href)="(/[^"]+)"', page)
        print(bool(files) and all(ask(url + file).read() for file in files))

        players = [{"name": name, "kind": "human"} for name in ("Red", "Blue")]
        deal = json.dumps({"game": "edison", "players": players}).encode()
        links = json.load(ask(Request(f"{url}/tables", deal, {"Content-Type": "application/json"})))
        line = socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2])))
        with connect(f"ws{url[4:]}/table/{links[0]['key']}/changes", sock=line) as changes:
            print(bool(changes.recv(60)))
    finally:
        server.kill()
"""
SPIEL = """
from tabletop_engines import edison, spiel

state = spiel.game(edison.GAME, players=2).new_initial_state()
while not state.is_terminal():
    state.apply_action(state.legal_actions()[0])
print(sum(state.returns()) == 0)
"""
PROGRAMS = {"testing": TESTING, "table": TABLE, "rl": RL, "spiel": SPIEL}


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("extra", PROGRAMS)
def test_an_extra_installs_and_runs(sources, source, extra, tmp_path):
    user = User(tmp_path, f"tabletop-engines[{extra}] @ {sources[source]}")
    assert set(user.python(PROGRAMS[extra]).split()) == {"True"}
