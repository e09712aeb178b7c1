"""What a seat can decide in Prospector. A `slot` is an index into the seat's fleet."""

from typing import TypeAlias

from tabletop_engines.authoring import Declining, Interned, Seat, Tagged, record

from ._model.cards import Card, Position
from ._model.components import Lane
from ._model.goods import Amount, Resource
from ._model.state import Slot, Slots

__all__ = [
    "AbandonDebt",
    "Accept",
    "Action",
    "Ask",
    "Build",
    "BuyFromGovernment",
    "ChangeOrbit",
    "Counter",
    "Decline",
    "Draw",
    "Exchange",
    "Fly",
    "Lay",
    "Merge",
    "Offer",
    "Pass",
    "Shift",
]


@record
class Lay(Tagged):
    """Lay a card on its own position, or a joker on any planet. Beginners may flip it.

    Attributes:
        flipped: Whether it goes upside down: lane n becomes 8 - n, and left becomes right.
    """

    card: Card
    position: Position
    flipped: bool = False


@record
class Exchange(Tagged):
    """Put a card under its pile, instead of laying one."""

    card: Card


@record
class Shift(Tagged, Interned):
    """Put a vehicle on another orbit of the card just laid. It keeps its move.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        lane: The orbit to take, 1 to 7 from the top of the card.
    """

    slot: Slot
    lane: Lane


@record
class Draw(Tagged):
    """Take the top card of a pile."""

    pile: Position


@record
class Build(Tagged):
    """Build a ship on a free orbit of Earth.

    Attributes:
        lane: The orbit, 1 to 7 from the top of the card.
    """

    lane: Lane


@record
class Merge(Tagged, Interned):
    """Merge two or three vehicles, listed in rising order, into the first one's slot.

    Attributes:
        slots: The vehicles' indexes in the seat's fleet.
    """

    slots: Slots


@record
class Fly(Tagged, Interned):
    """Fly a ship along its orbit to another card.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        position: Where it stops.
    """

    slot: Slot
    position: Position


@record
class ChangeOrbit(Tagged, Interned):
    """Move a vehicle to another orbit of its card.

    Attributes:
        slot: The vehicle's index in its seat's fleet. Sentences call slot 0 "A".
        lane: The orbit to take, 1 to 7 from the top of the card.
    """

    slot: Slot
    lane: Lane


@record
class Pass(Declining):
    """Play no card, shift nothing, build nothing or move no more, as the phase may be."""


@record
class BuyFromGovernment(Tagged):
    """Pay five of `payment` for one of the `wanted` resource that is owed.

    Attributes:
        wanted: The resource that the crews need.
        payment: The resource that the buyer pays in.
    """

    wanted: Resource
    payment: Resource


@record
class Ask(Tagged, Interned):
    """Ask a partner for an `amount` of the `wanted` resource that is owed. An offer follows.

    Attributes:
        partner: A seat on a rendezvous point of a position where the buyer is on one too.
        wanted: The resource that the crews need.
        amount: How many units of it, up to what is owed.
    """

    partner: Seat
    wanted: Resource
    amount: Amount


@record
class Offer(Tagged, Interned):
    """Offer a `price` in the `payment` resource for what was asked.

    Attributes:
        payment: The resource that the buyer pays in.
        price: How many units of `payment`, for the whole amount asked.
    """

    payment: Resource
    price: Amount


@record
class Accept(Tagged, Interned):
    """Make the trade, at the price that the other seat has named."""


@record
class Decline(Declining, Interned):
    """Turn the other seat's price down. The seat in debt may ask again."""


@record
class Counter(Tagged, Interned):
    """Answer an offer by naming another `price`, in the `payment` resource, for what was asked.

    Attributes:
        payment: The resource that the buyer pays in.
        price: How many units of `payment`, for the whole amount asked.
    """

    payment: Resource
    price: Amount


@record
class AbandonDebt(Declining, Interned):
    """Leave the rest of the upkeep unpaid, having too little for the government."""


Action: TypeAlias = (
    Lay
    | Exchange
    | Shift
    | Draw
    | Build
    | Merge
    | Fly
    | ChangeOrbit
    | Pass
    | BuyFromGovernment
    | Ask
    | Offer
    | Accept
    | Decline
    | AbandonDebt
    | Counter
)
