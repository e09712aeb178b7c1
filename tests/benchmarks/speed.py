"""Random play beside other engines: list the legal actions, pick one, apply it."""

import platform
import sys
from functools import cache, partial
from importlib import import_module
from random import Random
from statistics import median
from time import process_time

from tabletop_engines import GAME_NAMES

ROUNDS, SECONDS = 9, 0.7
BASELINE, GOAL = "Catanatron, in place", "OpenSpiel backgammon, keeping the state"


def ours(module, rng):
    state, steps = module.new_game(players=4, seed=rng.getrandbits(128)), 0
    while actions := module.legal_actions(state):
        state = module.apply(state, rng.choice(actions))
        steps += 1
    return steps


def catan(keep, rng):
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    game, steps = Game([RandomPlayer(colour) for colour in Color], seed=rng.getrandbits(31)), 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game = game.copy() if keep else game
        game.execute(rng.choice(game.state.playable_actions))
        steps += 1
    return steps


def chess(keep, rng):
    from chess import Board

    board, steps = Board(), 0
    while steps < 300 and (moves := list(board.legal_moves)):
        board = board.copy(stack=False) if keep else board
        board.push(rng.choice(moves))
        steps += 1
    return steps


@cache
def spiel_game(name):
    import open_spiel.python.games.kuhn_poker  # noqa: F401 - it registers python_kuhn_poker
    import pyspiel

    return pyspiel.load_game(name)


def backgammon(keep, rng):
    state, steps = spiel_game("backgammon").new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():  # As in our games, dice are part of a step.
            point = rng.random()
            for roll, odds in state.chance_outcomes():  # noqa: B007
                if (point := point - odds) < 0:
                    break
            state.apply_action(roll)
            continue
        if keep:
            state = state.child(rng.choice(state.legal_actions()))
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        steps += 1
    return steps


def rate(play, rng):
    steps, began = 0, process_time()
    while (spent := process_time() - began) < SECONDS:
        steps += play(rng)
    return steps / spent


def main(names):
    engines = {name: partial(ours, import_module(f"tabletop_engines.{name}")) for name in names}
    peers = {"Catanatron": catan, "python-chess": chess, "OpenSpiel backgammon": backgammon}
    for name, play in peers.items():
        engines[f"{name}, in place"] = partial(play, False)
        engines[f"{name}, keeping the state"] = partial(play, True)
    rng = Random(1)
    # A machine's speed drifts, so the engines take turns. The first round warms them up.
    rounds = [{name: rate(play, rng) for name, play in engines.items()} for _ in range(ROUNDS + 1)]
    rates = {name: median(each[name] for each in rounds[1:]) for name in engines}
    print(f"Python {platform.python_version()}, medians of {ROUNDS} interleaved rounds")
    print(f"| Engine | Steps per CPU second | × {BASELINE} | × {GOAL} |\n|---|--:|--:|--:|")
    for name, steps in rates.items():
        ratios = f"{steps / rates[BASELINE]:.1f} | {steps / rates[GOAL]:.2f}"
        print(f"| {name} | {round(steps, -2):,.0f} | {ratios} |")


if __name__ == "__main__":
    main(sys.argv[1:] or GAME_NAMES)
