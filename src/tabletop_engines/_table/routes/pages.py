"""The pages and their files."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from ..errors import ServerError
from .access import CurrentLink

STATIC = Path(__file__).parent.parent / "static"
_CLIENT = STATIC.parent.parent / "_host/client.js"
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'",
    # A table's path is its secret. With "no-referrer", some browsers would hide their `Origin`.
    "Referrer-Policy": "strict-origin",
}

router = APIRouter()


class Assets(StaticFiles):
    """Files that a browser checks each time, so that an upgrade never mixes old and new."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if any(part.startswith(".") for part in Path(path).parts):  # Such as `.env` and `.git`.
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        # Windows may say otherwise, and then no module would load.
        if path.endswith((".js", ".mjs")):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


def page(name: str, status: int = 200) -> FileResponse:
    return FileResponse(STATIC / f"{name}.html", status, _HEADERS)


def unavailable(error: ServerError) -> HTMLResponse:
    """The page that says why a table cannot be opened."""
    text = (STATIC / "unavailable.html").read_text(encoding="utf-8")
    return HTMLResponse(text.replace("{code}", error.code), error.status, _HEADERS)


async def lobby_page() -> FileResponse:
    return page("lobby")


@router.get("/static/client.js")
async def client() -> FileResponse:
    return FileResponse(_CLIENT, headers=_HEADERS, media_type="text/javascript")


@router.get("/table/{key}")
async def table_page(link: CurrentLink) -> FileResponse:
    return page("table")
