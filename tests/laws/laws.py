"""The laws that every game keeps. Each takes a finished match, the game's kit and a generator.

Cheap checks run at every step. Dear ones run at probes: one step for each kind of action
and of event in the match, so that rare moments get the same scrutiny as common ones.
"""

import json
import pickle
import random
import re
from enum import Enum
from functools import cache
from xml.etree import ElementTree

import attrs
from jsonschema import Draft202012Validator

from tabletop_engines import IllegalActionError, Match, Wording
from tabletop_engines._core.game.game import parts_of
from tabletop_engines._core.model.chance import Chance

FRENCH = Wording("fr")


def transitions(match):
    steps = match.steps
    return list(zip([match.opening, *(step.state for step in steps)], steps, strict=False))


def probes(match, rng, most=12):
    pairs = transitions(match)
    by_kind = {}
    for index in rng.sample(range(len(pairs)), len(pairs)):
        step = pairs[index][1]
        for item in (step.action, *step.events):
            by_kind.setdefault(type(item), index)
    found = sorted(set(by_kind.values()))
    return [pairs[index] for index in sorted({0, *rng.sample(found, min(most, len(found)))})]


def viewers(game, state):
    return [None, *range(game.players(state))]


def assert_frozen(value, seen):
    if id(value) in seen or value is None or isinstance(value, Enum | str | int):
        return
    seen[id(value)] = value
    if type(value) is not tuple:
        assert attrs.has(type(value)), f"{type(value).__name__} is mutable"
        assert type(value).__setattr__ is not object.__setattr__, "it is not frozen"
        assert not hasattr(value, "__dict__")
        value = attrs.astuple(value, recurse=False)
    for part in value:
        assert_frozen(part, seen)


def immutable(match, kit, rng):
    game, seen, generator = match.game, {}, random.getstate()
    for state, step in probes(match, rng):
        copy = pickle.loads(pickle.dumps(state))
        view = game.view(state, step.seat)
        game.bot(view, game.legal_actions(state), rng)
        game.apply(state, step.action)
        for value in (state, view, step.action, step.events, game.score(state)):
            assert_frozen(value, seen)
            twin = pickle.loads(pickle.dumps(value))
            assert twin == value and hash(twin) == hash(value)
        assert state == copy
    assert random.getstate() == generator


def exact_legality(match, kit, rng):
    game, space = match.game, match.game.action_space(match.opening)
    offered = set(space)
    assert len(offered) == len(space)
    for state, _ in transitions(match):
        legal = game.legal_actions(state)
        assert type(legal) is tuple and len(set(legal)) == len(legal) and set(legal) <= offered
    for state, step in probes(match, rng):
        assert game.action_space(state) == space
        legal, view = set(game.legal_actions(state)), game.view(state, step.seat)
        refusals = {}
        for action in space:
            try:
                game.apply(state, action)
            except IllegalActionError as error:
                refusal = refusals[type(error.refusal)] = error.refusal
            else:
                refusal = None
            assert (refusal is None) == (action in legal), (action, refusal)
            assert game.why_not(view, action) == refusal
            assert parts_of(game).referee.reason(state, action) == refusal
        for refusal in refusals.values():
            assert game.describe(refusal, view) != game.describe(refusal, view, wording=FRENCH)
            assert round_trip(game, "refusal", refusal) == refusal
        assert game.why_not(game.view(state, None), step.action).code == "not_your_turn"
    assert game.why_not(game.view(match.state, 0), space[0]).code == "game_over"


def events_are_everything(match, kit, rng):
    game = match.game
    for state, step in [*probes(match, rng, most=6), transitions(match)[-1]]:
        drawn = rng.sample(range(len(step.events)), min(4, len(step.events)))
        for index, event in enumerate(step.events):
            state = game.apply_event(state, event)
            view = game.view(state, rng.choice(viewers(game, state)))
            if index in drawn:
                assert game.render_text(view) and game.render_svg(view)
        assert state == step.state
    assert match.steps[-1].events[-1].score == game.score(match.state)


def deterministic(match, kit, rng):
    again = Match.start(match.game, match.opening)
    for step in match.steps:
        again = again.play(step.action)
    assert again == match and again.state == match.state


def no_dead_ends(match, kit, rng):
    game, bound = match.game, kit.step_bound(match.opening)
    assert match.length <= bound
    assert game.legal_actions(match.state) == () and game.score(match.state).final
    for policy in (lambda actions: actions[0], lambda actions: actions[-1], rng.choice):
        state, step = rng.choice(transitions(match))
        view = game.view(state, rng.choice([None, step.seat]))
        state = game.sample(view, rng.getrandbits(64))
        for _ in range(bound):
            if not (actions := game.legal_actions(state)):
                break
            state = game.apply(state, policy(actions))
        assert game.to_act(state) is None, "the game is stuck, or outlasts its bound"
        game.check(state)


def no_leaks(match, kit, rng):
    game = match.game
    for state, step in probes(match, rng, most=8):
        for seat in {step.seat, rng.choice(viewers(game, state))}:
            view = game.view(state, seat)
            disguised = kit.disguise(state, seat, rng)
            reseeded = attrs.evolve(disguised, chance=Chance(rng.getrandbits(128), 1))
            for twin in (disguised, reseeded, game.sample(view, rng.getrandbits(64))):
                assert game.view(twin, seat) == view
                if seat == step.seat:
                    assert game.legal_actions(twin) == game.legal_actions(state)
                    _reveals_only_when_it_says(game, step, game.step(twin, step.action))
            if step.action in game.legal_actions(disguised):
                _events_tell_no_more(game, kit, seat, step, game.step(disguised, step.action))
    seed = str(match.opening.chance.seed)
    assert seed not in json.dumps(game.to_json(match.frame(rng.choice(viewers(game, state)))))


def _reveals_only_when_it_says(game, step, other):
    if not step.revealed and not other.revealed:
        assert game.view(step.state, step.seat) == game.view(other.state, step.seat)


def _events_tell_no_more(game, kit, seat, step, other):
    def told(events):
        return [game.redact(event, seat) for event in events]

    forgotten = any(isinstance(event, kit.FORGOTTEN) for event in step.events + other.events)
    if not forgotten and game.view(step.state, seat) == game.view(other.state, seat):
        assert told(step.events) == told(other.events)


@cache
def validator(game, kind):
    definitions = game.schema()["$defs"]
    return Draft202012Validator({"$defs": definitions, "$ref": f"#/$defs/{kind.capitalize()}"})


def round_trip(game, kind, value):
    return game.from_json(kind, json.loads(json.dumps(game.to_json(value))))


def round_trips(match, kit, rng):
    game = match.game
    text = match.dumps()
    loaded = Match.loads(text, game)  # This checks every state.
    assert loaded == match and loaded.state == match.state and loaded.token == match.token
    values = {}
    for state, step in probes(match, rng):
        view = game.view(state, step.seat)
        assert round_trip(game, "state", state) == state and round_trip(game, "view", view) == view
        values[type(step.action)] = "action", step.action
        values |= {type(event): ("event", game.redact(event, None)) for event in step.events}
    earlier = match.goto(rng.randrange(match.length))
    later = earlier.redo()
    frame = later.frame(game.to_act(later.state), since=earlier.token)
    for kind, value in [*values.values(), ("state", later.state), ("frame", frame)]:
        assert round_trip(game, kind, value) == value
        validator(game, kind).validate(game.to_json(value))


def scores_add_up(match, kit, rng):
    game = match.game
    for state in [match.state, *(state for state, _ in probes(match, rng))]:
        score, view = game.score(state), game.view(state, None)
        assert score.final == (state is match.state) == bool(score.winners)
        for points, lines in zip(score.points, score.breakdown, strict=True):
            assert points == sum(line.points for line in lines)
            assert all(game.describe(line, view, wording=FRENCH) for line in lines)


def well_worded(match, kit, rng):
    game = match.game
    first, last = (game.view(state, 0) for state in (match.opening, match.state))
    events = {event: None for step in match.steps for event in step.events}
    by_kind = {type(event): event for event in events}
    for wording in (None, FRENCH):
        for event in [*by_kind.values(), *rng.sample(list(events), min(100, len(events)))]:
            sentence = game.describe(event, first, wording=wording)
            assert sentence == game.describe(event, last, wording=wording)
            assert not re.search(r"[{}]|\bNone\b|\w\(\w+=|\w_\w", sentence)
        for state, step in probes(match, rng):
            view = game.view(state, step.seat)
            labels = [game.describe(a, view, wording=wording) for a in game.legal_actions(state)]
            assert len(set(labels)) == len(labels), "two choices read alike"
        space = game.action_space(state)
        for action in rng.sample(space, min(40, len(space))):  # Illegal ones have words too.
            assert game.describe(action, view, wording=wording)


def well_drawn(match, kit, rng):
    game = match.game
    names = ['<b a="">&{x}', "\x1b[2J", "Zoë 王" * 30]
    for state, step in probes(match, rng, most=8):
        wording = Wording(rng.choice(["en", "fr"]), names)
        frame = Match.start(game, state).frame(step.seat, wording=wording)
        assert frame.prompt and frame.choices
        drawing = ElementTree.fromstring(game.render_svg(frame.view, wording=wording))
        ids = [element.get("id") for element in drawing.iter() if element.get("id")]
        assert len(ids) == len(set(ids))
        assert {target for choice in frame.choices for target in choice.targets} <= set(ids)
        assert not any(element.tag.endswith("}b") for element in drawing.iter())
        assert "\x1b" not in game.render_text(frame.view, wording=wording)


LAWS = (
    immutable,
    exact_legality,
    events_are_everything,
    deterministic,
    no_dead_ends,
    no_leaks,
    round_trips,
    scores_add_up,
    well_worded,
    well_drawn,
)
