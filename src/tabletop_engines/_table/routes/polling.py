"""For programs: a whole frame with one picture, by long polling, and the log."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from tabletop_engines import Match

from ..screen.viewer import Viewer
from .access import CurrentViewer, finished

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
            **viewer.warnings(),
        }
    )


@router.get("/table/{key}/screen")
async def next_screen(viewer: CurrentViewer, since: str | None = None) -> JSONResponse:
    """Answer as soon as there is something newer than `since`."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_LONGEST_POLL):
            await viewer.table.moved_on_from(since)
    match = viewer.table.match
    return await viewer.table.read(lambda: _screen(viewer, match, since))


@router.get("/table/{key}/replay/{position}")
async def replay(viewer: CurrentViewer, position: int) -> JSONResponse:
    whole = finished(viewer)
    match = await viewer.table.read(lambda: whole.goto(position))
    return await viewer.table.read(lambda: _screen(viewer, match, match.token))


@router.get("/table/{key}/log")
async def log(viewer: CurrentViewer) -> Response:
    match, seating = finished(viewer), viewer.table.seating
    text = await viewer.table.read(match.dumps)
    if any(seating.names) and not match.meta:  # 0.1.0 stored the names outside the log.
        header, _, steps = text.partition("\n")
        text = f"{json.dumps({**json.loads(header), 'meta': seating.meta})}\n{steps}"
    headers = {"Content-Disposition": f'attachment; filename="{match.game.name}.jsonl"'}
    return Response(text, media_type="application/jsonl", headers=headers)
