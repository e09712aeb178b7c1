"""The application, and the server that runs it."""

import asyncio
import json
import socket
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from tabletop_engines import TabletopError

from .limits import Quota, SizeLimit
from .routes import lobby, looking, pages, playing, whole_screens
from .screen.easel import Easel
from .settings import LARGEST_REQUEST, Settings
from .tables import Tables


def create_app(settings: Settings) -> FastAPI:
    """Return the application. A database that cannot be used is a `SetupError`."""
    tables, easel = Tables(settings), Easel()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(tables.sweep())
        yield
        sweeping.cancel()
        tables.close()
        easel.close()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.state.tables, app.state.easel = tables, easel
    app.state.quota = Quota(settings.tables_per_hour)
    app.add_middleware(SizeLimit)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    for routes in (playing, looking, lobby, whole_screens, pages):
        app.include_router(routes.router)
    app.mount("/static", pages.Assets(directory=pages.STATIC))
    app.exception_handler(TabletopError)(_bad_input)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(sqlite3.OperationalError)(_not_stored)
    app.exception_handler(HTTPException)(_refused)
    return app


def serve(settings: Settings, host: str, port: int) -> None:
    """Serve until interrupted. An address that cannot be had is an `OSError`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(
            create_app(settings),
            log_level="warning",  # Any more would log the secret links.
            access_log=False,
            timeout_graceful_shutdown=1,
            ws_max_size=LARGEST_REQUEST,
        )
        address = f"[{host}]" if ":" in host else host
        print(f"The table is at http://{address}:{listener.getsockname()[1]}", flush=True)
        uvicorn.Server(config).run([listener])


def _answer(status: int, detail: object) -> Response:
    # What is quoted from a request may hold NaN or half a character, and JSON has neither.
    safe = json.loads(json.dumps(detail, default=str), parse_constant=str)
    return Response(json.dumps({"detail": safe}), status, media_type="application/json")


async def _bad_input(request: Request, error: TabletopError) -> Response:
    return _answer(400, str(error))


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    return _answer(422, error.errors())


async def _not_stored(request: Request, error: sqlite3.OperationalError) -> Response:
    return _answer(503, f"Nothing was changed, for the database cannot be used now: {error}.")


async def _refused(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
        return pages.page("lost", 404)
    return await http_exception_handler(request, error)
