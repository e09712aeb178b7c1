"""Nobody owns a vehicle. A seat's stake in one is what a point for it gains on the table."""

from statistics import fmean

from .._model.cards import VEHICLES, Vehicle, Weights
from .._model.view import View
from .._rules.scoring import has_zeppelin_bonus

_ZEPPELIN_STAKE = 0.3  # Where only the bonus makes it count.


def stakes(view: View) -> dict[Vehicle, float]:
    """Return the viewer's stakes, if its rivals between them back every vehicle alike."""
    own = view.seats[view.seat or 0]
    if own.weights is None:
        return dict.fromkeys(VEHICLES, 0)
    if not has_zeppelin_bonus(view.players, advanced=view.advanced):
        return _above_average(own.weights, VEHICLES)
    eligible = fmean([not seat.called_scoring for seat in view.seats])
    bonus = _ZEPPELIN_STAKE * ((not own.called_scoring) - eligible)
    return {Vehicle.ZEPPELIN: bonus, **_above_average(own.weights, VEHICLES[1:])}


def _above_average(weights: Weights, vehicles: tuple[Vehicle, ...]) -> dict[Vehicle, float]:
    average = sum(map(weights.of, vehicles)) / len(vehicles)
    return {vehicle: weights.of(vehicle) - average for vehicle in vehicles}
