"""What the page asks to see."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse

from tabletop_engines import SetupError
from tabletop_engines.refusals import NoSuchAction, NotNow

from ..screen.journal import journal, told
from ..screen.scenes import Session, every_hand
from ..screen.update import update
from ..table import Table
from .asking import Asker, as_player, finished
from .playing import Move

_MOST_PICKS = 16

router = APIRouter(prefix="/api/{key}")


@router.websocket("/bell")
async def bell(socket: WebSocket, key: str) -> None:
    """Send the token whenever it changes. A browser allows few open requests, but many sockets."""
    if (place := await socket.app.state.tables.find(key)) is None:
        return await socket.close()
    await socket.accept()
    ringing = asyncio.create_task(_ring(socket, place.table))
    try:
        await socket.receive()  # The page only ever hangs up.
    finally:
        ringing.cancel()


async def _ring(socket: WebSocket, table: Table) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # It hung up as the bell rang.
        while True:
            await socket.send_text(token := table.match.token)
            await table.moved_on_from(token)


@router.get("/update")
async def next_update(
    request: Request, viewer: Asker, since: str | None = None, have: str = "", animate: bool = False
) -> JSONResponse:
    """What has changed for a page that is at the token `since`, and has some drawings."""
    session = Session(request.app.state.easel, viewer, have)
    return JSONResponse(await update(viewer, session, since, animate=animate))


@router.get("/journal")
async def whole_journal(viewer: Asker) -> JSONResponse:
    match = viewer.table.match
    frame = await asyncio.to_thread(match.frame, viewer.seat, wording=viewer.wording)
    return JSONResponse({"token": frame.token, "lines": journal(match, frame, viewer.seat)})


@router.get("/replay/{position}")
async def replay(
    request: Request, viewer: Asker, position: int, eyes: int | None = None, have: str = ""
) -> JSONResponse:
    """A finished game at a position: as the seat `eyes` saw it, or else with every hand."""
    match = finished(viewer).goto(position)
    session = Session(request.app.state.easel, viewer, have)
    if eyes is None:
        panels = await every_hand(session, match, viewer.seat)
    else:
        panels = await session.paint(match.game.view(match.state, None if eyes < 0 else eyes))
    return JSONResponse({"panels": session.listed(panels), "drawings": session.drawings})


@router.get("/note")
async def note(
    viewer: Asker, target: str, position: int | None = None, eyes: int | None = None
) -> dict[str, str]:
    """Explain a target: as it is now or, in a replay, as a seat saw it at a position."""
    view = viewer.view()
    if position is not None:
        state = finished(viewer).goto(position).state
        view = viewer.game.view(state, None if eyes is None or eyes < 0 else eyes)
    try:
        found = viewer.game.explain(target, view, wording=viewer.wording)
    except SetupError as error:
        raise HTTPException(404, str(error)) from None
    return {"title": found.title, "text": found.text}


@router.get("/why-not")
async def why_not(
    viewer: Asker, target: Annotated[list[str], Query(max_length=_MOST_PICKS)]
) -> dict[str, str | None]:
    """The reason that pointing at these targets leads to no action, if a rule gives one."""
    with as_player(viewer):
        refusal = viewer.game.why_not_at(viewer.view(), target)
    vague = refusal is None or isinstance(refusal, NoSuchAction | NotNow)
    return {"reason": None if vague else viewer.say(refusal)}


@router.post("/preview")
async def preview(request: Request, viewer: Asker, asked: Move, maps: bool = False) -> JSONResponse:
    """What an action would do: in words, or else on the maps."""
    game = viewer.game
    with as_player(viewer) as seat:
        action = game.from_json("action", asked.action)
        if asked.token != viewer.table.match.token:
            viewer.table.match.submit(action, seat=seat, token=asked.token)  # It says why not.
        foreseen = game.preview(view := viewer.view(), action)
    if maps:
        session = Session(request.app.state.easel, viewer, "")
        panels = session.listed([x for x in await session.paint(foreseen.view) if x.zoom])
        return JSONResponse({"panels": panels, "drawings": session.drawings})
    lines = [game.describe(x, view, wording=viewer.wording) for x in foreseen.events if told(x)]
    return JSONResponse({"lines": lines, "complete": foreseen.complete})


@router.post("/hint")
async def hint(request: Request, viewer: Asker) -> dict[str, Any]:
    match = viewer.table.match
    with as_player(viewer):
        if not (frame := match.frame(viewer.seat, last=0, wording=viewer.wording)).choices:
            raise HTTPException(409, frame.prompt)
    action = await request.app.state.tables.thinkers.hint(match)
    return {"token": match.token, "action": match.game.to_json(action)}
