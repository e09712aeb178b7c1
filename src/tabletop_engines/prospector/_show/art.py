"""Our own drawings of planets, orbits, vehicles and resources."""

from functools import cache

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import CARD, SEAT_COLOURS, Svg

from .._model.cards import SPACE, Position
from .._model.components import Segment
from .._model.goods import Resource
from .._model.state import FACTORY, Vehicle, VehicleKind

NIGHT, DUSK, MIST, STARLIGHT = "#0f1630", "#1e2950", "#9aa6cf", "#f2f4ff"
CARD_BACK, DIM = "#33427e", "#39467a"
LANE_COLOURS = ("#ff7b72", "#ffab55", "#f5e063", "#7ee08a", "#62d8e8", "#86a8ff", "#d99cff")

_SHORT_END = 0.16  # How far from its edge an orbit stops, as a share of the card's width.
_GLOBES = {
    Position.MERCURY: (8, "#b8a999"),
    Position.VENUS: (12, "#ecd08e"),
    Position.EARTH: (13, "#4f9be8"),
    Position.MARS: (10, "#de6b45"),
    Position.JUPITER: (19, "#dcae7c"),
    Position.SATURN: (14, "#e8d39a"),
    Position.URANUS: (15, "#9fe3e0"),
    Position.NEPTUNE: (15, "#5f7ff0"),
    Position.PLUTO: (6, "#d9c8bd"),
}
_MARKINGS = {
    Position.EARTH: ("M-8-7l6-3 4 4-4 4 1 6-4-3zM4 1l6-1-1 7-4 2z", "#63c47a", "none"),
    Position.MARS: ("M-4-8h8l-4 3z", "#fff", "none"),
    Position.JUPITER: ("M-16-8h32M-18 0h36M-15 9h14m10 0h6", "none", "#a8673c"),
    Position.SATURN: ("M-13 0C-40 14 0 10 14 2C36-10 20-10 12-7", "none", "#b99a55"),
    Position.URANUS: ("M2-15C8-30 7 6 0 16C-4 24-5 18-5 14", "none", "#5aa9ad"),
    Position.NEPTUNE: ("M-12-4h14M-2 5h14", "none", "#a9bcff"),
}
_ROCKS = "M-18 0l4-6 7 1 2 7-7 4zM0-12l7-2 4 5-5 5-6-2zM4 5l8-3 6 5-4 7-8-1z"
_STARS = "M-10-12l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM10-1l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"
_HULLS = {
    VehicleKind.SHIP: "M-13-9h17l11 9l-11 9h-17l3-9z",
    VehicleKind.STATION: "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0z",
    VehicleKind.FACTORY: "M-14 14v-24l7-5v5l7-5v5l7-5v5h7v24z",
}
_GOODS = {
    Resource.ORE: ("M-6 0l3-5h6l3 5l-3 5h-6z", "#d98cc4"),
    Resource.BIOMASS: ("M-5 6q-2-12 11-12q1 12-11 12z", "#6cc66f"),
    Resource.ENERGY: ("M2-7l-7 8h4l-1 6l7-8h-4z", "#f5d23c"),
    Resource.WATER: ("M0-7q5 6 5 9a5 4.5 0 0 1-10 0q0-3 5-9z", "#5db4f5"),
}


@cache
def planet(position: Position, x: float, y: float, scale: float = 1) -> Svg:
    if position in _GLOBES:
        radius, colour = _GLOBES[position]
        parts = [svg.circle(0, 0, radius, fill=colour)]
        if position in _MARKINGS:
            outline, fill, stroke = _MARKINGS[position]
            parts.append(svg.path(outline, fill=fill, stroke=stroke, stroke_width=2.5))
    else:
        parts = [
            svg.path(_STARS, fill=MIST) if position in SPACE else svg.path(_ROCKS, fill="#a99")
        ]
    return svg.group(*parts, at=(x, y), transform=f"scale({scale:g})")


@cache
def resource(which: Resource, x: float, y: float, scale: float = 1) -> Svg:
    outline, colour = _GOODS[which]
    shape = svg.path(outline, fill=colour, stroke=NIGHT, stroke_width=0.7, stroke_linejoin="round")
    return svg.group(shape, at=(x, y), transform=f"scale({scale:g})")


@cache
def orbit(
    segment: Segment, lane: int, width: float, *, ring: float, live: bool = True, weight: float = 4
) -> tuple[Svg, ...]:
    """Draw a segment from x = 0 to `width`. One that is cut off from Earth is thin and dashed."""
    if not segment.present:
        return ()
    colour = LANE_COLOURS[lane - 1]
    start = 0 if segment.left else width * _SHORT_END
    end = width if segment.right else width * (1 - _SHORT_END)
    stroke, dashes = (weight, None) if live else (weight / 2, "5 3")
    parts = [
        svg.line(
            [(start, 0), (end, 0)], stroke=colour, stroke_width=stroke, stroke_dasharray=dashes
        )
    ]
    for x, reached in ((start, segment.left), (end, segment.right)):
        if not reached:
            buffer = [(x, -weight * 1.6), (x, weight * 1.6)]
            parts.append(svg.line(buffer, stroke=colour, stroke_width=weight * 0.75))
    if segment.rendezvous:
        corner, rim = (width / 2 - ring * 1.5, -ring), weight * 0.6
        parts.append(
            svg.rect(
                *corner, ring * 3, ring * 2, rx=ring, fill=NIGHT, stroke=colour, stroke_width=rim
            )
        )
        parts.append(svg.circle(width / 2, 0, ring / 3, fill=colour))
    return tuple(parts)


def vehicle(piece: Vehicle, seat: int, tag: str) -> list[Svg]:
    """Draw a hull that tells the kind, with its seat and slot; a factory adds its level."""
    hull = svg.path(_HULLS[piece.kind], fill=SEAT_COLOURS[seat], stroke="#fff", stroke_width=1.5)
    if piece.level < FACTORY:
        return [hull, svg.text(0, 0, tag, size=12, anchor="middle", bold=True, fill=CARD)]
    return [
        hull,
        svg.text(0, -4, tag, size=12, anchor="middle", bold=True, fill=CARD),
        svg.text(0, 8, f"×{piece.level}", size=12, anchor="middle", fill=CARD),
    ]
