"""The application: its routes, and how a failure is answered."""

import json
import sqlite3

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from tabletop_engines import TabletopError

from .errors import ServerError
from .limits import BodyLimit, Quota, SameOrigin
from .routes import lobby, pages, play, polling, seats
from .tables import Tables


def create_app(tables: Tables) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.tables = tables
    app.state.quota = Quota(tables.settings.tables_per_hour)
    app.add_middleware(BodyLimit, seconds=tables.settings.log_time_limit)
    origins = tables.settings.origins
    app.add_middleware(SameOrigin, allowed=[*origins, tables.settings.url])
    app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["*"])
    app.add_middleware(GZipMiddleware, compresslevel=3)
    for routes in (play, seats, lobby, polling, pages):
        app.include_router(routes.router)
    app.mount("/static", pages.Assets(directory=pages.STATIC))
    if tables.settings.static:
        app.mount("/", pages.Assets(directory=tables.settings.static, html=True))
    else:
        app.get("/")(pages.lobby_page)
    app.exception_handler(TabletopError)(_bad_input)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(sqlite3.OperationalError)(_not_stored)
    app.exception_handler(ServerError)(_failed)
    app.exception_handler(HTTPException)(_refused)
    return app


def _answer(status: int, detail: object, **more: str) -> Response:
    # What is quoted from a request may hold NaN or half a character, and JSON has neither.
    safe = json.loads(json.dumps(detail, default=str), parse_constant=str)
    return Response(json.dumps({"detail": safe, **more}), status, media_type="application/json")


def _wants_a_page(request: Request) -> bool:
    return "text/html" in request.headers.get("accept", "")


async def _bad_input(request: Request, error: TabletopError) -> Response:
    return _answer(400, str(error))


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    return _answer(422, error.errors())


async def _not_stored(request: Request, error: sqlite3.OperationalError) -> Response:
    return _answer(503, f"Nothing was changed, for the database cannot be used now: {error}.")


async def _failed(request: Request, error: ServerError) -> Response:
    if _wants_a_page(request):
        return pages.unavailable(error)
    return _answer(error.status, str(error), code=error.code)


async def _refused(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and _wants_a_page(request):
        return pages.page("lost", 404)
    return await http_exception_handler(request, error)
