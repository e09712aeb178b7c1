"""The search bot, and its advice to a player."""

from collections.abc import Sequence
from numbers import Real
from random import Random
from typing import Generic

from .._core.base.errors import SetupError, quote
from .._core.base.records import record
from .._core.game.game import Game, checked_game, parts_of
from .._core.model.chance import checked_seed
from .._core.model.protocols import A, Bot, E, S, V
from ._search import choose, rank

_MOST_EFFORT = 1_000_000


@record
class Hint(Generic[A]):
    """An action worth playing.

    Attributes:
        action: One of the legal actions.
        value: The seat's prospects after it, from 0 (lost) through 0.5 (even) to 1 (won).
            It is an estimate to compare actions by, not a calibrated probability.
    """

    action: A
    value: float


@record
class _Strong(Generic[S, A, E, V]):
    game: Game[S, A, E, V]
    effort: float

    def __call__(self, view: V, actions: Sequence[A], rng: Random) -> A:
        parts = parts_of(self.game)
        if not actions or parts.own_view(view).to_act is None or view.seat != view.to_act:
            raise SetupError("a bot needs the deciding seat's view, and an action to pick")
        action: A = choose(parts, view, tuple(actions), rng, self.effort)
        return action


def strong(game: Game[S, A, E, V], *, effort: float = 1.0) -> Bot[V, A]:
    """Return a bot that searches, for any game. It pickles, and keeps nothing between calls.

    Args:
        game: The game.
        effort: Scales the work that a decision gets. Work is counted in steps, not seconds,
            so a seed plays the same game on every machine.

    Raises:
        SetupError: The effort is not a positive number, up to a million.
    """
    return _Strong(checked_game(game), _checked_effort(effort))


def hints(
    game: Game[S, A, E, V], view: V, *, seed: int = 0, effort: float = 1.0
) -> tuple[Hint[A], ...]:
    """Return the most promising actions, best first; none unless the view's seat decides.

    Raises:
        SetupError: A bad seed or effort.
        FormatError: The view is incoherent, or was taken in the middle of a step.
    """
    parts, rng = parts_of(checked_game(game)), Random(checked_seed(seed))
    effort = _checked_effort(effort)
    if parts.own_view(view).to_act is None or view.seat != view.to_act:
        return ()
    actions = parts.referee.legal(parts.imagined(view))
    return tuple(Hint(*each) for each in rank(parts, view, actions, rng, effort))


def _checked_effort(effort: object) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real) or effort <= 0:
        raise SetupError(f"effort is a positive number, such as 0.5 or 2, not {quote(effort)}")
    if not effort <= _MOST_EFFORT:  # Nor is NaN.
        raise SetupError(f"effort is a positive number up to a million, not {quote(effort)}")
    return float(effort)
