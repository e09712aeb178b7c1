"""Our own drawings of orbits and resources."""

from functools import cache

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import Svg

from .._model.components import Segment
from .._model.goods import Resource

NIGHT, MIST, STARLIGHT = "#0b1026", "#9aa6cf", "#f2f4ff"
DIM, GOLD = "#4b5a96", "#ffd76a"
LANE_COLOURS = ("#ff7b72", "#ffab55", "#f5e063", "#7ee08a", "#62d8e8", "#86a8ff", "#d99cff")

_SHORT_END = 0.16  # How far from its edge an orbit stops, as a share of the card's width.
_GOODS = {
    Resource.ORE: ("M-6 0l3-5h6l3 5l-3 5h-6z", "#d98cc4"),
    Resource.BIOMASS: ("M-5 6q-2-12 11-12q1 12-11 12z", "#6cc66f"),
    Resource.ENERGY: ("M2-7l-7 8h4l-1 6l7-8h-4z", "#f5d23c"),
    Resource.WATER: ("M0-7q5 6 5 9a5 4.5 0 0 1-10 0q0-3 5-9z", "#5db4f5"),
}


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
