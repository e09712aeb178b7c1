"""The application: its routes, and how a failure is answered."""

import json
from sqlite3 import OperationalError

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from tabletop_engines import TabletopError

from .errors import ServerError
from .limits import Guard
from .routes import lobby, pages, play, polling, seats
from .tables import Tables

_FAILURES = HTTPException, ServerError, RequestValidationError, OperationalError, TabletopError


def create_app(tables: Tables) -> FastAPI:
    app, settings = FastAPI(openapi_url=None), tables.settings
    app.state.tables = tables
    app.add_middleware(Guard, settings)
    app.add_middleware(CORSMiddleware, allow_origins=settings.origins, allow_methods=["*"])
    app.add_middleware(GZipMiddleware, compresslevel=3)
    for routes in (play, seats, lobby, polling, pages):
        app.include_router(routes.router)
    app.mount("/static", pages.Assets(directory=pages.STATIC))
    if settings.static:
        app.mount("/", pages.Assets(directory=settings.static, html=True))
    else:
        app.get("/")(pages.lobby_page)
    for failure in _FAILURES:
        app.add_exception_handler(failure, _failed)
    return app


async def _failed(request: Request, error: Exception) -> Response:
    wants_a_page = "text/html" in request.headers.get("accept", "")
    match error:
        case HTTPException(status_code=404) if wants_a_page:
            return pages.page("lost", 404)
        case HTTPException():
            return await http_exception_handler(request, error)
        case ServerError() if wants_a_page:
            return pages.unavailable(error)
        case ServerError():
            return _answer(error.status, str(error), code=error.code)
        case RequestValidationError():
            return _answer(422, error.errors())
        case OperationalError():
            reason = f"Nothing was changed, for the database cannot be used now: {error}."
            return _answer(503, reason)
    return _answer(400, str(error))


def _answer(status: int, detail: object, **more: str) -> Response:
    # What is quoted from a request may hold NaN or half a character, and JSON has neither.
    safe = json.loads(json.dumps(detail, default=str), parse_constant=str)
    return Response(json.dumps({"detail": safe, **more}), status, media_type="application/json")
