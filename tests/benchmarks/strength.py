"""Measures that suit any game: the bot against random play, and the balance of seats."""

from tabletop_engines._cli.table import Noisy
from tabletop_engines.bots import random_bot, simulate


def share(outcome, seat):
    """A shared win counts as a fraction."""
    return (seat in outcome.score.winners) / len(outcome.score.winners)


def against_random(game, players, games, options=None):
    """Return the bot's win rate against random bots, from each seat in turn."""
    wins = []
    for seat in range(players):
        bots = [game.bot if each == seat else random_bot for each in range(players)]
        outcomes = simulate(game, bots, games=games // players, seed=seat, options=options)
        wins += [share(outcome, seat) for outcome in outcomes]
    return sum(wins) / len(wins)


def by_seat(game, players, games, options=None):
    """Return each seat's win rate among bots that play 5% of their steps at random."""
    bots = [Noisy(game.bot)] * players
    outcomes = list(simulate(game, bots, games=games, seed=1, options=options))
    return [sum(share(outcome, seat) for outcome in outcomes) / games for seat in range(players)]


def percentages(rates):
    return " / ".join(f"{rate:.0%}" for rate in rates)
