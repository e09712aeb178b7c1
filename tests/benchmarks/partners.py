"""`strong`, with no tactics, beside random play in the examples that have teams.

python -m tests.benchmarks.partners --games 40 --seed 700000
"""

import argparse
import sys
from pathlib import Path
from statistics import fmean

from tabletop_engines.bots import random_bot, simulate, strong
from tests.benchmarks.strength import wilson

sys.path.append(str(Path(__file__).parents[2] / "docs/examples/own_games"))
import rope_team
import spades


def figures(results):
    """Word some pairs of a seat and a final score."""
    wins = sum(seat in score.winners for seat, score in results)
    low, high = wilson(wins, len(results))
    points = fmean(score.points[seat] for seat, score in results)
    return f"won {wins} of {len(results)} ({low:.0%} to {high:.0%}), with {points:.1f} points"


def main(arguments=None):
    parser = argparse.ArgumentParser(description="Play bots.strong with partners.")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--effort", type=float, default=1.0)
    asked = parser.parse_args(arguments)

    game, results = spades.GAME, []
    for seat in (0, 1):  # Each deal from both sides.
        bot = strong(game, effort=asked.effort)
        bots = [bot if each % 2 == seat else random_bot for each in range(4)]
        outcomes = simulate(game, bots, games=asked.games // 2, seed=asked.seed)
        results += [(seat, outcome.score) for outcome in outcomes]
    print("spades, a strong pair against a random one:", figures(results), flush=True)

    game = rope_team.GAME
    for name, bot in (("random", random_bot), ("strong", strong(game, effort=asked.effort))):
        outcomes = simulate(game, [bot] * 2, games=asked.games, seed=asked.seed)
        print(f"rope team, a {name} pair:", figures([(0, each.score) for each in outcomes]))


if __name__ == "__main__":
    main()
