"""The protocol, and the socket that says when to ask again."""

import asyncio
import json
import sqlite3
from contextlib import suppress

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect

from ..errors import ServerError
from ..table import Table
from .access import CurrentLink

_NOT_JSON = {"jsonrpc": "2.0", "id": None, "error": {"code": -32700, "message": "this is not JSON"}}

router = APIRouter(prefix="/table/{key}")


@router.post("/rpc")
async def rpc(request: Request, link: CurrentLink) -> Response:
    try:
        asked = await request.json()
    except (ValueError, RecursionError):
        reply = _NOT_JSON
    else:
        reply = await link.table.ask(asked, link.seat)
    if reply is None:
        return Response(status_code=204)
    return Response(json.dumps(reply, separators=(",", ":")), media_type="application/json")


@router.websocket("/changes")
async def changes(socket: WebSocket, key: str) -> None:
    """Send the token at each change. A browser allows few open requests, but many sockets."""
    link = None
    with suppress(ServerError, sqlite3.Error):  # The page's next request is told why.
        link = await socket.app.state.tables.find(key)
    if link is None:
        return await socket.close()
    await socket.accept()
    with link.table.watched_by(link.seat):
        sending = asyncio.create_task(_send_tokens(socket, link.table))
        try:
            await socket.receive()  # A page only ever hangs up.
        finally:
            sending.cancel()


async def _send_tokens(socket: WebSocket, table: Table) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The page hung up just then.
        while not table.is_closed:
            changed = table.changed
            await socket.send_text(table.host.token)
            await changed.wait()
        await socket.close()
