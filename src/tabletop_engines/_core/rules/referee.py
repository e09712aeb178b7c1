"""The one path by which an action is refused or becomes a state."""

from collections.abc import Callable
from typing import Any, Generic

from ..base.errors import FormatError, IllegalActionError
from ..base.refusals import GameOver, NoSuchAction, NotNow, Refusal
from ..codec import Codec
from ..model.protocols import A, E, S
from .flow import Flow, Folder
from .rules import Rules, objection
from .space import own_copy
from .validation import Validator


class Referee(Generic[S, A, E]):
    """Applies one game's rules. The legal list decides, and each rule's `why_not` explains."""

    __slots__ = ("_codec", "_folder", "_list", "_listed", "_own", "_rules", "_validator", "space")

    def __init__(
        self,
        rules: Rules[S, A, E],
        codec: Codec,
        folder: Folder[S, E],
        validator: Validator[S, E],
        own: Callable[[S], S],
    ) -> None:
        assert rules.legal is not None
        assert rules.action_space is not None
        self.space = rules.action_space
        self._list = rules.legal
        self._rules = dict(rules.actions)
        self._own = own  # Refuses what is no state of this game.
        self._codec = codec
        self._folder = folder
        self._validator = validator
        self._listed: tuple[object, tuple[A, ...]] = self, ()  # For no state yet.

    def legal(self, state: S) -> tuple[A, ...]:
        """Return the legal actions. The last list is kept, since `resolve` mostly comes next."""
        listed_for, actions = self._listed
        if listed_for is not state:
            self._own(state)
            try:
                actions = () if state.to_act is None else self._list(state)
            except Exception as crash:
                self._validator.blame(state, crash)
                raise
            self._listed = state, actions
        return actions

    def resolve(self, state: S, action: A) -> tuple[A, Flow[S, E]]:
        """Return the engine's own action and all that it sets off."""
        listed_for, actions = self._listed
        for own in actions if listed_for is state else self.legal(state):
            if own is action:  # Callers mostly hand back what they were offered.
                break
        else:
            own = self._find(state, action)
        flow = Flow(state, self._folder)
        try:
            self._rules[type(own)].play(flow, own)
        except Exception as crash:
            self._validator.blame(state, crash)
            raise
        return own, flow

    def _find(self, state: S, action: A) -> A:
        if (refusal := self.why_not(state, action)) is not None:
            raise IllegalActionError(refusal)
        own = own_copy(self.space(state), action)
        assert own is not None
        return own

    def why_not(self, state: S, action: A) -> Refusal | None:
        """Return the rule in the deciding seat's way, unless the action is listed."""
        if state.to_act is None:
            return GameOver()
        legal = self.legal(state)
        try:
            own = own_copy(self.space(state), action)
            if own is None:
                return self._why_never(state, action)
            return None if own in legal else self.reason(state, own) or NotNow()
        except Exception as crash:
            self._validator.blame(state, crash)
            raise

    def reason(self, state: Any, action: A) -> Refusal | None:
        """Return what an action's own rule has against it, whatever the list says."""
        return objection(self._rules[type(action)], state, action)

    def _why_never(self, state: S, action: A) -> Refusal:
        rule = self._rules.get(type(action))
        if rule is None or rule.why_never is None:
            return NoSuchAction()
        try:
            self._codec.record(type(action)).encode(action)
        except FormatError:
            return NoSuchAction()
        return rule.why_never(state, action)

    def check_playable(self, state: S) -> None:
        """Check that play can go on from a coherent state, unless it is over."""
        if state.to_act is not None and not self.legal(state):
            raise FormatError("the game is not over, yet the deciding seat has no legal action")
