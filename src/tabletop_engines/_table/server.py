"""Running the application, and stopping it cleanly."""

import asyncio
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

import uvicorn
from fastapi.responses import JSONResponse
from starlette.types import Message, Receive, Scope, Send

from .addresses import reach
from .app import create_app
from .settings import LARGEST_REQUEST, Settings
from .tables import Tables

_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGHUP", "SIGTERM") if hasattr(signal, name)
]
_GRACE = 0.5  # Seconds that a request has to finish, once the server is stopping.
_LONGEST_STOP = 5  # seconds
_THREAD_SLICE = 0.001  # Seconds. A move changes threads often, and waits this long each time.


def serve(settings: Settings, host: str, port: int) -> None:
    """Serve until Ctrl-C, SIGTERM or SIGHUP.

    Raises:
        OSError: The address cannot be had.
        SetupError: The database cannot be used.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listener:
        own, shared, advice = reach(listener, settings.url)
        _serve(listener, replace(settings, url=shared), own, advice)


def _serve(listener: socket.socket, settings: Settings, own: str, advice: str) -> None:
    with closing(Tables(settings)) as tables:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server, database = _Server(tables), tables.database
        server.stop_on_signals()
        sys.setswitchinterval(_THREAD_SLICE)
        print(f"The table is at {own}")
        print(f"{'Made' if database.is_new else 'Opened'} the database {database.path}")
        print(advice, flush=True)
        server.run([listener])
    if server.stopped_by == signal.SIGINT:
        raise KeyboardInterrupt


class _Server(uvicorn.Server):
    """A server that answers the requests still open when it stops, such as long polls."""

    def __init__(self, tables: Tables) -> None:
        config = uvicorn.Config(
            self._answer,
            interface="asgi3",
            lifespan="off",
            log_level="warning",  # Any more would log the secret links.
            access_log=False,
            proxy_headers=tables.settings.proxy is not None,
            forwarded_allow_ips=tables.settings.proxy,
            timeout_graceful_shutdown=_LONGEST_STOP,
            ws_max_size=LARGEST_REQUEST,
        )
        super().__init__(config)
        self.stopped_by: int | None = None
        self._tables, self._app = tables, create_app(tables)
        self._deadlines: set[asyncio.Timeout] = set()

    def stop_on_signals(self) -> None:
        def stop(number: int, _: object) -> None:
            self.stopped_by, self.should_exit = number, True

        for number in _STOPS:
            if signal.getsignal(number) != signal.SIG_IGN:  # What `nohup` has silenced stays so.
                signal.signal(number, stop)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Keep our handlers. Uvicorn's raise the signal again, before the database is closed."""
        yield

    async def main_loop(self) -> None:
        sweeping = asyncio.create_task(self._tables.sweep())
        await super().main_loop()
        sweeping.cancel()
        for deadline in self._deadlines:
            if deadline.when() is None:
                deadline.reschedule(asyncio.get_running_loop().time() + _GRACE)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        answering = scope["type"] != "http"

        async def sending(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            async with asyncio.timeout(_GRACE if self.should_exit else None) as deadline:
                self._deadlines.add(deadline)
                try:
                    await self._app(scope, receive, sending)
                finally:
                    self._deadlines.remove(deadline)
        except TimeoutError:
            if not answering:
                await JSONResponse({"detail": "The server is stopping."}, 503)(scope, receive, send)
