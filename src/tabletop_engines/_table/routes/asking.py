"""Who is asking, and in what language."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from tabletop_engines import IllegalActionError, Match

from ..screen.viewer import Viewer
from ..tables import Tables


async def _viewer(request: Request, key: str, lang: str | None = None) -> Viewer:
    """The link alone says who is asking: no request names its own seat."""
    tables: Tables = request.app.state.tables
    if (place := await tables.find(key)) is None:
        raise HTTPException(404, "This link leads to no table.")
    return Viewer(*place, place.table.seating.wording(lang))


Asker = Annotated[Viewer, Depends(_viewer)]


@contextmanager
def as_player(viewer: Viewer) -> Iterator[int]:
    """Turn spectators away, and put a refusal in the viewer's language."""
    if viewer.seat is None:
        raise HTTPException(403, "Spectators do not play.")
    try:
        yield viewer.seat
    except IllegalActionError as error:
        raise HTTPException(409, viewer.say(error.refusal)) from None


def finished(viewer: Viewer) -> Match:
    if viewer.table.match.result is None:
        raise HTTPException(403, "The log holds every secret, so it waits for the game's end.")
    return viewer.table.match
