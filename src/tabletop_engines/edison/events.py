"""What can happen in Edison & Co."""

from typing import TypeAlias

from tabletop_engines.authoring import (
    Bookkeeping,
    Count,
    Ending,
    Interned,
    NewTurn,
    Seat,
    Secret,
    Tagged,
    record,
)

from ._model.cards import Card, Vehicle, Weights
from ._model.components import Space
from ._model.state import Lane, Points

__all__ = [
    "CardDue",
    "CardPlayed",
    "CardsDiscarded",
    "CardsRanOut",
    "Event",
    "GameEnded",
    "MoveDue",
    "RaceStalled",
    "ScoringCalled",
    "ScoringDeclined",
    "ScoringDue",
    "TurnBegan",
    "VehicleDrifted",
    "VehicleMoved",
    "VehiclePresented",
    "VehicleRighted",
    "VehicleScored",
    "VehicleSkidded",
    "WeightsDue",
    "WeightsSet",
]


@record
class WeightsDue(Bookkeeping):
    """A seat must split its ten points."""

    seat: Seat


@record
class WeightsSet(Tagged):
    """A seat split its ten points. Only it sees `weights`."""

    seat: Seat
    weights: Secret[Weights]


@record
class TurnBegan(NewTurn, Interned):
    """A turn began, with a new first player."""

    turn: Count
    first_player: Seat


@record
class CardDue(Bookkeeping, Interned):
    """A seat must play a card."""

    seat: Seat


@record
class CardPlayed(Tagged, Interned):
    """A seat played a card, face up."""

    seat: Seat
    card: Card


@record
class MoveDue(Bookkeeping, Interned):
    """A seat must move a vehicle."""

    seat: Seat


@record
class RaceStalled(Tagged):
    """Neither of the two named vehicles could move."""


@record
class VehicleRighted(Tagged):
    """A skidding vehicle was chosen to move, and skids no longer."""

    vehicle: Vehicle


@record
class VehicleMoved(Tagged):
    """A seat moved a vehicle round the track.

    Attributes:
        seat: The mover.
        vehicle: The vehicle.
        spaces: How far it went; negative in reverse.
        space: Where it ended.
        lane: Its side of the barrier, if it ended there.
        halted: Whether the step cut the move short.
    """

    seat: Seat
    vehicle: Vehicle
    spaces: int
    space: Space
    lane: Lane | None
    halted: bool


@record
class VehiclePresented(Tagged):
    """A seat drove a vehicle up the ramp, for `points`. It never moves again."""

    seat: Seat
    vehicle: Vehicle
    points: Points


@record
class VehicleSkidded(Tagged):
    """A vehicle ended its move on oil."""

    vehicle: Vehicle


@record
class VehicleDrifted(Tagged):
    """A skidding vehicle slid back to `space`."""

    vehicle: Vehicle
    space: Space
    lane: Lane | None


@record
class CardsDiscarded(Tagged, Interned):
    """The turn's three cards left the game."""


@record
class ScoringDue(Bookkeeping):
    """The seat that played a 2 must say whether to hold an interim scoring."""

    seat: Seat


@record
class ScoringCalled(Tagged):
    """A seat called an interim scoring."""

    seat: Seat


@record
class ScoringDeclined(Tagged):
    """A seat chose not to hold an interim scoring."""

    seat: Seat


@record
class VehicleScored(Tagged):
    """A vehicle gained the value of its manhole, which may be negative."""

    vehicle: Vehicle
    points: Points


@record
class CardsRanOut(Tagged):
    """The seat due to play held no permitted card. The last scoring follows."""

    seat: Seat


@record
class GameEnded(Ending):
    """The multipliers were revealed and the game was scored."""


Event: TypeAlias = (
    WeightsDue
    | WeightsSet
    | TurnBegan
    | CardDue
    | CardPlayed
    | MoveDue
    | RaceStalled
    | VehicleRighted
    | VehicleMoved
    | VehiclePresented
    | VehicleSkidded
    | VehicleDrifted
    | CardsDiscarded
    | ScoringDue
    | ScoringCalled
    | ScoringDeclined
    | VehicleScored
    | CardsRanOut
    | GameEnded
)
