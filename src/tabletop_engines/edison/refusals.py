"""Why an action of Edison & Co is refused. `tabletop_engines.refusals` has the shared ones."""

from typing import TypeAlias

from tabletop_engines.authoring import Count, Refusal, record

from ._model.cards import Card, CardType, Vehicle
from ._model.components import Space
from ._model.state import Lane

__all__ = [
    "AlreadyPresented",
    "BarrierInTheWay",
    "CardNotHeld",
    "FavouriteNotHighest",
    "LaneNeeded",
    "LaneTaken",
    "NoBarrierThere",
    "NotTenPoints",
    "PresentationTaken",
    "RampOutOfReach",
    "SpaceFull",
    "StepBehind",
    "TypeAlreadyPlayed",
    "VehicleNotNamed",
]


@record
class NotTenPoints(Refusal):
    """The weights must total ten."""

    total: Count


@record
class FavouriteNotHighest(Refusal):
    """The favourite needs more points than any other vehicle."""

    favourite: Vehicle


@record
class CardNotHeld(Refusal):
    """The card is not in the seat's hand."""

    card: Card


@record
class TypeAlreadyPlayed(Refusal):
    """A card of this type is already on the table."""

    card_type: CardType


@record
class VehicleNotNamed(Refusal):
    """The choice card names two other vehicles."""

    vehicle: Vehicle


@record
class AlreadyPresented(Refusal):
    """A vehicle on the presentation space never moves again."""

    vehicle: Vehicle


@record
class StepBehind(Refusal):
    """A vehicle on the step space cannot reverse."""

    vehicle: Vehicle


@record
class SpaceFull(Refusal):
    """The move would end on a space that holds two vehicles."""

    space: Space


@record
class LaneNeeded(Refusal):
    """The move ends at the barrier, so its route must name a lane."""

    space: Space


@record
class NoBarrierThere(Refusal):
    """The move ends on the open track, so its route names no lane."""

    space: Space


@record
class BarrierInTheWay(Refusal):
    """A vehicle that stays along the barrier keeps its `lane`."""

    lane: Lane


@record
class LaneTaken(Refusal):
    """Another vehicle stands in that lane."""

    space: Space
    lane: Lane


@record
class RampOutOfReach(Refusal):
    """The ramp is taken only from the ramp space, with the move's last point."""


@record
class PresentationTaken(Refusal):
    """The presentation space holds one vehicle."""


_Refusal: TypeAlias = (
    NotTenPoints
    | FavouriteNotHighest
    | CardNotHeld
    | TypeAlreadyPlayed
    | VehicleNotNamed
    | AlreadyPresented
    | StepBehind
    | SpaceFull
    | LaneNeeded
    | NoBarrierThere
    | BarrierInTheWay
    | LaneTaken
    | RampOutOfReach
    | PresentationTaken
)
