"""Finding pieces. Most steps leave the plants alone, so their indexes are kept."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import TypeAlias, TypeVar

from ..._core.memo import latest
from ..._core.tuples import put
from .components import Island
from .hexes import Hex
from .plants import PlantKind
from .state import Plant, Waste

T = TypeVar("T")

Grid: TypeAlias = tuple[tuple[T, ...], ...]
"""Something for each hex of the map, by row and then by column."""


@latest
def plants_by_hex(plants: tuple[Plant, ...]) -> Mapping[Hex, Plant]:
    return {hex: plant for plant in plants for hex in plant.hexes}


@latest
def holdings(plants: tuple[Plant, ...]) -> Mapping[int, Mapping[PlantKind, list[Hex]]]:
    """Return each owner's plants by kind, each known by its first hex."""
    owned: dict[int, dict[PlantKind, list[Hex]]] = {}
    for plant in plants:
        owned.setdefault(plant.owner, {}).setdefault(plant.kind, []).append(plant.hexes[0])
    return owned


def grid(island: Island, blank: T, entries: Iterable[tuple[Hex, T]] = ()) -> Grid[T]:
    cells = ((blank,) * len(island.map[0].terrains),) * len(island.map)
    for hex, item in entries:
        cells = put_at(cells, hex, item)
    return cells


def at(cells: Grid[T], hex: Hex) -> T:
    return cells[hex[0]][hex[1]]


def put_at(cells: Grid[T], hex: Hex, item: T) -> Grid[T]:
    row, column = hex
    return put(cells, row, put(cells[row], column, item))


@latest
def piles(waste: Grid[Waste | None]) -> tuple[Waste, ...]:
    return tuple(filter(None, chain.from_iterable(waste)))


@latest
def waste_by_hex(waste: tuple[Waste, ...]) -> Mapping[Hex, Waste]:
    return {pile.hex: pile for pile in waste}
