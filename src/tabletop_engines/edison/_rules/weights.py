"""The advanced rules' split of ten points (ED-32, ED-53)."""

from functools import cache
from itertools import product

from .._model.cards import VEHICLES, WEIGHT_POINTS, Vehicle, Weights


def favours(weights: Weights, favourite: Vehicle) -> bool:
    most = weights.of(favourite)
    return all(weights.of(vehicle) < most for vehicle in VEHICLES if vehicle is not favourite)


@cache
def splits(favourite: Vehicle) -> tuple[Weights, ...]:
    """Return every split that a favourite allows, the boldest first."""
    shares = product(range(WEIGHT_POINTS, -1, -1), repeat=len(VEHICLES))
    every = (Weights(*share) for share in shares if sum(share) == WEIGHT_POINTS)
    allowed = (weights for weights in every if favours(weights, favourite))
    return tuple(sorted(allowed, key=lambda weights: -weights.of(favourite)))
