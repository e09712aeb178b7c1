"""One decision and what followed."""

from typing import Generic

from ..base.records import record
from .protocols import A, E, S


@record
class Step(Generic[S, A, E]):
    """One decision and all that followed from it.

    Attributes:
        seat: Who decided.
        action: What they chose.
        events: What happened, in order, secrets included.
        state: The state that the events lead to.
        revealed: Whether chance was used or the seat learnt something hidden.
    """

    seat: int
    action: A
    events: tuple[E, ...]
    state: S
    revealed: bool
