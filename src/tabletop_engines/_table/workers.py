"""A worker process, which can be killed without disturbing the others."""

import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context, resource_tracker
from typing import Any, TypeVar

from tabletop_engines import TabletopError
from tabletop_engines._system.signals import init_worker, signals_blocked

_T = TypeVar("_T")


class Worker:
    """A process that does one job at a time. The nicer it is, the more it gives way."""

    def __init__(self, niceness: int) -> None:
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, niceness))
        if sys.platform != "win32":
            with signals_blocked():  # On its own, since starting the tracker lifts the block.
                resource_tracker.ensure_running()
        with theirs, signals_blocked():
            self.process.start()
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


def _work(pipe: Any, niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    init_worker()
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
