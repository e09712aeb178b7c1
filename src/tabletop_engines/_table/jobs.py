"""The one way in which the server runs a game's code: off the event loop, in turn, and in time.

Work that needs a whole match runs in a thread. Work that needs only a view, such as a bot or a
drawing, runs in a worker process that such a thread waits for.
"""

import asyncio
import ctypes
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from tabletop_engines import TabletopError

from .errors import GameError, log
from .settings import Settings
from .workers import Pool

_T = TypeVar("_T")
_QUICK_NICENESS, _SEARCH_NICENESS = 2, 10


class Jobs:
    """Runs jobs. Those of one queue run one at a time, so no table can take every worker.

    A `TabletopError` is passed on. Any other failure is logged, and becomes a `GameError`.
    """

    def __init__(self, settings: Settings) -> None:
        self.quick, self.searches = Pool(_QUICK_NICENESS), Pool(_SEARCH_NICENESS)
        self._settings = settings
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def queue(self, name: Hashable) -> asyncio.Lock:
        return self._queues.setdefault(name, asyncio.Lock())

    async def in_thread(self, queue: Hashable, work: Callable[[], _T], *, long: bool = False) -> _T:
        """Run `work` in this process. A `long` job is one that reads a whole log."""
        async with self.queue(queue):
            settings = self._settings
            return await _bounded(work, settings.log_time_limit if long else settings.time_limit)

    async def in_process(
        self, queue: Hashable, pool: Pool, work: Callable[[], _T], *, urgent: bool = True
    ) -> _T:
        """Run `work`, which must pickle, in a worker. One that overruns is killed."""
        async with self.queue(queue), pool.lend(urgent=urgent) as worker:
            if not worker.is_ready:  # Its start is not charged to the game.
                await _bounded(partial(worker.call, int), self._settings.log_time_limit)
            with pool.making_room_if_slow(worker):
                return await _bounded(partial(worker.call, work), self._settings.time_limit)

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
        log.error("A game's code was stopped after %g s: see --time-limit.", seconds)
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
