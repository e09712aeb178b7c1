"""Handling SIGINT, SIGHUP and SIGTERM, in the main process and in its workers."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGHUP", "SIGTERM") if hasattr(signal, name)
]


@contextmanager
def graceful_shutdown() -> Iterator[None]:
    """Raise `KeyboardInterrupt` on the first stop signal, and ignore any later ones."""
    is_main = threading.current_thread() is threading.main_thread()
    # A signal that is already ignored, as under `nohup`, stays ignored.
    stops = [stop for stop in STOP_SIGNALS if is_main and signal.getsignal(stop) != signal.SIG_IGN]
    stopped = False

    def interrupt(*_: object) -> None:
        nonlocal stopped
        if not stopped:  # A second signal must not interrupt the clean-up.
            stopped = True
            raise KeyboardInterrupt

    before = {stop: signal.signal(stop, interrupt) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, signal.SIG_IGN if stopped else handler)


@contextmanager
def signals_blocked() -> Iterator[None]:
    """Block the stop signals for a while. Processes started meanwhile inherit the block."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def init_worker() -> None:
    """Make this worker ignore Ctrl-C, which its parent handles, and exit when its parent does."""
    from multiprocessing import parent_process

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    for stop in STOP_SIGNALS:
        signal.signal(stop, signal.SIG_DFL if stop == signal.SIGTERM else signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    threading.Thread(target=exit_with_parent, daemon=True).start()
