"""Drawing panels, and sending each drawing once."""

import asyncio
import re
from hashlib import blake2b
from typing import Any

from tabletop_engines import Match, Panel, Theme

from .viewer import Viewer

ID_PREFIX = "t-"
_OWNER = re.compile(r"seat-([0-9]+)(?:-|$)")
_LONGEST_QUEUE = 2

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


class Easel:
    """Draws one view at a time, so that a move never waits behind many drawings."""

    def __init__(self) -> None:
        self._turns = asyncio.Lock()
        self._queue = 0

    @property
    def busy(self) -> bool:
        return self._queue >= _LONGEST_QUEUE

    def session(self, viewer: Viewer, have: str) -> "Session":
        return Session(self, viewer, set(have.split(".")))

    async def paint(self, viewer: Viewer, view: Any) -> tuple[Panel, ...]:
        self._queue += 1
        try:
            async with self._turns:
                await asyncio.sleep(0)
                return viewer.game.panels(
                    view, wording=viewer.wording, theme=_THEME, id_prefix=ID_PREFIX
                )
        finally:
            self._queue -= 1


class Session:
    """The drawings of one answer, less those that the page has, by their digests."""

    def __init__(self, easel: Easel, viewer: Viewer, have: set[str]) -> None:
        self.easel, self._viewer, self._have = easel, viewer, have
        self.drawings: dict[str, str] = {}

    async def paint(self, view: Any) -> tuple[Panel, ...]:
        return await self.easel.paint(self._viewer, view)

    def listed(self, panels: tuple[Panel, ...]) -> list[dict[str, Any]]:
        return [
            {
                "id": panel.id,
                "title": panel.title,
                "zoom": panel.zoom,
                "owner": owner_of(panel),
                "drawing": self._digest(panel.svg),
            }
            for panel in panels
        ]

    def _digest(self, svg: str) -> str:
        digest = blake2b(svg.encode(), digest_size=8).hexdigest()
        if digest not in self._have:
            self.drawings[digest] = svg
        return digest


def owner_of(panel: Panel) -> int | None:
    found = _OWNER.match(panel.id)
    return int(found[1]) if found else None


async def every_hand(session: Session, match: Match, viewer: int | None) -> tuple[Panel, ...]:
    """Draw the shared panels as the viewer saw them, and each seat's as that seat did."""
    game, state = match.game, match.state
    seats = range(game.players(state))
    shown = await session.paint(game.view(state, viewer))
    panels = [each for each in shown if owner_of(each) not in seats]
    for seat in seats:
        seen = shown if seat == viewer else await session.paint(game.view(state, seat))
        panels += [each for each in seen if owner_of(each) == seat]
    return tuple(panels)
