"""Listing the games, and making tables."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from tabletop_engines import (
    GAME_NAMES,
    Game,
    Match,
    SetupError,
    Wording,
    available_games,
    get_game,
)

from ..limits import LOGS_PATH, visitor
from ..screen.covers import cover_of, rules_of
from ..screen.viewer import view_of
from ..seating import Kind, Seating
from ..tables import Tables
from ..uploads import read_upload
from .access import AllTables, CurrentViewer

router = APIRouter()


class Player(BaseModel):
    """A seat. Its `kind` overrides `bot`."""

    name: str = ""
    bot: bool = False
    kind: Kind | None = None


class NewTable(BaseModel):
    """What to deal."""

    game: str
    variant: str = "standard"
    lang: str = "en"
    players: list[Player]


@cache
def _installed() -> list[Game]:
    return [get_game(name) for name in available_games()]


async def _game(tables: Tables, name: str) -> Game:
    # A request may give any name, and must not get a queue for each.
    queue = "import", name if name in GAME_NAMES else None
    return await tables.jobs.in_thread(queue, lambda: get_game(name))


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


async def _from_sample(
    tables: Tables, make: Callable[[Game, Wording], str], name: str, lang: str
) -> str:
    game, jobs = await _game(tables, name), tables.jobs
    work = partial(make, game, Wording(lang))
    return await jobs.in_process(("sample", game.name), jobs.quick, work, urgent=False)


@router.get("/api/games/{name}/cover")
async def cover(tables: AllTables, name: str, lang: str = "en") -> Response:
    """A first panel, to know a game by."""
    svg = await _from_sample(tables, cover_of, name, lang)
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=600"})


@router.get("/api/games/{name}/rules")
async def rules(tables: AllTables, name: str, lang: str = "en") -> dict[str, str]:
    return {"text": await _from_sample(tables, rules_of, name, lang)}


@router.post("/tables")
async def deal(request: Request, tables: AllTables, new: NewTable) -> list[dict[str, Any]]:
    game = await _game(tables, new.game)
    variant = next((each for each in game.variants if each.name == new.variant), None)
    if variant is None or len(new.players) not in variant.players:
        raise SetupError(f"{game.title} has no such variant for {len(new.players)} players")
    kinds: list[Kind] = [each.kind or ("bot" if each.bot else "human") for each in new.players]
    seating = Seating.of(new.lang, [player.name for player in new.players], kinds)
    request.app.state.quota.spend(visitor(request))

    def dealt() -> tuple[str, list[str]]:
        state = game.new_game(players=len(kinds), seed=tables.settings.seed, **variant.options)
        match = Match.start(game, state, meta=seating.meta)
        return match.dumps(), _names(match, seating)

    log, names = await tables.jobs.in_thread(("deal", game.name), dealt)
    return _links(await tables.create(log, seating), names)


@router.post(LOGS_PATH)
async def open_log(request: Request, tables: AllTables, lang: str = "en") -> list[dict[str, Any]]:
    """Make a table from a log: to replay it, or to play on."""
    # Reading a log is costly, so it counts even if the log is then refused.
    request.app.state.quota.spend(visitor(request))
    data = await request.body()

    def read() -> tuple[str, Seating, list[str]]:
        match, log, unverified_step = read_upload(data)
        seating = replace(Seating.from_log(match, lang), unverified_step=unverified_step)
        return log, seating, _names(match, seating)

    log, seating, names = await tables.jobs.in_thread(("upload", visitor(request)), read, long=True)
    return _links(await tables.create(log, seating), names)


def _names(match: Match, seating: Seating) -> list[str]:
    view, wording = view_of(match, None), seating.wording()
    return [match.game.seat_name(n, view, wording=wording) for n in range(len(seating.kinds))]


def _links(seats: dict[str, int | None], names: list[str]) -> list[dict[str, Any]]:
    return [
        {"name": None if seat is None else names[seat], "key": key} for key, seat in seats.items()
    ]


@router.get("/api/{key}/summary")
async def summary(viewer: CurrentViewer) -> dict[str, Any]:
    """What the lobby says of one of its visitor's tables."""
    match = viewer.table.match

    def answer() -> dict[str, Any]:
        view = viewer.view(match)
        return {
            "title": match.game.title,
            "seats": viewer.seats(match, view),
            "to_act": match.to_act,
            "verdict": match.result and viewer.say(match.result, view),
            "seat": viewer.seat,
            **viewer.warnings(),
        }

    return await viewer.table.read(answer)
