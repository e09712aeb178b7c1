"""The cycle of agents: PettingZoo's own tests, rewards, limits and bad input."""

import copy
import pickle
import subprocess
import sys
from random import Random

import crazy_eights
import liars_dice
import numpy as np
import pytest
import tic_tac_toe
from pettingzoo.test import api_test, seed_test

from tabletop_engines import GAME_NAMES, IllegalActionError, SetupError, edison, get_game, rl
from tabletop_engines.refusals import NoSuchAction

GAMES = [*map(get_game, GAME_NAMES), tic_tac_toe.GAME, liars_dice.GAME, crazy_eights.GAME]
VARIANTS = [
    pytest.param(game, variant, id=f"{game.name}-{variant.name}")
    for game in GAMES
    for variant in game.variants
]


def play(env, rng, steps=10**6):
    for _ in env.agent_iter(steps):
        seen, _, terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else rng.choice(seen["action_mask"].nonzero()[0]))


def marks(*squares):
    env = rl.env(tic_tac_toe.GAME, players=2)
    env.reset(seed=0)
    for square in squares:
        env.step(env.actions.index(tic_tac_toe.Mark(*divmod(square, 3))))
    return env


# What it says of any game with a mask: the space is a Dict, and a waiting seat has no action.
@pytest.mark.filterwarnings("error", "ignore:Observation space for each", "ignore:.*no legal act")
@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_pettingzoo_accepts_every_variant(game, variant):
    def make():
        players = variant.players[len(variant.name) % len(variant.players)]
        return rl.env(game, players=players, options=variant.options, max_steps=40)

    first, second = make(), make()
    for agent in first.possible_agents:
        first.action_space(agent).seed(1)
    api_test(first, num_cycles=50)
    seed_test([first, second].pop, num_cycles=5)


def test_a_seed_deals_what_new_game_deals_and_fixes_the_deals_that_follow():
    one, other = (rl.env(edison.GAME, players=4) for _ in range(2))
    one.reset(seed=7)
    other.reset(seed=np.int64(7))
    first = one.game_state
    assert first == other.game_state == edison.new_game(players=4, seed=7)
    one.reset()
    other.reset()
    assert first != one.game_state == other.game_state


def test_the_mask_is_the_legal_list_of_the_seat_that_decides():
    env = marks(4, 0)
    assert env.agent_selection == "player_0"
    allowed = [env.actions[index] for index in env.observe("player_0")["action_mask"].nonzero()[0]]
    assert sorted(3 * mark.row + mark.column for mark in allowed) == [1, 2, 3, 5, 6, 7, 8]
    assert not env.observe("player_1")["action_mask"].any()


def test_a_win_pays_one_and_a_draw_nothing():
    won = marks(0, 3, 1, 4, 2)
    assert won.rewards == {"player_0": 1, "player_1": -1} and all(won.terminations.values())
    assert won.infos["player_1"] == {"points": 0, "rank": 2}
    drawn = marks(0, 1, 2, 4, 3, 5, 7, 6, 8)
    assert drawn.rewards == {"player_0": 0, "player_1": 0} and all(drawn.terminations.values())


def test_three_losers_pay_a_third_each():
    env, rng = rl.env(liars_dice.GAME, players=4), Random(1)
    env.reset(seed=1)
    while not any(env.terminations.values()):
        play(env, rng, 1)
    assert sorted(env.rewards.values()) == pytest.approx([-1 / 3, -1 / 3, -1 / 3, 1])


def test_max_steps_truncates_without_reward():
    env = rl.env(edison.GAME, players=2, max_steps=5)
    env.reset(seed=1)
    play(env, Random(1), 4)
    assert not any(env.truncations.values())
    play(env, Random(1), 1)
    assert all(env.truncations.values()) and not any(env.terminations.values())
    assert set(env.rewards.values()) == {0}


@pytest.mark.parametrize("action", [-1, 9, None, True, 1.0, "1", np.array([1])])
def test_what_is_no_index_is_refused(action):
    with pytest.raises(IllegalActionError) as caught:
        marks().step(action)
    assert caught.value.refusal == NoSuchAction()


def test_a_masked_action_is_refused_by_its_rule_and_changes_nothing():
    env = marks(4)
    before = env.game_state
    with pytest.raises(IllegalActionError) as caught:
        env.step(np.array(4))
    assert caught.value.refusal == tic_tac_toe.Taken()
    assert env.game_state is before and env.agent_selection == "player_1"


@pytest.mark.parametrize(
    "bad",
    [
        {"game": "edison"},
        {"players": 9},
        {"options": {"seed": 1}},
        {"options": {"avanced": True}},
        {"options": ["advanced"]},
        {"max_steps": 0},
        {"render_mode": "rgb_array"},
    ],
)
def test_a_bad_set_up_is_refused_at_once(bad):
    with pytest.raises(SetupError):
        rl.env(**{"game": edison.GAME, "players": 3} | bad)


def test_play_needs_a_deal():
    env = rl.env(edison.GAME, players=2)
    with pytest.raises(SetupError, match="reset"):
        env.step(0)
    env.reset(seed=1)
    play(env, Random(1))
    with pytest.raises(SetupError, match="reset"):
        env.step(None)


def test_rendering_shows_a_spectators_table(capsys):
    table = edison.GAME.render_text(edison.view(edison.new_game(players=4, seed=1), None))
    text, human = (rl.env(edison.GAME, players=4, render_mode=mode) for mode in ("ansi", "human"))
    for env in (text, human):
        env.reset(seed=1)
    assert text.render() == table
    assert human.render() is None and capsys.readouterr().out == table + "\n"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike(clone):
    env = rl.env(edison.GAME, players=3)
    env.reset(seed=1)
    play(env, Random(1), 10)
    twin = clone(env)
    for each in (env, twin):
        play(each, Random(2), 10)
    assert twin.game_state == env.game_state
    assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])


def test_without_the_extra_the_error_names_it():
    code = "import sys; sys.modules['numpy'] = None; import tabletop_engines.rl"
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "tabletop-engines[rl]" in ended.stderr
