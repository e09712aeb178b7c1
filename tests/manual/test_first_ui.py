"""The tutorial's server, asked as a browser would ask it. Its own tests run with the manual's."""

import re
from html import unescape
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlencode

import pytest

from tabletop_engines import GAME_NAMES, Match
from tests.manual.test_examples import ROOT, blocks


@pytest.fixture(params=GAME_NAMES)
def visit(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = "\n\n".join(blocks(ROOT / "docs/guides/first-ui.md", "python"))
    ui = {"__name__": "ui"}
    exec(program.replace('get_game("edison")', f"get_game({request.param!r})"), ui)
    ui["new_match"](seed=1).save(ui["LOG"])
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


def test_a_button_plays_once_and_undo_goes_back(visit, tmp_path):
    first, (log,) = visit(), tmp_path.iterdir()
    start = Match.load(log)
    form = {name: unescape(value) for name, value in re.findall(r'"(\w+)" value="(.*?)"', first)}
    played = visit(move=form["move"], token=form["token"])
    assert Match.load(log).steps[start.position].action == start.frame(0).choices[-1].action
    assert visit(move=form["move"], token=form["token"]) == played != first
    assert visit(undo="yes", token=form["token"]) == first

    log.unlink()
    assert "<svg" in visit() and Match.load(log).to_act == 0
