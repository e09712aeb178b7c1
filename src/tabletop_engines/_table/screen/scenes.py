"""The pictures of one answer, with each drawing sent once."""

from typing import Any

from tabletop_engines import Match

from .easel import Easel, Sheet
from .viewer import Viewer


class Session:
    """The drawings of one answer, less those that the page has, by their digests."""

    def __init__(self, easel: Easel, viewer: Viewer, have: str) -> None:
        self.easel, self._viewer, self._have = easel, viewer, set(have.split("."))
        self.drawings: dict[str, str] = {}

    async def paint(self, view: Any, *, urgent: bool = True) -> list[Sheet]:
        return await self.easel.paint(self._viewer.game, view, self._viewer.wording, urgent=urgent)

    def listed(self, sheets: list[Sheet]) -> list[dict[str, Any]]:
        self.drawings |= {x.drawing: x.svg for x in sheets if x.drawing not in self._have}
        return [{key: x for key, x in sheet._asdict().items() if key != "svg"} for sheet in sheets]


async def every_hand(session: Session, match: Match, viewer: int | None) -> list[Sheet]:
    """Draw the shared panels as the viewer saw them, and each seat's as that seat did."""
    game, state = match.game, match.state
    seats = range(game.players(state))
    shown = await session.paint(game.view(state, viewer))
    sheets = [each for each in shown if each.owner not in seats]
    for seat in seats:
        seen = shown if seat == viewer else await session.paint(game.view(state, seat))
        sheets += [each for each in seen if each.owner == seat]
    return sheets
