"""What a game may tell `bots.strong` about playing it well."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic

from ..base.records import record
from .protocols import A, S, V


@record(kw_only=True)
class Tactics(Generic[S, A, V]):
    """Help for the search, all of it optional.

    With a `policy` or a `horizon`, the search plays each candidate in the same sampled states,
    lets `policy` play on to the horizon, evaluates, and drops the worse half until one is left.
    With neither, it grows a tree, or mixes its play where secrets are few, and `evaluate` stands
    in for playing the game out.

    Every state given to these functions was sampled from the view, so they may read all of it.
    For a seed to play one game on every Python, they draw only from the generator given, add
    floats with `math.fsum` or `+` and never `sum`, and depend on no set's order.

    Attributes:
        evaluate: A seat's lead over its rivals, in any unit; 0 is even. It is also asked of
            finished games, where the search adds `spread` for a win and takes it off for a
            loss. In a game with its own `payoff`, it estimates that, and finished games are not
            asked. If left out, it is the lead in points over the best other side.
        spread: A lead, in that unit, that wins about 85 games in 100. Well beyond it, more
            counts for little: the search plays safe when ahead, and boldly when behind.
        order: The listed actions that are worth a look, the most promising first. If it
            gives only one, no search is spent. The list may be any part of the legal ones.
        policy: A quick pick among two or more legal actions, for whichever seat decides.
            Any at random, if left out.
        horizon: How many `NewTurn` events a look-ahead meets before it stops: 1 is the end of
            this turn, and 0 evaluates at once. `None` plays to the end of the game.
        branch: Makes the candidates whole turns. Later in the seat's own turn, it gives the
            legal actions that are worth trying. A line ends when a turn begins, another seat
            decides, something is revealed, or this gives nothing.
        beam: How many unfinished lines are kept at each step, by `evaluate`, and how many
            candidates go on to the look-aheads: the best line of each first action.
        caution: By how many standard errors a candidate must beat the first of `order` to be
            played instead. Raise it where look-aheads are noisy and `order` is good.
        work: The steps that a decision may play through at an effort of 1. Each candidate
            gets one look-ahead, whatever that costs.
    """

    evaluate: Callable[[S, int], float] | None = None
    spread: float = 10.0
    order: Callable[[V, tuple[A, ...], Random], Sequence[A]] | None = None
    policy: Callable[[S, tuple[A, ...], Random], A] | None = None
    horizon: Callable[[V], int | None] | int | None = None
    branch: Callable[[S, tuple[A, ...]], Sequence[A]] | None = None
    beam: int = 6
    caution: float = 0.0
    work: Callable[[V], int] | int = 6000
