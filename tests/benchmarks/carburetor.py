"""The figures on the Carburetor page: `tables`, the default, `endings` or `plants`."""

import argparse
from collections import Counter
from functools import partial
from statistics import median

from tabletop_engines import Match
from tabletop_engines._cli.table import bot_of
from tabletop_engines.bots import play_out
from tabletop_engines.carburetor import GAME, PlantKind
from tabletop_engines.carburetor._bot.planner import plan
from tests.benchmarks.strength import against_random, duel, percentages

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
    """Play the planner without each kind of plant against the planner with all."""
    built = Counter()

    def counted(view, actions, rng):
        action = plan(view, actions, rng)
        if action.code in ("build", "build_fusion"):
            built[getattr(action, "kind", PlantKind.FUSION)] += 1
        return action

    table = {"players": 2, "games": games, "seed": UNSEEN_DEALS}
    for banned in PlantKind:
        bot = partial(plan, kinds=[kind for kind in PlantKind if kind is not banned])
        figures = duel(GAME, bot, counted, **table, options={"max_rounds": PLANT_ROUNDS})
        print(f"Without {banned}: {figures}", flush=True)
    each = (f"{kind} {built[kind] / games / len(PlantKind):.1f}" for kind in PlantKind)
    print("Built in a game by the planner with all:", ", ".join(each))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument(
        "part", nargs="?", choices=("tables", "endings", "plants"), default="tables"
    )
    parser.add_argument("--games", type=int, default=20, help="for each ending or plant")
    asked = parser.parse_args()
    if asked.part == "tables":
        tables()
    else:
        {"endings": endings, "plants": plants}[asked.part](asked.games)
