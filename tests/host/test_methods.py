"""Each method of the protocol, against the schema and the library's own calls."""

from functools import cache, partial

import jsonpatch
import pytest
from jsonschema import Draft202012Validator

from tabletop_engines import GAME_NAMES, Host, SetupError, Story, Wording, bots
from tests.host.asking import Table, market, refusal, request
from tests.host.market import Do
from tests.support import finished, usual


@cache
def validator(game, method, part):
    definitions = game.schema()["$defs"]
    described = definitions["Methods"]["properties"][method]["properties"][part]
    return Draft202012Validator({"$defs": definitions, **described})


class Checked(Table):
    def get(self, seat, method="sync", **params):
        game, result = self.host.match.game, super().get(seat, method, **params)
        validator(game, method, "params").validate(params)
        validator(game, method, "result").validate(result)
        self.asked = {*getattr(self, "asked", ()), method}
        return result


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_method_answers_as_the_library_does_and_as_the_schema_says(name, monkeypatch):
    quick_hints = partial(bots.hints, effort=0.05)
    monkeypatch.setattr("tabletop_engines._host.methods.hints", quick_hints)
    monkeypatch.setattr("tabletop_engines._host.methods._REVIEW_EFFORT", 0.05)
    match = finished(usual(name), "bot").goto(12)
    game, seat, table = match.game, match.to_act, Checked(Host(match, undo="free"))
    frame, french = match.frame(seat), Wording("fr")
    view, action = frame.view, frame.choices[0].action
    typed = game.notation(action)

    first = table.get(seat, last=3)
    assert (first["view"], first["seat"]) == (game.to_json(view), seat)
    assert first["status"] == game.to_json(game.status(view))
    preview = game.preview(view, action, wording=french)
    assert table.get(seat, "preview", action=typed, lang="fr") == game.to_json(preview)
    hints = quick_hints(game, match.story(seat))
    assert table.get(seat, "hint") == list(map(game.to_json, hints)) != []
    assert table.get(seat, "explain", target="rules") == game.to_json(game.explain("rules", view))
    assert table.get(seat, "why_not", action=game.to_json(action)) is None
    assert table.get(None, "why_not", action=typed)["refusal"]["type"] == "not_your_turn"
    assert table.get(seat, "panels") == list(map(game.to_json, game.panels(view)))
    assert Story.loads(table.get(seat, "story")["text"]) == match.story(seat)
    assert table.host.match is match

    token = table.get(seat, "move", token=first["token"], action=typed)["token"]
    after, patched = table.get(seat, since=first["token"]), first["view"]
    for event in after["events"]:
        patched = jsonpatch.apply_patch(patched, event["patch"])
    assert "view" not in after and after["token"] == token
    assert patched == game.to_json(game.view(match.play(action).state, seat))
    assert table.get(seat, "review", position=12)["played"] == frame.choices[0].label
    table.get(seat, "undo", token=token)
    assert table.get(seat, since=token, last=0)["view"] == first["view"]

    table.get(1, "resign"), table.get(2, "resign")
    last = table.get(0, last=0)
    assert (last["score"]["winners"], last["choices"], last["to_act"]) == ([0], [], None)
    assert "Player 1" in last["verdict"] and len(last["score_rows"]) == len(last["names"])
    assert table.asked == set(game.schema()["$defs"]["Methods"]["properties"])


@pytest.mark.parametrize("name", GAME_NAMES)
def test_whatever_is_drawn_is_explained(name):
    table = Table(Host(finished(usual(name), "bot").goto(12)))
    for target in {box["target"] for panel in table.get(0, "panels") for box in panel["boxes"]}:
        assert table.get(0, "explain", target=target)["title"]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (None, -32600),
        ([], -32600),
        ([request("sync")] * 33, -32600),
        ({"id": 1, "method": "sync"}, -32600),
        ({**request("sync"), "id": [1]}, -32600),
        (request("cheat"), -32601),
        (request("move"), -32602),
        (request("sync", seat=1), -32602),
        (request("sync", lang="tlh"), -32602),
        (request("sync", viewer=1), -32602),
        (request("preview", action="do nothing"), -32602),
        (request("sync", position=1), -32001),
        (request("move", token="old", action="do rest"), -32000),
    ],
)
def test_an_error_has_its_code(asked, code):
    host = market().host
    after, reply = host.handle(asked, seat=0)
    assert reply["error"]["code"] == code and after is host


def test_a_batch_is_served_in_order_and_a_notification_is_not_answered():
    host = market().host
    move = request("move", token=host.token, action="do rest")
    del move["id"]
    assert host.handle(move, seat=0)[1] is None
    (reply,) = host.handle([move, {**request("sync"), "id": "b"}], seat=0)[1]
    assert (reply["id"], reply["result"]["position"]) == ("b", 1)


def test_a_refusal_is_worded_in_the_language_and_with_the_names():
    table = market(names=["Red", "Blue"])
    move = partial(table.ask, 1, "move", token=table.host.token, action="do rest")
    english, french = move(), move(lang="fr")
    assert refusal(english) == refusal(french) == "not_your_turn"
    assert "Red" in english["error"]["message"] != french["error"]["message"]


def test_a_game_is_spoken_in_its_own_language():
    table = market(names=["Rot", "Blau"])
    table.move(0, "do work")
    assert table.get(1, lang="de")["events"][0]["text"] == "Rot verdient 1."


def test_a_spectator_changes_nothing():
    table = market()
    assert table.ask(None, "move", token=table.host.token, action="do rest")["error"]
    assert table.ask(None, "resign")["error"] and table.position == 0


def test_another_viewer_waits_for_the_end():
    table = market()
    table.move(0, "do auction", "bid 2")
    assert table.ask(1, "sync", viewer=0)["error"]
    table.get(1, "resign")
    own = table.get(0, position=2)["view"]
    assert table.get(1, position=2, viewer=0)["view"] == own != table.get(1, position=2)["view"]


def test_answers_made_at_once_do_not_stale_each_other():
    table = market(3)
    table.move(0, "do auction")
    token = table.host.token
    for seat in (2, 0, 1):
        table.get(seat, "move", token=token, action="bid 1")
    assert [step.seat for step in table.host.match.steps] == [0, 2, 0, 1]


def test_a_games_bug_is_an_internal_error_that_tells_no_secret(caplog, monkeypatch):
    def fail(*_):
        raise KeyError("the ace of spades")

    host = market().host
    monkeypatch.setattr(Do, "play", fail)
    after, reply = host.handle(request("move", token=host.token, action="do rest"), seat=0)
    assert reply["error"]["code"] == -32603 and after is host
    assert "spades" not in str(reply) and "spades" in caplog.text


@pytest.mark.parametrize("bad", [{"bots": [None]}, {"undo": "all"}, {"clock": 60}, {"names": "AB"}])
def test_a_bad_argument_is_refused(bad):
    with pytest.raises(SetupError):
        market(**bad)
