"""A multiplayer web table for every game. It knows no rule of any."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import Depends, FastAPI, HTTPException, Request
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from tables import Table, Tables

from tabletop_engines import (
    GAME_NAMES,
    IllegalActionError,
    Match,
    SetupError,
    TabletopError,
    Wording,
    get_game,
)

STATIC = Path(__file__).parent / "static"
LONGEST_POLL = 20  # seconds

app = FastAPI(openapi_url=None)
app.mount("/static", StaticFiles(directory=STATIC))


class Player(BaseModel):
    name: str = ""
    bot: bool = False


class NewTable(BaseModel):
    game: str
    variant: str = "standard"
    lang: str = "en"
    players: list[Player]


class TakeBack(BaseModel):
    token: str


class Move(TakeBack):
    action: Any


async def find_place(key: str) -> tuple[Table, int | None]:
    """The link alone says who is asking: no request names its own seat."""
    place: tuple[Table, int | None] | None = app.state.tables.find(key)
    if place is None:
        raise HTTPException(404, "This link leads to no table.")
    return place


Place = Annotated[tuple[Table, int | None], Depends(find_place)]


@app.exception_handler(TabletopError)
async def bad_input(request: Request, error: TabletopError) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 400)


@app.get("/")
async def lobby_page() -> FileResponse:
    return FileResponse(STATIC / "lobby.html")


@app.get("/table/{key}")
async def table_page(place: Place) -> FileResponse:
    return FileResponse(STATIC / "table.html")


@app.get("/games")
async def games(lang: str = "en") -> list[dict[str, Any]]:
    listed = []
    for game in map(get_game, GAME_NAMES):
        words = game.messages(lang)
        variants = [
            {"name": each.name, "title": words[f"variant.{each.name}"], "players": each.players}
            for each in game.variants
        ]
        listed.append({"name": game.name, "title": game.title, "variants": variants})
    return listed


@app.post("/tables")
async def create_table(new: NewTable) -> list[dict[str, Any]]:
    game = get_game(new.game)
    variant = next((each for each in game.variants if each.name == new.variant), None)
    if variant is None or len(new.players) not in variant.players:
        raise SetupError(f"{game.title} has no such variant for {len(new.players)} players")
    state = game.new_game(players=len(new.players), seed=app.state.seed, **variant.options)
    match = Match.start(game, state)
    wording = Wording(new.lang, [player.name for player in new.players])
    bots = [seat for seat, player in enumerate(new.players) if player.bot]
    view = game.view(match.state, None)
    return [
        {"name": None if seat is None else game.seat_name(seat, view, wording=wording), "key": key}
        for seat, key in app.state.tables.create(match, wording, bots).items()
    ]


def screen(table: Table, match: Match, seat: int | None, since: str | None) -> JSONResponse:
    """A frame, with the words and the picture that the library makes from it."""
    game, wording = match.game, table.wording
    frame = match.frame(seat, since=since, wording=wording)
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


@app.get("/table/{key}/screen")
async def next_screen(place: Place, since: str | None = None) -> JSONResponse:
    """Answer as soon as there is something newer than `since`."""
    table, seat = place
    await table.moved_on_from(since, LONGEST_POLL)
    return screen(table, table.match, seat, since)


@contextmanager
def as_player(table: Table, seat: int | None) -> Iterator[int]:
    """Turn spectators away, and put a refusal in the table's language."""
    if seat is None:
        raise HTTPException(403, "Spectators do not play.")
    try:
        yield seat
    except IllegalActionError as error:
        game, state = table.match.game, table.match.state
        why = game.describe(error.refusal, game.view(state, seat), wording=table.wording)
        raise HTTPException(409, why) from None


@app.post("/table/{key}/move", status_code=204)
async def move(place: Place, request: Move) -> None:
    table = place[0]
    with as_player(*place) as seat:
        action = table.match.game.from_json("action", request.action)
        table.advance(table.match.submit(action, seat=seat, token=request.token))


@app.post("/table/{key}/take-back", status_code=204)
async def take_back(place: Place, request: TakeBack) -> None:
    table = place[0]
    with as_player(*place) as seat:
        table.advance(table.match.take_back(seat=seat, token=request.token))


def finished(table: Table) -> Match:
    if table.match.game.to_act(table.match.state) is not None:
        raise HTTPException(403, "The log holds every secret, so it waits for the game's end.")
    return table.match


@app.get("/table/{key}/replay/{position}")
async def replay(place: Place, position: int) -> JSONResponse:
    table, seat = place
    match = finished(table).goto(position)
    return screen(table, match, seat, match.token)


@app.get("/table/{key}/log")
async def log(place: Place) -> Response:
    match = finished(place[0])
    headers = {"Content-Disposition": f'attachment; filename="{match.game.name}.jsonl"'}
    return Response(match.dumps(), media_type="application/jsonl", headers=headers)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", default="tables.sqlite3")
    parser.add_argument("--bot-pause", type=float, default=0.5, help="seconds before each step")
    parser.add_argument("--seed", type=int, help="for tests: deal every table alike")
    args = parser.parse_args()
    app.state.seed = args.seed
    app.state.tables = Tables(args.database, args.bot_pause)
    # An access log would hold the secret links.
    uvicorn.run(app, host=args.host, port=args.port, access_log=False, timeout_graceful_shutdown=1)
