"""Learn two-player Edison against random play, with masked PPO from sb3-contrib."""

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from tabletop_engines import edison, rl
from tabletop_engines.bots import random_bot, simulate

STEPS = 400_000
GAMES = 400


class OneSeat(gymnasium.Env):
    """The table as one learner sees it: its seat is drawn, and the other plays at random."""

    def __init__(self):
        self.table = rl.env(edison.GAME, players=2)
        self.observation_space = self.table.observation_space("player_0")["observation"]
        self.action_space = self.table.action_space("player_0")

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        self.agent = self.np_random.choice(self.table.agents)
        return self.wait_for_our_turn(), {}

    def step(self, action):
        """Reward each gain on the rival: the one win at the end teaches far more slowly."""
        before = self.lead()
        self.table.step(action)
        observation, is_over = self.wait_for_our_turn(), self.table.terminations[self.agent]
        return observation, (self.lead() - before) / 10, is_over, False, {}

    def lead(self):
        points = edison.score(self.table.game_state).points
        seat = self.table.possible_agents.index(self.agent)
        return points[seat] - points[1 - seat]

    def wait_for_our_turn(self):
        table = self.table
        while table.agent_selection != self.agent and not table.terminations[self.agent]:
            mask = table.observe(table.agent_selection)["action_mask"]
            table.step(self.np_random.choice(mask.nonzero()[0]))
        self.seen = table.observe(self.agent)
        return self.seen["observation"]

    def action_masks(self):
        return self.seen["action_mask"]


def as_bot(model, table):
    def bot(view, actions, rng):
        seen = table.encode(view, actions)
        index, _ = model.predict(
            seen["observation"], action_masks=seen["action_mask"], deterministic=True
        )
        return table.actions[index]

    return bot


def wins(bot):
    """Count wins against random play on fresh deals, half of them from each seat."""
    total = 0
    for seat, bots in enumerate([[bot, random_bot], [random_bot, bot]]):
        for outcome in simulate(edison.GAME, bots, games=GAMES // 2, seed=seat):
            total += (seat in outcome.score.winners) / len(outcome.score.winners)
    return total


if __name__ == "__main__":
    torch.set_num_threads(1)
    seats = DummyVecEnv([OneSeat] * 16)
    tuning = {"n_steps": 128, "batch_size": 256, "n_epochs": 4, "learning_rate": 1e-3, "gamma": 0.8}
    model = MaskablePPO("MlpPolicy", seats, seed=1, **tuning)
    bot = as_bot(model, rl.env(edison.GAME, players=2))
    print(f"untrained: {wins(bot):g} wins in {GAMES}", flush=True)
    model.learn(STEPS)
    print(f"after {STEPS} steps: {wins(bot):g} wins in {GAMES}")
