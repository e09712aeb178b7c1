"""The figures on the Carburetor page."""

from collections import Counter

from tabletop_engines import Match
from tabletop_engines._cli.table import Noisy
from tabletop_engines.bots import play_out
from tabletop_engines.carburetor import GAME, PlantKind
from tests.benchmarks.strength import against_random, percentages

GAMES = 150
DUELS = 200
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
        match = play_out(opening, [Noisy(GAME.bot)] * players, seed=seed)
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


if __name__ == "__main__":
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
