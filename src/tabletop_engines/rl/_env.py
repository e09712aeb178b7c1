"""A game behind PettingZoo's agent-environment cycle."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Generic

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from typing_extensions import TypeVar

from tabletop_engines import (
    AnyState,
    AnyView,
    Game,
    IllegalActionError,
    Match,
    Score,
    SetupError,
    Story,
    Tagged,
)
from tabletop_engines.refusals import NoSuchAction

from .._core.base.arguments import checked_options, whole
from .._core.base.errors import quote
from .._core.game.game import checked_game
from ._observer import Observer

S = TypeVar("S", bound=AnyState, default=Any)
A = TypeVar("A", bound=Tagged, default=Any)
V = TypeVar("V", bound=AnyView, default=Any)

_RENDER_MODES = ("ansi", "human")
_SEED_BITS = 128


class Env(AECEnv, Generic[S, A, V]):  # type: ignore[misc]
    """One set-up of a game, as `env` makes it. Agent `player_0` is seat 0.

    Attributes:
        game: The game.
        actions: The action that each index stands for.
        features: The name of each number of an observation.
        game_state: The state in play, secrets included; `None` before the first `reset`.
        state_space: The bounds of `state`.
    """

    def __init__(
        self,
        game: Game[S, A, Any, V],
        players: int,
        options: Mapping[str, object],
        max_steps: int | None,
        render_mode: str | None,
        memory: int,
    ) -> None:
        super().__init__()
        opening = game.new_game(players=players, seed=0, **options)
        seats = range(game.players(opening))
        self._observer = Observer(game, [game.view(opening, seat) for seat in seats])
        self._options, self._max_steps = dict(options), max_steps
        self._memory = memory
        self._match: Match[S, A, Any, V] | None = None  # Kept only for a memory.
        self._seeds = Random()
        self._steps = 0
        self.game: Game[S, A, Any, V] = game
        self.actions: tuple[A, ...] = game.action_space(opening)
        self.features: tuple[str, ...] = self._observer.names
        self.game_state: S | None = None
        self._indices = {action: index for index, action in enumerate(self.actions)}
        self._index_own_actions()
        self.metadata = {
            "name": game.name,
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._seats = {f"player_{seat}": seat for seat in seats}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}
        self.state_space = self._box(len(seats))
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        self.__dict__.update(attributes)
        self._index_own_actions()

    def _index_own_actions(self) -> None:
        """A game lists the same objects again and again, and an id is quicker than a hash."""
        self._indices_by_id = {id(action): index for index, action in enumerate(self.actions)}

    def _observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (len(self.actions),), dtype=np.int8)
        memory: dict[str, Any] = {"memory": self._box(len(self._seats))} if self._memory else {}
        return spaces.Dict(observation=self._box(1), action_mask=mask, **memory)

    def _box(self, copies: int) -> spaces.Box:
        lows, highs = np.tile(self._observer.lows, copies), np.tile(self._observer.highs, copies)
        return spaces.Box(lows, highs, dtype=np.float32)

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return the bounds of `"observation"` and `"action_mask"`, the same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """Return the indices of `actions`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Deal as `new_game` does with this seed, which also fixes the deals that follow it.

        `options` is ignored: a game's options fix the spaces, so they go to `env`.
        """
        deal = self._seeds.getrandbits(_SEED_BITS) if seed is None else seed
        self.game_state = self.game.new_game(players=len(self._seats), seed=deal, **self._options)
        self._match = Match.start(self.game, self.game_state) if self._memory else None
        self._seeds.seed(int(deal))
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game_state.to_act or 0]

    def step(self, action: int | None) -> None:
        """Play the action with this index; an agent that is done steps with `None`.

        Raises:
            IllegalActionError: The mask forbids it. Nothing changes.
        """
        state, agent = self._dealt(), self.agent_selection
        if not self.agents:
            raise SetupError("every agent is done: call reset")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if (index := whole(action)) is None or not 0 <= index < len(self.actions):
            raise IllegalActionError(NoSuchAction())
        chosen = self.actions[index]
        self._match = self._history().play(chosen) if self._memory else None
        state = self.game_state = (
            self._match.state if self._match else self.game.apply(state, chosen)
        )
        self._steps += 1
        if state.to_act is None:
            assert state.result is not None
            self._settle(state.result, self.game.payoffs(state))
        elif self._steps == self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[state.to_act]
        if self.render_mode == "human":
            self.render()

    def _settle(self, score: Score, payoffs: tuple[float, ...]) -> None:
        for agent, seat in self._seats.items():
            self.rewards[agent] = payoffs[seat]
            self.terminations[agent] = True
            self.infos[agent] = {"points": score.points[seat], "rank": score.ranks[seat]}
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Return what an agent sees. Its mask is all 0 unless it decides."""
        state, seat = self._dealt(), self._seats[agent]
        legal = self.game.legal_actions(state) if state.to_act == seat else ()
        if self._memory:
            return self.encode(self._history().story(seat), legal)
        return self.encode(self.game.view(state, seat), legal)

    def state(self) -> NDArray[np.float32]:
        """Return every agent's observation, end to end, for a critic that may know them all."""
        return self._all_views(self._dealt(), 0)

    def _all_views(self, state: S, first: int) -> NDArray[np.float32]:
        seats = [(first + turn) % state.players for turn in range(state.players)]
        return np.concatenate([self._observer.encode(self.game.view(state, n)) for n in seats])

    def _history(self) -> Match[S, A, Any, V]:
        """Return the match so far. It starts anew if a caller has set `game_state`."""
        if self._match is None or self._match.state is not self.game_state:
            self._match = Match.start(self.game, self._dealt())
        return self._match

    def encode(
        self, view: V | Story[A, Any, V], actions: Iterable[A] = ()
    ) -> dict[str, NDArray[Any]]:
        """Return the observation of a seat's view, with a mask that allows these actions.

        With it, a trained policy plays as a bot, outside the environment. With a `memory`, give
        the seat's story in place of its view.

        Raises:
            SetupError: The view or an action is not of this set-up.
            FormatError: A list or a number is larger than the observation has room for.
        """
        mask, by_id = bytearray(len(self.actions)), self._indices_by_id
        for action in actions:
            index = by_id.get(id(action))
            mask[self._index(action) if index is None else index] = 1
        seen = view.view if isinstance(view, Story) else view
        found: dict[str, NDArray[Any]] = {
            "observation": self._observer.encode(seen),
            "action_mask": np.frombuffer(mask, np.int8),
        }
        return {**found, "memory": self._remembered(view, seen)} if self._memory else found

    def _remembered(self, known: V | Story[A, Any, V], view: V) -> NDArray[np.float32]:
        """Average what each seat would observe, this one first, over guesses at the secrets."""
        if view.result is not None:
            return np.zeros(self.state_space.shape, np.float32)
        guesses = (self.game.sample(known, seed) for seed in range(self._memory))
        mean = np.mean([self._all_views(each, view.seat or 0) for each in guesses], axis=0)
        # Rounding must not take a mean out of its bounds.
        return np.asarray(np.clip(mean, self.state_space.low, self.state_space.high), np.float32)

    def _index(self, action: A) -> int:
        if (index := self._indices.get(action)) is None:
            raise SetupError(f"this set-up never offers {quote(action)}")
        return index

    def render(self) -> str | None:
        """Draw a spectator's table as text: `"ansi"` returns it, and `"human"` prints it."""
        if self.render_mode is None:
            return None
        text = self.game.render_text(self.game.view(self._dealt(), None))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """Do nothing: the environment holds no resources."""

    def _dealt(self) -> S:
        if self.game_state is None:
            raise SetupError("nothing is dealt yet: call reset first")
        return self.game_state


def env(
    game: Game[S, A, Any, V],
    *,
    players: int,
    options: Mapping[str, object] | None = None,
    max_steps: int | None = None,
    render_mode: str | None = None,
    memory: int = 0,
) -> Env[S, A, V]:
    """Return a PettingZoo `AECEnv` for one set-up of a game. Call `reset` to deal.

    Args:
        game: Any game.
        players: How many agents there are.
        options: Keywords for `new_game`, `components` among them.
        max_steps: After so many steps, a game is truncated, with no reward.
        render_mode: `"ansi"` or `"human"`.
        memory: Adds `"memory"` to each observation: what every seat would observe, this one's
            first, averaged over so many guesses from its story. 0 leaves it out.

    Raises:
        SetupError: A bad argument, or a view with a type that no observation can hold.
    """
    game, keywords = checked_game(game), checked_options(options)
    if max_steps is not None and (whole(max_steps) or 0) < 1:
        raise SetupError(f"max_steps is a positive integer or None, not {quote(max_steps)}")
    if render_mode not in (None, *_RENDER_MODES):
        raise SetupError(f"render_mode is 'ansi', 'human' or None, not {quote(render_mode)}")
    if (guesses := whole(memory)) is None or guesses < 0:
        raise SetupError(f"memory is a number of guesses, 0 or more, not {quote(memory)}")
    return Env(game, players, keywords, max_steps, render_mode, guesses)
