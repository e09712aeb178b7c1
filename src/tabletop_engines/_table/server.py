"""Running the application, and stopping it cleanly."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

import uvicorn
from fastapi.responses import JSONResponse
from starlette.types import Message, Receive, Scope, Send

from tabletop_engines._system.signals import STOP_SIGNALS

from .addresses import reach
from .app import create_app
from .settings import LARGEST_REQUEST, Settings
from .tables import Tables

_GRACE = 0.5  # Seconds that a request has to finish, once the server is stopping.
_LONGEST_STOP = 5  # seconds
_THREAD_SLICE = 0.001  # Seconds. A move changes threads often, and waits this long each time.
# At Python's usual rate, the collector walks every open match so often that moves wait for it.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def serve(settings: Settings, host: str, port: int) -> None:
    """Serve until Ctrl-C, SIGTERM or SIGHUP.

    Raises:
        OSError: The address cannot be had.
        SetupError: The database cannot be used.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        own, shared, advice = reach(listener, settings.url)
        with closing(Tables(replace(settings, url=shared))) as tables:
            server, database = _Server(tables), tables.database
            server.stop_on_signals()
            sys.setswitchinterval(_THREAD_SLICE)
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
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
            callback_notify=tables.close_idle,  # Uvicorn calls it every half minute.
        )
        super().__init__(config)
        self.stopped_by: int | None = None
        self._app = create_app(tables)

    def stop_on_signals(self) -> None:
        def stop(number: int, _: object) -> None:
            self.stopped_by, self.should_exit = number, True

        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # What `nohup` has silenced stays so.
                signal.signal(number, stop)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Keep our handlers. Uvicorn's raise the signal again, before the database is closed."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        def cut_short() -> None:
            for request in self.server_state.tasks:
                request.cancel()

        asyncio.get_running_loop().call_later(_GRACE, cut_short)
        await super().shutdown(sockets)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        answering = scope["type"] != "http"

        async def sending(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await self._app(scope, receive, sending)
        except asyncio.CancelledError:
            if not answering:
                await JSONResponse({"detail": "The server is stopping."}, 503)(scope, receive, send)
