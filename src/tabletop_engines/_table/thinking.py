"""Bots and hints, off the event loop."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from random import Random
from typing import Any, TypeVar

from tabletop_engines import Game, Match, bots

from .seating import Kind

_T = TypeVar("_T")
_MOST_WORKERS = 4
_NICENESS = 10


class Thinkers:
    """Quick bots think in a thread. A search would hog the interpreter, so it gets a process."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, match: Match, kind: Kind) -> Any:
        """Return a bot's action for the deciding seat."""
        game, state = match.game, match.state
        question = game.view(state, match.to_act), game.legal_actions(state), Random(match.position)
        if kind == "strong" and len(question[1]) > 1:
            return await self._search(bots.strong(game), *question)
        return await asyncio.to_thread(bots.random_bot if kind == "random" else game.bot, *question)

    async def hint(self, match: Match) -> Any:
        """Return the deciding seat's most promising action."""
        return await self._search(_best, match.game, match.game.view(match.state, match.to_act))

    async def _search(self, work: Callable[..., _T], *arguments: object) -> _T:
        if self._pool is None:
            workers = min(_MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1))
            self._pool = ProcessPoolExecutor(workers, get_context("spawn"), _settle_in)
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))
        except BrokenExecutor:
            self.close()  # The next search starts afresh.
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _best(game: Game, view: Any) -> Any:
    return bots.hints(game, view)[0].action


def _settle_in() -> None:
    """Give way to the server, leave Ctrl-C to it, and never outlive it."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)
