"""A state that `check` accepts must play, whoever edited it."""

import json
from contextlib import suppress
from random import Random

import pytest
from attrs import evolve

from tabletop_engines import FormatError, Match, TabletopError, prospector
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.prospector import (
    GAME,
    Card,
    Debt,
    Goods,
    LaidCard,
    Phase,
    Position,
    Resource,
    Vehicle,
)
from tests.prospector.kit import EVERYTHING
from tests.prospector.positions import EARTH, MARS, ONLY_EARTH, position

STATE = position(ONLY_EARTH, hand=[Card.MARS_2])


def fleets(vehicle):
    return ((vehicle, None, None), (None, None, None))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hands": ((), ())}, "each card of the game is in one"),
        ({"hands": ((Card.MARS_2,), (Card.MARS_2,))}, "each card of the game is in one"),
        ({"piles": STATE.piles[::-1]}, "another position's pile"),
        ({"stacks": STATE.stacks[::-1]}, "laid on another position"),
        ({"fleets": fleets(Vehicle(1, MARS, 1))}, "where no card is laid"),
        ({"fleets": fleets(Vehicle(1, EARTH, 3))}, "a lane that has no orbit"),
        ({"docked": (1,)}, "vehicles of the active seat"),
        ({"debt": Debt(Goods(1), ())}, "only the cost of living"),
        ({"phase": Phase.OFFER}, "just when there is a debt"),
        ({"to_act": 1}, "the active seat's decision"),
        ({"round": 13}, "past the last round"),
        ({"round": 0}, "beginners' fourth cards"),
    ],
)
def test_an_incoherent_state_is_refused_with_its_cause(changes, cause):
    with pytest.raises(FormatError, match=cause):
        GAME.check(evolve(STATE, **changes))


def test_a_position_is_built_from_an_edited_view():
    view = prospector.view(prospector.new_game(players=2, seed=1), None)
    places = list(view.places)
    places[3] = evolve(places[3], stack=(LaidCard(Card.PLUTO_1, False),))
    with pytest.raises(FormatError, match="laid on another position"):
        GAME.sample(evolve(view, places=tuple(places)), 1)
    places[3] = evolve(places[3], stack=(LaidCard(Card.SATURN_JOKER, False),))
    state = GAME.sample(evolve(view, places=tuple(places)), 1)
    assert prospector.view(state, None).place(Position.SATURN).pile_size == 7


def leaves(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if key not in ("components", "chance"):
            yield data, key
            if isinstance(value, dict | list) and key != "piles":
                yield from leaves(value)


def another(value, rng):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice([0, 1, 2, value + 1, value - 1, 7, 300, None])
    if isinstance(value, list):
        return rng.choice([[], value[1:], value[::-1], value + value[:1], [*value, 0], [*value, 2]])
    for kind in (Phase, Position, Resource, Card):
        if value in list(kind):
            return rng.choice([*map(str, kind), None])
    return rng.choice([None, 0, "mars", "ore", {"level": 3, "position": "earth", "lane": 2}])


def exercise(state, rng):
    for _ in range(4):
        view, actions = prospector.view(state, state.to_act), prospector.legal_actions(state)
        assert GAME.render_text(view) and prospector.score(state)
        again = prospector.view(GAME.sample(view, 1), state.to_act)
        assert evolve(again, docked=view.docked) == view  # An edit may have left it stale.
        if state.to_act is None:
            break
        GAME.bot(view, actions, rng)
        action = rng.choice(actions)
        assert GAME.describe(action, view)
        state = prospector.apply(state, action)
        GAME.check(state)
    assert GAME.render_svg(view)


def fuzz(seed, edits, **options):
    """Edit one value of real states, in every phase; return how many edits were accepted."""
    rng, accepted, by_phase = Random(seed), 0, {}
    opening = Match.start(GAME, prospector.new_game(players=3, seed=seed, **options))
    for step in play_out(opening, [random_bot, GAME.bot, GAME.bot], seed=seed).steps:
        by_phase.setdefault((step.state.phase, step.state.round > 0), []).append(step.state)
    for _ in range(edits):
        data = GAME.to_json(rng.choice(rng.choice(list(by_phase.values()))))
        holder, key = rng.choice(list(leaves(data)))
        holder[key] = another(holder[key], rng)
        state = None
        with suppress(TabletopError):
            state = GAME.from_json("state", json.loads(json.dumps(data)))
        if state is not None:
            exercise(state, rng)
            accepted += 1
    return accepted


def test_an_edited_state_is_refused_or_plays_on():
    assert fuzz(1, 200, **EVERYTHING) > 20
