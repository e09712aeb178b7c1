"""Finding pieces. Most steps leave the plants alone, so their indexes are kept."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import TypeAlias, TypeVar

from tabletop_engines.authoring import latest

from .components import Island
from .hexes import Hex
from .plants import Colour, PlantKind
from .state import MOST_PLAYERS, Plant, Waste

T = TypeVar("T")

Grid: TypeAlias = tuple[tuple[T, ...], ...]
"""Something for each hex of the map, by row and then by column."""

_ROWS_KEPT = 256


@latest
def plants_by_hex(plants: tuple[Plant, ...]) -> Mapping[Hex, Plant]:
    return {hex: plant for plant in plants for hex in plant.hexes}


@latest
def holdings(plants: tuple[Plant, ...]) -> Sequence[Mapping[PlantKind, list[Hex]]]:
    """Return each seat's plants by kind, each known by its first hex."""
    owned: list[dict[PlantKind, list[Hex]]] = [{} for _ in range(MOST_PLAYERS)]
    for plant in plants:
        owned[plant.owner].setdefault(plant.kind, []).append(plant.hexes[0])
    return owned


def grid(island: Island, entries: Iterable[tuple[Hex, int]] = ()) -> Grid[int]:
    cells = [[0] * len(row.terrains) for row in island.map]
    for (row, column), number in entries:
        cells[row][column] = number
    return tuple(map(tuple, cells))


def at(cells: Grid[T], hex: Hex) -> T:
    return cells[hex[0]][hex[1]]


def put_at(cells: Grid[T], hex: Hex, item: T) -> Grid[T]:
    rows, row = list(cells), list(cells[hex[0]])
    row[hex[1]] = item
    rows[hex[0]] = tuple(row)
    return tuple(rows)


def colour_of(pile: int) -> Colour:
    return Colour.BLACK if pile > 0 else Colour.WHITE


@latest
def piles(waste: Grid[int]) -> tuple[Waste, ...]:
    return tuple(chain.from_iterable(map(_piles_in_row, count(), waste)))


@lru_cache(_ROWS_KEPT)
def _piles_in_row(row: int, cells: tuple[int, ...]) -> list[Waste]:
    return [
        Waste((row, column), colour_of(pile), abs(pile))
        for column, pile in enumerate(cells)
        if pile
    ]


@latest
def waste_by_hex(waste: tuple[Waste, ...]) -> Mapping[Hex, Waste]:
    return {pile.hex: pile for pile in waste}
