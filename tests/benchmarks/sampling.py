"""What `view` and `sample` cost, in steps of `legal_actions` and `apply`."""

import sys
from pathlib import Path
from pkgutil import resolve_name
from time import process_time

from tabletop_engines import Match, bots, get_game

sys.path.append(str(Path(__file__).parents[2] / "docs/examples/own_games"))

POSITIONS, ROUNDS, AGAIN = 150, 5, 10
SETUPS = [
    (get_game("edison"), "advanced_secret_hands"),
    (get_game("prospector"), "standard"),
    (get_game("prospector"), "race_hidden_totals"),
    (get_game("carburetor"), "standard"),
    (get_game("salton_sea"), "standard"),
    *((resolve_name(f"{name}:GAME"), "standard") for name in ("crazy_eights", "spades")),
]


def seconds(run, matches):
    began = process_time()
    for match in matches:
        run(match)
    return process_time() - began


def costs(game, variant):
    """Return the costs of a view, then of a first and a later sample, from it and from a story."""
    opening = Match.start(game, game.new_game(players=4, seed=1, variant=variant))
    every = list(bots.play_out(opening, [bots.random_bot] * 4).positions())[:-1]
    matches = every[:: -(-len(every) // POSITIONS)]

    def step(match):
        game.apply(match.state, game.legal_actions(match.state)[0])

    def sampled(known, times):
        def run(match):
            seen = known(match)
            for seed in range(times):
                game.sample(seen, seed)

        return run

    def view(match):
        return game.view(match.state, match.to_act)

    def story(match):
        return match.story(match.to_act)

    runs = [step, *(sampled(known, n) for known in (view, story) for n in (0, 1, 1 + AGAIN))]
    rounds = [[seconds(run, matches) for run in runs] for _ in range(ROUNDS)]
    unit, *found = map(min, zip(*rounds, strict=True))
    row = [found[0]]
    for bare, first, many in (found[:3], found[3:]):
        row += [first - bare, (many - first) / AGAIN]
    return [each / unit for each in row]


if __name__ == "__main__":
    print("| Game | A view | Its first sample | Each later | A story's first | Each later |")
    for game, variant in SETUPS:
        row = " | ".join(f"{cost:.1f}" for cost in costs(game, variant))
        print(f"| {game.title}, {variant} | {row} |")
