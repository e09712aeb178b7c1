"""The grid: hexes stand on a corner, and odd rows sit half a hex to the right."""

from enum import StrEnum
from math import sqrt
from typing import Annotated, TypeAlias

from tabletop_engines.authoring import Range

LONGEST_SIDE = 30
CORNERS = 6

_Coordinate: TypeAlias = Annotated[int, Range(0, LONGEST_SIDE - 1)]

Hex: TypeAlias = tuple[_Coordinate, _Coordinate]
"""A place on the map, as `(row, column)` from the top left. Odd rows sit half a hex right."""

Corner: TypeAlias = Annotated[int, Range(0, CORNERS - 1)]


class Terrain(StrEnum):
    """What a hex is made of. A peninsula is a coast with more wind; holes breed terrorists."""

    WATER = "water"
    PLAIN = "plain"
    COAST = "coast"
    PENINSULA = "peninsula"
    DESERT = "desert"
    RIVER = "river"
    MOUNTAIN = "mountain"
    HOLE_2 = "hole_2"
    HOLE_4 = "hole_4"
    HOLE_6 = "hole_6"


SIGNS = dict(zip(Terrain, "~.cpdr^246", strict=True))
HOLES = (Terrain.HOLE_2, Terrain.HOLE_4, Terrain.HOLE_6)


class Direction(StrEnum):
    """A hex's six sides, clockwise. North is the top of the map."""

    NORTH_EAST = "north_east"
    EAST = "east"
    SOUTH_EAST = "south_east"
    SOUTH_WEST = "south_west"
    WEST = "west"
    NORTH_WEST = "north_west"


DIRECTIONS = tuple(Direction)


def around(hex: Hex) -> tuple[Hex, ...]:
    """Return the six places that touch a hex, in the order of `Direction`, on the map or off."""
    row, column = hex
    right = column + row % 2
    return (
        (row - 1, right),
        (row, column + 1),
        (row + 1, right),
        (row + 1, right - 1),
        (row, column - 1),
        (row - 1, right - 1),
    )


def triangle(hex: Hex, corner: int) -> tuple[Hex, ...]:
    """Return the three places that meet at a hex's corner: 0 is its top, and so on clockwise."""
    ring = around(hex)
    return tuple(sorted((hex, ring[corner - 1], ring[corner])))


def centre(hex: Hex, side: float) -> tuple[float, float]:
    """Return a hex's middle, right and down from that of `(0, 0)`."""
    row, column = hex
    return side * sqrt(3) * (column + row % 2 / 2), side * 1.5 * row


def outline(hex: Hex, side: float) -> tuple[tuple[float, float], ...]:
    """Return a hex's corners, clockwise from the top."""
    (x, y), across, down = centre(hex, side), side * sqrt(3) / 2, side / 2
    steps = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)
    return tuple((x + right * across, y + low * down) for right, low in steps)


def distance(start: Hex, end: Hex) -> int:
    """Count the steps between two hexes as the crow flies."""
    rows = end[0] - start[0]
    slant = end[1] - end[0] // 2 - start[1] + start[0] // 2
    return (abs(rows) + abs(slant) + abs(rows + slant)) // 2
