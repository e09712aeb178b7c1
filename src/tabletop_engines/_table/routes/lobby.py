"""Listing the games, and making tables."""

import asyncio
from functools import cache
from random import Random
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from tabletop_engines import (
    FormatError,
    Game,
    Match,
    SetupError,
    Wording,
    available_games,
    get_game,
)

from ..limits import LOGS_PATH
from ..seating import Kind, Seating
from ..tables import Tables
from .asking import Asker

_SPECIMEN_STEPS = 40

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


@router.get("/games")
def games(lang: str = "en") -> list[dict[str, Any]]:
    listed = []
    for game in _installed():
        words = game.messages(lang)
        variants = [
            {"name": each.name, "title": words[f"variant.{each.name}"], "players": each.players}
            for each in game.variants
        ]
        listed.append({"name": game.name, "title": game.title, "variants": variants})
    return listed


@cache
def _specimen(game: Game) -> Any:
    """A spectator's view of a game that bots have begun."""
    variant, rng = game.variants[0], Random(0)
    state = game.new_game(players=variant.players[0], seed=0, **variant.options)
    match = Match.start(game, state)
    while match.to_act is not None and match.position < _SPECIMEN_STEPS:
        view = game.view(match.state, match.to_act)
        match = match.play(game.bot(view, game.legal_actions(match.state), rng))
    return game.view(match.state, None)


@router.get("/api/games/{name}/cover")
def cover(name: str, lang: str = "en") -> Response:
    """A first panel, to know a game by."""
    game = get_game(name)
    first, *_ = game.panels(_specimen(game), wording=Wording(lang))
    return Response(first.svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=600"})


@router.get("/api/games/{name}/rules")
def rules(name: str, lang: str = "en") -> dict[str, str]:
    game = get_game(name)
    return {"text": game.explain("rules", _specimen(game), wording=Wording(lang)).text}


@router.post("/tables")
async def deal(request: Request, new: NewTable) -> list[dict[str, Any]]:
    game = await asyncio.to_thread(get_game, new.game)
    variant = next((each for each in game.variants if each.name == new.variant), None)
    if variant is None or len(new.players) not in variant.players:
        raise SetupError(f"{game.title} has no such variant for {len(new.players)} players")
    kinds: list[Kind] = [each.kind or ("bot" if each.bot else "human") for each in new.players]
    seating = Seating.of(new.lang, [player.name for player in new.players], kinds)
    seed = request.app.state.tables.settings.seed
    state = game.new_game(players=len(kinds), seed=seed, **variant.options)
    return await _seat(request, Match.start(game, state, meta=seating.meta), seating)


@router.post(LOGS_PATH)
async def open_log(request: Request, lang: str = "en") -> list[dict[str, Any]]:
    """Make a table from a log: to replay it, or to play on."""
    try:
        text = (await request.body()).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise FormatError("this is no log: a log is UTF-8 text") from None
    match = await asyncio.to_thread(Match.loads, text)
    return await _seat(request, match, Seating.from_log(match, lang))


async def _seat(request: Request, match: Match, seating: Seating) -> list[dict[str, Any]]:
    tables: Tables = request.app.state.tables
    request.app.state.quota.spend(request.client.host if request.client else "")
    game, wording = match.game, seating.wording()
    view = game.view(match.state, None)
    return [
        {"name": None if seat is None else game.seat_name(seat, view, wording=wording), "key": key}
        for key, seat in (await tables.create(match, seating)).items()
    ]


@router.get("/api/{key}/summary")
async def summary(viewer: Asker) -> dict[str, Any]:
    """What the lobby says of one of its visitor's tables."""
    match = viewer.table.match
    return {
        "title": match.game.title,
        "seats": viewer.seats(match),
        "to_act": match.to_act,
        "verdict": match.result and viewer.say(match.result),
        "seat": viewer.seat,
    }
