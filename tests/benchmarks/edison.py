"""The figures on the Edison & Co page. With `--last-seat`, those on seats among three."""

import sys
from time import process_time

from tabletop_engines import Match
from tabletop_engines.bots import play_out, random_bot, strong
from tabletop_engines.edison import GAME, events
from tests.benchmarks.strength import against_random, by_seat, percentages, wilson

GAMES = 1200
STRONG_GAMES = 90
FIRST_SEED = 700_000
SEATS = range(3)
MOVES = (events.VehicleMoved, events.VehiclePresented)


def three_of(bot, games):
    """Return the wins by seat, the last seat's interval, and what the game's last move is worth."""
    wins, last_moves, movers_wins, start = [0, 0, 0], 0, 0, process_time()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        opening = Match.start(GAME, GAME.new_game(players=len(SEATS), seed=seed))
        match = play_out(opening, [bot] * len(SEATS), seed=seed)
        winners = GAME.score(match.state).winners
        *_, mover = (s.seat for s in match.steps if any(isinstance(e, MOVES) for e in s.events))
        for seat in winners:
            wins[seat] += 1 / len(winners)
        last_moves += mover == SEATS[-1]
        movers_wins += (mover in winners) / len(winners)
    return [
        str(games),
        percentages(each / games for each in wins),
        "{:.0%} to {:.0%}".format(*wilson(wins[-1], games)),
        f"{last_moves / games:.0%}",
        f"{movers_wins / games:.0%}",
        f"{process_time() - start:.0f} s",
    ]


def last_seat():
    print("bots; games; wins by seat; interval of the last; it moves last; that mover wins; CPU")
    for name, bot, games in (
        ("random", random_bot, GAMES),
        ("GAME.bot", GAME.bot, GAMES),
        ("strong", strong(GAME), STRONG_GAMES),
    ):
        print(f"| {name} |", " | ".join(three_of(bot, games)), "|", flush=True)


def tables():
    print(f"{GAMES} games each: players; bot against random; noisy bots by seat; advanced")
    for players in (2, 3, 4):
        row = [players, f"{against_random(GAME, players, GAMES):.1%}"]
        row.append(percentages(by_seat(GAME, players, GAMES)))
        if players > 2:
            row.append(percentages(by_seat(GAME, players, GAMES, {"advanced": True})))
        print("|", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    last_seat() if "--last-seat" in sys.argv else tables()
