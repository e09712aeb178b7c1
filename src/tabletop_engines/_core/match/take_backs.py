"""How far a seat may fairly go back."""

from ..base.errors import IllegalActionError
from ..base.refusals import Forfeited, NotYourStep, Refusal, StepRevealed
from ..model.protocols import A, E, S
from .history import Link, Trace, past_the_start


def why_not_take_back(here: Link, seat: int | None, *, turn: bool = False) -> Refusal | None:
    """Return what keeps a seat from taking back the last step."""
    if here.departures.has(seat):
        return Forfeited()
    last = here.trace()
    if last is None or last.seat != seat:
        return NotYourStep()
    if turn and last.new_turn and here.to_act == seat:  # Its new turn has no step yet.
        return NotYourStep()
    return StepRevealed() if last.revealed else None


def taken_back(here: Link[S, A, E], seat: int, *, turn: bool) -> Link[S, A, E]:
    """Return the link before a seat's last step, or before all that is fair of its turn."""
    if (refusal := why_not_take_back(here, seat, turn=turn)) is not None:
        raise IllegalActionError(refusal)
    while here.before is not None:
        here = here.before
        if not turn or here.trace() != Trace(seat, revealed=False, new_turn=False):
            return here
    raise past_the_start(here.position)
