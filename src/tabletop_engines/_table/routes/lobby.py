"""Listing the games, and making tables."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Query, Request, Response

from tabletop_engines import Game, Host, SetupError, available_games, get_game

from ..covers import about, cover_of
from ..dealing import NewTable, deal, game_named, names_at
from ..limits import LOGS_PATH, visitor
from ..seating import Kind, Seating
from ..store import Links
from ..tables import Tables
from ..uploads import read_upload, unverified_step
from .access import AllTables

_LONGEST_LINK = 400

router = APIRouter()


@cache
def _installed() -> list[Game]:
    return [get_game(name) for name in available_games()]


@router.get("/games")
async def games(tables: AllTables, lang: str = "en") -> list[dict[str, Any]]:
    return await tables.jobs.in_thread("games", lambda: _listed(lang), long=True)


def _listed(lang: str) -> list[dict[str, Any]]:
    listed = []
    for game in _installed():
        words = game.messages(lang)
        variants = [
            {"name": each.name, "title": words[f"variant.{each.name}"], "players": each.players}
            for each in game.variants
        ]
        listed.append({"name": game.name, "title": game.title, "variants": variants})
    return listed


async def _from_sample(tables: Tables, make: Callable[..., Any], name: str, *asked: str) -> Any:
    game, jobs = await game_named(tables, name), tables.jobs
    work = partial(make, game, *asked)
    return await jobs.in_process(("sample", game.name), jobs.quick, work, urgent=False)


@router.get("/api/games/{name}/cover")
async def cover(tables: AllTables, name: str, lang: str = "en") -> Response:
    """A first panel, to know a game by."""
    svg = await _from_sample(tables, cover_of, name, lang)
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=600"})


@router.get("/api/games/{name}/about")
async def rules(tables: AllTables, name: str, variant: str = "", lang: str = "en") -> Any:
    return await _from_sample(tables, about, name, variant, lang)


@router.get("/api/address")
async def address(tables: AllTables) -> dict[str, str | None]:
    return {"url": tables.settings.url}


@router.get("/api/qr")
def qr_code(text: Annotated[str, Query(max_length=_LONGEST_LINK, pattern="^[ -~]+$")]) -> Response:
    code = segno.make_qr(text).svg_inline(omitsize=True, light="white")
    svg = code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return Response(svg, media_type="image/svg+xml")


@router.post("/tables")
async def new_table(request: Request, tables: AllTables, new: NewTable) -> list[dict[str, Any]]:
    game, players = await game_named(tables, new.game), new.players
    if not any(x.name == new.variant and len(players) in x.players for x in game.variants):
        raise SetupError(f"{game.title} has no such variant for {len(players)} players")
    kinds: list[Kind] = [each.kind or ("bot" if each.bot else "human") for each in players]
    seating = Seating.of(new.lang, [each.name for each in players], kinds)
    seats = [seat for seat in seating.people if not players[seat].free]
    host = next((seat for seat in seats if players[seat].host), None)
    together = seats if host is not None and len(seats) > 1 else []
    seating = replace(seating, host=host, together=together, setup=new.model_dump())
    tables.quota.spend(visitor(request))
    return _named(*await deal(tables, new, seating, seats))


@router.post(LOGS_PATH)
async def open_log(
    request: Request, tables: AllTables, lang: str = "en", invite: bool = False
) -> list[dict[str, Any]]:
    """Make a table from a log. To `invite` is to take the first seat, and leave the rest free."""
    # Reading a log is costly, so it counts even if the log is then refused.
    tables.quota.spend(visitor(request))
    data = await request.body()

    def read() -> tuple[str, str, Seating, list[str]]:
        match, log = read_upload(data)
        seating = replace(Seating.from_log(match, lang), unverified_step=unverified_step(match))
        return log, Host(match).dumps(), seating, names_at(match, seating)

    queue = "upload", visitor(request)
    log, host, seating, names = await tables.jobs.in_thread(queue, read, long=True)
    seats = seating.people[:1] if invite else seating.people
    seating = replace(seating, host=seats[0] if invite and seats else None)
    return _named(await tables.create(log, host, seating, seats), names)


def _named(links: Links, names: list[str]) -> list[dict[str, Any]]:
    return [
        {"name": None if seat is None else names[seat], "key": key} for key, seat in links.items()
    ]
