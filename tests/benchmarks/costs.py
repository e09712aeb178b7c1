"""Memory, history, logs and start-up. With `--caches`, also memory over 10,000 games."""

import gc
import os
import subprocess
import sys
import tempfile
import tracemalloc
from random import Random
from statistics import median
from time import process_time

from tabletop_engines import GAME_NAMES, Match, get_game
from tabletop_engines.bots import play_out, random_bot, simulate

STEPS = 10_000
LENGTHS = (5, 250, 2_500, 25_000)
BOTS = [random_bot] * 4


def seconds(work, repeats=5):
    def once():
        began = process_time()
        work()
        return process_time() - began

    return median(once() for _ in range(repeats))


def random_matches(game):
    """Return whole four-player games, of about `STEPS` steps in all."""
    matches, rng = [], Random(1)
    while sum(match.length for match in matches) < STEPS:
        seed = rng.getrandbits(64)
        opening = Match.start(game, game.new_game(players=4, seed=seed))
        matches.append(play_out(opening, BOTS, seed=seed))
    return matches


def retained(game):
    """Count everything that the first games leave behind, caches' first entries included."""
    Match.start(game, game.new_game(players=4))
    tracemalloc.start()
    matches = random_matches(game)
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / sum(match.length for match in matches)


def start_up(name):
    program = (
        "from time import perf_counter as now; began = now()\n"
        f"from tabletop_engines import {name}; {name}.new_game(players=4); print(now() - began)"
    )
    with tempfile.TemporaryDirectory() as cache:  # An installed package has its bytecode.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        command = [sys.executable, "-c", program]
        return median(float(subprocess.check_output(command, env=environment)) for _ in range(11))


def per_game(name):
    game = get_game(name)
    size, matches = retained(game), random_matches(game)
    steps, logs = sum(match.length for match in matches), [match.dumps() for match in matches]
    del matches  # One game at a time is held, or the collector's walks over the rest count too.
    loading = steps / seconds(lambda: [Match.loads(log).position for log in logs])
    row = f"{steps / len(logs):,.0f} | {size:,.0f} | {round(loading, -2):,.0f}"
    print(f"| {name} | {row} | {start_up(name) * 1000:.0f} |")


def long_match():
    """Return a random game of Carburetor with its round limit and monopoly out of the way."""
    game = get_game("carburetor")
    opening = game.new_game(players=6, seed=1, max_rounds=1000, monopoly_margin=10**6)
    match, rng = Match.start(game, opening), Random(1)
    while match.length < LENGTHS[-1]:
        match = match.play(rng.choice(game.legal_actions(match.state)))
    return match


def by_length(match):
    log = match.dumps()
    whole = [lambda: Match.loads(log), match.dumps, match.verify]
    costs = [seconds(work, 3) / match.position for work in whole]
    costs.append(seconds(lambda: [match.undo().redo() for _ in range(1000)]) / 1000)
    recent = (match.goto(n + 1) for n in range(max(0, match.position - 25), match.position))
    costs.append(median(map(frame_cost, recent)))
    print(f"| {match.position:,} |", " | ".join(f"{cost * 1e6:.1f}" for cost in costs), "|")


def frame_cost(match):
    before = match.undo().token
    return seconds(lambda: [match.frame(None, since=before) for _ in range(50)]) / 50


def cache_growth(name):
    blocks = []
    for done, _ in enumerate(simulate(get_game(name), BOTS, games=10_000, seed=1), 1):
        if done % 2500 == 0:
            gc.collect()
            blocks.append(f"{sys.getallocatedblocks():,}")
    print(f"| {name} |", " | ".join(blocks), "|", flush=True)


if __name__ == "__main__":
    if "--caches" in sys.argv:
        print("| Memory blocks in use after | 2,500 games | 5,000 | 7,500 | 10,000 |")
        for name in [name for name in GAME_NAMES if name in sys.argv] or GAME_NAMES:
            cache_growth(name)
        sys.exit()
    print("| Game | Steps a game | Bytes a step | Steps loaded a second | Import and deal, ms |")
    for name in GAME_NAMES:
        per_game(name)
    print("\n| Steps | µs a step: load | save | verify | µs: undo and redo | frame |")
    longest = long_match()
    for length in LENGTHS:
        by_length(longest.goto(length))
