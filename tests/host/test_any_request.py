"""No request makes a host raise, tell a secret, or change when it refuses."""

import json
import re
from functools import cache, partial
from random import Random

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from tabletop_engines import GAME_NAMES, Host, Match, bots
from tests.host.asking import request
from tests.support import finished, kit, usual

TOKEN = "the present token"
PLAIN = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9)
)
JSON = st.recursive(
    PLAIN,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
LOOK = ("position", "viewer")
PARAMS = {
    "sync": ("since", "last", *LOOK),
    "move": ("token", "action"),
    "undo": ("token", "turn", "agree"),
    "resign": (),
    "preview": ("action", "after"),
    "hint": (),
    "review": ("position",),
    "explain": ("target", *LOOK),
    "why_not": ("action", "targets"),
    "panels": ("event", "action", "theme", "id_prefix", "highlight", *LOOK),
    "story": (),
}
NEEDED = {"move": ("token", "action"), "undo": ("token",), "preview": ("action",)}
NEEDED |= {"explain": ("target",), "review": ("position",)}


@pytest.fixture(autouse=True, scope="module")
def quick_hints():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tabletop_engines._host.methods.hints", partial(bots.hints, effort=0.01))
        patch.setattr("tabletop_engines._host.methods._REVIEW_EFFORT", 0.01)
        yield


@cache
def twins(name, seat):
    """Two matches with a short past, which differ only in what a seat may not know."""
    whole = finished(usual(name), "bot")
    game, steps, rng = whole.game, whole.steps, Random(1)
    other_dice = usual(name).start(2).state.chance
    for start in range(len(steps) // 3, len(steps)):
        state = whole.goto(start).state
        disguised = evolve(kit(game).disguise(state, seat, rng), chance=other_dice)
        one, two = Match.start(game, state), Match.start(game, disguised)
        for step in steps[start : start + 2]:
            if step.action in game.legal_actions(two.state):
                one, two = one.play(step.action), two.play(step.action)
        if one.position == 2 and one.to_act == 0 and one.story(seat) == two.story(seat):
            return Host(one), Host(two)
    raise AssertionError("no twins were found")


@cache
def near_valid(name):
    """Requests that are right, or wrong in one place."""
    match = twins(name, 0)[0].match
    game, view = match.game, match.frame(0).view
    elsewhere = [step.action for step in finished(usual(name), "bot").steps[::5]]
    actions = st.sampled_from(game.legal_actions(match.state)) | st.sampled_from(elsewhere)
    boxes = sorted({box.target for panel in game.panels(view) for box in panel.boxes})
    target, small = st.sampled_from(["rules", *boxes]), st.integers(-1, 3)

    def with_a_field_changed(action):
        data = game.to_json(action)
        return st.builds(lambda key, value: {**data, key: value}, st.sampled_from(list(data)), JSON)

    right = {
        **dict.fromkeys(("token", "since"), st.just(TOKEN)),
        **dict.fromkeys(("last", "position", "viewer", "event"), small),
        **dict.fromkeys(("turn", "agree"), st.booleans()),
        **dict.fromkeys(("targets", "highlight"), st.lists(target, max_size=2)),
        "action": st.one_of(
            actions.map(game.to_json),
            actions.map(game.notation),
            actions.flatmap(with_a_field_changed),
        ),
        "after": st.lists(actions.map(game.notation) | JSON, max_size=2),
        "target": target,
        "lang": st.sampled_from(["en", "fr-CA"]),
        "id_prefix": st.just("a-"),
        "theme": st.dictionaries(st.sampled_from(["ink", "seats", "font"]), st.just("red") | JSON),
    }

    @st.composite
    def requests(draw):
        method = draw(st.sampled_from(list(PARAMS)))
        known = ("lang", *PARAMS[method])
        keys = [*NEEDED.get(method, ()), *(key for key in known if draw(st.booleans()))]
        asked = request(method, **{key: draw(right[key]) for key in keys})
        match draw(st.integers(0, 7)):
            case 6:
                asked["params"][draw(st.sampled_from(known))] = draw(JSON)
            case 7:
                asked[draw(st.sampled_from(list(asked)))] = draw(JSON)
        return asked

    return requests()


def served(host, asked, seat):
    """Return the host after a request, and its reply with the tokens blanked."""
    sent = json.loads(json.dumps(asked).replace(TOKEN, host.token))
    after, reply = host.handle(sent, seat=seat)
    replies = reply if isinstance(reply, list) else [reply] * bool(reply)
    assert all(each.get("error", {}).get("code") != -32603 for each in replies), reply
    if isinstance(reply, dict) and "error" in reply:
        assert after is host
    return after, re.sub(r"\d+-[0-9a-f]{32}", "token", json.dumps(reply, allow_nan=False))


def check(name, seat, asked):
    before = twins(name, seat)
    (one, reply), (two, twins_reply) = (served(host, asked, seat) for host in before)
    assert reply == twins_reply
    if one is not before[0] and one.match.story(seat) == two.match.story(seat):
        assert served(one, request("sync"), seat)[1] == served(two, request("sync"), seat)[1]


@given(asked=JSON | st.builds(request, st.sampled_from(list(PARAMS)), action=JSON))
def test_any_json_is_answered(asked):
    check("edison", 0, asked)


@pytest.mark.parametrize("name", GAME_NAMES)
@given(data=st.data(), seat=st.sampled_from([0, 0, 1, None]))
def test_a_nearly_valid_request_is_answered_alike_whatever_the_secrets(name, data, seat):
    check(name, seat, data.draw(near_valid(name)))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_no_way_of_looking_shows_a_secret(name):
    """A random search seldom meets the few requests that matter most."""
    looks = [{}, {"position": 1}, *({"viewer": viewer} for viewer in range(-1, 3))]
    asked = [request(method, **look) for method in ("sync", "panels") for look in looks]
    asked += [request("panels", event=0), request("hint"), request("story")]
    match = twins(name, 0)[0].match
    for action in map(match.game.notation, match.game.legal_actions(match.state)[:5]):
        asked += [request(method, action=action) for method in ("preview", "why_not")]
    for seat in (0, 1):
        for each in asked:
            check(name, seat, each)


@pytest.mark.parametrize("key", ["action", "theme", "lang", "highlight"])
def test_a_value_of_any_depth_or_size_is_refused(key):
    host, deep = twins("edison", 0)[0], []
    for _ in range(100_000):
        deep = [deep]
    for value in (deep, {"type": deep}, {"ink": deep}, 10**5000, "\ud800" * 100_000):
        after, reply = host.handle(request("panels", **{key: value}), seat=0)
        assert after is host and reply["error"]["code"] == -32602 and len(json.dumps(reply)) < 2000
