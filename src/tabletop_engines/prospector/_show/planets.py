"""Our own drawings of the planets, and the colours by which their cards are told apart."""

from functools import cache
from typing import NamedTuple

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import Svg

from .._model.cards import Position

RADIUS = 20  # That of every globe, before it is scaled.


class Look(NamedTuple):
    """A position's `bright` colour, the `deep` one of its cards, and its `size` on the board."""

    bright: str
    deep: str
    size: float


LOOKS = {
    Position.MERCURY: Look("#c9b8a6", "#3d3631", 0.6),
    Position.VENUS: Look("#f0cf72", "#4a3c14", 0.85),
    Position.EARTH: Look("#5aaaf5", "#103a63", 0.9),
    Position.MARS: Look("#f08560", "#531f17", 0.7),
    Position.ASTEROIDS: Look("#b5b9ae", "#2d3530", 1),
    Position.JUPITER: Look("#e8ab70", "#4f2f14", 1.15),
    Position.SATURN: Look("#e3dc9c", "#3b3d1c", 0.9),
    Position.SPACE_1: Look("#a6aed6", "#171b3d", 0.9),
    Position.SPACE_2: Look("#bba6d6", "#23173d", 0.9),
    Position.URANUS: Look("#8fe3d6", "#0f4344", 0.9),
    Position.NEPTUNE: Look("#8399ff", "#1d2570", 0.9),
    Position.PLUTO: Look("#e6b8cf", "#47203c", 0.55),
}
JOKER = Look("#ffd76a", "#4a1d66", 1)

_NIGHT_SIDE = "M10-17.3A20 20 0 1 1-14 14.3A22 22 0 0 0 10-17.3z"
_SPARKLES = "M-8-16l3 9 9 3-9 3-3 9-3-9-9-3 9-3zM11 1l2 6 6 2-6 2-2 6-2-6-6-2 6-2z"
_SHAPES = {
    Position.ASTEROIDS: (
        "M-22 0l5-9 10 1 3 10-9 6zM-2-17l10-3 6 7-6 8-9-3z"
        "M2 5l11-4 8 7-5 10-12-1zM-12 14l5-2 3 5-5 3z"
    ),
    Position.SPACE_1: _SPARKLES,
    Position.SPACE_2: "M-20-14L12 4a7 7 0 1 1-9 10zM10-18l2 5 5 2-5 2-2 5-2-5-5-2 5-2z",  # A comet.
}
# An outline, its colour, and its width if it is a line.
_MARKINGS: dict[Position, tuple[str, str, float | None]] = {
    Position.MERCURY: ("M-8-8h.1M6-3h.1M-4 9h.1M3-13h.1", "#8d7d6d", 7),
    Position.VENUS: ("M-14-8q8-5 15-1t12-1M-17 2q9-5 17-1t16-2M-12 11q8-4 20 0", "#fff0bd", 3),
    Position.EARTH: ("M-14-10l9-6 7 6-6 6 2 9-7-4zM5 1l11-2-2 11-7 5z", "#55c271", None),
    Position.MARS: ("M-9-17.8q9-4.4 18 0l-9 7zM-12 2l10-3 12 5-10 2z", "#ffd9c7", None),
    Position.JUPITER: ("M-15-9h30M-18-1h36M-15 8h10M4 8h5M-8 15h16", "#a8602f", 3.5),
    Position.SATURN: ("M-19 1C-50 20 0 15 20 3C48-15 28-15 17-10", "#b89f52", 3.5),
    Position.URANUS: ("M2-20C10-38 10 8 0 21C-6 30-7 24-7 19", "#4fa3a5", 3),
    Position.NEPTUNE: ("M-15-6h17M-3 6h18M-9 13h9", "#d0d9ff", 3),
    Position.PLUTO: ("M0 13C-18 1-8-10 0-2C8-10 18 1 0 13z", "#fff1f6", None),
}


@cache
def planet(position: Position, x: float, y: float, scale: float = 1) -> Svg:
    colour = LOOKS[position].bright
    if position in _SHAPES:
        parts = [svg.path(_SHAPES[position], fill=colour)]
    else:
        outline, paint, weight = _MARKINGS[position]
        fill, stroke = ("none", paint) if weight else (paint, None)
        parts = [
            svg.circle(0, 0, RADIUS, fill=colour),
            svg.path(_NIGHT_SIDE, fill="#000", fill_opacity=0.22),
            svg.path(
                outline, fill=fill, stroke=stroke, stroke_width=weight, stroke_linecap="round"
            ),
        ]
    return svg.group(*parts, at=(x, y), transform=f"scale({scale:g})")


def emblem(position: Position | None, x: float, y: float, scale: float) -> Svg:
    """Draw what lies faintly behind a card's orbits: its planet, or a joker's star."""
    star = svg.star(x, y, RADIUS * scale * 1.1, fill=JOKER.bright)
    return svg.group(planet(position, x, y, scale) if position else star, opacity=0.4)
