"""What can happen in Prospector. A `slot` is an index into the fleet of `seat`."""

from typing import TypeAlias

from tabletop_engines.authoring import (
    ByChance,
    Ending,
    Interned,
    NewTurn,
    Sealed,
    Seat,
    Secret,
    Tagged,
    record,
)

from ._model.cards import Card, Position
from ._model.components import Lane
from ._model.goods import Amount, Goods, Resource
from ._model.state import Level, Phase, Rounds, Slot, Slots, VehicleKind

__all__ = [
    "BuildDue",
    "CardDrawn",
    "CardExchanged",
    "CardLaid",
    "CardsSwept",
    "CounterDeclined",
    "CounterMade",
    "DebtAbandoned",
    "DebtDue",
    "DebtSettled",
    "DepotEmptied",
    "DepotFilled",
    "DrawDue",
    "Event",
    "GameEnded",
    "GovernmentPaid",
    "LotsDrawn",
    "MoveDue",
    "OfferAccepted",
    "OfferDeclined",
    "OfferDue",
    "OfferMade",
    "OrbitChanged",
    "PartnerAsked",
    "Passed",
    "PileShuffled",
    "RaceWon",
    "ReplyDue",
    "RoundBegan",
    "ShiftDue",
    "ShipBuilt",
    "ShipFlew",
    "TurnBegan",
    "UpkeepPaid",
    "VehicleEarned",
    "VehicleShifted",
    "VehiclesMerged",
]


@record
class LotsDrawn(ByChance):
    """Chance picked `seat` to begin the round, among the `tied` poorest."""

    seat: Seat
    tied: tuple[Seat, ...]


@record
class RoundBegan(Tagged, Interned):
    """A round began, and the yields so far became the last round's."""

    round: Rounds
    first_player: Seat


@record
class TurnBegan(NewTurn, Interned):
    """A seat began its turn, and may play a card. `docked` are its slots on a rendezvous."""

    seat: Seat
    docked: Slots


@record
class Passed(Tagged, Interned):
    """A seat chose to do nothing, or nothing more, in a phase."""

    seat: Seat
    phase: Phase


@record
class CardLaid(Tagged, Interned):
    """A seat laid a card, face up."""

    seat: Seat
    card: Card
    position: Position
    flipped: bool


@record
class CardsSwept(Tagged):
    """The cards beneath a joker went back to their piles."""

    position: Position
    cards: tuple[Card, ...]


@record
class PileShuffled(ByChance):
    """A pile was shuffled. No seat sees its `order`, which lists the top card first."""

    pile: Position
    order: Sealed[tuple[Card, ...]]


@record
class CardExchanged(Tagged, Interned):
    """A seat put a card under its pile. Only it sees `card`."""

    seat: Seat
    pile: Position
    card: Secret[Card]


@record
class ShiftDue(Tagged, Interned):
    """A seat may shift a vehicle on the card that it has laid."""

    seat: Seat


@record
class VehicleShifted(Tagged, Interned):
    """A seat shifted a vehicle to `lane` of the card that it had laid."""

    seat: Seat
    slot: Slot
    kind: VehicleKind
    position: Position
    lane: Lane


@record
class DrawDue(Tagged, Interned):
    """A seat must draw a card."""

    seat: Seat


@record
class CardDrawn(Tagged, Interned):
    """A seat drew the top card of a pile. Only it sees `card`."""

    seat: Seat
    pile: Position
    card: Secret[Card]


@record
class BuildDue(Tagged, Interned):
    """A seat may build or merge."""

    seat: Seat


@record
class ShipBuilt(Tagged, Interned):
    """A seat built a ship on an orbit of Earth."""

    seat: Seat
    slot: Slot
    lane: Lane


@record
class VehiclesMerged(Tagged):
    """The vehicles in `slots` became one of `level`, in the first of those slots."""

    seat: Seat
    slots: Slots
    level: Level
    position: Position


@record
class MoveDue(Tagged, Interned):
    """A seat may move its vehicles, one a step."""

    seat: Seat


@record
class ShipFlew(Tagged, Interned):
    """A ship flew along its `lane` to `position`."""

    seat: Seat
    slot: Slot
    position: Position
    lane: Lane


@record
class OrbitChanged(Tagged, Interned):
    """A vehicle moved to another `lane` of its card."""

    seat: Seat
    slot: Slot
    kind: VehicleKind
    position: Position
    lane: Lane


@record
class VehicleEarned(Tagged):
    """A vehicle sent `goods` to Earth."""

    seat: Seat
    slot: Slot
    kind: VehicleKind
    position: Position
    goods: Goods


@record
class DepotFilled(Tagged):
    """A factory that is cut off from Earth rose to `level`."""

    seat: Seat
    slot: Slot
    level: Level


@record
class DepotEmptied(Tagged):
    """A factory that has earned went back to `level`."""

    seat: Seat
    slot: Slot
    level: Level


@record
class UpkeepPaid(Tagged):
    """A seat's crews took `paid` from its stock, which fell short by `owed`."""

    seat: Seat
    paid: Goods
    owed: Goods


@record
class DebtDue(Tagged):
    """A seat must find what it still owes."""

    seat: Seat


@record
class GovernmentPaid(Tagged):
    """A seat paid `price` of `payment` for one of the `wanted` resource that it owed."""

    seat: Seat
    wanted: Resource
    payment: Resource
    price: Amount


@record
class PartnerAsked(Tagged):
    """A seat asked a partner for an `amount` of the `wanted` resource."""

    seat: Seat
    partner: Seat
    wanted: Resource
    amount: Amount


@record
class OfferDue(Tagged):
    """A seat must say what it offers in return."""

    seat: Seat


@record
class OfferMade(Tagged):
    """A seat offered `price` of `payment` for what it had asked."""

    seat: Seat
    partner: Seat
    payment: Resource
    price: Amount


@record
class ReplyDue(Tagged):
    """A seat must answer: the partner to an offer, or the buyer to the partner's own price."""

    seat: Seat


@record
class OfferAccepted(Tagged):
    """A partner, `seat`, `gave` goods to the crews of `buyer`, and `took` the price."""

    seat: Seat
    buyer: Seat
    gave: Goods
    took: Goods


@record
class OfferDeclined(Tagged):
    """A partner, `seat`, would not or could not trade with `buyer`."""

    seat: Seat
    buyer: Seat


@record
class CounterMade(Tagged):
    """A partner, `seat`, answered the offer of `buyer` by asking `price` of `payment`."""

    seat: Seat
    buyer: Seat
    payment: Resource
    price: Amount


@record
class CounterDeclined(Tagged):
    """A buyer, `seat`, would not or could not pay the price that `partner` asked."""

    seat: Seat
    partner: Seat


@record
class DebtSettled(Tagged):
    """A seat's crews have all that they need."""

    seat: Seat


@record
class DebtAbandoned(Tagged):
    """A seat's crews went without what was still `owed`."""

    seat: Seat
    owed: Goods


@record
class RaceWon(Tagged):
    """A seat ended its turn, or made a sale, with a `total` that wins the race."""

    seat: Seat
    total: int


@record
class GameEnded(Ending):
    """The game was scored."""


Event: TypeAlias = (
    LotsDrawn
    | RoundBegan
    | TurnBegan
    | Passed
    | CardLaid
    | CardsSwept
    | PileShuffled
    | CardExchanged
    | ShiftDue
    | VehicleShifted
    | DrawDue
    | CardDrawn
    | BuildDue
    | ShipBuilt
    | VehiclesMerged
    | MoveDue
    | ShipFlew
    | OrbitChanged
    | VehicleEarned
    | DepotFilled
    | DepotEmptied
    | UpkeepPaid
    | DebtDue
    | GovernmentPaid
    | PartnerAsked
    | OfferDue
    | OfferMade
    | ReplyDue
    | OfferAccepted
    | OfferDeclined
    | DebtSettled
    | DebtAbandoned
    | RaceWon
    | GameEnded
    | CounterMade
    | CounterDeclined
)
