"""Drawing a view's panels for the page."""

import re
from hashlib import blake2b
from typing import Any, NamedTuple

from tabletop_engines import Game, Theme, Wording

_ID_PREFIX = "t-"
_OWNER = re.compile(r"seat-([0-9]+)(?:-|$)")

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


class RenderedPanel(NamedTuple):
    """A panel as a page gets it: `drawing` is its picture's digest."""

    id: str
    title: str
    zoom: bool
    owner: int | None
    drawing: str
    svg: str


def render(game: Game, view: Any, wording: Wording) -> list[RenderedPanel]:
    panels = []
    for panel in game.panels(view, wording=wording, theme=_THEME, id_prefix=_ID_PREFIX):
        owner = int(found[1]) if (found := _OWNER.match(panel.id)) else None
        digest = blake2b(panel.svg.encode(), digest_size=8).hexdigest()
        panels.append(RenderedPanel(panel.id, panel.title, panel.zoom, owner, digest, panel.svg))
    return panels
