"""Each action's colour and emblem, and each worth's coin. Shapes differ as well as colours."""

from functools import lru_cache
from math import cos, sin, tau

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import Svg

from .._model.cards import Operation
from .art import DARK_INK, WHITE

# White text can be read on each paint. The outlines are 16 units across.
_EMBLEMS = {
    Operation.CLAIM: ("#80542a", "M-8 8Q0 1 8 8ZM-3.5 5V-8H-2L7-4.5-2-1V5Z"),
    Operation.DRILL: ("#b8440f", "M-6.5 8-2-8H2L6.5 8ZM-5 3H5M-3.5-2H3.5M-5 3 3.5-2M-6 8 5 3"),
    Operation.EXTRACT: ("#0f7480", "M0-9 6-2H2V3H-2V-2H-6ZM-7 5Q-3.5 2 0 5T7 4V8H-7Z"),
    Operation.PROCESS: ("#6b48a8", "M-2.5-8H2.5V-2L7 5Q7 7 5 7H-5Q-7 7-7 5L-2.5-2ZM-5 2H5"),
    Operation.REPAIR: ("#55606b", "M-7-7H4L8-3V-1H2V8H-2V-1H-7ZM-2-1H2"),
    Operation.SELL: ("#2c7a36", "M-8 1 0-7H7V0L-1 8ZM2-3A1.2 1.2 0 1 1 2 -2.9"),
    Operation.SIGN: ("#2b58a6", "M-6-8H2L6-4V8H-6ZM-3-2H3M-3 1H3M-3 4H1"),
    Operation.FULFIL: ("#2b58a6", "M-7-7H7V7H-7ZM-4 0-1 3 4-3"),
    Operation.RESEARCH: ("#a8327d", "M-3 4C-3 1-6 0-6-3A6 5.5 0 0 1 6-3C6 0 3 1 3 4V8H-3ZM-3 5H3"),
    Operation.SHARES: ("#7a6500", "M-1 1V-6A7 7 0 1 0 6 1ZM1-1V-8A7 7 0 0 1 8-1Z"),
    Operation.DEVELOP: ("#4d6b1f", "M-7 6V2H-2V-2H2V-7H7V6Z"),
    Operation.FINANCE: ("#3f6b4f", "M-8-3 0-8 8-3ZM-6-3H6V4H-6ZM-2-3V4M2-3V4M-7 4H7V7H-7Z"),
    Operation.REPEAT: ("#5d5445", "M7 1A7 7 0 1 1 3-5.5L5-8 8-1 0-1 1.5-3A4 4 0 1 0 4 1Z"),
    Operation.COPY: ("#5d5445", "M-7-7H3V4H-7ZM-2-3H7V8H-2Z"),
    Operation.SCORE: ("#8f6200", "M-7-7H7Q7 1 1.5 2V5H4V8H-4V5H-1.5V2Q-7 1-7-7Z"),
}
PAINT = {operation: paint for operation, (paint, _) in _EMBLEMS.items()}

_COPPER, _SILVER, _GOLD = "#e8b48a", "#e3e8ee", "#ffd54a"
_KEPT = 256


@lru_cache(_KEPT)
def emblem(operation: Operation, x: float = 0, y: float = 0, radius: float = 12) -> Svg:
    """Return an action's symbol on a disc of its colour."""
    paint, outline = _EMBLEMS[operation]
    shape = svg.path(outline, fill=WHITE, stroke=paint, transform=f"scale({radius / 12:.2f})")
    return svg.group(svg.circle(0, 0, radius, fill=paint), shape, at=(x, y))


@lru_cache(_KEPT)
def coin(dollars: int, words: str, x: float = 0, y: float = 0) -> Svg:
    """Return a worth: $1 is round and copper, $3 a silver hexagon, and $5 a gold rosette."""
    if dollars == 1:
        rim = svg.circle(0, 0, 11, fill=_COPPER, stroke=DARK_INK, stroke_width=0.7)
    else:
        paint, radii = (_SILVER, (12.5,) * 6) if dollars == 3 else (_GOLD, (13, 10.5) * 10)
        rays = [(radius, tau * n / len(radii)) for n, radius in enumerate(radii)]
        corners = [(radius * cos(angle), radius * sin(angle)) for radius, angle in rays]
        rim = svg.polygon(corners, fill=paint, stroke=DARK_INK, stroke_width=0.7)
    figure = svg.text(0, 0, words, size=12, anchor="middle", bold=True, fill=DARK_INK)
    return svg.group(rim, figure, at=(x, y))
