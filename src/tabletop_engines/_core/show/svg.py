"""SVG elements. Every string is escaped unless it is already `Svg`.

Drawings use attributes alone, with no style sheet or script, so that a page can inline
them. Keywords are SVG's attributes, with `_` for `-`. An element with an `id` is a target.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import starmap
from math import cos, pi, sin
from typing import TypeAlias

from ..base.errors import printable
from .text import width

PANEL_WIDTH = 360
"""With text of size 12 or more, a panel this wide can be read on a phone."""
SMALLEST_TEXT = 12

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
# In ems, for Helvetica and its look-alikes.
_LETTER_WIDTHS = (
    dict.fromkeys("ijlI.,:;'’!|/ \xa0\u202fft", 0.27)
    | dict.fromkeys("r()-·", 0.34)
    | dict.fromkeys("ABCDEGHKNOPQRSUVXYZw&", 0.72)
    | dict.fromkeys("mMW%@…→", 0.92)
)
_USUAL_WIDTH = 0.56
_BOLDER = 1.08
_MOST_SQUEEZE = 1.2
_LEADING = 1.3
_PIECES_KEPT = 8192

Point: TypeAlias = tuple[float, float]
"""Across and down."""
Value: TypeAlias = str | float | None


class Svg(str):
    """Markup that is safe as it stands, and that remembers where its targets lie.

    Attributes:
        children: The elements in it, less a group's title.
    """

    children: tuple["Svg", ...] = ()
    _target: str | None = None
    _transform: str | None = None
    _corners: tuple[Point, ...] = ()  # Its extent, before the transform. A `path` has none.
    _radius = 0.0
    _closed = False  # Whether it is a shape whose corners are also its outline.
    _has_targets = False


# The theme's colours and the ids' prefix are put in last, so a drawing can be kept and reused.
# Escaped text never holds a `<`, so none of it can be taken for one of these.
INK = Svg("<?ink>")
"""The theme's colour for text."""
FADED = Svg("<?faded>")
"""The theme's colour for lesser text."""
PAPER = Svg("<?paper>")
"""The theme's colour for the table, and for wells in a panel."""
CARD = Svg("<?card>")
"""The theme's colour for a panel's background."""
EDGE = Svg("<?edge>")
"""The theme's colour for borders."""
ACCENT = Svg("<?accent>")
"""The theme's colour for what needs attention."""
SEAT_COLOURS = tuple(Svg(f"<?seat{seat}>") for seat in range(16))
"""The theme's colour for each seat."""
PREFIX = "<?prefix>"


class Drawing:
    """A panel as its game draws it. The core adds the background, the theme and highlights.

    Args:
        id: A stable name: `seat-N`, or `seat-N-` and more, for one seat's own panel.
        title: Its name for people.
        height: Its height.
        children: What is on it.
        width: `PANEL_WIDTH`, unless it is a map.
        zoom: Whether it is a map, too large for a phone.
    """

    __slots__ = ("body", "height", "id", "title", "width", "zoom")

    def __init__(
        self,
        id: str,
        title: str,
        height: float,
        *children: Svg,
        width: float = PANEL_WIDTH,
        zoom: bool = False,
    ) -> None:
        self.id, self.title, self.zoom = id, title, zoom
        self.width, self.height = width, height
        self.body = tag("g", *children)


def escaped(value: str | float) -> str:
    """Write text or a number as it may stand in markup."""
    if isinstance(value, Svg):
        return value
    if isinstance(value, str):
        return printable(value).translate(_ESCAPES)
    return f"{round(value, 2) + 0:g}"


@lru_cache(_PIECES_KEPT, typed=True)  # A drawing is mostly the same as the one before it.
def _attribute(key: str, value: Value) -> str:
    if value is None:
        return ""
    return f' {key.replace("_", "-")}="{PREFIX * (key == "id")}{escaped(value)}"'


def tag(name: str, /, *children: str, **attributes: Value) -> Svg:
    """Return any element. Attributes that are `None` are left out."""
    head = name + "".join(starmap(_attribute, attributes.items()))
    body = "".join(map(escaped, children))
    element = Svg(f"<{head}>{body}</{name}>" if body else f"<{head}/>")
    if body:
        element.children = tuple([child for child in children if isinstance(child, Svg)])
        element._has_targets = any(child._has_targets for child in element.children)
    if transform := attributes.get("transform"):
        element._transform = str(transform)
    if target := attributes.get("id"):
        element._target, element._has_targets = str(target), True
    return element


def _shaped(element: Svg, corners: Iterable[Point], *, closed: bool) -> Svg:
    element._corners, element._closed = tuple(corners), closed
    return element


def box_corners(x: float, y: float, w: float, h: float) -> tuple[Point, ...]:
    """Return a rectangle's corners."""
    return (x, y), (x + w, y), (x + w, y + h), (x, y + h)


def group(*children: Svg, title: str | None = None, at: Point | None = None, **more: Value) -> Svg:
    """Return a group, with a title for screen readers and tooltips, and its origin `at`.

    As a target, its outline is its first child if that is a `rect`, `circle` or `polygon`,
    and otherwise the box round all that it holds but paths.
    """
    if at is not None:
        more["transform"] = f"translate({_points([at])}) {more.get('transform') or ''}".strip()
    element = tag("g", *([tag("title", title)] if title else []), *children, **more)
    element.children = children
    return element


def rect(x: float, y: float, w: float, h: float, /, **more: Value) -> Svg:
    """Return a rectangle from its top left corner."""
    element = tag("rect", x=x, y=y, width=w, height=h, **more)
    return _shaped(element, box_corners(x, y, w, h), closed=True)


def circle(x: float, y: float, radius: float, /, **more: Value) -> Svg:
    """Return a circle."""
    element = _shaped(tag("circle", cx=x, cy=y, r=radius, **more), [(x, y)], closed=True)
    element._radius = radius
    return element


def line(corners: Iterable[Point], /, **more: Value) -> Svg:
    """Return an open line through points."""
    way, style = tuple(corners), {"fill": "none", "stroke": INK, **more}
    return _shaped(tag("polyline", points=_points(way), **style), way, closed=False)


def polygon(corners: Iterable[Point], /, **more: Value) -> Svg:
    """Return a closed shape."""
    way = tuple(corners)
    return _shaped(tag("polygon", points=_points(way), **more), way, closed=True)


def star(x: float, y: float, radius: float, /, **more: Value) -> Svg:
    """Return a five-pointed star. Fonts cannot be trusted to have one."""
    rays = ((radius * (0.45 if n % 2 else 1), pi * n / 5) for n in range(10))
    return polygon(((x + r * sin(angle), y - r * cos(angle)) for r, angle in rays), **more)


def path(outline: str, /, **more: Value) -> Svg:
    """Return a path."""
    return tag("path", d=outline, **more)


def _points(corners: Iterable[Point]) -> str:
    return " ".join([f"{escaped(x)},{escaped(y)}" for x, y in corners])


def text_width(words: str, size: float = 14, *, bold: bool = False) -> float:
    """Estimate how wide some text is. Renderers differ a little."""
    return _ems(words) * size * (_BOLDER if bold else 1)


@lru_cache(_PIECES_KEPT)
def _ems(words: str) -> float:
    ems = 0.0
    for letter in words:
        ems += _LETTER_WIDTHS.get(letter) or _USUAL_WIDTH * width(letter)
    return ems


def text(
    x: float,
    y: float,
    words: object,
    /,
    *,
    size: float = 14,
    anchor: str | None = None,
    bold: bool = False,
    room: float | None = None,
    fill: str = INK,
) -> Svg:
    """Return text centred on the height `y`, shrunk a little and then cut to fit `room`."""
    content = str(words)
    span = text_width(content, size, bold=bold)
    if room is not None and span > room:
        size = max(size * room / span, size / _MOST_SQUEEZE, min(size, SMALLEST_TEXT))
        while len(content) > 1 and text_width(content, size, bold=bold) > room + 0.01:
            content = content[:-2].rstrip() + "…"
        span = room
    element = tag(
        "text",
        content,
        x=x,
        y=y + size * 0.35,
        font_size=size,
        text_anchor=anchor,
        font_weight="bold" if bold else None,
        fill=fill,
    )
    left = x - span * {"middle": 0.5, "end": 1}.get(anchor or "", 0)
    return _shaped(element, box_corners(left, y - size / 2, span, size), closed=False)


def paragraph(
    x: float, top: float, words: str, room: float, /, *, size: float = 12, fill: str = INK
) -> tuple[Svg, float]:
    """Return text wrapped to fit `room`, and the height that it takes."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    pitch = size * _LEADING
    rows = (
        text(x, top + pitch * (row + 0.5), each, size=size, room=room, fill=fill)
        for row, each in enumerate(lines)
    )
    return group(*rows), pitch * len(lines)


def mat(x: float, y: float, w: float, h: float, /, *, lit: bool = False) -> Svg:
    """Return a card or a mat; a `lit` one has a heavy border."""
    stroke, weight = (ACCENT, 3) if lit else (EDGE, 1)
    return rect(x, y, w, h, rx=8, fill=CARD, stroke=stroke, stroke_width=weight)


def heading(words: str, /, room: float = PANEL_WIDTH - 24) -> Svg:
    """Return a panel's heading, which takes its top 32 units."""
    return text(12, 18, words, size=15, bold=True, room=room)


def seat_badge(x: float, y: float, seat: int, /, radius: float = 11) -> Svg:
    """Return a seat's mark: its colour, and its number for those who see none."""
    size = max(radius * 1.25, SMALLEST_TEXT)
    return group(
        circle(x, y, radius, fill=SEAT_COLOURS[seat], stroke=CARD),
        text(x, y, seat + 1, size=size, anchor="middle", bold=True, fill=CARD),
    )


def seat_heading(seat: int, name: str, remark: str = "", /, *, lit: bool = False) -> Svg:
    """Return the top 36 units of a seat's panel, which are the target `seat-N`.

    It is `lit` for the seat that decides, and for a winner.
    """
    aside = min(text_width(remark, SMALLEST_TEXT), 190)
    return group(
        rect(3, 3, PANEL_WIDTH - 6, 30, rx=6, fill=PAPER, stroke=ACCENT if lit else None),
        seat_badge(20, 18, seat),
        text(38, 18, name, size=15, bold=True, room=PANEL_WIDTH - 58 - aside),
        text(PANEL_WIDTH - 12, 18, remark, size=SMALLEST_TEXT, anchor="end", room=190, fill=FADED),
        title=name,
        id=f"seat-{seat}",
    )
