"""What a game may tell `bots.strong` about playing it well."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic

from ..base.records import record
from .protocols import A, S, V


@record(kw_only=True)
class Tactics(Generic[S, A, V]):
    """Help for the search, all of it optional.

    Attributes:
        evaluate: How well a seat stands in a state that is not over; higher is better.
        order: The listed actions that are worth a look, the most promising first. If it
            gives only one, no search is spent.
    """

    evaluate: Callable[[S, int], float] | None = None
    order: Callable[[V, tuple[A, ...], Random], Sequence[A]] | None = None
