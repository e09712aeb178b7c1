"""The one path by which an action is refused or becomes a state."""

from typing import Generic

from .engine import A, E, Engine, S, V
from .errors import MISFITS, IllegalActionError
from .flow import Flow, Rule
from .formats import Formats
from .refusals import GameOver, NoSuchAction, NotNow, Refusal


class Referee(Generic[S, A, E, V]):
    """Applies one game's rules to whatever a caller offers as an action."""

    __slots__ = ("_engine", "_formats")

    def __init__(self, engine: Engine[S, A, E, V], formats: Formats[S, A, E, V]) -> None:
        self._engine = engine
        self._formats = formats

    def resolve(self, state: S, action: A) -> tuple[A, Flow[S, E]]:
        """Return the engine's own action and all that it sets off."""
        engine = self._engine
        if state.to_act is None:
            raise IllegalActionError(GameOver())
        try:
            own = engine.action_space(state).own(action)
            if own is None:
                refusal: Refusal | None = self._why_never(state, action)
            elif (refusal := _obstacle(rule := engine.rules[type(own)], state, own)) is None:
                flow = Flow(state, engine.folds)
                rule.resolve(flow, own)
                return own, flow
        except MISFITS:
            self._formats.blame(state)
            raise
        assert refusal is not None
        raise IllegalActionError(refusal)

    def why_not(self, state: S, action: A) -> Refusal | None:
        """Return the rule in the deciding seat's way, in a game that is not over."""
        own = self._engine.action_space(state).own(action)
        if own is None:
            return self._why_never(state, action)
        return _obstacle(self._engine.rules[type(own)], state, own)

    def _why_never(self, state: S, action: A) -> Refusal:
        rule = self._engine.rules.get(type(action))
        if rule and rule.why_never and self._formats.is_action(action):
            return rule.why_never(state, action)
        return NoSuchAction()


def _obstacle(rule: Rule[S, E], state: S, action: object) -> Refusal | None:
    if state.phase not in rule.phases:
        return NotNow()
    return rule.why_not(state, action) if rule.why_not else None
