"""Worker processes, each of which can be killed without disturbing the others."""

import asyncio
import os
import signal
import sys
import threading
import traceback
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from typing import Any, TypeVar

from tabletop_engines import TabletopError

_T = TypeVar("_T")
_MOST_AT_ONCE = 4
_MOST_WORKERS = 16  # Counting those that are stuck in slow jobs.
_SLOW = 1.0  # seconds
_LONG_QUEUE = 6


class Worker:
    """A process that does one job at a time."""

    def __init__(self, niceness: int) -> None:
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, niceness))
        with theirs, _terminal_signals_blocked():
            self._process.start()
        self.is_ready = False

    def call(self, work: Callable[[], _T]) -> _T:
        """Wait for the result of `work`. Until it has answered, the worker is not ready."""
        self.is_ready = False
        self._pipe.send(work)
        result: _T
        result, error = self._pipe.recv()
        self.is_ready = True
        if error:
            raise error
        return result

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()


class Pool:
    """Workers that start when they are needed. The nicer they are, the more they give way."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._size = min(_MOST_AT_ONCE, os.cpu_count() or 1)
        self._slots = asyncio.Semaphore(self._size)
        self._not_urgent = asyncio.Lock()
        self._waiting = 0
        self._idle: list[Worker] = []
        self._lent: set[Worker] = set()
        self._in_slots: set[Worker] = set()

    @property
    def busy(self) -> bool:
        return self._waiting >= _LONG_QUEUE

    @asynccontextmanager
    async def lend(self, *, urgent: bool) -> AsyncIterator[Worker]:
        """Wait for a worker. At most one job that is not urgent waits ahead of an urgent one."""
        await self._take_slot(urgent)
        try:
            self._idle = [each for each in self._idle if each.is_alive()]
            worker = self._idle.pop() if self._idle else Worker(self._niceness)
        except BaseException:
            self._slots.release()
            raise
        self._lent.add(worker)
        self._in_slots.add(worker)
        try:
            yield worker
        finally:
            self._lent.remove(worker)
            self._free_slot(worker)
            if worker.is_ready and len(self._idle) < self._size:
                self._idle.append(worker)
            else:
                worker.kill()

    async def _take_slot(self, urgent: bool) -> None:
        self._waiting += 1
        try:
            async with nullcontext() if urgent else self._not_urgent:
                await self._slots.acquire()
        finally:
            self._waiting -= 1

    @contextmanager
    def making_room_if_slow(self, worker: Worker) -> Iterator[None]:
        """Let a slow job go on beside the pool, so that no other job waits for its time limit."""

        def make_room() -> None:
            if len(self._lent - self._in_slots) + self._size < _MOST_WORKERS:
                self._free_slot(worker)

        timer = asyncio.get_running_loop().call_later(_SLOW, make_room)
        try:
            yield
        finally:
            timer.cancel()

    def _free_slot(self, worker: Worker) -> None:
        if worker in self._in_slots:
            self._in_slots.remove(worker)
            self._slots.release()

    def close(self) -> None:
        for worker in [*self._idle, *self._lent]:
            worker.kill()


@contextmanager
def _terminal_signals_blocked() -> Iterator[None]:
    """A process that starts meanwhile inherits the block, and leaves those signals to us."""
    if sys.platform == "win32":
        yield
        return
    signals = {signal.SIGINT, signal.SIGHUP}
    before = signal.pthread_sigmask(signal.SIG_BLOCK, signals)
    try:
        resource_tracker.ensure_running()  # Starting it unblocks SIGINT.
        signal.pthread_sigmask(signal.SIG_BLOCK, signals)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Any, niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # The server has gone.
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(work: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return work(), None
    except TabletopError as error:
        return None, error
    except BaseException:  # Sent as text, since a game's own exception may not pickle.
        return None, ChildProcessError(traceback.format_exc())


def _end_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)
