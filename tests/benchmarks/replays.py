"""What each tool for replays costs a step, up to ten times a usual game's length.

The game is Prospector, played at random for 100 rounds in place of 12, and with more players. Each
tool gets a match that is freshly loaded, so that none profits from what another has worked out.
"""

import gc
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from tabletop_engines import Match
from tabletop_engines.bots import review
from tabletop_engines.prospector import GAME
from tabletop_engines.testing import assert_same, play, shrink

USUAL = 230  # The steps of a game for four.
LENGTHS = (USUAL, USUAL * 3, USUAL * 10)
EFFORT, TRIES = 0.001, 30


def long_match():
    opening = GAME.new_game(players=7, seed=1, rounds=100)
    match, rng = Match.start(GAME, opening), Random(1)
    while match.length < LENGTHS[-1]:
        match = match.play(rng.choice(GAME.legal_actions(match.state)))
    return match


def tools(match, file):
    lines = [GAME.notation(step.action) for step in match.steps]
    other = Match.loads(match.undo().forfeit(0).dumps())

    def differ(match):
        with suppress(AssertionError):
            assert_same(match, other)

    def through_gzip(match):
        match.save(file)
        Match.load(file)

    return {
        "`positions`": Match.positions,
        "`rows`": Match.rows,
        "`transcript`": lambda match: match.transcript(0),
        "`play`": lambda match: play(GAME, match.opening, *lines),
        "`assert_same`, differing at the end": differ,
        "`save` and `load`, gzipped": through_gzip,
        f"`shrink`, {TRIES} tries that gain nothing": lambda match: shrink(
            match, lambda each: each.position == match.position, tries=TRIES
        ),
        f"`review` of one seat, at effort {EFFORT}": lambda match: review(match, 0, effort=EFFORT),
        "A notebook's replay": Match._repr_html_,
    }


def microseconds_a_step(tool, log):
    match = Match.loads(log)
    gc.collect()
    began = process_time()
    tool(match)
    return (process_time() - began) / match.position * 1e6


if __name__ == "__main__":
    whole, costs = long_match(), {}
    with TemporaryDirectory() as folder:
        for length in (10, *LENGTHS):  # The first only warms the caches.
            match = whole.goto(length)
            for name, tool in tools(match, Path(folder, "game.jsonl.gz")).items():
                costs.setdefault(name, []).append(microseconds_a_step(tool, match.dumps()))
    print("| Microseconds a step |", " | ".join(f"{n:,} steps" for n in LENGTHS), "|")
    for name, (_, *row) in costs.items():
        print(f"| {name} |", " | ".join(f"{cost:,.1f}" for cost in row), "|")
