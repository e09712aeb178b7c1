"""Our own drawings of the pieces, each about its origin."""

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import CARD, SEAT_COLOURS, Svg

from .._model.plants import Colour, Fuel, PlantKind
from .pieces import badge

# The island and its pieces look the same in every theme, but for the seats' colours.
INK, CHALK, HALO = "#26221c", "#fffdf6", "#ffd21f"
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def shape(outline: str, fill: str, edge: str | None = None, width: float | None = None) -> Svg:
    join = "round" if edge else None
    return svg.path(outline, fill=fill, stroke=edge, stroke_width=width, stroke_linejoin=join)


def stroke(outline: str, colour: str, width: float = 1.8) -> Svg:
    return svg.path(outline, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")


# Each kind of plant has a colour and a skyline of its own.
_BUILDINGS = {
    PlantKind.COAL: [
        shape("M-12 9v-10l6 3v-3l6 3v-3l5 2v-12h6v20z", "#3a3530"),
        stroke("M-8 5h1m4 0h1m4 0h1", HALO, 2),
        stroke("M4-12q-3-2-5 0t-5 0", "#8b867e", 2.4),
    ],
    PlantKind.OIL: [
        shape("M-9-8q9-5 18 0v17q-9 4-18 0z", "#c0392b", INK),
        stroke("M-9-7q9 3 18 0", INK, 1),
        shape("M0-3q4 5 4 7a4 4 0 0 1-8 0q0-2 4-7z", CHALK),
    ],
    PlantKind.NUCLEAR: [
        shape("M-10 11q6-11 4-21h12q-2 10 4 21z", "#f7df3e", INK),
        shape("M0 3l-2.5-5l-3 5zl2.5-5l3 5zl-3 5h6z", INK),
    ],
    PlantKind.SOLAR: [
        svg.circle(6, -7, 5, fill="#f5a800"),
        shape("M-8-3h19l-4 12h-19z", "#274b9f", INK),
        stroke("M-10 3h19M-2-3l-4 12M4-3l-4 12", "#bcd6ff", 1),
    ],
    PlantKind.WIND: [
        stroke("M0-2v15", "#5d666e", 2.4),
        shape("M0-2l-3-5l3-7l2 7zl6 0l5 6l-8-2zl-3 5l-8 1l5-5z", "#1c9c9c", "#0f5f5f"),
    ],
    PlantKind.HYDRO: [
        shape("M-12-6q3-3 6 0t6 0v15h-12z", "#3b8fd4"),
        shape("M-1 9v-19h4l6 19z", "#8b867e", INK),
        stroke("M5-3q7 1 7 11", "#3b8fd4", 2.4),
    ],
    PlantKind.FUSION: [
        *(
            svg.tag("ellipse", rx=13, ry=5, fill="none", stroke="#6a3d9a", transform=f"rotate({a})")
            for a in (0, 60, 120)
        ),
        svg.circle(0, 0, 4, fill="#f5a800"),
    ],
}


def emblem(kind: PlantKind) -> Svg:
    return svg.group(svg.circle(0, 0, 16, fill=CHALK), *_BUILDINGS[kind])


def plant(kind: PlantKind, owner: int) -> Svg:
    """Return a token rimmed in its owner's colour, with the number for those who see none."""
    return svg.group(
        svg.circle(1, 2.5, 21, fill=INK, fill_opacity=0.35),
        svg.circle(0, 0, 21, fill=SEAT_COLOURS[owner]),
        emblem(kind),
        svg.circle(-17, -13, 8, fill=SEAT_COLOURS[owner]),
        svg.text(-17, -13, owner + 1, size=12, anchor="middle", bold=True, fill=CARD),
    )


def pastille(x: float, y: float, colour: Colour, radius: float = 6) -> Svg:
    fill = INK if colour is Colour.BLACK else "#fff"
    return svg.circle(x, y, radius, fill=fill, stroke=INK, stroke_width=1.2)


def mine(fuel: Fuel) -> Svg:
    """Return a coal wagon, a derrick or a crystal of ore, on a signboard."""
    board = svg.rect(-13, -13, 26, 26, rx=4, fill="#f1e2bd", stroke="#6b4f2a")
    if fuel is Fuel.COAL:
        wagon = shape("M-10-1h20l-3 8h-14z", "#8a5a2b"), stroke("M-4 9h0m8 0h0", INK, 4)
        return svg.group(board, shape("M-8-1l3-6l3 1l3-3l7 8z", INK), *wagon)
    if fuel is Fuel.OIL:
        derrick = stroke("M-7 10l5-15h4l5 15l-11-7h8l-11 7", INK, 1.4)
        return svg.group(board, derrick, stroke("M-6-8q4-5 6 2q2-7 6-2", "#c0392b", 2))
    letter = svg.text(0, 1, "U", size=12, anchor="middle", bold=True, fill="#fff")
    return svg.group(board, shape("M0-11l10 7l-3 14h-14l-3-14z", "#2266b0"), letter)


def pawn(seat: int, slot: int, *, ready: bool = False) -> Svg:
    """Return a prospector in a hard hat; a `ready` one, with actions left, wears a halo."""
    halo = [svg.circle(0, 0, 14, fill=HALO, stroke=INK)] if ready else []
    return svg.group(
        *halo,
        svg.circle(0, 0, 11, fill=SEAT_COLOURS[seat], stroke="#fff", stroke_width=1.5),
        shape("M-11-6v-2h3a8 7.5 0 0 1 16 0h3v2z", "#fff", INK),
        svg.text(0, 1, badge(seat, slot), size=12, anchor="middle", bold=True, fill=CARD),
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
