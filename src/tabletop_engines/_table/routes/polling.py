"""For simple programs: a route for each move, a whole frame with one picture, and the log."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from tabletop_engines import Match, Wording

from ..errors import GameError
from ..tables import Link
from .access import CurrentLink, player

_LONGEST_POLL = 20  # seconds
_REFUSED, _CRASHED = -32000, -32603

router = APIRouter(prefix="/table/{key}")


class Move(BaseModel):
    """An action, with the token of the screen that it was chosen on."""

    token: str
    action: Any


class TakeBack(BaseModel):
    """One step, or as much of the turn as is fair."""

    token: str
    turn: bool = False


async def _call(link: Link, lang: str | None, method: str, **params: object) -> None:
    params["lang"] = lang or link.table.seating.lang
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    if error := (await link.table.ask(request, player(link))).get("error"):
        if error["code"] == _CRASHED:
            raise GameError
        raise HTTPException(409 if error["code"] == _REFUSED else 400, error["message"])


@router.post("/move", status_code=204)
async def move(link: CurrentLink, asked: Move, lang: str | None = None) -> None:
    await _call(link, lang, "move", token=asked.token, action=asked.action)


@router.post("/take-back", status_code=204)
async def take_back(link: CurrentLink, asked: TakeBack, lang: str | None = None) -> None:
    await _call(link, lang, "undo", token=asked.token, turn=asked.turn)


@router.post("/resign", status_code=204)
async def resign(link: CurrentLink, lang: str | None = None) -> None:
    await _call(link, lang, "resign")


def _screen(link: Link, match: Match, token: str, since: str | None, lang: str | None) -> Response:
    game, seating = match.game, link.table.seating
    wording = Wording(lang or seating.lang, seating.names)
    frame = match.frame(link.seat, since=since and since.partition(".")[0], wording=wording)
    view, breakdown = frame.view, frame.score.breakdown if frame.score else ()
    return JSONResponse(
        {
            "title": game.title,
            "lang": wording.lang,
            "frame": {**game.to_json(frame), "token": token},
            "svg": game.render_svg(view, wording=wording),
            "names": [game.seat_name(n, view, wording=wording) for n in range(len(view.seats))],
            "sources": [[game.describe(x, view, wording=wording) for x in s] for s in breakdown],
            "unverified_step": seating.unverified_step,
            "stuck": link.table.stuck,
        }
    )


@router.get("/screen")
async def screen(link: CurrentLink, since: str | None = None, lang: str | None = None) -> Response:
    """Answer as soon as there is something newer than `since`, or the table gets stuck."""
    table, was_stuck = link.table, link.table.stuck
    with suppress(TimeoutError), table.watched_by(None):
        async with asyncio.timeout(_LONGEST_POLL):
            while (table.host.token, table.stuck) == (since, was_stuck):
                await table.changed.wait()
    host = table.host
    return await table.read(lambda: _screen(link, host.match, host.token, since, lang))


def _finished(link: Link) -> Match:
    if link.table.host.match.result is None:
        raise HTTPException(403, "The log holds every secret, so it waits for the game's end.")
    return link.table.host.match


@router.get("/replay/{position}")
async def replay(link: CurrentLink, position: int, lang: str | None = None) -> Response:
    whole = _finished(link)
    match = await link.table.read(lambda: whole.goto(position))
    return await link.table.read(lambda: _screen(link, match, match.token, match.token, lang))


@router.get("/log")
async def log(link: CurrentLink) -> Response:
    match, seating = _finished(link), link.table.seating
    text = await link.table.read(match.dumps)
    # Friends give their names after the deal, and 0.1.0 stored them outside the log.
    if seating.setup or (any(seating.names) and not match.meta):
        header, _, steps = text.partition("\n")
        text = f"{json.dumps({**json.loads(header), 'meta': seating.meta})}\n{steps}"
    headers = {"Content-Disposition": f'attachment; filename="{match.game.name}.jsonl"'}
    return Response(text, media_type="application/jsonl", headers=headers)
