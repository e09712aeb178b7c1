"""Paint and symbols. Each thing has its own shape, so that no meaning rests on colour."""

from functools import lru_cache

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import CARD, FADED, INK, SEAT_COLOURS, Svg

from .._model.cards import Company, Resource

# Paint is the same in every theme, and so is the ink on it.
DARK_INK, SOFT_INK, WHITE = "#26221c", "#564f43", "#ffffff"
COMPANY_PAINT = {Company.RED: "#c43a32", Company.ORANGE: "#b35f00", Company.BLUE: "#2a6fbd"}
NOTE_PAINT = {1: "#f8ebdf", 3: "#d9e5f0", 5: "#fbe7a3"}
EARTH, DEEP_EARTH, DRILLED = "#e6cfa3", "#d0ad78", "#f7f0df"
SAND, PARCHMENT = "#efe0bd", "#fbf5e4"
PERMANENT_PAINT, DANGER_PAINT, GMI_PAINT = "#e4ddf4", "#f2c9bd", "#3f6b4f"

_SHAPES = {
    Company.RED: ("M0-7 7 6H-7Z", COMPANY_PAINT[Company.RED]),
    Company.ORANGE: ("M0-7.5 7.5 0 0 7.5-7.5 0Z", COMPANY_PAINT[Company.ORANGE]),
    Company.BLUE: ("M-6-6H6V6H-6Z", COMPANY_PAINT[Company.BLUE]),
    Resource.BRINE: ("M0-8C3-3 6 0 6 3A6 5 0 0 1-6 3C-6 0-3-3 0-8Z", "#2fa7b6"),
    Resource.ENERGY: ("M3-9-6 2H-1L-3 9 6-2H1Z", "#f0b400"),
    Resource.LITHIUM: ("M0-8 7-4V4L0 8-7 4V-4ZM-7-4 0 0M7-4 0 0M0 0V8", "#c9b8e6"),
    "rock": ("M-7 5-5-2 0-6 5-3 7 5Z", "#8a847b"),
    "drill": ("M-2-8H2V-2H6L0 8-6-2H-2Z", "#e0561c"),
    "plant": ("M-8 7V-2L-3 1V-2L2 1V-8H7V7Z", "#9fb0bd"),
    "warehouse": ("M-7 6V-2L0-7 7-2V6ZM-2 6V1H2V6", "#cdbf9f"),
    "step": ("M-7 6V2H-2V-2H3V-6H7V6Z", "#7fb069"),
}
_ENGINEER = "M-6 8V3Q-6-1-2-1A4 4 0 1 1 2-1Q6-1 6 3V8Z"
_SYMBOLS_KEPT = 1024


@lru_cache(_SYMBOLS_KEPT)
def symbol(name: str, x: float, y: float) -> Svg:
    """Return a company's, a resource's or a piece's symbol, about 16 units across."""
    outline, paint = _SHAPES[name]
    shape = svg.path(
        outline, fill=paint, stroke=DARK_INK, stroke_width=0.7, stroke_linejoin="round"
    )
    return svg.group(shape, at=(x, y))


@lru_cache(_SYMBOLS_KEPT)
def engineer(x: float, y: float, seat: int | None) -> Svg:
    """Return a seat's engineer; with no seat, an outline."""
    fill, stroke = (CARD, FADED) if seat is None else (SEAT_COLOURS[seat], DARK_INK)
    return svg.group(svg.path(_ENGINEER, fill=fill, stroke=stroke, stroke_width=0.9), at=(x, y))


@lru_cache(_SYMBOLS_KEPT)
def star(x: float, y: float) -> Svg:
    return svg.star(x, y, 6.5, fill=FADED)


def bar(x: float, top: float, height: float) -> Svg:
    """Return the heavy line on a track past which something changes."""
    return svg.rect(x - 1.5, top - 2, 3, height + 4, fill=INK)


@lru_cache(_SYMBOLS_KEPT)
def counted(name: str, count: int | str, x: float, y: float, ink: str = INK) -> Svg:
    """Return a symbol at `x`, and a figure after it."""
    return svg.group(symbol(name, x, y), svg.text(x + 10, y, count, size=13, bold=True, fill=ink))
