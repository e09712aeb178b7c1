"""Why a seat has its points, and why it wins a tie."""

from tabletop_engines import ScoreLine
from tabletop_engines.authoring import Voice

from .._model.goods import NOTHING, RESOURCES
from .._model.view import View
from .._rules.scoring import TIE_BREAKS


def working(line: ScoreLine, seat: int, view: View, voice: Voice) -> str | None:
    for resource in RESOURCES:
        if line.code == f"most_{resource}":
            amounts = [(seen.stock or NOTHING).of(resource) for seen in view.seats]
            own = amounts.pop(seat)
            return voice.say("label.lead", own=own, next=max(amounts))
    return None


def tie_break(winner: int, rival: int, view: View, voice: Voice) -> str | None:
    ours, theirs = (view.seats[seat].stock or NOTHING for seat in (winner, rival))
    if view.race_target is not None and ours.total >= view.race_target:
        return voice.say("label.first_there", seat=voice.name(winner), target=view.race_target)
    for resource in TIE_BREAKS:
        own, other = ours.of(resource), theirs.of(resource)
        if own != other:
            return voice.say("label.tie_break", resource=resource, own=own, next=other)
    return None
