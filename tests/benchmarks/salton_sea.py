"""The figures on the Salton Sea page."""

from collections import Counter
from statistics import fmean, quantiles

from tabletop_engines import Match
from tabletop_engines.bots import play_out
from tabletop_engines.salton_sea import GAME, Operation
from tests.benchmarks.strength import against_random, by_seat, percentages

GAMES = 300


def bot_games(players, **options):
    for seed in range(GAMES):
        match = Match.start(GAME, GAME.new_game(players=players, seed=seed, **options))
        yield play_out(match, [GAME.bot] * players, seed=seed)


def operations(match):
    """Yield the action of each engineer that was placed."""
    for step in match.steps:
        match step.action.code:
            case "place":
                yield step.action.space
            case "play_card":
                yield step.action.card.operation
            case "fulfil":
                yield Operation.FULFIL


def middle(values):
    """Give the mean, and the range of the middle 80%."""
    deciles = quantiles(values, n=10, method="inclusive")
    return f"{fmean(values):.1f} ({deciles[0]:.0f} to {deciles[-1]:.0f})"


def row(players, used, **options):
    ends = []
    for match in bot_games(players, **options):
        ends.append(GAME.view(match.state, None))
        used.update(operations(match))
    closed = fmean(sum(each.prices is None for each in end.companies) >= 2 for end in ends)
    drawn_out = fmean(end.claims.deck_size == 0 for end in ends)
    cells = [middle([end.round for end in ends]), middle([max(end.result.points) for end in ends])]
    cells.append(f"{closed:.0%} / {drawn_out:.0%}")
    if players == 1:
        return [*cells, f"{fmean(end.result.winners == (0,) for end in ends):.0%}", ""]
    strength = f"{against_random(GAME, players, GAMES):.1%}"
    return [*cells, strength, percentages(by_seat(GAME, players, GAMES))]


if __name__ == "__main__":
    print(f"{GAMES} games each: players; rounds; winner's points; ended by closures / by claims;")
    print("the bot's wins against random bots or GMI; noisy bots' wins by seat")
    used = Counter()
    for name, players in (("Solo", 1), ("Easy solo", 1), ("2", 2), ("3", 3), ("4", 4)):
        print("|", " | ".join([name, *row(players, used, easy=name == "Easy solo")]), "|")
    print(", ".join(f"{each} {count / used.total():.1%}" for each, count in used.most_common()))
