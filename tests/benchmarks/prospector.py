"""The figures on the Prospector page.

With `--obstruction` or `--memory`, what a strong bot gains by that; with `--guesses`, their cost.
"""

import sys
from statistics import fmean, quantiles
from time import process_time

from tabletop_engines import Match
from tabletop_engines.bots import play_out, strong
from tabletop_engines.prospector import GAME, Position, VehicleKind, events
from tabletop_engines.prospector.actions import Lay
from tests.benchmarks.strength import Without, against_random, by_seat, duel, percentages, wilson

GAMES = 280
STUDIED = 100
COUNTS = (2, 4, 7)
FAR = tuple(Position)[tuple(Position).index(Position.SATURN) :]


def bot_games(players, **options):
    """Yield the events and the last view of games between bots."""
    for seed in range(STUDIED):
        opening = Match.start(GAME, GAME.new_game(players=players, seed=seed, **options))
        match = play_out(opening, [GAME.bot] * players, seed=seed)
        yield [e for step in match.steps for e in step.events], GAME.view(match.state, None)


def stocks(games):
    return [seat.stock.total for _, view in games for seat in view.seats]


def how_it_goes(players):
    games = list(bot_games(players))
    earners = [[e for e in told if isinstance(e, events.VehicleEarned)] for told, _ in games]
    kinds = [fmean(any(e.kind is kind for e in game) for game in earners) for kind in VehicleKind]
    far = fmean(any(e.position in FAR for e in game) for game in earners)
    rounds = [view.round for _, view in bot_games(players, race=True)]
    living = stocks(bot_games(players, cost_of_living=True))
    return [
        percentages(kinds[1:]),
        f"{far:.0%}",
        f"{quantiles(rounds)[1]:.0f}; {fmean(7 <= each <= 10 for each in rounds):.0%}",
        f"{fmean(stocks(games)):.0f}",
        f"{fmean(living):.0f}; {min(living)}",
    ]


def obstructs(view, action):
    """Say whether a card takes the yield away from some rival's vehicle that has one."""
    if not isinstance(action, Lay):
        return False
    after = GAME.preview(view, action).view
    return any(
        was.total > now.total
        for seat, (old, new) in enumerate(zip(view.seats, after.seats, strict=True))
        if seat != view.seat
        for was, now in zip(old.prospects, new.prospects, strict=True)
    )


def obstruction():
    bot = strong(GAME)
    figures = duel(GAME, bot, Without(bot, obstructs), players=2, games=100, seed=700_000)
    print("The strong bot, against one that never obstructs,", figures)


def memory():
    bot = strong(GAME)

    def forgetful(view, actions, rng):
        return bot(view, actions, rng)

    for variant, games in (("race_hidden_totals", 80), ("standard", 40)):
        wins = 0
        for index in range(games):
            deal, seat = 800_000 + index // 2, index % 2
            opening = Match.start(GAME, GAME.new_game(players=2, seed=deal, variant=variant))
            bots = [bot if each == seat else forgetful for each in range(2)]
            winners = play_out(opening, bots, seed=deal).result.winners
            wins += (seat in winners) / len(winners)
        low, high = wilson(wins, games)
        print(f"{variant}: with its story it won {wins:g} of {games} ({low:.0%} to {high:.0%})")


def guesses():
    """Time one guess at each of a seat's decisions, with the remembering since the last."""
    print("Microseconds a guess: variant, players, from a view, from a story, ratio")
    for variant in ("standard", "race_hidden_totals"):
        for players in COUNTS:
            seconds = [0.0, 0.0]
            stories = list(decisions(variant, players))
            for way, known in enumerate(([each.view for each in stories], stories)):
                start = process_time()
                for seed, each in enumerate(known):
                    GAME.sample(each, seed)
                seconds[way] = process_time() - start
            view, story = (each / len(stories) * 1e6 for each in seconds)
            print(f"| {variant} | {players} | {view:.0f} | {story:.0f} | {story / view:.2f} |")


def decisions(variant, players):
    for seed in range(5):
        opening = Match.start(GAME, GAME.new_game(players=players, seed=seed, variant=variant))
        story = play_out(opening, [GAME.bot] * players, seed=seed).story(0)
        yield from (each for at in range(story.length) if (each := story.goto(at)).view.to_act == 0)


def tables():
    print(f"{GAMES} games each: players; bot against random; noisy bots by seat")
    for players in COUNTS:
        strength = f"{against_random(GAME, players, GAMES):.1%}"
        print(f"| {players} | {strength} | {percentages(by_seat(GAME, players, GAMES))} |")
    print(f"{STUDIED} games each: players; a station / a factory earns; Saturn or beyond earns;")
    print("race: median round; in rounds 7 to 10; mean stock; cost of living: mean; least")
    for players in COUNTS:
        print(f"| {players} |", " | ".join(how_it_goes(players)), "|")


if __name__ == "__main__":
    studies = {"--obstruction": obstruction, "--memory": memory, "--guesses": guesses}
    studies.get(sys.argv[-1], tables)()
