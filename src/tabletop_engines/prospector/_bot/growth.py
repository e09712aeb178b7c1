"""How far a fleet can still grow, at one build or merger a turn."""

from functools import cache
from itertools import combinations
from typing import TypeAlias

from .._model.state import FACTORY, SHIP

Levels: TypeAlias = tuple[int, ...]
"""The levels of some vehicles, in rising order, with every factory at 3."""


@cache
def growth(fleet: Levels, gathered: Levels, pieces: int, turns: int) -> int:
    """Return the most yields that ships still to be built could take.

    In the first turn only the `gathered` vehicles can merge. After it, any are taken to.
    """
    if turns <= 0:
        return 0

    def later(levels: list[int]) -> int:
        return growth(in_order := tuple(sorted(levels)), in_order, pieces, turns - 1)

    best = later([*fleet])
    if len(fleet) < pieces:
        best = max(best, turns + later([*fleet, SHIP]))
    for parts in {*combinations(gathered, 2), *combinations(gathered, 3)}:
        if sum(parts) <= FACTORY:
            rest = list(fleet)
            for part in parts:
                rest.remove(part)
            best = max(best, later([*rest, sum(parts)]))
    return best
