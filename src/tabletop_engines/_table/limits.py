"""Refusing what is too large, too slow, too frequent or from another site."""

import asyncio
from collections import deque
from math import ceil
from time import monotonic

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .settings import LARGEST_LOG, LARGEST_REQUEST, Settings

LOGS_PATH = "/api/logs"
_HOUR = 3600
_READING = ("GET", "HEAD")


class Guard:
    """Checks each socket, and each request that may change something, before any route does."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_socket = scope["type"] == "websocket"
        if scope.get("method") in _READING:
            await self._app(scope, receive, send)
        elif not self._is_foreign(Headers(scope=scope)):
            await self._app(scope, receive if is_socket else self._limited(scope, receive), send)
        elif is_socket:
            await send({"type": "websocket.close"})
        else:
            refusal = JSONResponse({"detail": "Another site's page may change nothing here."}, 403)
            await refusal(scope, receive, send)

    def _limited(self, scope: Scope, receive: Receive) -> Receive:
        """Refuse a body by its stated length, or as soon as it is too long or too late."""
        limit = LARGEST_LOG if scope["path"] == LOGS_PATH else LARGEST_REQUEST
        stated, received = int(Headers(scope=scope).get("content-length", 0)), 0
        deadline = monotonic() + self._settings.log_timeout

        async def counting() -> Message:
            nonlocal received
            if stated <= limit:
                message = await self._in_time(receive, deadline)
                received += len(message.get("body", b""))
                if received <= limit:
                    return message
            raise HTTPException(413, f"This request is over the limit of {limit:,} bytes.")

        return counting

    async def _in_time(self, receive: Receive, deadline: float) -> Message:
        try:
            async with asyncio.timeout(deadline - monotonic()):
                message = await receive()
        except TimeoutError:
            reason = f"This request did not arrive within {self._settings.log_timeout:g} s."
            raise HTTPException(408, reason, {"Connection": "close"}) from None
        if message["type"] == "http.disconnect":
            raise HTTPException(400, "This request was cut short.")
        return message

    def _is_foreign(self, headers: Headers) -> bool:
        origin = headers.get("origin")  # A program sends none.
        if origin is not None and origin in (*self._settings.origins, self._settings.url):
            return False
        # The browser's own verdict holds even where a proxy has rewritten `Host`.
        if site := headers.get("sec-fetch-site"):
            return site != "same-origin"
        return origin is not None and origin.partition("://")[2] != headers.get("host")


def visitor(request: Request) -> str:
    """Return the address that a request counts against."""
    return request.client.host if request.client else ""


class Quota:
    """Counts each address's new tables over the last hour."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._recent: deque[tuple[float, str]] = deque()

    def spend(self, address: str) -> None:
        if not self._most:
            return
        now = monotonic()
        while self._recent and self._recent[0][0] <= now - _HOUR:
            self._recent.popleft()
        times = [time for time, asker in self._recent if asker == address]
        if len(times) >= self._most:
            wait = ceil(times[0] + _HOUR - now)
            reason = (
                f"The limit is {self._most} new tables an hour from one address. "
                f"Try again in {ceil(wait / 60)} min."
            )
            raise HTTPException(429, reason, {"Retry-After": str(wait)})
        self._recent.append((now, address))
