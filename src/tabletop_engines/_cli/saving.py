"""Where the terminal keeps games. It never writes over a file that is not the game's own."""

import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tabletop_engines import Match, SetupError

from .screen import complain


@contextmanager
def stopping_gently() -> Iterator[None]:
    """Treat a closed terminal and a request to terminate as Ctrl-C, which leaves time to save."""
    names = ("SIGHUP", "SIGTERM") if threading.current_thread() is threading.main_thread() else ()
    stops = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def interrupt(*_: object) -> None:
        for stop in stops:  # A second signal must not cut the saving short.
            signal.signal(stop, signal.SIG_IGN)
        raise KeyboardInterrupt

    before = {stop: signal.signal(stop, interrupt) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


def save_new(match: Match, file: str) -> None:
    if os.path.lexists(file):
        raise SetupError(f"{file} already exists; choose another name")
    match.save(file)


def save_somewhere(match: Match, file: str | None) -> str:
    """Save in `file`, or under a free name here; failing that, in a temporary folder."""
    names = (f"{match.game.name}-{number}.jsonl" for number in count(1))
    file = file or next(name for name in names if not os.path.lexists(name))
    try:
        match.save(file)
    except OSError as error:
        complain(error)
        file = str(Path(tempfile.mkdtemp(prefix="tabletop-engines-"), f"{match.game.name}.jsonl"))
        match.save(file)
    return file
