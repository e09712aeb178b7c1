"""What one seat sees of a match's positions and steps.

A game knows nothing of forfeits, and may name as its winner a seat that has left. So a seat gets
the match's result in place of the game's, wherever that shows.
"""

from collections.abc import Iterator
from typing import Any

from ..base.copying import replace
from ..game.parts import Parts
from ..model.events import Ending
from ..model.protocols import A, E, S, V
from ..rules.redaction import redact
from .forfeits import result_at
from .history import Link


def view_at(parts: Parts[S, A, E, V], link: Link[S, A, E], seat: int | None) -> V:
    """Return a seat's view. Where forfeits have ended the match, the game is shown as over."""
    state: Any = link.state
    if link.departures.forfeits and (result := result_at(link)):
        folder = parts.folder
        ended: Any = state if state.result else folder.fold(state, folder.ending(result))
        state = replace(ended, result=result)
    return parts.secrets.view(state, seat)


def seen_event(link: Link[S, A, E], event: E, seat: int | None) -> E:
    """Return one of a step's events as a seat sees it."""
    if isinstance(event, Ending) and link.departures.forfeits and (result := result_at(link)):
        event = replace(event, score=result)
    return redact(event, seat)


def seen_step(
    parts: Parts[S, A, E, V], link: Link[S, A, E], seat: int | None
) -> Iterator[tuple[E, V]]:
    """Yield each event that led to a position as a seat saw it, with its view just after."""
    if link.step is None or link.before is None:
        return
    state, (*events, last) = link.before.state, link.step.events
    for event in events:
        state = parts.folder.fold(state, event)
        yield redact(event, seat), parts.secrets.view(state, seat)
    yield seen_event(link, last, seat), view_at(parts, link, seat)
