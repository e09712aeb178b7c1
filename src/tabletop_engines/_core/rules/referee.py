"""The one path by which an action is refused or becomes a state."""

from collections.abc import Callable
from typing import Any, Generic

from ..base.copying import replace
from ..base.errors import FormatError, IllegalActionError, quote
from ..base.refusals import GameOver, NoSuchAction, NotNow, NotYourTurn, Refusal
from ..codec import Codec
from ..model.chance import Dice
from ..model.protocols import A, E, S
from .flow import Flow, Folder
from .rules import Rules, deciding, objection
from .space import own_copy
from .validation import Validator

_CONVERSIONS = {
    "str": "read notation with game.parse_action(text)",
    "dict": 'read JSON with game.from_json("action", data)',
    "Choice": "pass its .action",
    "Hint": "pass its .action",
}


class Referee(Generic[S, A, E]):
    """Applies one game's rules. The legal list decides, and each rule's `why_not` explains."""

    def __init__(
        self,
        rules: Rules[S, A, E],
        codec: Codec,
        folder: Folder[S, E],
        validator: Validator[S, E],
        flow: type[Flow[S, E]],
    ) -> None:
        assert rules.legal is not None
        assert rules.action_space is not None
        self.space = rules.action_space
        self._list = rules.legal
        self._rules = dict(rules.actions)
        self._game = rules
        self._state, self._views_are_states = rules.state, validator.views_are_states
        self._own = validator.own_state
        self._foresee = rules.secrets.foresee if rules.secrets else None
        self._codec = codec
        self._folder = folder
        self._flow = flow
        self._validator = validator
        self._listed: tuple[object, tuple[A, ...]] = self, ()  # For no state yet.

    def legal(self, state: S) -> tuple[A, ...]:
        """Return the legal actions. The last list is kept, since `resolve` mostly comes next."""
        listed_for, actions = self._listed
        if listed_for is not state:
            table: Any = state
            if type(state) is not self._state or (self._views_are_states and table.is_view):
                self._own(state)  # It says what is wrong.
            lister = self._list
            try:
                actions = () if state.to_act is None else lister(state)
            except Exception as crash:
                self._validator.blame(state, crash)
                raise
            self._listed = state, actions
        return actions

    def facing(self, state: S, seat: int | None) -> S:
        """Return the state with `seat` to act, if it is among those that decide at once."""
        if seat is None or self._own(state).to_act in (seat, None):
            return state
        assert state.to_act is not None
        if seat not in deciding(self._game, state):
            raise IllegalActionError(NotYourTurn(state.to_act))
        turned: Any = state
        faced: S = replace(turned, to_act=seat)
        return faced

    def resolve(
        self, state: S, action: A, foresee: bool = True, dice: Callable[[Dice], Dice] | None = None
    ) -> tuple[A, Flow[S, E]]:
        """Return the engine's own action and all that it sets off.

        Without `foresee`, the flow may not know all that the step reveals, and comes sooner.
        `dice` swaps the dice of each roll for others.
        """
        listed_for, actions = self._listed
        for own in actions if listed_for is state else self.legal(state):
            if own is action:  # Callers mostly hand back what they were offered.
                break
        else:
            own = self._find(state, action)
        make, play = self._flow, self._rules[type(own)].play
        flow = make(state, self._folder, dice)
        try:
            play(flow, own)
            if foresee and self._foresee and not (flow.revealed and flow.foreseen == 0):
                flow._reveal_at(self._foresee(state, _playing(play, own), flow))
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
        self.check_kind(action)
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

    def check_kind(self, action: object) -> None:
        """Raise `FormatError` unless this is one of the game's actions. No rule is at stake."""
        if type(action) not in self._rules:
            advice = _CONVERSIONS.get(type(action).__name__)
            found = f"{quote(action)}: {advice}" if advice else quote(action)
            raise FormatError(f"expected an action of {self._game.title}, found {found}")

    def reason(self, state: Any, action: A) -> Refusal | None:
        """Return what an action's own rule has against it, whatever the list says."""
        return objection(self._rules[type(action)], state, action)

    def _why_never(self, state: S, action: A) -> Refusal:
        rule = self._rules[type(action)]
        if rule.why_never is None:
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


def _playing(play: Callable[[Any, Any], None], action: object) -> Callable[[Any], None]:
    """A closure in `resolve` itself would slow every step."""
    return lambda flow: play(flow, action)
