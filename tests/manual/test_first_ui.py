"""The tutorial's server, asked as a browser would ask it. Its own tests run with the manual's."""

import re
from html import unescape
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlencode

import pytest

from tabletop_engines import GAME_NAMES, Match
from tests.manual.test_examples import ROOT, blocks
from tests.support import usual


@pytest.fixture(params=GAME_NAMES)
def visit(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = "\n\n".join(blocks(ROOT / "docs/guides/first-ui.md", "python"))
    ui = {"__name__": "ui"}
    usual(request.param).start(1).save(f"{request.param}.jsonl")
    exec(program.replace('get_game("edison")', f"get_game({request.param!r})"), ui)
    server = ui["ThreadingHTTPServer"](("127.0.0.1", 0), ui["Table"])
    Thread(target=server.serve_forever, args=(0.01,)).start()

    def visit(**form):
        connection = HTTPConnection(*server.server_address)
        connection.request("POST" if form else "GET", "/", urlencode(form))
        with connection.getresponse() as response:
            return visit() if response.status == 303 else response.read().decode()

    yield visit
    server.shutdown()
    server.server_close()


def fields(page):
    return {name: unescape(value) for name, value in re.findall(r'"(\w+)" value="(.*?)"', page)}


def test_a_button_plays_once_and_undo_goes_back(visit, tmp_path):
    first, (log,) = visit(), tmp_path.iterdir()
    form = fields(first)
    played = visit(**form)
    match = Match.load(log)
    mine = next(step.action for step in match.steps if step.seat == 0)
    assert match.game.notation(mine) == form["action"]
    assert visit(**form) == played != first
    undone = visit(token=fields(played)["token"])
    assert undone.replace(fields(undone)["token"], form["token"]) == first
    assert visit(**form) == undone and Match.load(log).position < match.position
