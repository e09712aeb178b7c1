"""Why an action of Prospector is refused. `tabletop_engines.refusals` has the shared ones."""

from typing import TypeAlias

from tabletop_engines.authoring import Interned, Refusal, Seat, record

from ._model.cards import Card, Position
from ._model.components import Lane
from ._model.goods import Amount, Resource
from ._model.state import Slot, VehicleKind

__all__ = [
    "AlreadyAsked",
    "AlreadyCountered",
    "AlreadyMoved",
    "AlreadyThere",
    "BuyerCannotPay",
    "CanStillPay",
    "CannotAfford",
    "CardNotHeld",
    "EarthIsFixed",
    "InnerPile",
    "MustLieUpright",
    "MustShift",
    "NoPieceLeft",
    "NoSuchMerger",
    "NoSuchOrbit",
    "NoSuchVehicle",
    "NotAPartner",
    "NotAdjacent",
    "NotAtOneRendezvous",
    "NotOnLaidCard",
    "NotOwed",
    "NothingToOffer",
    "OnlyShipsFly",
    "OrbitBroken",
    "OrbitNotFree",
    "PileEmpty",
    "PriceTooHigh",
    "RivalStranded",
    "TooManyRequests",
    "TooManyStranded",
    "WrongPosition",
]


@record
class CardNotHeld(Refusal):
    """The card is not in the seat's hand."""

    card: Card


@record
class WrongPosition(Refusal):
    """A card goes on its own position, and a joker anywhere but in Space."""

    card: Card
    position: Position


@record
class EarthIsFixed(Refusal):
    """Nothing covers the beginners' Earth."""


@record
class MustLieUpright(Refusal):
    """Only beginners flip a card, and only one that then looks different."""

    card: Card


@record
class NotAdjacent(Refusal):
    """A card goes on or beside a laid card."""

    position: Position


@record
class RivalStranded(Refusal, Interned):
    """The card has no orbit in a lane where a rival's vehicle stands."""

    position: Position
    lane: Lane


@record
class TooManyStranded(Refusal):
    """The card takes the orbit of several own vehicles, and only one can be shifted."""

    position: Position


@record
class MustShift(Refusal):
    """The vehicle in `slot` has lost its orbit, so it is the one to shift."""

    slot: Slot


@record
class NotOnLaidCard(Refusal):
    """Only a vehicle on the card just laid, at `position`, may be shifted."""

    position: Position


@record
class PileEmpty(Refusal):
    """The pile has no card left."""

    pile: Position


@record
class InnerPile(Refusal):
    """A beginner's fourth card comes from a middle or outer pile."""

    pile: Position


@record
class NoPieceLeft(Refusal):
    """All of the seat's pieces are in use."""


@record
class OrbitNotFree(Refusal):
    """A vehicle already stands on that orbit of Earth."""

    lane: Lane


@record
class NoSuchOrbit(Refusal):
    """The card has no orbit in that lane."""

    position: Position
    lane: Lane


@record
class NoSuchVehicle(Refusal):
    """The slot holds no vehicle."""

    slot: Slot


@record
class NoSuchMerger(Refusal):
    """Only two ships, three ships, or a station and a ship can merge."""


@record
class NotAtOneRendezvous(Refusal, Interned):
    """Vehicles merge only if they began the turn on the same rendezvous point."""


@record
class AlreadyMoved(Refusal):
    """A vehicle moves once a turn."""

    slot: Slot


@record
class AlreadyThere(Refusal):
    """The vehicle is there already."""

    slot: Slot


@record
class OnlyShipsFly(Refusal):
    """Stations and factories never leave their card."""

    kind: VehicleKind


@record
class OrbitBroken(Refusal):
    """The ship's orbit does not run unbroken to `position`."""

    position: Position
    lane: Lane


@record
class NotOwed(Refusal):
    """A seat buys no more of a resource than the amount `owed`."""

    resource: Resource
    owed: Amount


@record
class CannotAfford(Refusal):
    """The seat's stock of a resource is too small."""

    resource: Resource
    cost: Amount
    held: Amount


@record
class NotAPartner(Refusal):
    """Trade takes another seat, with both on rendezvous points of one planet."""

    partner: Seat


@record
class AlreadyAsked(Refusal):
    """Rules revision 1 let each partner be asked once a turn for each resource. Never given now."""

    partner: Seat
    resource: Resource


@record
class NothingToOffer(Refusal):
    """A seat with an empty stock cannot trade."""


@record
class PriceTooHigh(Refusal):
    """A price is at `most` what the government would take."""

    most: Amount


@record
class CanStillPay(Refusal):
    """A debt stands while there is enough of some `resource` for the government."""

    resource: Resource


@record
class TooManyRequests(Refusal):
    """A seat asks its partners at `most` so many times a turn."""

    most: Amount


@record
class AlreadyCountered(Refusal):
    """A partner's own price is accepted or declined. To haggle on, decline it and ask again."""


@record
class BuyerCannotPay(Refusal):
    """A partner asks no more of a resource than the buyer is seen to hold."""

    resource: Resource
    held: Amount


_Refusal: TypeAlias = (
    CardNotHeld
    | WrongPosition
    | EarthIsFixed
    | MustLieUpright
    | NotAdjacent
    | RivalStranded
    | TooManyStranded
    | MustShift
    | NotOnLaidCard
    | PileEmpty
    | InnerPile
    | NoPieceLeft
    | OrbitNotFree
    | NoSuchOrbit
    | NoSuchVehicle
    | NoSuchMerger
    | NotAtOneRendezvous
    | AlreadyMoved
    | AlreadyThere
    | OnlyShipsFly
    | OrbitBroken
    | NotOwed
    | CannotAfford
    | NotAPartner
    | AlreadyAsked
    | NothingToOffer
    | PriceTooHigh
    | CanStillPay
    | TooManyRequests
    | AlreadyCountered
    | BuyerCannotPay
)
