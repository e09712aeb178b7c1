"""The search bot, and its advice to a player."""

from collections.abc import Iterable, Sequence
from numbers import Real
from random import Random
from typing import Any, Generic

from .._core.base.errors import SetupError, quote
from .._core.base.records import record
from .._core.game.game import Game, checked_game, parts_of
from .._core.game.parts import Parts
from .._core.match.story import Story
from .._core.model.chance import checked_seed
from .._core.model.protocols import A, Bot, E, S, V
from .._core.model.screens import Hint
from .._core.rules.rules import deciding
from ._search import Decision, choose, rank

_MOST_EFFORT = 1_000_000


@record
class _Strong(Generic[S, A, E, V]):
    game: Game[S, A, E, V]
    effort: float

    def __call__(
        self, view: V, actions: Sequence[A], rng: Random, *, story: Story[A, E, V] | None = None
    ) -> A:
        parts = parts_of(self.game)
        if not actions or not _decides(parts, view):
            raise SetupError("a bot needs the deciding seat's view, and an action to pick")
        action: A = choose(Decision(parts, view, story, rng, self.effort), tuple(actions))
        return action


def _decides(parts: Parts, view: Any) -> bool:
    return parts.validator.own_view(view).seat in deciding(parts.rules, view)


def strong(game: Game[S, A, E, V], *, effort: float = 1.0) -> Bot[V, A]:
    """Return a bot that searches, for any game. It pickles, and keeps nothing between calls.

    Wherever bots play it is given its seat's story, and guesses no secret that it has seen denied.

    Args:
        game: The game.
        effort: Scales the work that a decision gets. Work is counted in steps, not seconds,
            so a seed plays the same game on every machine.

    Raises:
        SetupError: The effort is not a positive number, up to a million.
    """
    return _Strong(checked_game(game), _checked_effort(effort))


def hints(
    game: Game[S, A, E, V],
    view: V | Story[A, E, V],
    *,
    seed: int = 0,
    effort: float = 1.0,
    include: Iterable[A] = (),
) -> tuple[Hint[A], ...]:
    """Return the most promising actions, best first; none unless the view's seat decides.

    Given a story in place of a view, the search remembers what the seat has seen.
    The legal actions in `include` are valued too, however poor, and as thoroughly as the best.

    Raises:
        SetupError: A bad seed or effort, or `include` is no collection.
        IllegalActionError: An action to include is not legal.
        FormatError: The view is incoherent, or was taken in the middle of a step.
    """
    parts, rng = parts_of(checked_game(game)), Random(checked_seed(seed))
    effort = _checked_effort(effort)
    story, seen = (view, view.view) if isinstance(view, Story) else (None, view)
    if not _decides(parts, seen):
        return ()
    state = parts.referee.facing(parts.sampler.imagined(seen), seen.seat)
    actions, included = parts.referee.legal(state), _checked_actions(parts, state, include)
    ranking = rank(Decision(parts, seen, story, rng, effort), actions, included)
    return tuple(Hint(*each) for each in ranking)


def _checked_actions(parts: Parts, state: Any, include: object) -> list[Any]:
    """Return the engine's own copy of each action, once."""
    if isinstance(include, str) or not isinstance(include, Iterable):
        raise SetupError(f"include is a list of actions, not {quote(include)}")
    return list(dict.fromkeys(parts.referee.resolve(state, each, False)[0] for each in include))


def _checked_effort(effort: object) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real) or effort <= 0:
        raise SetupError(f"effort is a positive number, such as 0.5 or 2, not {quote(effort)}")
    if not effort <= _MOST_EFFORT:  # Nor is NaN.
        raise SetupError(f"effort is a positive number up to a million, not {quote(effort)}")
    return float(effort)
