"""What can happen in Prospector. A `slot` is an index into the fleet of `seat`."""

from typing import TypeAlias

from tabletop_engines.authoring import (
    Agreed,
    Bookkeeping,
    ByChance,
    Ending,
    Helped,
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
    """Chance picked `seat` to begin the round, among the `tied` poorest.

    Attributes:
        tied: The seats that were equally poor.
    """

    seat: Seat
    tied: tuple[Seat, ...]


@record
class RoundBegan(Tagged, Interned):
    """A round began, and the yields so far became the last round's."""

    round: Rounds
    first_player: Seat


@record
class TurnBegan(NewTurn, Interned):
    """A seat began its turn, and may play a card. `docked` are its slots on a rendezvous.

    Attributes:
        docked: The slots that may merge in this turn, if they share a rendezvous point.
    """

    seat: Seat
    docked: Slots


@record
class Passed(Tagged, Interned):
    """A seat chose to do nothing, or nothing more, in a phase."""

    seat: Seat
    phase: Phase


@record
class CardLaid(Tagged, Interned):
    """A seat laid a card, face up.

    Attributes:
        flipped: Whether it lies upside down, as only a beginner's may.
    """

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
    """A pile was shuffled. No seat sees its `order`, which lists the top card first.

    Attributes:
        order: Its cards from the top down; `None` for every seat.
    """

    pile: Position
    order: Sealed[tuple[Card, ...]]


@record
class CardExchanged(Tagged, Interned):
    """A seat put a card under its pile. Only it sees `card`.

    Attributes:
        card: The card; `None` for every other seat.
    """

    seat: Seat
    pile: Position
    card: Secret[Card]


@record
class ShiftDue(Bookkeeping, Interned):
    """A seat may shift a vehicle on the card that it has laid."""

    seat: Seat


@record
class VehicleShifted(Tagged, Interned):
    """A seat shifted a vehicle to `lane` of the card that it had laid.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        lane: The orbit, 1 to 7 from the top of the card.
    """

    seat: Seat
    slot: Slot
    kind: VehicleKind
    position: Position
    lane: Lane


@record
class DrawDue(Bookkeeping, Interned):
    """A seat must draw a card."""

    seat: Seat


@record
class CardDrawn(Tagged, Interned):
    """A seat drew the top card of a pile. Only it sees `card`.

    Attributes:
        card: The card; `None` for every other seat.
    """

    seat: Seat
    pile: Position
    card: Secret[Card]


@record
class BuildDue(Bookkeeping, Interned):
    """A seat may build or merge."""

    seat: Seat


@record
class ShipBuilt(Tagged, Interned):
    """A seat built a ship on an orbit of Earth.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        lane: The orbit, 1 to 7 from the top of the card.
    """

    seat: Seat
    slot: Slot
    lane: Lane


@record
class VehiclesMerged(Tagged):
    """The vehicles in `slots` became one of `level`, in the first of those slots.

    Attributes:
        slots: The vehicles' indexes in the seat's fleet, in rising order.
        level: 2 for a station, 3 for a factory.
    """

    seat: Seat
    slots: Slots
    level: Level
    position: Position


@record
class MoveDue(Bookkeeping, Interned):
    """A seat may move its vehicles, one a step."""

    seat: Seat


@record
class ShipFlew(Tagged, Interned):
    """A ship flew along its `lane` to `position`.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        lane: The orbit, 1 to 7 from the top of the card.
    """

    seat: Seat
    slot: Slot
    position: Position
    lane: Lane


@record
class OrbitChanged(Tagged, Interned):
    """A vehicle moved to another `lane` of its card.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        lane: The orbit, 1 to 7 from the top of the card.
    """

    seat: Seat
    slot: Slot
    kind: VehicleKind
    position: Position
    lane: Lane


@record
class VehicleEarned(Tagged):
    """A vehicle sent `goods` to Earth.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        goods: The position's yield, times the vehicle's level.
    """

    seat: Helped
    slot: Slot
    kind: VehicleKind
    position: Position
    goods: Goods


@record
class DepotFilled(Tagged):
    """A factory that is cut off from Earth rose to `level`.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        level: What its next yield is multiplied by.
    """

    seat: Helped
    slot: Slot
    level: Level


@record
class DepotEmptied(Tagged):
    """A factory that has earned went back to `level`.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        level: What its next yield is multiplied by.
    """

    seat: Seat
    slot: Slot
    level: Level


@record
class UpkeepPaid(Tagged):
    """A seat's crews took `paid` from its stock, which fell short by `owed`.

    Attributes:
        paid: What left the stock.
        owed: What the crews still need. If it is anything, a debt opens.
    """

    seat: Seat
    paid: Goods
    owed: Goods


@record
class DebtDue(Bookkeeping):
    """A seat must find what it still owes."""

    seat: Seat


@record
class GovernmentPaid(Tagged):
    """A seat paid `price` of `payment` for one of the `wanted` resource that it owed.

    Attributes:
        wanted: The resource of which the crews received one.
        payment: The resource that the buyer pays in.
        price: How many units of `payment`.
    """

    seat: Seat
    wanted: Resource
    payment: Resource
    price: Amount


@record
class PartnerAsked(Tagged):
    """A seat asked a partner for an `amount` of the `wanted` resource.

    Attributes:
        wanted: The resource that the crews need.
        amount: How many units of it.
    """

    seat: Seat
    partner: Seat
    wanted: Resource
    amount: Amount


@record
class OfferDue(Bookkeeping):
    """A seat must say what it offers in return."""

    seat: Seat


@record
class OfferMade(Tagged):
    """A seat offered `price` of `payment` for what it had asked.

    Attributes:
        payment: The resource that the buyer pays in.
        price: How many units of `payment`, for the whole amount asked.
    """

    seat: Seat
    partner: Seat
    payment: Resource
    price: Amount


@record
class ReplyDue(Bookkeeping):
    """A seat must answer: the partner to an offer, or the buyer to the partner's own price."""

    seat: Seat


@record
class OfferAccepted(Agreed):
    """A partner, `seat`, `gave` goods to the crews of `buyer`, and `took` the price.

    Attributes:
        seat: The seller, even if it was the buyer who accepted its price.
        buyer: The seat in debt.
        gave: What went from the seller's stock to the buyer's crews.
        took: What went from the buyer's stock to the seller's.
    """

    seat: Helped
    buyer: Helped
    gave: Goods
    took: Goods


@record
class OfferDeclined(Tagged):
    """A partner, `seat`, would not or could not trade with `buyer`."""

    seat: Seat
    buyer: Seat


@record
class CounterMade(Tagged):
    """A partner, `seat`, answered the offer of `buyer` by asking `price` of `payment`.

    Attributes:
        payment: The resource that the buyer pays in.
        price: How many units of `payment`, for the whole amount asked.
    """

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
    """A seat ended its turn, or made a sale, with a `total` that wins the race.

    Attributes:
        total: Its four resources together.
    """

    seat: Helped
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
