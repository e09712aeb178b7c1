"""`strong`, with no tactics, against OpenSpiel's MCTS at Connect Four and at equal CPU time.

    python -m tests.benchmarks.four_in_a_row python --games 100 --seed 700000

Seats alternate. OpenSpiel's bot has random rollouts, its solver, and the exploration constant of
its own example. Before each game its simulations are set anew, so that over the whole run its mean
time for a move is ours. The figures so far are printed after each pair of games.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from tabletop_engines.bots import strong
from tests.benchmarks.strength import wilson

sys.path.append(str(Path(__file__).parents[2] / "docs/examples/own_games"))
from four_in_a_row import GAME, Drop

THEIR_GAME = pyspiel.load_game("connect_four")
EXPLORATION, MEMORY_MB = 2.0, 1000


def in_python(simulations, seed):
    luck = np.random.RandomState(seed)
    rollouts = mcts.RandomRolloutEvaluator(1, luck)
    return mcts.MCTSBot(THEIR_GAME, EXPLORATION, simulations, rollouts, random_state=luck)


def in_cpp(simulations, seed):
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    solve, verbose = True, False
    return pyspiel.MCTSBot(
        THEIR_GAME, rollouts, EXPLORATION, simulations, MEMORY_MB, solve, seed, verbose
    )


class Clock:
    """The CPU time of one side's moves."""

    def __init__(self):
        self.seconds, self.moves = 0.0, 0

    def timed(self, think, *arguments):
        start = process_time()
        answer = think(*arguments)
        self.seconds += process_time() - start
        self.moves += 1
        return answer

    def mean(self):
        return self.seconds / self.moves


def play(bot, rival, seed, ours, theirs):
    """Return our points from one game, which both libraries follow: 1, a half or 0."""
    seat, rng = seed % 2, Random(seed)
    state, twin = GAME.new_game(players=2, seed=seed), THEIR_GAME.new_initial_state()
    while state.to_act is not None:
        if state.to_act == seat:
            column = ours.timed(bot, GAME.view(state, seat), GAME.legal_actions(state), rng).column
        else:
            column = theirs.timed(rival.step, twin)
        state = GAME.apply(state, Drop(column))
        twin.apply_action(column)
    assert twin.is_terminal() and tuple(twin.returns()) == GAME.payoffs(state)
    return (twin.returns()[seat] + 1) / 2


def first_guess(bot, rival, trial=500):
    """Return the simulations that take as long as our first move does."""
    ours, theirs, state = Clock(), Clock(), GAME.new_game(players=2, seed=0)
    ours.timed(bot, GAME.view(state, 0), GAME.legal_actions(state), Random(0))
    theirs.timed(rival(trial, 0).step, THEIR_GAME.new_initial_state())
    return round(trial * ours.mean() / theirs.mean())


def figures(points, ours, theirs, simulations):
    low, high = wilson(sum(points), len(points))
    return (
        f"won {points.count(1)}, drew {points.count(0.5)}, lost {points.count(0)}: "
        f"{sum(points) / len(points):.1%} of the points ({low:.0%} to {high:.0%}); "
        f"CPU s a move: ours {ours.mean():.3f}, theirs {theirs.mean():.3f}, "
        f"for {simulations / theirs.moves:.0f} simulations"
    )


def main(arguments=None):
    parser = argparse.ArgumentParser(description="Play bots.strong against OpenSpiel's MCTS.")
    parser.add_argument("rival", choices=("python", "cpp"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first game; the next follow it")
    parser.add_argument("--effort", type=float, default=1.0)
    asked = parser.parse_args(arguments)
    bot, rival = (
        strong(GAME, effort=asked.effort),
        {"python": in_python, "cpp": in_cpp}[asked.rival],
    )

    simulations = first_guess(bot, rival)
    ours, theirs, points, given = Clock(), Clock(), [], 0
    for seed in range(asked.seed, asked.seed + asked.games):
        before = theirs.moves
        points.append(play(bot, rival(simulations, seed), seed, ours, theirs))
        given += simulations * (theirs.moves - before)
        simulations = round(given / theirs.seconds * ours.mean())
        if len(points) % 2 == 0:
            print(figures(points, ours, theirs, given), flush=True)


if __name__ == "__main__":
    main()
