"""A bot for any game: it guesses the secrets, tries each action, and plays on a little."""

from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop_engines import Game, Story, edison
from tabletop_engines.bots import random_bot, simulate


@dataclass(frozen=True)
class SearchBot:
    game: Game
    guesses: int = 8  # States sampled for each decision.
    breadth: int = 12  # The most actions tried.
    depth: int = 60  # Random steps played after each.

    def __call__(self, view: Any, actions: tuple[Any, ...], rng: Random, *, story: Story) -> Any:
        if len(actions) == 1:
            return actions[0]
        leads = dict.fromkeys(rng.sample(actions, min(self.breadth, len(actions))), 0)
        for _ in range(self.guesses):
            seed = rng.getrandbits(64)
            guess = self.game.sample(story, seed)  # It denies nothing that the seat has seen.
            for action in leads:  # Each meets the same secrets and the same luck.
                leads[action] += self.lead(self.game.apply(guess, action), view.seat, Random(seed))
        return max(leads, key=leads.__getitem__)

    def lead(self, state: Any, seat: int, rng: Random) -> int:
        for _ in range(self.depth):
            if not (actions := self.game.legal_actions(state)):
                break
            state = self.game.apply(state, rng.choice(actions))
        points = list(self.game.score(state).points)
        return points.pop(seat) - max(points)


if __name__ == "__main__":
    outcomes = simulate(edison.GAME, [SearchBot(edison.GAME), random_bot], games=10, seed=1)
    wins = sum(outcome.score.winners == (0,) for outcome in outcomes)
    print(f"The search bot won {wins} of 10 games against random play.")
