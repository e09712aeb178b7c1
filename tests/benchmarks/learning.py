"""What a step of `rl.env` costs beside a step of the engine, and each observation's size."""

from random import Random
from time import process_time

from tabletop_engines import GAME_NAMES, get_game, rl
from tabletop_engines.bots import random_bot

STEPS = 1000
REPEATS = 3


def recorded(env, bot):
    """Return games of so many steps in all, each a seed and its actions' indices."""
    game, rng, games = env.game, Random(0), []
    while (left := STEPS - sum(len(indices) for _, indices in games)) > 0:
        env.reset(seed=len(games))
        indices = []
        while (seat := env.game_state.to_act) is not None and len(indices) < left:
            state = env.game_state
            action = bot(game.view(state, seat), game.legal_actions(state), rng)
            indices.append(env.actions.index(action))
            env.step(indices[-1])
        games.append((len(games), indices))
    return games


def by_engine(env, games):
    game = env.game
    for seed, indices in games:
        state = game.new_game(players=len(env.possible_agents), seed=seed)
        for index in indices:
            game.legal_actions(state)
            state = game.apply(state, env.actions[index])


def by_env(env, games):
    for seed, indices in games:
        env.reset(seed=seed)
        for index in indices:
            env.last()
            env.step(index)


def seconds(play, env, games):
    start = process_time()
    play(env, games)
    return process_time() - start


def cost(env, bot):
    """Return the time of `last` and `step` over that of `legal_actions` and `apply`."""
    games = recorded(env, bot)
    runs = [[seconds(play, env, games) for play in (by_env, by_engine)] for _ in range(REPEATS)]
    slow, quick = map(min, zip(*runs, strict=True))
    return slow / quick


if __name__ == "__main__":
    print("game; players; features; actions; a step's cost in random play, and in the bot's")
    for game in map(get_game, GAME_NAMES):
        for players in (2, max(game.variants[0].players)):
            env = rl.env(game, players=players)
            costs = [f"{cost(env, bot):.1f}" for bot in (random_bot, game.bot)]
            print(
                "|",
                " | ".join(
                    map(str, [game.title, players, len(env.features), len(env.actions), *costs])
                ),
                "|",
            )
