"""Finding pieces by hex. Most steps leave plants and waste alone, so their indexes are kept."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TypeVar

from .hexes import Hex
from .state import Plant, Waste

K = TypeVar("K")
T = TypeVar("T")


def latest(work_out: Callable[[K], T]) -> Callable[[K], T]:
    """Keep the answer for the last immutable object asked about, without hashing it."""
    last: tuple[K, T] | None = None

    @wraps(work_out)
    def look_up(key: K) -> T:
        nonlocal last
        found = last  # Read once: another thread may replace it.
        if found is None or found[0] is not key:
            found = last = key, work_out(key)
        return found[1]

    return look_up


@latest
def plants_by_hex(plants: tuple[Plant, ...]) -> Mapping[Hex, Plant]:
    return {hex: plant for plant in plants for hex in plant.hexes}


@latest
def waste_by_hex(waste: tuple[Waste, ...]) -> Mapping[Hex, Waste]:
    return {pile.hex: pile for pile in waste}
