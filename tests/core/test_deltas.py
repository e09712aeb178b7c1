"""Frames made to animate from, and deltas checked with another's RFC 6902 library."""

import json
from functools import cache

import jsonpatch
import pytest
from jsonschema import Draft202012Validator

from tabletop_engines import GAME_NAMES, SetupError, Wording
from tabletop_engines._core.base.fields import Added
from tabletop_engines._core.base.records import record
from tabletop_engines._core.codec import Codec
from tabletop_engines._core.formats.patch import patch
from tests.support import begun, finished, usual


def patched(view, delta):
    for event in delta["events"]:
        view = jsonpatch.apply_patch(view, event["patch"], in_place=True)
    return view


@cache
def whole(name):
    return finished(usual(name))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_each_event_has_the_view_just_after_it(name):
    match = whole(name).goto(40)
    game, state, expected = match.game, match.opening, []
    for event in (event for step in match.steps for event in step.events):
        state = game.apply_event(state, event)
        expected.append(game.view(state, 1))
    frame, plain = match.frame(1, views=True), match.frame(1)
    assert [told.view for told in frame.events] == expected and expected[-1] == frame.view
    assert [told.text for told in frame.events] == [told.text for told in plain.events]
    assert not any("view" in told for told in game.to_json(plain)["events"])
    short = match.frame(1, views=True, last=1)
    assert game.from_json("frame", game.to_json(short)) == short


@pytest.mark.parametrize("name", GAME_NAMES)
def test_patches_lead_from_the_opening_to_the_end(name):
    match, game = whole(name), whole(name).game
    view, token = game.to_json(match.goto(0).frame(1).view), match.goto(0).token
    for position in [*range(0, match.length, 23), match.length]:
        match = match.goto(position)
        delta = json.loads(json.dumps(match.delta(1, since=token)))
        assert "view" not in delta and "/components" not in json.dumps(delta)
        view, token = patched(view, delta), delta["token"]
        assert view == game.to_json(game.view(match.state, 1))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_delta_is_the_frame_with_patches_for_views(name):
    match, french = whole(name).goto(30).forfeit(2), Wording("fr")
    game, earlier, seat = match.game, match.goto(25), match.to_act
    delta = match.delta(seat, since=earlier.token, wording=french)
    schema = Draft202012Validator({"$defs": game.schema()["$defs"], "$ref": "#/$defs/Delta"})
    frame = game.to_json(match.frame(seat, since=earlier.token, wording=french, views=True))
    assert schema.is_valid(delta) and not schema.is_valid(frame)
    view = game.to_json(earlier.frame(seat).view)
    for event in delta["events"]:
        event["view"] = view = jsonpatch.apply_patch(view, event.pop("patch"))
    assert {**delta, "view": view} == frame


def test_a_delta_that_cannot_reach_back_is_the_whole_frame():
    match = begun("edison", 10)
    to_json, known = match.game.to_json, match.goto(6).token
    assert "view" not in match.delta(0, since=known, last=4)
    assert match.delta(0, since=known, last=3) == to_json(match.frame(0, last=3))
    for unknown in (None, "", begun("edison", 6, seed=2).token):
        assert match.delta(0, since=unknown) == to_json(match.frame(0))


@pytest.mark.parametrize(
    ("since", "last", "first"), [(None, 3, 7), (None, 0, 10), (None, 99, 0), (8, 3, 8), (2, 3, 7)]
)
def test_last_limits_the_steps_told(since, last, first):
    match = begun("edison", 10)
    frame = match.frame(0, since=since and match.goto(since).token, last=last)
    assert frame.since == first
    assert {told.position for told in frame.events} == set(range(first + 1, 11))


@pytest.mark.parametrize("last", [-1, True, 1.5, "3"])
def test_last_is_a_count(last):
    match = begun("edison", 2)
    for ask in (match.frame, match.delta):
        with pytest.raises(SetupError, match="last is a number of steps"):
            ask(0, since=None, last=last)


def test_an_event_names_its_seat():
    assert "seat-0" in begun("edison", 1).frame(None).events[0].targets


@record
class Hand:
    cards: tuple[int, ...]
    bid: int | None = None
    spare: Added[tuple[int, ...]] = ()


MANY = tuple(range(100, 130))
HANDS = [
    Hand(()),
    Hand(MANY, 1),
    Hand(MANY[::-1], 2, (1,)),
    Hand(MANY[:9] + MANY[11:], None, (1, 2)),
    Hand((7, *MANY, 7)),
]


def test_a_patch_joins_any_two_values_and_is_short():
    shape = Codec({}, {}).record(Hand)
    for old in HANDS:
        for new in HANDS:
            operations = patch(shape, old, new)
            assert jsonpatch.apply_patch(shape.encode(old), operations) == shape.encode(new)
            assert len(operations) <= 4
    played = Hand(MANY[:4] + MANY[5:])
    assert patch(shape, Hand(MANY), played) == [{"op": "remove", "path": "/cards/4"}]
