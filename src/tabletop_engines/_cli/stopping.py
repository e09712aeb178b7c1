"""Ending a command promptly and in good order, however it is asked to stop."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGHUP", "SIGTERM") if hasattr(signal, name)]


@contextmanager
def stopping_gently() -> Iterator[None]:
    """Treat a closed terminal and a request to terminate as one Ctrl-C, leaving time to tidy."""
    is_main = threading.current_thread() is threading.main_thread()
    # What `nohup` has silenced stays so.
    stops = [stop for stop in STOPS if is_main and signal.getsignal(stop) != signal.SIG_IGN]
    stopped = False

    def interrupt(*_: object) -> None:
        nonlocal stopped
        if not stopped:  # A second signal must not cut the tidying or the exit short.
            stopped = True
            raise KeyboardInterrupt

    before = {stop: signal.signal(stop, interrupt) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, signal.SIG_IGN if stopped else handler)


@contextmanager
def stops_held_back() -> Iterator[None]:
    """Delay those signals, here and in the processes that start meanwhile."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def serve_the_parent() -> None:
    """Make this worker leave Ctrl-C to its parent, and never outlive it."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    for stop in STOPS:
        signal.signal(stop, signal.SIG_DFL if stop == signal.SIGTERM else signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)
    threading.Thread(target=follow, daemon=True).start()
