"""OpenSpiel's mutable state, and its observer, over immutable nodes."""

import json
from typing import Any

import pyspiel

from .._core.base.errors import SetupError
from ._node import Node


class State(pyspiel.State):  # type: ignore[misc]
    """A position in OpenSpiel's tree."""

    def __init__(self, game: Any, node: Node) -> None:
        super().__init__(game)
        self._held = _Held(node)

    @property
    def node(self) -> Node:
        """The node. After OpenSpiel has read a state back, it is found again from the history."""
        if self._held.node is None:
            node = self.get_game().root
            for number in self.history():
                node = node.child(number)
            self._held = _Held(node)
        assert self._held.node is not None
        return self._held.node

    @property
    def game_state(self) -> Any:
        """The library's own state after the last whole step; `None` during the deal."""
        return self.node.link and self.node.link.state

    def current_player(self) -> Any:
        if self.node.faces:
            return pyspiel.PlayerId.CHANCE
        seat = self.game_state.to_act
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return not self.node.faces and self.game_state.to_act is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(face, 1 / self.node.faces) for face in range(self.node.faces)]

    def _legal_actions(self, player: int) -> list[int]:
        setup = self.node.setup
        return sorted([setup.numbers[each] for each in setup.game.legal_actions(self.game_state)])

    def _apply_action(self, number: int) -> None:
        self._held = _Held(self.node.child(number))

    def _action_to_string(self, player: int, number: int) -> str:
        setup = self.node.setup
        is_draw = player == pyspiel.PlayerId.CHANCE
        return f"draw {number}" if is_draw else setup.game.notation(setup.actions[number])

    def returns(self) -> list[float]:
        setup = self.node.setup
        if not self.is_terminal():
            return [0.0] * setup.players
        return list(setup.game.payoffs(self.game_state)[: setup.players])

    def __str__(self) -> str:
        return " ".join(map(str, self.history()))


class _Held:
    """A node that is shared by clones, and left out of pickles: those have the history."""

    def __init__(self, node: Node | None = None) -> None:
        self.node = node

    def __deepcopy__(self, memo: object) -> "_Held":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _Held, ()


class Observer:
    """Gives a seat's story where OpenSpiel asks for perfect recall, and otherwise its view."""

    tensor = None

    def __init__(self, wanted: Any) -> None:
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if wanted and not (wanted.public_info and wanted.private_info == own):
            raise SetupError("a seat observes what is public together with what is its own")
        self.dict: dict[str, Any] = {}
        self._recalls = bool(wanted and wanted.perfect_recall)

    def set_from(self, state: State, player: int) -> None:
        """Do nothing: there is no tensor. `rl.env` has those."""

    def string_from(self, state: State, player: int) -> str:
        if self._recalls or state.game_state is None:
            return state.node.story(player)
        game = state.node.setup.game
        view = game.to_json(game.view(state.game_state, player))
        return json.dumps({key: value for key, value in view.items() if key != "components"})
