"""What the page asks to see."""

import asyncio
import sqlite3
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse

from tabletop_engines import SetupError
from tabletop_engines.refusals import NoSuchAction, NotNow

from ..errors import ServerError
from ..screen.drawings import Drawings, every_hand
from ..screen.journal import journal, told
from ..screen.update import update
from ..screen.viewer import view_of
from ..table import Table
from .access import CurrentViewer, as_player, finished
from .moves import Move

_MOST_PICKS = 16

router = APIRouter(prefix="/api/{key}")


@router.websocket("/bell")
async def changes(socket: WebSocket, key: str) -> None:
    """Send the token whenever it changes. A browser allows few open requests, but many sockets."""
    link = None
    with suppress(ServerError, sqlite3.Error):  # The page's next request is told why.
        link = await socket.app.state.tables.find(key)
    if link is None:
        return await socket.close()
    await socket.accept()
    sending = asyncio.create_task(_send_tokens(socket, link.table))
    try:
        await socket.receive()  # The page only ever hangs up.
    finally:
        sending.cancel()


async def _send_tokens(socket: WebSocket, table: Table) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The page hung up just then.
        while True:
            token = table.match.token
            await socket.send_text("stuck" if table.stuck else token)
            await table.moved_on_from(token)


@router.get("/update")
async def next_update(
    viewer: CurrentViewer, since: str | None = None, have: str = "", animate: bool = False
) -> JSONResponse:
    """What has changed for a page that is at the token `since`, and has some drawings."""
    return JSONResponse(await update(viewer, Drawings(viewer, have), since, animate=animate))


@router.get("/journal")
async def whole_journal(viewer: CurrentViewer) -> JSONResponse:
    match = viewer.table.match

    def answer() -> JSONResponse:
        frame = match.frame(viewer.seat, wording=viewer.wording)
        return JSONResponse({"token": frame.token, "lines": journal(match, frame, viewer.seat)})

    return await viewer.table.read(answer)


@router.get("/replay/{position}")
async def replay(
    viewer: CurrentViewer, position: int, eyes: int | None = None, have: str = ""
) -> JSONResponse:
    """A finished game at a position: as the seat `eyes` saw it, or else with every hand."""
    whole, drawings = finished(viewer), Drawings(viewer, have)
    match = await viewer.table.read(lambda: whole.goto(position))
    if eyes is None:
        panels = await every_hand(drawings, match, viewer)
    else:
        panels = await drawings.render(await viewer.table.read(lambda: view_of(match, _seat(eyes))))
    return JSONResponse({"panels": drawings.listed(panels), "drawings": drawings.new})


def _seat(eyes: int | None) -> int | None:
    return None if eyes is None or eyes < 0 else eyes


@router.get("/note")
async def note(
    viewer: CurrentViewer, target: str, position: int | None = None, eyes: int | None = None
) -> dict[str, str]:
    """Explain a target: as it is now or, in a replay, as a seat saw it at a position."""
    match = viewer.table.match if position is None else finished(viewer)
    view = await viewer.table.read(
        lambda: (
            viewer.view(match) if position is None else view_of(match.goto(position), _seat(eyes))
        )
    )
    try:
        found = await viewer.table.read(
            lambda: viewer.game.explain(target, view, wording=viewer.wording)
        )
    except SetupError as error:
        raise HTTPException(404, str(error)) from None
    return {"title": found.title, "text": found.text}


@router.get("/why-not")
async def why_not(
    viewer: CurrentViewer, target: Annotated[list[str], Query(max_length=_MOST_PICKS)]
) -> dict[str, str | None]:
    """The reason that pointing at these targets leads to no action, if a rule gives one."""
    match = viewer.table.match

    def reason() -> str | None:
        refusal = viewer.game.why_not_at(view := viewer.view(match), target)
        vague = refusal is None or isinstance(refusal, NoSuchAction | NotNow)
        return None if vague else viewer.say(refusal, view)

    async with as_player(viewer):
        return {"reason": await viewer.table.read(reason)}


@router.post("/preview")
async def preview(viewer: CurrentViewer, asked: Move, maps: bool = False) -> JSONResponse:
    """What an action would do: in words, or else on the maps."""
    game, match = viewer.game, viewer.table.match

    def worded(seat: int) -> tuple[Any, list[str]]:
        action = game.from_json("action", asked.action)
        if asked.token != match.token:
            match.submit(action, seat=seat, token=asked.token)  # It says why not.
        found = game.preview(view := viewer.view(match), action)
        return found, [viewer.say(event, view) for event in found.events if told(event)]

    async with as_player(viewer) as seat:
        found, lines = await viewer.table.read(lambda: worded(seat))
    if not maps:
        return JSONResponse({"lines": lines, "complete": found.complete})
    drawings = Drawings(viewer, "")
    panels = drawings.listed([panel for panel in await drawings.render(found.view) if panel.zoom])
    return JSONResponse({"panels": panels, "drawings": drawings.new})


@router.post("/hint")
async def hint(viewer: CurrentViewer) -> dict[str, Any]:
    table, match = viewer.table, viewer.table.match
    async with as_player(viewer) as seat:
        if seat != match.to_act or any(forfeit.seat == seat for forfeit in match.forfeits):
            frame = await table.read(lambda: match.frame(seat, last=0, wording=viewer.wording))
            raise HTTPException(409, frame.prompt)
    return {"token": match.token, "action": await table.hint(match)}
