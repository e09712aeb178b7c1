"""OpenSpiel's own tests and algorithms take any of our games."""

from typing import Annotated, Self

import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability, mcts

from tabletop_engines import GAME_NAMES, SetupError, get_game, spiel
from tabletop_engines import authoring as te
from tabletop_engines.authoring import record
from tests.benchmarks import kuhn
from tests.interop.examples import EXAMPLES


@pytest.mark.parametrize("game", [*map(get_game, GAME_NAMES), *EXAMPLES], ids=lambda g: g.name)
def test_a_random_simulation_passes(game):
    options = {"max_rounds": 6} if game.name == "carburetor" else {}
    adapted = spiel.game(game, players=game.variants[0].players[0], options=options)
    pyspiel.random_sim_test(adapted, num_sims=1, serialize=game in EXAMPLES, verbose=False)


def information_states(game):
    found, waiting = set(), [game.new_initial_state()]
    while waiting:
        state = waiting.pop()
        if state.is_player_node():
            found.add(state.information_state_string())
        waiting += [state.child(number) for number in state.legal_actions()]
    return len(found)


def test_kuhn_has_twelve_information_states_and_is_worth_minus_one_eighteenth():
    game = spiel.game(kuhn.GAME, players=2)
    assert information_states(game) == 12
    solver = cfr.CFRPlusSolver(game)
    for _ in range(150):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    value, _ = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert value == pytest.approx(-1 / 18, abs=1e-3)
    assert exploitability.exploitability(game, policy) < 0.01


def test_leduc_has_936_information_states():
    (leduc,) = (game for game in EXAMPLES if game.name == "leduc")
    assert information_states(spiel.game(leduc, players=2)) == 936


def test_its_tree_search_takes_a_win():
    (ours,) = (game for game in EXAMPLES if game.name == "tic_tac_toe")
    game = spiel.game(ours, players=2)
    state = game.new_initial_state()
    for number in (0, 3, 1, 4):
        state.apply_action(number)
    state.apply_action(mcts.MCTSBot(game, 2, 200, mcts.RandomRolloutEvaluator()).step(state))
    assert state.returns() == [1, -1]


@record
class Lottery(te.State):
    ticket: Annotated[int, te.Range(0, 9999)]

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        return cls(dice.below(10_000))

    def points(self, seat):
        return {"ticket": self.ticket}


@record
class Stop(te.Action[Lottery]):
    def play(self, turn):
        turn.end_game()


def test_what_it_cannot_take_gets_a_clear_error():
    lottery = te.define("lottery", Lottery, players=[1], actions=[Stop], events=[])
    with pytest.raises(SetupError, match="up to 4,096 faces, not 10,000"):
        spiel.game(lottery, players=1)
    with pytest.raises(SetupError, match="did you mean 'advanced'"):
        spiel.game(get_game("edison"), players=3, options={"advance": True})
