"""Processes for the work that would hog the interpreter, and so hold up every table's moves."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from typing import TypeVar

_T = TypeVar("_T")
_MOST_WORKERS = 4


class Workers:
    """A pool that starts when it is first needed. The nicer it is, the more it gives way."""

    def __init__(self, niceness: int) -> None:
        self.count = min(_MOST_WORKERS, os.cpu_count() or 1)
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., _T], *arguments: object) -> _T:
        """Work that met a dead worker is tried once more, in a new pool."""
        try:
            return await self._attempt(work, *arguments)
        except BrokenExecutor:
            return await self._attempt(work, *arguments)

    async def _attempt(self, work: Callable[..., _T], *arguments: object) -> _T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self.count, get_context("spawn"), _settle_in, (self._niceness,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


def _settle_in(niceness: int) -> None:
    """Give way to the server, leave Ctrl-C to it, and never outlive it."""
    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)
