"""The figures on the Carburetor page: `tables`, the default, `endings`, `plants` or `fights`."""

import argparse
from collections import Counter
from functools import partial
from math import sqrt
from statistics import fmean, median, stdev

from tabletop_engines import Match
from tabletop_engines._cli.seats import bot_of
from tabletop_engines.bots import play_out, strong
from tabletop_engines.carburetor import GAME, PlantKind
from tabletop_engines.carburetor._bot.planner import plan
from tests.benchmarks.strength import against_random, percentages

GAMES = 150
DUELS = 200
UNSEEN_DEALS = 700_000  # Nothing was tuned on those from here on.
PLANT_ROUNDS = 40  # Time enough for fusion, at half the cost of a whole game.
ENDINGS = [
    (2, {}),
    (2, {"ending": "plants"}),
    *[(players, options) for players in (4, 5, 6) for options in ({}, {"max_rounds": 300})],
]
HAPPENINGS = (
    "blocked",
    "plant_destroyed",
    "hostage_taken",
    "plant_corrupted",
    "prospector_kidnapped",
)


def tally(players):
    """Count what happens in noisy bots' games, and each seat's wins."""
    seen, wins = Counter(), [0] * players
    for seed in range(GAMES):
        opening = Match.start(GAME, GAME.new_game(players=players, seed=seed))
        match = play_out(opening, [bot_of(GAME, "noisy")] * players, seed=seed)
        for event in (event for step in match.steps for event in step.events):
            seen[event.kind if event.code == "plant_built" else event.code] += 1
            seen["blocked"] += event.code == "plants_idled" and event.blocked
        view = GAME.view(match.state, None)
        seen.update(rounds=view.round, steps=match.length)
        for seat in view.result.winners:
            share = 1 / len(view.result.winners)
            wins[seat] += share
            seen["starter"] += share * (seat == view.first_player)
    return seen, [each / GAMES for each in wins]


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def tables():
    print(f"Against the random bot, in {DUELS} games: {against_random(GAME, 2, DUELS):.1%}")
    print(f"{GAMES} games each: players; rounds; steps; monopolies; wins by seat; by the starter")
    tallies = {}
    for players in range(2, 7):
        seen, wins = tally(players)
        tallies[players] = seen
        lengths = [f"{seen[key] / GAMES:,.0f}" for key in ("rounds", "steps")]
        ends, starter = (f"{seen[key] / GAMES:.0%}" for key in ("monopoly_reached", "starter"))
        row(players, *lengths, ends, percentages(wins), starter)
    for keys in (tuple(PlantKind), HAPPENINGS):
        print("A game's average: players;", "; ".join(keys))
        for players, seen in tallies.items():
            row(players, *(f"{seen[key] / GAMES:.1f}" for key in keys))


def endings(games):
    """Print how games between copies of `GAME.bot` end, and in which rounds."""
    print(f"{games} games each: players; options; monopolies; their median round; all their rounds")
    for players, options in ENDINGS:
        rounds = []
        for seed in range(UNSEEN_DEALS, UNSEEN_DEALS + games):
            opening = Match.start(GAME, GAME.new_game(players=players, seed=seed, **options))
            match = play_out(opening, [GAME.bot] * players, seed=seed)
            if any(event.code == "monopoly_reached" for event in match.steps[-1].events):
                rounds.append(GAME.view(match.state, None).round)
        row(players, options, len(rounds), median(rounds) if rounds else "", sorted(rounds))


def plants(games):
    """Print what the planner scores against `GAME.bot` without each kind of plant, deal for deal.

    Between equals the opening fight would decide, and a monopoly would cut the score short.
    """
    options = {"max_rounds": PLANT_ROUNDS, "monopoly_margin": 1_000_000}
    built = Counter()

    def scores(kinds):
        for seed in range(UNSEEN_DEALS, UNSEEN_DEALS + games):
            opening = Match.start(GAME, GAME.new_game(players=2, seed=seed, **options))
            match = play_out(opening, [partial(plan, kinds=kinds), GAME.bot], seed=seed)
            told = (event for step in match.steps for event in step.events)
            built.update(e.kind for e in told if e.code == "plant_built" and e.seat == 0)
            yield match.result.points[0]

    whole = list(scores(tuple(PlantKind)))
    usual = built.copy()
    print(f"{games} games each, of mean score {fmean(whole):,.0f}: plant; built; change without it")
    for banned in PlantKind:
        kinds = [kind for kind in PlantKind if kind is not banned]
        changes = [now - was for now, was in zip(scores(kinds), whole, strict=True)]
        change, error = fmean(changes), 1.96 * stdev(changes) / sqrt(games)
        shares = f"{change / fmean(whole):+.0%} ± {error / fmean(whole):.0%}"
        row(banned, f"{usual[banned] / games:.1f}", shares)


def opening_fights(games):
    """Print how often whoever starts wins between two strong bots, and leaves its rival ruined."""
    wins = ruins = 0
    for seed in range(UNSEEN_DEALS, UNSEEN_DEALS + games):
        opening = Match.start(GAME, GAME.new_game(players=2, seed=seed))
        match = play_out(opening, [strong(GAME)] * 2, seed=seed)
        wins += match.result.winners == (GAME.view(match.state, None).first_player,)
        ruins += min(match.result.points) < PlantKind.COAL.blueprint.cost
    print(f"Of {games} games, the starter won {wins}; the loser could afford no plant in {ruins}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parts = {"endings": endings, "plants": plants, "fights": opening_fights}
    parser.add_argument("part", nargs="?", choices=("tables", *parts), default="tables")
    parser.add_argument("--games", type=int, default=20, help="for each ending or plant")
    asked = parser.parse_args()
    if asked.part == "tables":
        tables()
    else:
        parts[asked.part](asked.games)
