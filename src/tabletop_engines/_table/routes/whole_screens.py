"""For programs: a whole frame with one picture, by long polling, and the log."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from tabletop_engines import Match

from ..screen.viewer import Viewer
from .asking import Asker, finished

_LONGEST_POLL = 20  # seconds

router = APIRouter()


def _screen(viewer: Viewer, match: Match, since: str | None) -> JSONResponse:
    game, wording = match.game, viewer.wording
    frame = match.frame(viewer.seat, since=since, wording=wording)
    view = frame.view
    breakdown = frame.score.breakdown if frame.score else ()
    return JSONResponse(
        {
            "title": game.title,
            "lang": wording.lang,
            "frame": game.to_json(frame),
            "svg": game.render_svg(view, wording=wording),
            "names": [game.seat_name(n, view, wording=wording) for n in range(len(view.seats))],
            "sources": [[game.describe(x, view, wording=wording) for x in s] for s in breakdown],
        }
    )


@router.get("/table/{key}/screen")
async def next_screen(viewer: Asker, since: str | None = None) -> JSONResponse:
    """Answer as soon as there is something newer than `since`."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_LONGEST_POLL):
            await viewer.table.moved_on_from(since)
    return _screen(viewer, viewer.table.match, since)


@router.get("/table/{key}/replay/{position}")
async def replay(viewer: Asker, position: int) -> JSONResponse:
    match = finished(viewer).goto(position)
    return _screen(viewer, match, match.token)


@router.get("/table/{key}/log")
async def log(viewer: Asker) -> Response:
    return await _download(finished(viewer))


@router.get("/api/{key}/log")
async def named_log(viewer: Asker) -> Response:
    """The log with the players' names, which a table of 0.1.0 kept outside it."""
    return await _download(finished(viewer), viewer.table.seating.meta)


async def _download(match: Match, seating: dict[str, object] | None = None) -> Response:
    text = await asyncio.to_thread(match.dumps)
    if seating and not match.meta:
        header, _, steps = text.partition("\n")
        text = f"{json.dumps({**json.loads(header), 'meta': seating})}\n{steps}"
    headers = {"Content-Disposition": f'attachment; filename="{match.game.name}.jsonl"'}
    return Response(text, media_type="application/jsonl", headers=headers)
