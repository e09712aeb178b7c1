"""Bad input raises the library's own errors, and they pickle."""

import json
import pickle
from contextlib import suppress
from random import Random

import pytest
from attrs import evolve

from tabletop_engines import (
    GAME_NAMES,
    FormatError,
    HistoryError,
    IllegalActionError,
    Match,
    ReplayMismatchError,
    SetupError,
    TabletopError,
    edison,
    get_game,
)
from tabletop_engines.bots import BotError
from tabletop_engines.edison.events import CardPlayed, VehicleMoved, WeightsSet
from tabletop_engines.refusals import NotYourTurn
from tests.laws.laws import probes, validator
from tests.support import begun, finished, usual

JUNK = [None, True, -1, 1.5, "x", b"x", [], {}, (), object(), {"type": []}]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_junk_and_other_games_values_raise_only_our_errors(name):
    match = begun(name, 5)
    game, state, step = match.game, match.state, match.steps[-1]
    view = game.view(state, game.to_act(state))
    other = begun(GAME_NAMES[GAME_NAMES.index(name) - 1], 5)
    foreign = [other.state, other.game.view(other.state, 0), other.steps[-1].action]
    calls = [
        game.legal_actions,
        game.score,
        game.check,
        game.action_space,
        game.render_text,
        game.render_svg,
        game.to_json,
        lambda junk: game.apply(junk, step.action),
        lambda junk: game.apply(state, junk),
        lambda junk: game.apply_event(state, junk),
        lambda junk: game.view(junk, 0),
        lambda junk: game.redact(junk, 0),
        lambda junk: game.sample(junk, 0),
        lambda junk: game.why_not(junk, step.action),
        lambda junk: game.why_not(view, junk),
        lambda junk: game.describe(junk, view),
        lambda junk: game.from_json("state", junk),
        lambda junk: game.from_json("action", junk),
        lambda junk: game.from_json(junk, {}),
        lambda junk: game.new_game(players=junk),
        lambda junk: game.new_game(players=3, self=junk),
        lambda junk: Match.start(junk, state),
        lambda junk: Match.start(game, junk),
        Match.loads,
        get_game,
    ]
    for junk in JUNK + foreign * (other.game is not game):
        for call in calls:
            with pytest.raises(TabletopError):
                call(junk)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_misspelt_option_suggests_the_nearest(name):
    game = get_game(name)
    option = next(iter(game.schema()["$defs"]["Options"]["properties"]))
    with pytest.raises(SetupError, match=f"did you mean '{option}'"):
        game.new_game(players=3, **{option + "s": 1})


def test_game_names_forgive_case_and_hyphens():
    for name in GAME_NAMES:
        assert get_game(f" {name.upper().replace('_', '-')} ").name == name
    with pytest.raises(SetupError, match="did you mean 'edison'"):
        get_game("edisson")


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (WeightsSet(0, None), "redacted"),
        (CardPlayed(7, edison.Card.FORWARD), "does not fit"),
        (CardPlayed(0, "forward"), "expected a Card"),
        (VehicleMoved(0, edison.Vehicle.ROCKET, 4, 4, None, False), "has a lane"),
    ],
)
def test_an_ill_fitting_event_is_refused(event, cause):
    with pytest.raises(FormatError, match=cause):
        edison.GAME.apply_event(usual("edison").start(1).state, event)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_playing_from_the_middle_of_a_step_raises_only_our_errors(name):
    match = finished(usual(name), "bot")
    game = match.game
    for state, step in probes(match, Random(1), most=40):
        for event in step.events[:-1]:
            state = game.apply_event(state, event)
            with suppress(TabletopError):
                game.score(state)
                game.apply(state, step.action)
            with suppress(TabletopError):
                for action in game.legal_actions(state)[:3]:
                    game.apply(state, action)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_view_from_no_seat_gives_no_state(name):
    match = begun(name, 5)
    with pytest.raises(FormatError):
        match.game.sample(evolve(match.frame(None).view, seat=9), 0)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_variants_options_match_the_schema(name):
    game = get_game(name)
    for variant in game.variants:
        validator(game, "options").validate(json.loads(json.dumps(dict(variant.options))))


def test_an_impossible_view_gives_no_state():
    view = edison.view(usual("edison").start(1).state, 0)
    crowded = tuple(evolve(racer, space=9) for racer in view.racers)
    with pytest.raises(FormatError, match="a space holds two vehicles"):
        edison.GAME.sample(evolve(view, racers=crowded), 0)


@pytest.mark.parametrize(
    "error",
    [
        IllegalActionError(NotYourTurn(1)),
        SetupError("bad"),
        HistoryError("bad"),
        FormatError("bad", file="a.jsonl", line=2, field="seat"),
        ReplayMismatchError("bad", step=3, event=1),
        BotError("bad", seed=1, step=2, seat=0),
    ],
    ids=lambda error: type(error).__name__,
)
def test_errors_pickle(error):
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, TabletopError) and isinstance(copy, ValueError)
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
