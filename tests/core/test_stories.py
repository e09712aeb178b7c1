"""A story is all that a seat has seen of a match, and nothing else."""

import copy
import json
import pickle
from random import Random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tabletop_engines import GAME_NAMES, FormatError, HistoryError, Match, Story, edison
from tabletop_engines._core.game.game import parts_of
from tabletop_engines._core.match import story_file
from tabletop_engines.bots import play_out, random_bot
from tests.support import altered, begun, finished, usual

every_game = pytest.mark.parametrize("name", GAME_NAMES)
GAME = edison.GAME


@every_game
@pytest.mark.parametrize("seat", [None, 1])
def test_a_story_gives_the_frames_that_its_seat_had(name, seat):
    match = begun(name, 40).forfeit(0)
    match = play_out(match, [random_bot, None, random_bot]).forfeit(2)
    story = Story.loads(match.story(seat).dumps())
    assert story == match.story(seat) and hash(story) == hash(match.story(seat))
    for position in (0, 17, 40, 41, match.position):
        then = match.goto(position)
        assert story.goto(position) == then.story(seat)
        for views in (False, True):
            real = then.frame(seat, views=views, last=5)
            assert evolve(story.goto(position).frame(views=views, last=5), token=real.token) == real
    assert story.frame(since=story.goto(38).frame(last=0).token).since == 38


@every_game
def test_the_file_matches_the_schema_and_holds_no_seed_token_or_meta(name):
    game = usual(name).game
    opening = game.new_game(players=3, seed=987654321987654321)
    match = Match.start(game, opening, meta={"note": "private"})
    match = play_out(match, [random_bot, random_bot, None]).forfeit(1)
    text = match.story(0).dumps()
    assert not any(x in text for x in ("987654321", "private", match.token.partition("-")[2]))
    schema = {"$defs": game.schema()["$defs"], "$ref": "#/$defs/StoryLine"}
    for line in text.splitlines():
        Draft202012Validator(schema).validate(json.loads(line))


def bets(*numbers, seed=1):
    match = Match.start(GAME, edison.new_game(players=3, seed=seed, advanced=True))
    for number in numbers:
        match = match.play(GAME.legal_actions(match.state)[number])
    return match


def test_two_stories_are_equal_just_when_the_seat_cannot_tell_the_matches_apart():
    one, other = bets(0, 0, 0), bets(0, 5, 0)
    for seat in (0, 2, None):
        assert one.story(seat) == other.story(seat)
        assert one.story(seat).dumps() == other.story(seat).dumps()
    assert one.story(1) != other.story(1) and one.story(1).dumps() != other.story(1).dumps()
    assert one.story(0) != one.story(2) and one.story(0) != one.undo().story(0)


def test_asking_at_every_step_works_each_view_out_once():
    secrets, calls = parts_of(GAME).secrets, []
    counting = evolve(secrets, view=lambda *given: calls.append(1) or secrets.view(*given))
    game = altered(GAME, secrets=counting)
    match = Match.start(game, game.new_game(players=3, seed=1))
    while match.to_act is not None:
        match = match.play(game.legal_actions(match.state)[0])
        match.story(0)
    assert len(calls) == 1 + sum(len(step.events) for step in match.steps)


def test_from_a_snapshot_it_covers_what_that_holds():
    match = begun("edison", 30)
    story = Story.loads(Match.loads(match.snapshot(keep=5)).story(0).dumps())
    assert story.frame().events == match.frame(0, last=5).events
    with pytest.raises(HistoryError, match="from 25 to 30, not 24"):
        story.goto(24)


def test_a_long_story_pickles_and_is_its_own_deep_copy():
    match = finished(usual("carburetor"))
    story = match.goto(1500).story(0).goto(700)
    twin = pickle.loads(pickle.dumps(story))
    assert (twin, twin.length) == (story, 1500)
    assert copy.deepcopy(story) is story and copy.deepcopy(match) is match


def test_a_bot_with_a_story_parameter_is_given_its_own():
    seen = []

    def remembering(view, actions, rng, *, story):
        seen.append((story.seat, story.view == view, story.position))
        return actions[0]

    match = play_out(bets(), [remembering, random_bot, None])
    assert seen == [(0, True, 0)] and match.position == 2


TEXT = begun("edison", 12).story(0).dumps()
LINES = TEXT.splitlines(keepends=True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        (begun("edison", 3).dumps(), "a whole log, not a story"),
        ("".join(LINES[:-1]), "edited or cut short"),
        (TEXT[:-9], "line 13: not valid JSON"),
        ("".join(LINES[:3] + LINES[4:]), "line 4, step: expected step 3"),
        (TEXT.replace('"score":0', '"score":1', 1), "edited or cut short"),
        (TEXT.replace('"story":1', '"story":2'), "upgrade"),
        (TEXT.replace('"/to_act"', '"/to_akt"', 1), "line 2, patch.*no '/to_akt'"),
        (TEXT.replace('"edison"', '"chess"'), "not installed"),
    ],
    ids=lambda each: each[:12],
)
def test_a_bad_or_edited_file_gets_a_clear_error(text, words):
    with pytest.raises(FormatError, match=words):
        Story.loads(text)


def test_a_story_is_no_log():
    with pytest.raises(FormatError, match=r"use Story\.load"):
        Match.loads(TEXT)


def test_a_file_as_editors_save_it_is_the_same_story(tmp_path):
    spaced = [json.dumps(json.loads(line), sort_keys=True) for line in LINES]
    (file := tmp_path / "story.jsonl").write_text("\r\n\r\n".join(spaced), "utf-16")
    assert Story.load(file) == Story.loads(TEXT)


@settings(max_examples=150, deadline=None)
@given(st.integers(0, 2**32))
def test_a_forged_file_loads_or_is_refused_and_nothing_else_goes_wrong(seed):
    rng, lines = Random(seed), [json.loads(line) for line in LINES]
    holder = rng.choice(lines[1:])
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.9):
            break
        holder = holder[key]
    holder[key] = rng.choice([None, 0, 3, 9, -1, "", "/seats/0", "/played/5", "remove", "add", []])
    check = story_file._Check()
    for line in lines:
        check.add(line)
    lines[0]["check"] = check.text()
    try:
        story = Story.loads("\n".join(map(json.dumps, lines)))
        for position in range(story.length + 1):
            story.goto(position).frame(views=True, last=1)
        GAME.sample(story, 1)
    except FormatError:
        pass
