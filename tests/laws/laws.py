"""Two laws that `check_laws` cannot hold alone, and ways to look into a match.

One needs a kit that knows the game's secrets from its rulebook, and not from its own `sample`.
The other needs an outside validator for the schema.
"""

import json
from functools import cache

from jsonschema import Draft202012Validator

from tests.support import transitions


def probes(match, rng, most=12):
    pairs = transitions(match)
    by_kind = {}
    for index in rng.sample(range(len(pairs)), len(pairs)):
        step = pairs[index][1]
        for item in (step.action, *step.events):
            by_kind.setdefault(type(item), index)
    found = sorted(set(by_kind.values()))
    return [pairs[index] for index in sorted({0, *rng.sample(found, min(most, len(found)))})]


def secrets_are_the_rulebooks(match, kit, rng):
    game = match.game
    for state, step in probes(match, rng, most=8):
        for seat in {step.seat, rng.choice([None, *range(state.players)])}:
            disguised = kit.disguise(state, seat, rng)
            assert game.view(disguised, seat) == game.view(state, seat)
            if seat == step.seat:
                assert game.legal_actions(disguised) == game.legal_actions(state)
            if step.action in game.legal_actions(disguised):
                _events_tell_no_more(game, kit, seat, step, game.step(disguised, step.action))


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


def values_match_the_schema(match, rng):
    game, values = match.game, {}
    for _, step in probes(match, rng):
        values[type(step.action)] = "action", step.action
        values |= {type(event): ("event", game.redact(event, None)) for event in step.events}
    earlier = match.goto(rng.randrange(match.length))
    later, seat = earlier.redo(), earlier.state.to_act
    frame = later.frame(later.state.to_act, since=earlier.token)
    preview = game.preview(game.view(earlier.state, seat), later.steps[-1].action)
    whole = [("state", later.state), ("frame", frame), ("preview", preview)]
    for kind, value in [*values.values(), *whole]:
        validator(game, kind).validate(game.to_json(value))
