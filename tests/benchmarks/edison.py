"""The figures on the Edison & Co page."""

from tabletop_engines.edison import GAME
from tests.benchmarks.strength import against_random, by_seat, percentages

GAMES = 1200

if __name__ == "__main__":
    print(f"{GAMES} games each: players; bot against random; noisy bots by seat; advanced")
    for players in (2, 3, 4):
        row = [players, f"{against_random(GAME, players, GAMES):.1%}"]
        row.append(percentages(by_seat(GAME, players, GAMES)))
        if players > 2:
            row.append(percentages(by_seat(GAME, players, GAMES, {"advanced": True})))
        print("|", " | ".join(map(str, row)), "|")
