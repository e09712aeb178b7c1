"""From a view back to a state, with its secrets drawn afresh."""

from typing import Any, Generic

from ..base.copying import replace
from ..base.errors import FormatError, require
from ..base.memo import latest
from ..model.chance import Chance, Dice
from ..model.protocols import S, V
from .referee import Referee
from .rules import Secrets
from .validation import Validator


def with_seed(state: S, seed: int) -> S:
    """Return what was dealt with a seed's first dice, ready to go on with the next."""
    dealt: Any = state
    seeded: S = replace(dealt, chance=Chance(seed, 1))
    return seeded


class Sampler(Generic[S, V]):
    """Samples one game's views. Any view may have been edited, so each is checked.

    Attributes:
        imagined: Returns some state that gives a view, for questions that its secrets do not
            change. The last answer is kept, since a search asks again and again about one view.
    """

    def __init__(
        self, secrets: Secrets[S, V], validator: Validator[S, Any], referee: Referee[S, Any, Any]
    ) -> None:
        self._secrets = secrets
        self._validator = validator
        self._referee = referee
        self.imagined = latest(self._playable)

    def sample(self, view: V, seed: int, memory: object = None) -> S:
        """Return a playable state that gives a view, and fits its memory if one is given."""
        self.imagined(view)
        secrets, remembering = self._secrets, self._secrets.memory
        if memory is None or remembering is None:
            return with_seed(secrets.sample(view, Dice(seed, 0)), seed)
        return with_seed(remembering.sample(view, memory, Dice(seed, 0)), seed)

    def coherent(self, view: V) -> S:
        """Return a state that gives a view, which may be from the middle of a step."""
        secrets, validator = self._secrets, self._validator
        validator.check_types(validator.own_view(view))
        if secrets.check:
            secrets.check(view)
        state = with_seed(secrets.sample(view, Dice(0, 0)), 0)
        require((view.seat or 0) < state.players, "seat", "there is no such player")
        validator.check_types(state)
        validator.check_state(state, between_steps=False)
        return state

    def _playable(self, view: V) -> S:
        state = self.coherent(view)
        try:
            self._validator.check_flow(state)
        except FormatError as error:
            error.reason += "; a view from the middle of a step is only for drawing"
            raise
        self._referee.check_playable(state)
        return state
