"""How far an orbit runs across the cards."""

from .._model.cards import COLUMN, EARTH, POSITIONS
from .._model.sky import Sky
from .._model.state import Vehicle

EARTH_COLUMN = COLUMN[EARTH]
_LAST_COLUMN = len(POSITIONS) - 1


def reach(sky: Sky, column: int, lane: int) -> tuple[int, int]:
    """PR-27: the first and last cards of an orbit. Two link if both facing edges are reached."""
    first = last = column
    while first > 0 and lane in sky[first].left and lane in sky[first - 1].right:
        first -= 1
    while last < _LAST_COLUMN and lane in sky[last].right and lane in sky[last + 1].left:
        last += 1
    return first, last


def reaches_earth(sky: Sky, vehicle: Vehicle) -> bool:
    """PR-39: Earth's segment is enough, with a rendezvous or without."""
    first, last = reach(sky, COLUMN[vehicle.position], vehicle.lane)
    return first <= EARTH_COLUMN <= last


def on_rendezvous(sky: Sky, vehicle: Vehicle) -> bool:
    """PR-26."""
    return vehicle.lane in sky[COLUMN[vehicle.position]].rendezvous


def connected_lanes(sky: Sky) -> list[frozenset[int]]:
    """Return the lanes that reach Earth from each position."""
    lanes = [sky[EARTH_COLUMN].present] * len(sky)
    for column in range(EARTH_COLUMN + 1, len(sky)):
        lanes[column] = lanes[column - 1] & sky[column - 1].right & sky[column].left
    for column in reversed(range(EARTH_COLUMN)):
        lanes[column] = lanes[column + 1] & sky[column + 1].left & sky[column].right
    return lanes
