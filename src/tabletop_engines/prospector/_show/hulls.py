"""Our own drawings of the vehicles."""

from functools import cache

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import CARD, SEAT_COLOURS, Svg

from .._model.state import FACTORY, KIND_OF, VehicleKind
from .art import GOLD, STARLIGHT

WIDTH, HEIGHT = 28, 24

_HULLS = {
    VehicleKind.SHIP: "M-14-11l7 2h9q8 1 12 9q-4 8-12 9h-9l-7 2l3-8v-6z",
    VehicleKind.STATION: "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0z",
    VehicleKind.FACTORY: "M-13 11v-18l6-4v4l6-4v4l6-4v4h3v-5h5v23z",
}
# A ship's flame, and a station's solar panels.
_FITTINGS = {
    VehicleKind.SHIP: ("M-10-4l-6 4l6 4z", "#ffab55"),
    VehicleKind.STATION: ("M-14-8h4v16h-4zM10-8h4v16h-4z", "#8fc7ff"),
}


@cache
def hull(level: int, seat: int, tag: str) -> Svg:
    """Draw a vehicle in its seat's colour. A factory has a lit window for each level."""
    kind, size = KIND_OF[level], 13 if len(tag) > 1 else 22
    parts = [svg.path(_FITTINGS[kind][0], fill=_FITTINGS[kind][1])] if kind in _FITTINGS else []
    parts.append(svg.path(_HULLS[kind], fill=SEAT_COLOURS[seat], stroke=STARLIGHT))
    if level >= FACTORY:
        lefts = (4 * n - 2 * level + 0.5 for n in range(level))
        parts += [svg.rect(x, 7, 3, 3, fill=GOLD, stroke="#000", stroke_width=0.5) for x in lefts]
    return svg.group(*parts, svg.text(0, 0, tag, size=size, anchor="middle", bold=True, fill=CARD))
