"""What follows from the map: neighbours, zones and the order of rivers."""

from collections.abc import Callable, Iterable
from functools import cached_property

from tabletop_engines.authoring import per_set

from .components import Components, Island
from .hexes import CORNERS, DIRECTIONS, HOLES, Hex, Terrain, around, triangle
from .plants import FUELS

# Waste may leave its plain for an adjacent zone of these (CA-24).
_OPEN_TO_WASTE = (Terrain.MOUNTAIN, Terrain.DESERT, Terrain.RIVER, Terrain.COAST)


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
        # Every table shares one tuple for each hex, since a dict finds an identical key sooner.
        own = {hex: hex for hex in self.terrain}
        self._rings = {hex: tuple(map(own.get, around(hex))) for hex in own}
        self.neighbours = {
            hex: tuple(sorted(filter(None, ring))) for hex, ring in self._rings.items()
        }
        self.mines = {hex: fuel for fuel in FUELS for hex in island.mines.of(fuel)}
        self.holes = {terrain: hex for hex, terrain in self.terrain.items() if terrain in HOLES}

    @cached_property
    def downwind(self) -> dict[Hex, tuple[Hex | None, ...]]:
        """CA-6: the next hex in the direction of each face of the die; `None` for deep water."""
        sides = [DIRECTIONS.index(direction) for direction in self._island.weathercock]
        return {hex: tuple(ring[side] for side in sides) for hex, ring in self._rings.items()}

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

    @cached_property
    def in_reach(self) -> dict[Hex, frozenset[Hex]]:
        """The same hexes, for asking about one."""
        as_set = {hexes: frozenset(hexes) for hexes in set(self.reach.values())}
        return {hex: as_set[hexes] for hex, hexes in self.reach.items()}

    @cached_property
    def ground(self) -> dict[Hex, list[tuple[Hex, int, int]]]:
        """The same hexes, each with its row and column, for going through a grid."""
        spelt_out = {hexes: [(hex, *hex) for hex in hexes] for hexes in set(self.reach.values())}
        return {hex: spelt_out[hexes] for hex, hexes in self.reach.items()}

    def _reach_of(self, plain: frozenset[Hex]) -> tuple[Hex, ...]:
        border = {other for hex in plain for other in self.neighbours[hex]}
        adjacent = {self.zones[hex] for hex in border if self.terrain[hex] in _OPEN_TO_WASTE}
        return tuple(sorted(plain.union(*adjacent)))

    @cached_property
    def fusion_sites(self) -> dict[Hex, dict[int, tuple[Hex, ...]]]:
        """CA-48: for each plain, by corner, the three hexes whose ground suits a fusion plant."""
        plains = {hex for hex in self.reach if hex not in self.mines}
        return {
            hex: {c: site for c in range(CORNERS) if plains.issuperset(site := triangle(hex, c))}
            for hex in sorted(plains)
        }

    @cached_property
    def exits(self) -> dict[tuple[Hex, ...], tuple[Hex, ...]]:
        """CA-21: the land around each place where a plant could stand, by its hexes."""
        found: dict[tuple[Hex, ...], tuple[Hex, ...]] = {
            (hex,): ring for hex, ring in self.neighbours.items()
        }
        for corners in self.fusion_sites.values():
            for site in corners.values():
                border = {each for hex in site for each in self.neighbours[hex]}
                found[site] = tuple(sorted(border.difference(site)))
        return found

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
