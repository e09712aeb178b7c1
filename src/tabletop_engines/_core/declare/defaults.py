"""The parts of `Rules` that an author has left out."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from ..base.copying import replace
from ..base.records import DefinitionError, record
from ..base.refusals import Refusal
from ..base.tuples import FrozenMap
from ..codec import shape_of
from ..codec.values import values
from ..model.variant import Variant
from ..rules.flow import Folder
from ..rules.rules import Checks, Rule, Rules
from ..rules.scoring import Scorer
from ..rules.space import ActionSpace
from .classes import SeatAsked, State, own_objection
from .piles import Piles
from .sampling import derived_secrets

_SPACES_KEPT = 32


@record
class Options:
    """This game has no rule options."""


def completed(rules: Rules, piles: Piles | None = None) -> Rules:
    """Return rules with nothing left out. `piles` are a `State`'s, if `define` knows their box."""
    variants = (Variant(v.name, tuple(v.players), FrozenMap(v.options)) for v in rules.variants)
    rules = replace(
        rules,
        title=rules.title or rules.name.replace("_", " ").title(),
        variants=tuple(variants),
        events=tuple(rules.events or rules.folds.by_type),
        options=rules.options or Options,
    )
    if issubclass(rules.state, State):
        rules = replace(rules, tasks=tuple(dict.fromkeys([SeatAsked, *rules.tasks])))
    if rules.secrets is None:
        rules = _with_secrets(rules, piles or Piles(rules.state))
    space = rules.action_space or _space(rules)
    legal = rules.legal or _lister(rules, space)
    return replace(rules, action_space=space, legal=legal)


def _with_secrets(rules: Rules, piles: Piles) -> Rules:
    if not issubclass(rules.state, State):
        name = rules.state.__name__
        raise DefinitionError(f"{name} has no views: derive it from State, or give secrets=")
    folder = Folder(rules.folds, Scorer(rules).result)
    return replace(rules, secrets=derived_secrets(piles, folder), checks=checked(piles, rules))


def checked(piles: Piles, rules: Rules) -> Checks[Any]:
    """Return the checks that follow from the declarations, and then the author's own."""
    own = rules.checks or Checks()

    def pieces(state: Any, before: Any) -> None:
        piles.check(state)
        if own.pieces:
            own.pieces(state, before)

    return Checks(pieces, own.flow)


def every_action(kind: type, players: int) -> Sequence[Any]:
    """Return an action for each value of each field, in order."""
    return values(shape_of(kind), players, kind.__name__)


def _space(rules: Rules) -> Callable[[Any], ActionSpace[Any]]:
    @cache
    def among(players: int) -> ActionSpace[Any]:
        return ActionSpace(each for kind in rules.actions for each in every_action(kind, players))

    among(max(rules.variants[0].players))  # A field with too many values is refused now.
    return lambda state: among(state.players)


def _lister(
    rules: Rules, space: Callable[[Any], ActionSpace[Any]]
) -> Callable[[Any], tuple[Any, ...]]:
    """List the actions of the space, or each rule's candidates, that no rule objects to."""

    @lru_cache(_SPACES_KEPT)
    def runs(actions: ActionSpace[Any]) -> list[tuple[Rule[Any, Any], tuple[Any, ...]]]:
        return [(rules.actions[kind], tuple(run)) for kind, run in groupby(actions.actions, type)]

    by_players: dict[int, Any] = {}  # The derived space depends on nothing else.

    def legal(state: Any) -> tuple[Any, ...]:
        try:
            kinds = by_players[state.players]
        except KeyError:
            kinds = runs(space(state))
            if rules.action_space is None:
                by_players[state.players] = kinds
        found: list[Any] = []
        for rule, actions in kinds:
            if rule.during and state.phase not in rule.during:
                continue
            if rule.candidates and (few := rule.candidates(state)) is not None:
                actions = few
            if (why_not := rule.why_not) is None:
                found += actions
            elif why_not is not own_objection:
                for action in actions:
                    if why_not(state, action) is None:
                        found.append(action)
            else:  # Asking the action itself saves a call.
                for action in actions:
                    if (refusal := action.why_not(state)) is None:
                        found.append(action)
                    elif not isinstance(refusal, Refusal):
                        own_objection(state, action)  # It says what is wrong.
        return tuple(found)

    return legal
