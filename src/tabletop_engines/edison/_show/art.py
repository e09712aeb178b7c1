"""Our own drawings of the vehicles and cards, each about its origin."""

from functools import cache

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import CARD, EDGE, INK, Svg

from .._model.cards import Card, Vehicle

CARD_WIDTH, CARD_HEIGHT = 34, 50

_OUTLINE = "#26221c"  # A piece looks the same in every theme.
_PAINT = {
    Vehicle.ZEPPELIN: "#f2c14e",
    Vehicle.ROCKET: "#e8735a",
    Vehicle.SAILER: "#7fb8e6",
    Vehicle.ROLLER: "#86c58b",
}
_CHOICE, _DISTANCE, _FORWARD, _REVERSE = "#fff3d1", "#24517e", "#2c7340", "#b13524"
_OUTLINES = {
    Vehicle.ZEPPELIN: (
        "M-10-3l-6-7v14z",
        "M-5 3h11v7h-11z",
        "M-13-3a14.5 7.5 0 1 0 29 0a14.5 7.5 0 1 0-29 0z",
    ),
    Vehicle.ROCKET: ("M-4-4l-10-7v22l10-7z", "M-11-5h15q8 1 12 5q-4 4-12 5h-15z"),
    Vehicle.SAILER: ("M0-13v16h-11z", "M3-10v13h9z", "M-14 5h28l-6 7h-17z"),
    Vehicle.ROLLER: (
        "M-13-11h11v8h6v-7h4v7h3v8h-24z",
        "M-14 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
        "M3 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0z",
    ),
}


def vehicle(which: Vehicle, x: float = 0, y: float = 0, scale: float = 1) -> Svg:
    shapes = map(svg.path, _OUTLINES[which])
    style = {"fill": _PAINT[which], "stroke": _OUTLINE, "stroke_linejoin": "round"}
    return svg.tag("g", *shapes, transform=f"translate({x:g} {y:g}) scale({scale:g})", **style)


def blank_card(fill: str = CARD, stroke: str = INK) -> Svg:
    corner = (-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
    return svg.rect(*corner, CARD_WIDTH, CARD_HEIGHT, rx=4, fill=fill, stroke=stroke)


@cache
def card_back() -> Svg:
    return svg.group(blank_card(EDGE), svg.circle(0, 0, 7, fill="none", stroke=CARD))


@cache
def card(face: Card) -> Svg:
    """Draw a face. Each type of card has a colour, and each direction has its own."""
    if face.vehicles:
        first, second = face.vehicles
        pair = vehicle(first, 0, -11, 0.8), vehicle(second, 0, 12, 0.8)
        return svg.group(blank_card(_CHOICE), *pair)
    if face.distance:
        number = svg.text(0, 1, face.distance, size=26, anchor="middle", bold=True, fill="#fff")
        paces = (6 * pace - 3 * (face.distance - 1) for pace in range(face.distance))
        pips = (svg.circle(x * 0.8, -18, 1.7, fill="#fff") for x in paces)
        return svg.group(blank_card(_DISTANCE), number, *pips)
    forward = face is Card.FORWARD
    turned = None if forward else "scale(1 -1)"
    arrow = svg.path("M-4 14v-14h-7l11-14l11 14h-7v14z", fill="#fff", transform=turned)
    return svg.group(blank_card(_FORWARD if forward else _REVERSE), arrow)
