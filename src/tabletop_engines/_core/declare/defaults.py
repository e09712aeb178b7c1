"""The parts of `Rules` that an author has left out."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..base.copying import replace
from ..base.records import DefinitionError
from ..rules.rules import Checks, Rules, objection
from ..rules.space import ActionSpace
from .classes import State
from .piles import Piles
from .spaces import every_action


def completed(rules: Rules) -> Rules:
    """Return rules with an action space, a legal list and secrets."""
    if rules.secrets is None:
        if not issubclass(rules.state, State):
            name = rules.state.__name__
            raise DefinitionError(f"{name} has no views: derive it from State, or give secrets=")
        piles = Piles(rules.state)
        rules = replace(
            rules, secrets=piles.secrets(), checks=piles.checks(rules.checks or Checks())
        )
    space = rules.action_space or _space(rules)
    return replace(rules, action_space=space, legal=rules.legal or _lister(rules, space))


def _space(rules: Rules) -> Callable[[Any], ActionSpace[Any]]:
    @cache
    def among(players: int) -> ActionSpace[Any]:
        return ActionSpace(each for kind in rules.actions for each in every_action(kind, players))

    among(max(rules.variants[0].players))  # A field with too many values is refused now.
    return lambda state: among(state.players)


def _lister(
    rules: Rules, space: Callable[[Any], ActionSpace[Any]]
) -> Callable[[Any], tuple[Any, ...]]:
    def legal(state: Any) -> tuple[Any, ...]:
        actions = space(state).actions
        return tuple(
            [each for each in actions if not objection(rules.actions[type(each)], state, each)]
        )

    return legal
