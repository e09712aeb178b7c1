"""The part of a step that its seat can foresee."""

from collections.abc import Callable

from ..model.protocols import E, S, V
from ..model.screens import Preview
from .flow import Flow, Folder
from .redaction import redact


def preview(
    state: S, flow: Flow[S, E], folder: Folder[S, E], view: Callable[[S, int | None], V]
) -> Preview[E, V]:
    """Cut a step short where it first hangs on a secret. `state` may have any secrets."""
    seat, events = state.to_act, flow.events[: flow.foreseen]
    for event in events:
        state = folder.by_type[type(event)](state, event)
    seen = tuple(redact(event, seat) for event in events)
    return Preview(seen, view(state, seat), complete=flow.foreseen is None)
