"""The state for a critic, and the observation of what a seat remembers."""

import numpy as np
from pettingzoo.test import api_test
from pettingzoo.test.state_test import test_state_space as check_state_space

from tabletop_engines import edison, rl

SECRET_HANDS = {"advanced": True, "secret_hands": True}


def test_the_state_is_every_observation():
    env = rl.env(edison.GAME, players=3)
    check_state_space(env)
    env.reset(seed=1)
    assert env.state_space.contains(env.state())
    each = [env.observe(agent)["observation"] for agent in env.possible_agents]
    assert np.array_equal(env.state(), np.concatenate(each))


def test_a_memory_has_the_rivals_hands_that_can_be_worked_out():
    env = rl.env(edison.GAME, players=3, options=SECRET_HANDS, memory=2)
    api_test(env, 20)
    env.reset(seed=1)
    for _ in range(20):
        env.step(int(env.observe(env.agent_selection)["action_mask"].argmax()))
    own_hand = [name.startswith("seats[+0].hand#") for name in env.features]
    guessed = env.observe("player_0")["memory"].reshape(3, -1)[:, own_hand]
    assert any(own_hand) and np.allclose(guessed, env.state().reshape(3, -1)[:, own_hand])
