"""Our own drawings of the ground and the pieces, each about its origin."""

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import CARD, SEAT_COLOURS, Svg

from .._model.cards import Marker
from .._model.hexes import Terrain
from .._model.plants import Colour, Fuel, PlantKind
from .pieces import badge

# The island and its pieces look the same in every theme, but for the seats' colours.
INK, CHALK, HALO = "#26221c", "#fffdf6", "#ffd21f"
SEA, RIVER, DANGER = "#1f4468", "#3b86c4", "#8a1c1c"
GROUND = {
    Terrain.PLAIN: "#cfe5a9",
    Terrain.COAST: "#f6cfd0",
    Terrain.PENINSULA: "#f6cfd0",
    Terrain.DESERT: "#f6e391",
    Terrain.RIVER: "#a6d8d4",
    Terrain.MOUNTAIN: "#bdbab4",
    Terrain.HOLE_2: DANGER,
    Terrain.HOLE_4: DANGER,
    Terrain.HOLE_6: DANGER,
}
MARKER_PAINT = dict(
    zip(Marker, ("#26221c", "#c0392b", "#2266b0", "#f2c14e", "#f0a3b8", "#aab0b5"), strict=True)
)

# Each terrain has a mark as well as a colour.
_MARKS = {
    Terrain.COAST: ("M-13-1q3-5 6.5 0t6.5 0t6.5 0t6.5 0m-19 7q3-5 6.5 0t6.5 0", "#c98b92"),
    Terrain.PENINSULA: ("M-4 10v-20l14 5l-14 5", "#a13a4a"),
    Terrain.DESERT: ("M0 10v-19m0 12h-6v-7m6 4h6v-7", "#b99a2c"),
    Terrain.MOUNTAIN: ("M-15 8l10-16l7 11l4-6l9 11", "#85817a"),
}
_PLANTS = {
    PlantKind.COAL: "M-10 8v-9l5 3v-3l5 3v-3l4 2v-10h5v17z",
    PlantKind.OIL: "M0-10q7 9 7 12a7 7 0 0 1-14 0q0-3 7-12z",
    PlantKind.NUCLEAR: "M-8 9q5-9 3-18h10q-2 9 3 18z",
    PlantKind.SOLAR: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M0-10v3m0 14v3M-10 0h3m14 0h3"
    "M-7-7l2 2m10 10l2 2M7-7l-2 2m-10 10l-2 2",
    PlantKind.WIND: "M0-2v12M0-2l-1-9h2zl8 4l-1 1zl-8 4l1 1z",
    PlantKind.HYDRO: "M2 8v-17h3l5 17zM-10-5q2-3 4.5 0t4.5 0m-9 6q2-3 4.5 0t4.5 0"
    "m-9 6q2-3 4.5 0t4.5 0",
    PlantKind.FUSION: "M0-11l3 8l8 3l-8 3l-3 8l-3-8l-8-3l8-3z",
}
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def mark(terrain: Terrain) -> list[Svg]:
    if terrain not in _MARKS:
        return []
    outline, colour = _MARKS[terrain]
    return [svg.path(outline, fill="none", stroke=colour, stroke_width=1.8, stroke_linecap="round")]


def emblem(kind: PlantKind, colour: str) -> Svg:
    style = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return svg.path(_PLANTS[kind], fill=colour, stroke=colour, stroke_width=1.4, **style)


def plant(kind: PlantKind, owner: int) -> Svg:
    return svg.group(
        svg.rect(-19, -13, 38, 26, rx=5, fill=SEAT_COLOURS[owner], stroke=CHALK),
        svg.group(emblem(kind, CARD), at=(-5, 0)),
        svg.text(12.5, 4, owner + 1, size=12, anchor="middle", bold=True, fill=CARD),
    )


def pastille(x: float, y: float, colour: Colour, radius: float = 6) -> Svg:
    fill, stroke = (INK, "#fff") if colour is Colour.BLACK else ("#fff", INK)
    return svg.circle(x, y, radius, fill=fill, stroke=stroke, stroke_width=1.2)


def mine(fuel: Fuel) -> Svg:
    if fuel is Fuel.COAL:
        return svg.path("M-11 1h10v7h-10zM1 1h10v7h-10zM-5-8h10v7h-10z", fill=INK)
    if fuel is Fuel.OIL:
        return svg.path("M-10 9l6-18h8l6 18z", fill="#2266b0", stroke=CHALK)
    letter = svg.text(0, 0, "U", size=14, anchor="middle", bold=True, fill="#fff")
    return svg.group(svg.circle(0, 0, 10, fill="#2266b0", stroke=CHALK), letter)


def pawn(seat: int, slot: int, *, ready: bool = False) -> Svg:
    """Return a prospector; a `ready` one, with actions left, wears a halo."""
    halo = [svg.circle(0, 0, 14, fill=HALO, stroke=INK)] if ready else []
    return svg.group(
        *halo,
        svg.circle(0, 0, 11, fill=SEAT_COLOURS[seat], stroke="#fff", stroke_width=1.5),
        svg.text(0, 0, badge(seat, slot), size=12, anchor="middle", bold=True, fill=CARD),
    )


def terrorist(count: int) -> Svg:
    """Return a bomb, with a number if it stands for several."""
    label = count if count > 1 else "!"
    return svg.group(
        svg.path("M6-8q3-7 8-5", fill="none", stroke=INK, stroke_width=2),
        svg.circle(14, -13, 3, fill="#ff8c1a"),
        svg.circle(0, 0, 11, fill=INK, stroke="#ff5a3c", stroke_width=2),
        svg.text(0, 0, label, size=14, anchor="middle", bold=True, fill="#fff"),
    )


def die(face: int | None) -> Svg:
    pips = (svg.circle(11 * x, 11 * y, 4, fill=INK) for x, y in _PIPS.get(face or 0, ()))
    return svg.group(svg.rect(-21, -21, 42, 42, rx=7, fill="#fff", stroke=INK), *pips)
