"""Refusing what is too large or too frequent."""

from collections import deque
from math import ceil
from time import monotonic

from fastapi import HTTPException
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .settings import LARGEST_LOG, LARGEST_REQUEST

LOGS_PATH = "/api/logs"
_HOUR = 3600


class SizeLimit:
    """Refuses a body by its stated length, or else as soon as too much of it has come."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        limit = LARGEST_LOG if scope["path"] == LOGS_PATH else LARGEST_REQUEST
        stated, received = int(Headers(scope=scope).get("content-length", 0)), 0

        async def counting() -> Message:
            nonlocal received
            if stated <= limit:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= limit:
                    return message
            raise HTTPException(413, f"This request is over the limit of {limit:,} bytes.")

        return await self._app(scope, counting, send)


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
