"""What tests of every game share."""

from functools import cache
from importlib import import_module
from importlib.resources import files
from random import Random
from typing import NamedTuple

import pytest
from attrs import evolve

from tabletop_engines import GAME_NAMES, Game, IllegalActionError, Match, get_game, testing
from tabletop_engines._core.game.game import parts_of
from tabletop_engines._core.game.parts import Parts
from tabletop_engines.bots import play_out, random_bot


def kit(game):
    """Return `tests/<game>/kit.py`, which tells the laws what only the rules know."""
    return import_module(f"tests.{game.name}.kit")


class Setup(NamedTuple):
    name: str
    variant: str
    players: int

    def __str__(self):
        return f"{self.name}-{self.variant}-{self.players}"

    @property
    def game(self):
        return get_game(self.name)

    @property
    def options(self):
        return _ways(self.game)[self.variant][1]

    def start(self, seed):
        state = self.game.new_game(players=self.players, seed=seed, **self.options)
        return Match.start(self.game, state)


def _ways(game):
    variants = {each.name: (each.players, each.options) for each in game.variants}
    return variants | kit(game).EXTRA_SETUPS


SETUPS = [
    Setup(name, variant, players)
    for name in GAME_NAMES
    for variant, (counts, _) in _ways(get_game(name)).items()
    for players in counts
]


def usual(name):
    """Return the standard game for three."""
    return Setup(name, "standard", 3)


@cache
def finished(setup, policy="random", seed=1):
    bot = random_bot if policy == "random" else setup.game.bot
    return play_out(setup.start(seed), [bot] * setup.players, seed=seed)


def begun(name, steps=30, seed=1):
    """Return the first steps of a random game."""
    match, rng = usual(name).start(seed), Random(seed)
    for _ in range(steps):
        match = match.play(rng.choice(match.game.legal_actions(match.state)))
    return match


def altered(game, show=None, bot=None, **changes):
    """Return a copy of a game with some of its rules' fields, its `Show` or its bot swapped."""
    parts = parts_of(game)
    rules = evolve(parts.rules, **changes)
    swapped = {"show": lambda: show or parts.display.show, "bot": lambda: bot or game.bot}
    return Game(Parts(rules, evolve(parts.extras, **swapped), parts.referee._flow))


def transitions(match):
    """Pair each step with the state before it."""
    return list(zip((each.state for each in match.positions()), match.steps, strict=False))


def _game_of(state):
    return get_game(type(state).__module__.split(".")[1])


def play(state, *moves):
    """Return the state after some moves, for a test that has no use for the match."""
    return testing.play(_game_of(state), state, *moves).state


def offered(state, kind):
    return [action for action in _game_of(state).legal_actions(state) if type(action) is kind]


def refusal(state, action):
    """Return why an action is refused. It must not be listed either."""
    assert action not in _game_of(state).legal_actions(state)
    with pytest.raises(IllegalActionError) as caught:
        _game_of(state).apply(state, action)
    return caught.value.refusal


def pick(bot, state):
    """Return what a bot would play."""
    game = _game_of(state)
    return bot(game.view(state, state.to_act), game.legal_actions(state), Random(1))


def codes(step):
    return [event.code for event in step.events]


def with_seat(table, seat, **changes):
    """Return a state or a view with some of one seat's fields changed."""
    seats = list(table.seats)
    seats[seat] = evolve(seats[seat], **changes)
    return evolve(table, seats=tuple(seats))


def component_text(game):
    return (files(f"tabletop_engines.{game.name}") / "components.toml").read_text(encoding="utf-8")


def load_text(game, folder, text):
    """Load a component set as its owner would, from a file."""
    (folder / "own.toml").write_text(text, encoding="utf-8")
    return game.load_components(folder / "own.toml")


def load_edited(game, folder, old, new):
    """Load the shipped component file with the first `old` in it replaced."""
    text = component_text(game)
    assert old in text
    return load_text(game, folder, text.replace(old, new, 1))
