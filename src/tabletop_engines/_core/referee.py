"""The one path by which an action is refused or becomes a state."""

from typing import Generic

from .engine import A, E, Engine, S, V
from .errors import MISFITS, IllegalActionError
from .flow import Flow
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
            if own is not None:
                rule = engine.rules[type(own)]
                if state.phase in rule.phases and not (rule.why_not and rule.why_not(state, own)):
                    flow = Flow(state, engine.folds)
                    rule.resolve(flow, own)
                    return own, flow
            refusal = self.why_not(state, action)
        except MISFITS:
            self._formats.blame(state)
            raise
        assert refusal is not None
        raise IllegalActionError(refusal)

    def why_not(self, state: S, action: A) -> Refusal | None:
        """Return the rule in the deciding seat's way, in a game that is not over."""
        own = self._engine.action_space(state).own(action)
        rule = self._engine.rules.get(type(action if own is None else own))
        if rule is None or own is None:
            if rule and rule.why_never and self._formats.is_action(action):
                return rule.why_never(state, action)
            return NoSuchAction()
        if state.phase not in rule.phases:
            return NotNow()
        return rule.why_not(state, own) if rule.why_not else None
