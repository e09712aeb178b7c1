"""Drawing panels, in other processes: a drawing costs more than all the rest of a move."""

import asyncio
import re
from contextlib import nullcontext
from hashlib import blake2b
from typing import Any, NamedTuple

from tabletop_engines import Game, Theme, Wording

from ..workers import Workers

_ID_PREFIX = "t-"
_OWNER = re.compile(r"seat-([0-9]+)(?:-|$)")
_NICENESS = 2
_LONGEST_QUEUE = 8  # More than the pages of one table ask for at once.

# The page's style sheet gives the colours, so one drawing serves light and dark.
_THEME = Theme(
    ink="var(--ink)",
    faded="var(--faded)",
    paper="var(--paper)",
    card="var(--card)",
    edge="var(--edge)",
    accent="var(--accent)",
    highlight="var(--highlight)",
    seats=tuple(f"var(--seat-{seat})" for seat in range(len(Theme().seats))),
)


class Sheet(NamedTuple):
    """A panel as a page gets it: `drawing` is its picture's digest."""

    id: str
    title: str
    zoom: bool
    owner: int | None
    drawing: str
    svg: str


class Easel:
    """Draws views. One that somebody is waiting to act on goes before those to be watched."""

    def __init__(self) -> None:
        self._workers = Workers(_NICENESS)
        self._ordinary = asyncio.Semaphore(self._workers.count)
        self._queue = 0

    @property
    def busy(self) -> bool:
        return self._queue >= _LONGEST_QUEUE

    async def paint(self, game: Game, view: Any, wording: Wording, *, urgent: bool) -> list[Sheet]:
        self._queue += 1
        try:
            # The workers' own queue is kept short, and only the urgent join it at once.
            async with nullcontext() if urgent else self._ordinary:
                return await self._workers.run(_paint, game, view, wording)
        finally:
            self._queue -= 1

    def close(self) -> None:
        self._workers.close()


def _paint(game: Game, view: Any, wording: Wording) -> list[Sheet]:
    sheets = []
    for panel in game.panels(view, wording=wording, theme=_THEME, id_prefix=_ID_PREFIX):
        owner = int(found[1]) if (found := _OWNER.match(panel.id)) else None
        digest = blake2b(panel.svg.encode(), digest_size=8).hexdigest()
        sheets.append(Sheet(panel.id, panel.title, panel.zoom, owner, digest, panel.svg))
    return sheets
