"""Our own drawings of the ground, each about the middle of its hex."""

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import Svg

from .._model.hexes import HOLES, SIGNS, Terrain
from .art import CHALK, INK, shape, stroke

SEA, SHALLOWS, SURF, RIVER = "#1f4468", "#2f6690", "#8fc3dc", "#3b8fd4"
GROUND = {
    Terrain.PLAIN: "#b9d98b",
    Terrain.COAST: "#f4d3c4",
    Terrain.PENINSULA: "#f4d3c4",
    Terrain.DESERT: "#f2d577",
    Terrain.RIVER: "#93cdb0",
    Terrain.MOUNTAIN: "#b3aea4",
    **dict.fromkeys(HOLES, "#8a1c1c"),
}

_SCENES = {
    Terrain.PLAIN: [stroke("M-14-5l-2-5m4 5v-7m2 7l2-5M8 12l-2-5m4 5v-7m2 7l2-5", "#8db45e", 1.3)],
    Terrain.COAST: [
        stroke("M-16 8q4-5 8 0t8 0t8 0t8 0m-26 7q4-5 8 0t8 0", "#6fa9c9"),
        shape("M0-4l-8-7q8-10 16 0z", "#fff3ea", "#c98b82"),
        stroke("M0-4l-3-10m3 10l3-10", "#c98b82", 1),
    ],
    Terrain.PENINSULA: [
        shape("M-15 15q12-14 28 0z", "#d9ab98"),
        stroke("M-3 9v-26", INK),
        shape("M-2-17l18 6l-18 6z", "#c8323f"),
    ],
    Terrain.DESERT: [
        shape("M-23 12q12-13 24-2q10-7 21 2q-22 8-45 0z", "#e0b94f"),
        stroke("M4 7v-21m0 14h-7v-8m7 4h7v-7", "#5f8f45", 3.4),
    ],
    Terrain.MOUNTAIN: [
        shape("M0 13l12-21l11 21z", "#7f7a72"),
        shape("M-22 13l17-32l18 32z", "#959087"),
        shape("M-5-19l18 32h-14l-5-14z", "#6c675f"),
        shape("M-5-19l6 11l-4-2l-3 4l-2-4l-3 1z", CHALK),
    ],
}


def scene(terrain: Terrain) -> list[Svg]:
    """Return what tells a terrain apart besides its colour. A river's course is drawn apart."""
    if terrain in HOLES:
        return [
            shape("M-22 14l5-19l9-11h15l10 12l5 18z", "#5c1414"),
            shape("M-13 14v-11a13 13 0 0 1 26 0v11z", "#1c0808"),
            svg.text(0, 4, SIGNS[terrain], size=18, anchor="middle", bold=True, fill="#ffc9b8"),
        ]
    return _SCENES.get(terrain, [])
