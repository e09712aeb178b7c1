"""The figures on the Salton Sea page: `tables`, the default, `stand-ins` or `memory`."""

import argparse
from collections import Counter
from statistics import fmean, quantiles
from time import process_time

from tabletop_engines import Match
from tabletop_engines.bots import play_out, random_bot, strong
from tabletop_engines.salton_sea import GAME, Operation
from tabletop_engines.salton_sea._bot.tactics import order
from tests.benchmarks.strength import Without, against_random, by_seat, duel, percentages

GAMES = 300
UNSEEN_DEALS = 700_000  # Nothing was tuned on those from here to 1,000,000.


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


def tables():
    print(f"{GAMES} games each: players; rounds; winner's points; ended by closures / by claims;")
    print("the bot's wins against random bots or GMI; noisy bots' wins by seat")
    used = Counter()
    for name, players in (("Solo", 1), ("Easy solo", 1), ("2", 2), ("3", 3), ("4", 4)):
        print("|", " | ".join([name, *row(players, used, easy=name == "Easy solo")]), "|")
    print(", ".join(f"{each} {count / used.total():.1%}" for each, count in used.most_common()))


def planner(view, actions, rng):
    """Play as `bots.strong` does, but without looking beyond this turn."""
    return order(view, actions, rng)[0]


def operation_of(view, action):
    """Return the operation that an action opens, whichever way it does."""
    match action.code:
        case "place" | "repeat" | "copy_space":
            return action.space
        case "play_card" | "copy_card":
            return action.card.operation
        case "use_research":
            return view.components.research.cards[action.research].effect.operation
        case "use_tile":
            return view.components.benefits.tiles[action.tile].effect.operation


def stand_ins(games):
    for banned in (Operation.SIGN, Operation.RESEARCH, Operation.SHARES):
        bot = Without(planner, lambda *choice, banned=banned: operation_of(*choice) is banned)
        figures = duel(GAME, bot, planner, players=2, games=games, seed=UNSEEN_DEALS)
        print(f"Without {banned}: {figures}", flush=True)


def guess_costs(bot):
    """Time the guesses of four seats' games, each position's first apart from its next three."""
    seconds = Counter()
    for seed in range(3):
        match = Match.start(GAME, GAME.new_game(players=4, seed=seed))
        for here in play_out(match, [bot] * 4, seed=seed).positions():
            story = here.story(0)
            for name, source in (("view", GAME.view(here.state, 0)), ("story", story)):
                for guess in range(4):
                    began = process_time()
                    GAME.sample(source, guess)
                    seconds[name, guess > 0] += process_time() - began
    first, later = (seconds["story", again] / seconds["view", again] for again in (False, True))
    return f"{first:.2f} from a view for the first guess, and {later:.2f} for later ones"


def memory(games):
    for name, bot in (("Random play", random_bot), ("The bot's play", GAME.bot)):
        print(f"{name}: a guess from a story costs {guess_costs(bot)}", flush=True)
    remembering = strong(GAME)

    def forgetful(view, actions, rng):
        return remembering(view, actions, rng)

    figures = duel(GAME, forgetful, remembering, players=2, games=games, seed=UNSEEN_DEALS)
    print(f"Strong without its story, against strong with it: {figures}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument(
        "part", nargs="?", choices=("tables", "stand-ins", "memory"), default="tables"
    )
    parser.add_argument("--games", type=int, default=60, help="for each duel")
    asked = parser.parse_args()
    if asked.part == "tables":
        tables()
    elif asked.part == "memory":
        memory(asked.games)
    else:
        stand_ins(asked.games)
