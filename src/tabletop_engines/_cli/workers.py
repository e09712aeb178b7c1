"""The processes behind `--jobs`."""

import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children
from typing import Any

from tabletop_engines import SetupError
from tabletop_engines._system.signals import init_worker, signals_blocked

_MOST_JOBS = 1024
_MOST_JOBS_ON_WINDOWS = 61  # The limit of `ProcessPoolExecutor` there.


class _Pool(ProcessPoolExecutor):
    def submit(self, /, *call: Any, **keywords: Any) -> Future[Any]:
        with signals_blocked():  # Workers start here, and cannot yet ignore Ctrl-C.
            future = super().submit(*call, **keywords)
            # Workers are killed instead, and Python 3.11 then crashes on a cancelled future.
            future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextmanager
def worker_pool(jobs: int, games: int) -> Iterator[Executor | None]:
    """Yield a pool, or `None` for one job. Leaving early waits for no game to end."""
    most = _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else _MOST_JOBS
    if jobs > most:
        raise SetupError(f"--jobs goes up to {most} on this system")
    if jobs == 1:
        yield None
        return
    others = set(active_children())
    # This may start multiprocessing's resource tracker, which SIGHUP would otherwise kill.
    with signals_blocked():
        pool = _Pool(min(jobs, games), initializer=init_worker)
    with pool:
        try:
            yield pool
        except BaseException as error:
            for worker in set(active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenExecutor):
                raise ChildProcessError("a worker was ended, perhaps for lack of memory") from None
            raise
