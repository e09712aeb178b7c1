"""The one way in which the server runs a game's code: off the event loop, in turn, and in time.

Rules run in a thread. Slow work, such as a bot's or a drawing, runs in a worker process that such
a thread waits for.
"""

import asyncio
import ctypes
import os
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import ExitStack, nullcontext
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from tabletop_engines import TabletopError

from .errors import GameError, log
from .settings import Settings
from .workers import Worker

_T = TypeVar("_T")
_QUICK_NICENESS, _SEARCH_NICENESS = 2, 10
_MOST_AT_ONCE = min(4, os.cpu_count() or 1)
_MOST_WORKERS = 16  # Counting those that are stuck in slow jobs.
_SLOW = 1.0  # seconds


class Pool:
    """Workers that start when they are needed. One that overruns its time is killed."""

    def __init__(self, niceness: int, settings: Settings) -> None:
        self._niceness, self._settings = niceness, settings
        self._slots, self._room = asyncio.Semaphore(_MOST_AT_ONCE), asyncio.Semaphore(_MOST_WORKERS)
        self._not_urgent = asyncio.Lock()
        self._idle: list[Worker] = []
        self._lent: set[Worker] = set()

    async def run(self, work: Callable[[], _T], urgent: bool) -> _T:
        """At most one job that is not urgent waits ahead of an urgent one."""
        async with nullcontext() if urgent else self._not_urgent:
            await self._slots.acquire()
        with ExitStack() as slot:
            slot.callback(self._slots.release)
            async with self._room:
                worker = self._lend()
                try:
                    if not worker.is_ready:  # Its start is not charged to the game.
                        await _bounded(partial(worker.call, int), self._settings.log_timeout)
                    # A slow job goes on without its slot, so that none waits for its time limit.
                    asyncio.get_running_loop().call_later(_SLOW, slot.close)
                    return await _bounded(partial(worker.call, work), self._settings.code_timeout)
                finally:
                    self._take_back(worker)

    def _lend(self) -> Worker:
        self._idle = [each for each in self._idle if each.process.is_alive()]
        worker = self._idle.pop() if self._idle else Worker(self._niceness)
        self._lent.add(worker)
        return worker

    def _take_back(self, worker: Worker) -> None:
        self._lent.remove(worker)
        if worker.is_ready and len(self._idle) < _MOST_AT_ONCE:
            self._idle.append(worker)
        else:
            worker.process.kill()

    def close(self) -> None:
        for worker in [*self._idle, *self._lent]:
            worker.process.kill()


class Jobs:
    """Runs jobs. Those of one queue run one at a time, so no table can take every worker.

    A `TabletopError` is passed on. Any other failure is logged, and becomes a `GameError`.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.quick = Pool(_QUICK_NICENESS, settings)
        self.searches = Pool(_SEARCH_NICENESS, settings)
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def queue(self, name: Hashable) -> asyncio.Lock:
        return self._queues.setdefault(name, asyncio.Lock())

    async def in_thread(self, queue: Hashable, work: Callable[[], _T], *, long: bool = False) -> _T:
        """Run `work` in this process. A `long` job is one that reads a whole log."""
        seconds = self.settings.log_timeout if long else self.settings.code_timeout
        async with self.queue(queue):
            return await _bounded(work, seconds)

    async def in_process(
        self, queue: Hashable, pool: Pool, work: Callable[[], _T], *, urgent: bool = True
    ) -> _T:
        """Run `work`, which must pickle, in a worker."""
        async with self.queue(queue):
            return await pool.run(work, urgent)

    def close(self) -> None:
        self.quick.close()
        self.searches.close()


async def _bounded(work: Callable[[], _T], seconds: float) -> _T:
    outcome: Future[_T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except TabletopError as error:
            outcome.set_exception(error)
        except BaseException:  # `sys.exit` too.
            if not abandoned.is_set():
                log.exception("A game's code failed.")
            outcome.set_exception(GameError())

    abandoned = threading.Event()
    thread = threading.Thread(target=run, daemon=True)  # One that blocks cannot delay the exit.
    thread.start()
    try:
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(outcome)
    except TimeoutError:
        log.error("A game's code was stopped after %g s: see --code-timeout.", seconds)
        raise GameError from None
    finally:
        if not outcome.done():
            abandoned.set()
            _interrupt(thread)


def _interrupt(thread: threading.Thread) -> None:
    """Raise `SystemExit` in a thread at its next line of Python, which ends an endless loop."""
    assert thread.ident is not None
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread.ident), ctypes.py_object(SystemExit)
    )
