"""What a point for each vehicle gains a seat: its own multiplier, less the table's average."""

from functools import lru_cache
from math import fsum
from statistics import fmean

from tabletop_engines.authoring import known

from .._model.cards import VEHICLES, Vehicle, Weights
from .._model.view import View
from .._rules.scoring import has_zeppelin_bonus
from .._rules.setup import ranking_cards
from .points import ByVehicle, expected_scores, total
from .timing import standing, turns_left, youth

_ZEPPELIN_STAKE = 0.3  # Where only the bonus makes it count.
_LAST_GAP = 10  # A rival this far behind the leader counts an eighth as much, at the end.
_FIRST_GAP = 35  # And at the start, with time to catch up.


def against_anyone(view: View) -> ByVehicle:
    """Return the viewer's stakes, if its rivals between them back every vehicle alike."""
    own = view.seats[known(view.seat)]
    if own.weights is None:
        return dict.fromkeys(VEHICLES, 0)
    backed = _backed(view)
    average = fmean(map(own.weights.of, backed))
    stakes = {vehicle: own.weights.of(vehicle) - average for vehicle in backed}
    if Vehicle.ZEPPELIN not in backed:
        eligible = fmean(not seat.called_scoring for seat in view.seats)
        stakes[Vehicle.ZEPPELIN] = _ZEPPELIN_STAKE * ((not own.called_scoring) - eligible)
    return stakes


def against_the_leaders(view: View) -> ByVehicle:
    """Return the viewer's stakes, minding most the ranking cards that are ahead.

    Who holds which card is a secret, but what each card has earned is not.
    """
    if view.advanced or view.players == 2:  # No ranking cards are dealt.
        return against_anyone(view)
    own = known(view.seats[known(view.seat)].weights)
    cards = ranking_cards(view.components, view.players)
    threats = _threats(view, [card for card in cards if card != own])
    stakes = dict(against_anyone(view))
    for vehicle in _backed(view):
        theirs = fsum(threat * card.of(vehicle) for card, threat in threats.items())
        stakes[vehicle] = (own.of(vehicle) - theirs) * (view.players - 1) / view.players
    return stakes


@lru_cache(1024)
def of_every_seat(multipliers: tuple[Weights, ...]) -> tuple[ByVehicle, ...]:
    """Return each seat's stakes, with nothing hidden."""
    average = {vehicle: fmean(each.of(vehicle) for each in multipliers) for vehicle in VEHICLES}
    return tuple(
        {vehicle: own.of(vehicle) - average[vehicle] for vehicle in VEHICLES} for own in multipliers
    )


def greatest(stakes: ByVehicle) -> float:
    return max(map(abs, stakes.values()))


def _backed(view: View) -> tuple[Vehicle, ...]:
    """Return the vehicles that can have a multiplier (ED-23)."""
    return VEHICLES[1:] if has_zeppelin_bonus(view.players, advanced=view.advanced) else VEHICLES


def _threats(view: View, rivals: list[Weights]) -> dict[Weights, float]:
    """Share a whole out among ranking cards, by how close each is to the best of them."""
    turns = turns_left(view)
    scores = expected_scores(view, standing(turns))
    best = max(total(card, scores) for card in rivals)
    gap = _LAST_GAP + (_FIRST_GAP - _LAST_GAP) * youth(turns)

    def threat(card: Weights) -> float:
        closeness = gap / (gap + best - total(card, scores))
        return closeness * closeness * closeness

    whole = fsum(map(threat, rivals))
    return {card: threat(card) / whole for card in rivals}
