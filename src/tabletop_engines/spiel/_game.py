"""One set-up of a game, described as OpenSpiel wants it."""

from collections.abc import Mapping
from hashlib import blake2b
from math import fsum, isclose
from random import Random
from typing import Any

import pyspiel

from .._core.base.arguments import checked_options
from .._core.base.errors import SetupError
from .._core.game.game import Game, checked_game, parts_of
from ._node import MOST_FACES, Node, Setup
from ._state import Observer, State

_LONGEST_GAME = 1_000_000
_LARGEST_PAYOFF = 1e9  # Where a game pays in its own unit, no bound can be known.
_STEPS_PROBED = 2000


def game(game: Game, *, players: int, options: Mapping[str, object] | None = None) -> Any:
    """Return a `pyspiel.Game` for one set-up of any game.

    Actions are numbered as in `Game.action_space`. Each draw of the dice is a chance node, the
    deal's too. A seat's information state is its story, and the returns are `Game.payoffs`.
    Seats that are asked at once answer in order.

    Args:
        game: The game.
        players: How many seats decide.
        options: Keywords for `new_game`, `components` among them.

    Raises:
        SetupError: A bad argument, or dice with more than 4,096 faces.
    """
    setup = Setup(checked_game(game), players, checked_options(options))
    kind, info = _described(setup)
    root = Node.root(setup)

    class Adapted(pyspiel.Game):  # type: ignore[misc]
        def __init__(self, params: object = None) -> None:
            super().__init__(kind, info, {})
            self.root = root

        def new_initial_state(self) -> State:
            return State(self, root)

        def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> Observer:
            if params:
                raise SetupError("an observer of these games takes no parameters")
            return Observer(iig_obs_type)

    # So that states can be serialised. With a function in place of a class, Python aborts at exit.
    pyspiel.register_game(kind, Adapted)
    return Adapted()


def _described(setup: Setup) -> tuple[Any, Any]:
    rules, kinds = parts_of(setup.game).rules, pyspiel.GameType
    payoffs = _probed_payoffs(setup)
    is_zero_sum = all(isclose(fsum(each), 0, abs_tol=1e-9) for each in payoffs)
    # A few games say nothing of a rare loss for all, or of a win by the game's own opponent.
    is_zero_sum &= setup.players == setup.scored_seats > 1 and rules.lost is None
    is_in_points = rules.payoff or (setup.scored_seats == 1 and rules.lost is None)
    bound = _LARGEST_PAYOFF if is_in_points else 1.0
    digest = blake2b(repr((id(setup.game), setup.options)).encode(), digest_size=6).hexdigest()
    kind = kinds(
        short_name=f"tabletop_{setup.game.name}_{setup.players}_{digest}",
        long_name=setup.game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if is_zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=setup.players,
        min_num_players=setup.players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
    )
    info = pyspiel.GameInfo(
        num_distinct_actions=len(setup.actions),
        max_chance_outcomes=MOST_FACES,
        num_players=setup.players,
        min_utility=-bound,
        max_utility=bound,
        utility_sum=0.0 if is_zero_sum else None,
        max_game_length=_LONGEST_GAME,
    )
    return kind, info


def _probed_payoffs(setup: Setup) -> list[tuple[float, ...]]:
    """Play some random games. Only play can tell whether a game's own payoffs sum to zero."""
    game, rng, found, steps = setup.game, Random(0), [], 0
    while steps < _STEPS_PROBED:
        state = game.new_game(players=setup.players, seed=steps, **setup.options)
        while (actions := game.legal_actions(state)) and steps < _LONGEST_GAME:
            state, steps = game.apply(state, rng.choice(actions)), steps + 1
        found.append(game.payoffs(state))
        steps += 1
    return found
