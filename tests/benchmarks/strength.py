"""Measures that suit any game: the bots' strength, and the balance of seats.

    python -m tests.benchmarks.strength edison --players 2 --games 100 --seed 1000

plays `bots.strong` against `GAME.bot`. Each deal is played from every seat in turn.
"""

import argparse
import json
import re
from math import sqrt
from statistics import NormalDist, fmean
from time import process_time

from tabletop_engines import Match, get_game
from tabletop_engines._cli.seats import bot_of
from tabletop_engines.bots import play_out, random_bot, simulate, strong
from tabletop_engines.bots._playing import takes_story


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
    bots = [bot_of(game, "noisy")] * players
    outcomes = list(simulate(game, bots, games=games, seed=1, options=options))
    return [sum(share(outcome, seat) for outcome in outcomes) / games for seat in range(players)]


def percentages(rates):
    return " / ".join(f"{rate:.0%}" for rate in rates)


def wilson(wins, games):
    """Return the 95% interval of a win rate."""
    z = NormalDist().inv_cdf(0.975)
    reach = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return tuple((wins + z * z / 2 + sign * reach) / (games + z * z) for sign in (-1, 1))


def memory_for(bot, story):
    return {"story": story} if takes_story(bot) else {}


class Timed:
    """A bot, and the CPU seconds of each decision at which it had a choice."""

    def __init__(self, bot):
        self.bot, self.seconds = bot, []

    def __call__(self, view, actions, rng, *, story=None):
        memory = memory_for(self.bot, story)
        start = process_time()
        action = self.bot(view, actions, rng, **memory)
        if len(actions) > 1:
            self.seconds.append(process_time() - start)
        return action


class Without:
    """A bot that is offered no `forbidden(view, action)`, unless there is nothing else."""

    def __init__(self, bot, forbidden):
        self.bot, self.forbidden = bot, forbidden

    def __call__(self, view, actions, rng, *, story=None):
        allowed = tuple(action for action in actions if not self.forbidden(view, action))
        return self.bot(view, allowed or actions, rng, **memory_for(self.bot, story))


class Forgetful:
    """A bot that is given no story."""

    def __init__(self, bot):
        self.bot = bot

    def __call__(self, view, actions, rng):
        return self.bot(view, actions, rng)


def duel(game, bot, rival, *, players, games, seed, options=None):
    """Play one bot against rivals, from each seat in turn, and return a line of figures."""
    timed, wins, leads = Timed(bot), 0, []
    for index in range(games):
        deal, seat = seed + index // players, index % players
        match = Match.start(game, game.new_game(players=players, seed=deal, **options or {}))
        bots = [timed if each == seat else rival for each in range(players)]
        score = game.score(play_out(match, bots, seed=deal).state)
        wins += (seat in score.winners) / len(score.winners)
        points = list(score.points)
        leads.append(points.pop(seat) - max(points, default=0))
    low, high = wilson(wins, games)
    return (
        f"won {wins:g} of {games}: {wins / games:.1%} ({low:.0%} to {high:.0%}); "
        f"mean lead {fmean(leads):+.1f}; {fmean(timed.seconds):.3f} CPU s a decision "
        f"(longest {max(timed.seconds):.2f}, {len(timed.seconds) / games:.0f} a game)"
    )


def main(arguments=None):
    parser = argparse.ArgumentParser(description="Play bots.strong against other bots.")
    parser.add_argument("game", type=get_game)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the first deal; the next follow it")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--options", type=json.loads, help="for new_game, as a JSON object")
    parser.add_argument(
        "--against",
        choices=("bot", "strong", "forgetful", "random"),
        default="bot",
        help="forgetful is strong without its story",
    )
    parser.add_argument(
        "--forbid",
        type=re.compile,
        help="keep the measured bot from the actions in whose notation this pattern is found",
    )
    asked = parser.parse_args(arguments)
    game = asked.game
    bot = strong(game, effort=asked.effort)
    rivals = {"bot": game.bot, "strong": bot, "forgetful": Forgetful(bot), "random": random_bot}
    rival = rivals[asked.against]
    if asked.forbid:
        bot = Without(bot, lambda view, action: asked.forbid.search(game.notation(action)))
    table = {name: getattr(asked, name) for name in ("players", "games", "seed", "options")}
    print(duel(game, bot, rival, **table))


if __name__ == "__main__":
    main()
