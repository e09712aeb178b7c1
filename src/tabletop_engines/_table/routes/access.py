"""Who is asking, and what they may do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from tabletop_engines import IllegalActionError, Match

from ..screen.viewer import Viewer
from ..tables import Tables


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


AllTables = Annotated[Tables, Depends(_tables)]


async def _viewer(tables: AllTables, key: str, lang: str | None = None) -> Viewer:
    """The link alone says who is asking: no request names its own seat."""
    if (link := await tables.find(key)) is None:
        raise HTTPException(404, "This link leads to no table.")
    return Viewer(*link, link.table.seating.wording(lang))


CurrentViewer = Annotated[Viewer, Depends(_viewer)]


@asynccontextmanager
async def as_player(viewer: Viewer) -> AsyncIterator[int]:
    """Turn spectators away, and put a refusal in the viewer's language."""
    if viewer.seat is None:
        raise HTTPException(403, "Spectators do not play.")
    try:
        yield viewer.seat
    except IllegalActionError as error:
        refusal, match = error.refusal, viewer.table.match
        reason = await viewer.table.read(lambda: viewer.say(refusal, viewer.view(match)))
        raise HTTPException(409, reason) from None


def finished(viewer: Viewer) -> Match:
    if viewer.table.match.to_act is not None:
        raise HTTPException(403, "The log holds every secret, so it waits for the game's end.")
    return viewer.table.match
