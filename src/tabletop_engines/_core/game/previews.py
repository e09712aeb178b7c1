"""The part of a step that its seat can foresee."""

from ..model.protocols import A, E, S, V
from ..model.screens import Preview
from ..rules.redaction import redact
from ..show.wording import Wording
from .parts import Parts


def preview(parts: Parts[S, A, E, V], view: V, action: A, wording: Wording | None) -> Preview[E, V]:
    """Play a legal action in any state that gives the view, up to where a secret matters."""
    seat, state, display = view.seat, parts.sampler.imagined(view), parts.display
    _, flow = parts.referee.resolve(parts.referee.facing(state, seat), action)
    view, told = parts.secrets.view(state, seat), []
    for event in flow.events[: flow.foreseen]:
        state = parts.folder.fold(state, event)
        around = view, (view := parts.secrets.view(state, seat))
        told.append(display.presenter(view, wording).tell(redact(event, seat), 0, seat, around))
    return Preview(tuple(each.event for each in told), view, flow.foreseen is None, tuple(told))
