"""What `view` and `sample` cost, in steps of `legal_actions` and `apply`."""

from copy import copy
from itertools import count, islice
from random import Random
from time import process_time

from tabletop_engines import GAME_NAMES, get_game

STEPS, ROUNDS, AGAIN = 1500, 5, 3


def random_play(game):
    rng = Random(1)
    for seed in count():
        state = game.new_game(players=4, seed=seed)
        while actions := game.legal_actions(state):
            yield state, (action := rng.choice(actions))
            state = game.apply(state, action)


def costs(game):
    """Return the costs of a view, its first sample, a later one, and an edited view's."""

    def step(state, action):
        game.legal_actions(state)
        game.apply(state, action)

    def sampled(times, edit=lambda view: view):
        def run(state, action):
            view = edit(game.view(state, state.to_act))
            for seed in range(times):
                game.sample(view, seed)

        return run

    def seconds(run):
        began = process_time()
        for each in steps:
            run(*each)
        return process_time() - began

    steps = list(islice(random_play(game), STEPS))
    runs = [step, sampled(0), sampled(1), sampled(1 + AGAIN), sampled(0, copy), sampled(1, copy)]
    rounds = [list(map(seconds, runs)) for _ in range(ROUNDS)]
    unit, view, first, many, copied, edited = map(min, zip(*rounds, strict=True))
    return [each / unit for each in (view, first - view, (many - first) / AGAIN, edited - copied)]


if __name__ == "__main__":
    print("| Game | `view` | First `sample` | A later one | First, of an edited view |")
    for game in map(get_game, GAME_NAMES):
        print(f"| {game.title} |", " | ".join(f"{cost:.1f}" for cost in costs(game)), "|")
