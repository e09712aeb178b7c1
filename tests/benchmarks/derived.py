"""Random play of the example games, which `define` makes, beside Edison's."""

import platform
import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median

from tabletop_engines import edison
from tests.benchmarks.speed import ROUNDS, rate

EXAMPLES = Path(__file__).parents[2] / "docs/examples/own_games"
PLAYERS = {"tic_tac_toe": 2, "liars_dice": 4, "crazy_eights": 4, "four_in_a_row": 2, "leduc": 2}
LARGER = {"spades": 4, "rope_team": 3, "market_town": 3}  # Written to be read; they have no goal.
GOAL = 0.5


def play(game, players, rng):
    state, steps = game.new_game(players=players, seed=rng.getrandbits(128)), 0
    while actions := game.legal_actions(state):
        state = game.apply(state, rng.choice(actions))
        steps += 1
    return steps


def main():
    sys.path.insert(0, str(EXAMPLES))
    games = {"edison": partial(play, edison, 4)}
    for name, players in (PLAYERS | LARGER).items():
        games[name] = partial(play, import_module(name).GAME, players)
    rng = Random(1)
    # A machine's speed drifts, so the games take turns. The first round warms them up.
    rounds = [{name: rate(each, rng) for name, each in games.items()} for _ in range(ROUNDS + 1)]
    rates = {name: median(each[name] for each in rounds[1:]) for name in games}
    print(f"Python {platform.python_version()}, medians of {ROUNDS} interleaved rounds")
    print("| Game | Steps per CPU second | × Edison |\n|---|--:|--:|")
    for name, steps in rates.items():
        print(f"| {name} | {round(steps, -2):,.0f} | {steps / rates['edison']:.2f} |")
    if min(rates[name] for name in PLAYERS) < GOAL * rates["edison"]:
        sys.exit(f"a game is slower than {GOAL} × Edison")


if __name__ == "__main__":
    main()
