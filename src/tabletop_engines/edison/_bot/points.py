"""What the vehicles have earned, and stand to earn. A state and a view tell it alike."""

from collections.abc import Mapping
from math import fsum
from typing import TypeAlias

from .._model.cards import Vehicle, Weights
from .._model.state import Layout, State
from .._model.view import View
from .._rules.scoring import worth

ByVehicle: TypeAlias = Mapping[Vehicle, float]


def manhole(layout: Layout, space: int | None) -> int:
    """Return what a vehicle would be worth on arriving at a space."""
    token = None if space is None else layout[space]
    return (token and token.value) or 0


def scoring_gain(table: State | View, stakes: ByVehicle) -> float:
    """Return what a scoring would gain a seat now."""
    return fsum([stakes[racer.vehicle] * worth(table.layout, racer) for racer in table.racers])


def expected_scores(table: State | View, share: float) -> ByVehicle:
    """Return each vehicle's score, with a share of the manhole that it stands on."""
    return {each.vehicle: each.score + share * worth(table.layout, each) for each in table.racers}


def total(weights: Weights, scores: ByVehicle) -> float:
    return fsum([weights.of(vehicle) * score for vehicle, score in scores.items()])
