"""SVG elements. Every string is escaped unless it is already `Svg`.

Drawings use attributes alone, with no style sheet or script, so that a page can inline
them. Keywords are SVG's attributes, with `_` for `-`.
"""

from collections.abc import Iterable
from typing import TypeAlias

from .text import clip, width

INK = "#26221c"
FADED = "#6b6355"
PAPER = "#f4ecd8"
CARD = "#fffdf6"
EDGE = "#b9ad92"
ACCENT = "#b3400f"
SEAT_COLOURS = ("#0b63a8", "#b8420c", "#0a7752", "#93408a", "#7d6200", "#44505c", "#b0244a")

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})
_LETTER_WIDTH = 0.56  # In ems, on average; renderers differ.
_MOST_SQUEEZE = 1.2

Point: TypeAlias = tuple[float, float]
Value: TypeAlias = str | float | None


class Svg(str):
    """Markup that is safe as it stands."""

    __slots__ = ()


def _written(value: str | float) -> str:
    if isinstance(value, Svg):
        return value
    if isinstance(value, str):
        return value.translate(_ESCAPES)
    return f"{round(value, 2) + 0:g}"


def tag(name: str, /, *children: str, **attributes: Value) -> Svg:
    """Return any element. Attributes that are `None` are left out."""
    head = name + "".join(
        f' {key.replace("_", "-")}="{_written(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    body = "".join(map(_written, children))
    return Svg(f"<{head}>{body}</{name}>" if body else f"<{head}/>")


def group(*children: Svg, title: str | None = None, at: Point | None = None, **more: Value) -> Svg:
    """Return a group, with a title for screen readers and tooltips, and its origin `at`."""
    if at is not None:
        more["transform"] = f"translate({points([at])}) {more.get('transform') or ''}".strip()
    return tag("g", *([tag("title", title)] if title else []), *children, **more)


def rect(x: float, y: float, w: float, h: float, /, **more: Value) -> Svg:
    """Return a rectangle from its top left corner."""
    return tag("rect", x=x, y=y, width=w, height=h, **more)


def circle(x: float, y: float, radius: float, /, **more: Value) -> Svg:
    """Return a circle."""
    return tag("circle", cx=x, cy=y, r=radius, **more)


def line(corners: Iterable[Point], /, **more: Value) -> Svg:
    """Return an open line through points."""
    return tag("polyline", points=points(corners), **{"fill": "none", "stroke": INK, **more})


def polygon(corners: Iterable[Point], /, **more: Value) -> Svg:
    """Return a closed shape."""
    return tag("polygon", points=points(corners), **more)


def path(outline: str, /, **more: Value) -> Svg:
    """Return a path."""
    return tag("path", d=outline, **more)


def points(corners: Iterable[Point]) -> str:
    """Write points as SVG lists them."""
    return " ".join(f"{_written(x)},{_written(y)}" for x, y in corners)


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
    if room is not None:
        letter = size * _LETTER_WIDTH * (1.12 if bold else 1)
        content = clip(content, max(1, int(room * _MOST_SQUEEZE / letter)))
        size *= min(1, room / (letter * width(content) or 1))
    return tag(
        "text",
        content,
        x=x,
        y=y + size * 0.35,
        font_size=size,
        text_anchor=anchor,
        font_weight="bold" if bold else None,
        fill=fill,
    )


def panel(x: float, y: float, w: float, h: float, /, *, lit: bool = False) -> Svg:
    """Return a card or a mat; a `lit` one has a heavy border."""
    stroke, weight = (ACCENT, 3) if lit else (EDGE, 1)
    return rect(x, y, w, h, rx=8, fill=CARD, stroke=stroke, stroke_width=weight)


def seat_badge(x: float, y: float, seat: int, /, radius: float = 11) -> Svg:
    """Return a seat's mark: its colour, and its number for those who see none."""
    return group(
        circle(x, y, radius, fill=SEAT_COLOURS[seat], stroke=CARD),
        text(x, y, seat + 1, size=radius * 1.25, anchor="middle", bold=True, fill="#fff"),
    )


def document(w: float, h: float, /, *children: Svg, title: str, description: str) -> str:
    """Return a standalone drawing that scales to its container."""
    drawing = tag(
        "svg",
        tag("title", title),
        tag("desc", description),
        rect(0, 0, w, h, fill=PAPER),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {w:g} {h:g}",
        role="graphics-document",
        font_family="Helvetica, Arial, 'Liberation Sans', sans-serif",
    )
    return drawing + "\n"
