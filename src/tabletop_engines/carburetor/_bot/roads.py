"""How far a prospector must walk, round the bays."""

from collections.abc import Iterable

from tabletop_engines.authoring import per_set

from .._model.components import Components
from .._model.geography import Geography, geography
from .._model.hexes import Hex

NEVER = 1000  # More steps than any map has hexes.


class Roads(dict[Hex, dict[Hex, int]]):
    """From a hex, the steps to each that can be reached, the nearest first."""

    def __init__(self, land: Geography) -> None:
        self._neighbours = land.neighbours

    def __missing__(self, origin: Hex) -> dict[Hex, int]:
        steps, frontier = {origin: 0}, [origin]
        for hex in frontier:
            for other in self._neighbours[hex]:
                if other not in steps:
                    steps[other] = steps[hex] + 1
                    frontier.append(other)
        self[origin] = steps
        return steps

    def steps(self, origin: Hex, goals: Iterable[Hex]) -> int:
        """Count the steps to the nearest of some hexes."""
        road = self[origin]
        return min([road.get(hex, NEVER) for hex in goals], default=NEVER)


@per_set
def roads(components: Components) -> Roads:
    return Roads(geography(components))
