"""What follows from the map: neighbours, zones and the order of rivers."""

from collections.abc import Callable, Iterable
from functools import cached_property

from ..._core.memo import per_set
from .components import Components, Island
from .hexes import HOLES, Hex, Terrain, around
from .plants import FUELS

_OPEN_TO_WASTE = (Terrain.MOUNTAIN, Terrain.DESERT, Terrain.RIVER, Terrain.COAST)  # CA-24


class Geography:
    """One island's tables. Their keys are land hexes, by row and then by column."""

    def __init__(self, island: Island) -> None:
        self._island = island
        self.terrain: dict[Hex, Terrain] = {
            (row, column): terrain
            for row, line in enumerate(island.map)
            for column, terrain in enumerate(line.terrains)
            if terrain is not Terrain.WATER
        }
        self.neighbours = {
            hex: tuple(sorted(other for other in around(hex) if other in self.terrain))
            for hex in self.terrain
        }
        self.mines = {hex: fuel for fuel in FUELS for hex in island.mines.of(fuel)}
        self.holes = {terrain: hex for hex, terrain in self.terrain.items() if terrain in HOLES}

    @cached_property
    def zones(self) -> dict[Hex, frozenset[Hex]]:
        """CA-49: the connected group of one terrain that each hex belongs to."""

        def alike(hex: Hex) -> list[Hex]:
            return [
                each for each in self.neighbours[hex] if self.terrain[each] is self.terrain[hex]
            ]

        zones: dict[Hex, frozenset[Hex]] = {}
        for hex in self.terrain:
            if hex not in zones:
                zone = _spread([hex], alike)
                zones |= dict.fromkeys(zone, zone)
        return zones

    @cached_property
    def reach(self) -> dict[Hex, tuple[Hex, ...]]:
        """CA-24: where the waste of a plant on each plain may go."""
        plains = [hex for hex, terrain in self.terrain.items() if terrain is Terrain.PLAIN]
        by_zone = {zone: self._reach_of(zone) for zone in {self.zones[hex] for hex in plains}}
        return {hex: by_zone[self.zones[hex]] for hex in plains}

    def _reach_of(self, plain: frozenset[Hex]) -> tuple[Hex, ...]:
        border = {other for hex in plain for other in self.neighbours[hex]}
        adjacent = {self.zones[hex] for hex in border if self.terrain[hex] in _OPEN_TO_WASTE}
        return tuple(sorted(plain.union(*adjacent)))

    @cached_property
    def upstream(self) -> dict[Hex, frozenset[Hex]]:
        """CA-47: the hexes whose water reaches each river hex, tributaries included."""
        feeders: dict[Hex, set[Hex]] = {}
        for river in self._island.rivers:
            for index, hex in enumerate(river):
                feeders.setdefault(hex, set()).update(river[:index][-1:])
        return {hex: _spread(above, feeders.__getitem__) for hex, above in feeders.items()}


def _spread(start: Iterable[Hex], onward: Callable[[Hex], Iterable[Hex]]) -> frozenset[Hex]:
    found = set(start)
    frontier = list(found)
    while frontier:
        new = set(onward(frontier.pop())) - found
        found |= new
        frontier += new
    return frozenset(found)


@per_set
def geography(components: Components) -> Geography:
    return Geography(components.island)
