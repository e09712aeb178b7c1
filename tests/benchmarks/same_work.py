"""Random play of the same three games, here and in OpenSpiel: with the deal, keeping each state."""

import sys
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from statistics import median

from tests.benchmarks.speed import ROUNDS, rate, spiel_game

sys.path.append(str(Path(__file__).parents[2] / "docs/examples/own_games"))

PAIRS = {
    "python_kuhn_poker": "tests.benchmarks.kuhn:GAME",
    "leduc_poker": "leduc:GAME",
    "connect_four": "four_in_a_row:GAME",
}


def ours(game, rng):
    state, steps = game.new_game(players=2, seed=rng.getrandbits(128)), 0
    while actions := game.legal_actions(state):
        state = game.apply(state, rng.choice(actions))
        steps += 1
    return steps


def theirs(game, rng):
    """Its draws are all even, so none needs its odds. As in our games, a draw is no step."""
    state, steps = game.new_initial_state(), 0
    while actions := state.legal_actions():
        if state.is_chance_node():
            state.apply_action(rng.choice(actions))
        else:
            state = state.child(rng.choice(actions))
            steps += 1
    return steps


def without_chance(game, rng):
    state, steps = game.new_initial_state(), 0
    while actions := state.legal_actions():
        state = state.child(rng.choice(actions))
        steps += 1
    return steps


if __name__ == "__main__":
    rng = Random(1)
    print("| OpenSpiel's game | Ours, steps per CPU second | Theirs | Ratio |\n|---|--:|--:|--:|")
    for name, path in PAIRS.items():
        peer = without_chance if name == "connect_four" else theirs
        both = partial(ours, resolve_name(path)), partial(peer, spiel_game(name))
        rounds = [[rate(play, rng) for play in both] for _ in range(ROUNDS + 1)][1:]
        rates = (f"{round(median(each), -2):,.0f}" for each in zip(*rounds, strict=True))
        print(f"| {name} | {' | '.join(rates)} | {median(a / b for a, b in rounds):.3f} |")
