"""What a seat can decide in Edison & Co."""

from typing import TypeAlias

from tabletop_engines.authoring import Declining, Tagged, record

from ._model.cards import Card, Vehicle, Weights
from ._model.state import Route

__all__ = ["Action", "CallScoring", "DeclineScoring", "Move", "Play", "SetWeights"]


@record
class SetWeights(Tagged):
    """Split ten points among the vehicles, the favourite above every other."""

    weights: Weights


@record
class Play(Tagged):
    """Play a card of a type that is not yet on the table."""

    card: Card


@record
class Move(Tagged):
    """Move one of the two named vehicles. `View.landings` says where each route ends."""

    vehicle: Vehicle
    route: Route


@record
class CallScoring(Tagged):
    """Hold an interim scoring, having played a 2."""


@record
class DeclineScoring(Declining):
    """Let the chance of an interim scoring go."""


Action: TypeAlias = SetWeights | Play | Move | CallScoring | DeclineScoring
