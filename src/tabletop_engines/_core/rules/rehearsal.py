"""Rules played out on an imagined state."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from ..model.chance import Dice
from ..model.score import Score
from .flow import E, Flow, Folds, Rolled, S

Given = TypeVar("Given")


class _StoppedError(Exception):
    """What would follow is not rehearsed."""


class Rehearsal(Flow[S, E]):
    """Rules played on an imagined state, so that a label or a bot's plan cannot stray from them.

    Nothing is validated, and every roll falls the same way. It stops before any event of a
    type in `until`, and before the game's end.

    Attributes:
        events: The events so far.
    """

    __slots__ = ("_until",)

    def __init__(self, state: S, folds: Folds[S, E], *, until: Collection[type[E]] = ()) -> None:
        self.state, self.events, self.revealed, self.foreseen = state, [], False, None
        self._folds, self._until = folds.by_type, until

    def play(self, rule: Callable[[Flow[S, E], Given], None], given: Given) -> bool:
        """Call `rule(flow, given)`, and say whether it ran to its end without being stopped."""
        try:
            rule(self, given)
        except _StoppedError:
            return False
        return True

    def emit(self, event: E) -> None:
        """Record a fact and fold it into `state`, unless it is one to stop at."""
        if type(event) in self._until:
            raise _StoppedError
        self.state = self._folds[type(event)](self.state, event)
        self.events.append(event)

    def roll(self, draw: Callable[[Dice], Rolled]) -> Rolled:
        """Emit what `draw` makes with fixed dice, and return it."""
        event: Any = draw(Dice(0, 0))
        self.emit(event)
        return event  # type: ignore[no-any-return]

    def end_game(self, score: Score | None = None) -> None:
        """Stop, with the state as the game would be scored."""
        raise _StoppedError
