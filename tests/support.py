"""What tests of every game share."""

from functools import cache
from importlib import import_module
from random import Random
from typing import NamedTuple

from attrs import evolve

from tabletop_engines import GAME_NAMES, Game, Match, get_game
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


def altered(game, show=None, **changes):
    """Return a copy of a game with some of its rules' fields, or its `Show`, swapped."""
    parts = parts_of(game)
    rules = evolve(parts.rules, **changes)
    return Game(Parts(rules, parts.catalogue, lambda: show or parts.show, lambda: parts.bot))


def transitions(match):
    """Pair each step with the state before it."""
    steps = match.steps
    return list(zip([match.opening, *(step.state for step in steps)], steps, strict=False))
