"""The pictures of one answer, with each drawing sent once."""

from functools import partial
from typing import Any

from tabletop_engines import Match

from .renderer import RenderedPanel, render
from .viewer import Viewer, view_of


class Drawings:
    """Draws for one answer. `new` has the drawings that the page lacks, by their digests."""

    def __init__(self, viewer: Viewer, have: str) -> None:
        self._viewer, self._have = viewer, set(have.split("."))
        self.new: dict[str, str] = {}

    async def render(self, view: Any, *, urgent: bool = True) -> list[RenderedPanel]:
        """Draw in a worker. A view is urgent if somebody is waiting to act on it."""
        table, work = (
            self._viewer.table,
            partial(render, self._viewer.game, view, self._viewer.wording),
        )
        queue = table.id, "draw", urgent
        return await table.jobs.in_process(queue, table.jobs.quick, work, urgent=urgent)

    def listed(self, panels: list[RenderedPanel]) -> list[dict[str, Any]]:
        self.new |= {x.drawing: x.svg for x in panels if x.drawing not in self._have}
        return [{key: x for key, x in panel._asdict().items() if key != "svg"} for panel in panels]


async def every_hand(drawings: Drawings, match: Match, viewer: Viewer) -> list[RenderedPanel]:
    """Draw the shared panels as the viewer saw them, and each seat's as that seat did."""

    async def seen_by(seat: int | None) -> list[RenderedPanel]:
        return await drawings.render(await viewer.table.read(lambda: view_of(match, seat)))

    seats = range(len(viewer.table.seating.kinds))
    shown = await seen_by(viewer.seat)
    panels = [each for each in shown if each.owner not in seats]
    for seat in seats:
        seen = shown if seat == viewer.seat else await seen_by(seat)
        panels += [each for each in seen if each.owner == seat]
    return panels
