"""From a game's drawings to panels, or to one picture of the whole table."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from ..base.errors import SetupError, quote
from ..model.screens import Panel
from . import svg
from .outlines import box, outlines
from .svg import PANEL_WIDTH, Drawing, Point, Svg
from .theme import COLOURS, Theme

_GAP = 10
_PITCH = PANEL_WIDTH + _GAP
_HEADER = 62
_MAP_COLUMNS = 2
_HIGHLIGHT = Svg("<?highlight>")
_SLOT = re.compile(r"<\?(\w+)>")
_OWNER = re.compile(r"seat-([0-9]+)(?:-|$)")
_PREFIX = re.compile(r"[\w-]{0,64}", re.ASCII)
_DEFAULT_THEME = Theme()


def in_order(drawings: Iterable[Drawing], viewer: int | None, seats: int) -> list[Drawing]:
    """Put the main board first, then the viewer's own, the other shared ones, and the rivals'."""

    def place(numbered: tuple[int, Drawing]) -> int:
        index, drawing = numbered
        if owner := _OWNER.match(drawing.id):
            return 1 if int(owner[1]) == viewer else 3 + (int(owner[1]) - (viewer or 0)) % seats
        return 2 if index else 0

    return [drawing for _, drawing in sorted(enumerate(drawings), key=place)]


class Painter:
    """Finishes drawings in one theme, with some targets marked."""

    def __init__(self, theme: Theme | None, id_prefix: str, highlight: Collection[str]) -> None:
        if not isinstance(theme, Theme | None):
            raise SetupError(f"expected a Theme, found {quote(theme)}")
        if not isinstance(id_prefix, str) or not _PREFIX.fullmatch(id_prefix):
            raise SetupError(
                f"an id_prefix is up to 64 letters, digits, - and _: {quote(id_prefix)}"
            )
        theme = theme or _DEFAULT_THEME
        self._highlight = highlight
        self._slots = {name: getattr(theme, name) for name in COLOURS}
        self._slots |= {"prefix": id_prefix, "font": svg.escaped(theme.font)}
        for seat in range(len(svg.SEAT_COLOURS)):
            self._slots[f"seat{seat}"] = theme.seats[seat % len(theme.seats)]

    def panel(self, drawing: Drawing) -> Panel:
        """Return a drawing as a standalone panel."""
        boxes = tuple(box(*each) for each in outlines(drawing.body))
        size = drawing.width, drawing.height
        picture = self._document(*size, drawing.title, self._mat(drawing))
        return Panel(drawing.id, drawing.title, picture, boxes, drawing.zoom, *size)

    def table(self, drawings: Sequence[Drawing], title: str, heading: str, status: str) -> str:
        """Return drawings side by side, each in the shortest column, under a header."""
        spans = [_MAP_COLUMNS if drawing.zoom else 1 for drawing in drawings]
        columns = 4 if sum(spans) > 10 else 3 if sum(spans) > 4 else 2
        bottoms, placed = [float(_HEADER)] * columns, []
        for drawing, span in zip(drawings, spans, strict=True):
            top, first = min((max(bottoms[n : n + span]), n) for n in range(columns - span + 1))
            scale = (span * _PITCH - _GAP) / drawing.width
            at = (_GAP + first * _PITCH, top)
            placed.append(svg.group(self._mat(drawing), at=at, transform=f"scale({scale:.4g})"))
            bottoms[first : first + span] = [top + drawing.height * scale + _GAP] * span
        width, height = _GAP + columns * _PITCH, max(bottoms)
        headline, room = f"{title} · {heading}" if heading else title, width - 2 * _GAP
        return self._document(
            width,
            height,
            title,
            svg.tag("desc", status),
            svg.rect(0, 0, width, height, fill=svg.PAPER),
            svg.text(_GAP, 20, headline, size=20, bold=True, room=room),
            svg.text(_GAP, 45, status, size=15, room=room),
            *placed,
        )

    def _mat(self, drawing: Drawing) -> Svg:
        background = svg.mat(0.5, 0.5, drawing.width - 1, drawing.height - 1)
        marked = outlines(drawing.body) if self._highlight else ()
        marks = (mark for id, points in marked if id in self._highlight for mark in _marks(points))
        return svg.tag("g", background, drawing.body, *marks)

    def _document(self, width: float, height: float, title: str, *children: Svg) -> str:
        drawing = svg.tag(
            "svg",
            svg.tag("title", title),
            *children,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width:g} {height:g}",
            role="graphics-document",
            font_family=Svg("<?font>"),
        )
        return _SLOT.sub(lambda slot: self._slots[slot[1]], drawing) + "\n"


def _marks(points: list[Point]) -> Iterator[Svg]:
    """A pale rim keeps the mark clear on any ground. Clicks pass through to the target."""
    for stroke, weight in ((svg.CARD, 6), (_HIGHLIGHT, 3.5)):
        style = {"fill": "none", "stroke_linejoin": "round", "pointer_events": "none"}
        yield svg.polygon(points, stroke=stroke, stroke_width=weight, **style)
