"""What a seat can decide in Prospector. A `slot` is an index into the seat's fleet."""

from typing import TypeAlias

from tabletop_engines.authoring import Interned, Seat, Tagged, record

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
    """Lay a card on its own position, or a joker on any planet. Beginners may flip it."""

    card: Card
    position: Position
    flipped: bool = False


@record
class Exchange(Tagged):
    """Put a card under its pile, instead of laying one."""

    card: Card


@record
class Shift(Tagged, Interned):
    """Put a vehicle on another orbit of the card just laid. It keeps its move."""

    slot: Slot
    lane: Lane


@record
class Draw(Tagged):
    """Take the top card of a pile."""

    pile: Position


@record
class Build(Tagged):
    """Build a ship on a free orbit of Earth."""

    lane: Lane


@record
class Merge(Tagged, Interned):
    """Merge two or three vehicles, listed in rising order, into the first one's slot."""

    slots: Slots


@record
class Fly(Tagged, Interned):
    """Fly a ship along its orbit to another card."""

    slot: Slot
    position: Position


@record
class ChangeOrbit(Tagged, Interned):
    """Move a vehicle to another orbit of its card."""

    slot: Slot
    lane: Lane


@record
class Pass(Tagged):
    """Play no card, shift nothing, build nothing or move no more, as the phase may be."""


@record
class BuyFromGovernment(Tagged):
    """Pay five of `payment` for one of the `wanted` resource that is owed."""

    wanted: Resource
    payment: Resource


@record
class Ask(Tagged, Interned):
    """Ask a partner for an `amount` of the `wanted` resource that is owed. An offer follows."""

    partner: Seat
    wanted: Resource
    amount: Amount


@record
class Offer(Tagged, Interned):
    """Offer a `price` in the `payment` resource for what was asked."""

    payment: Resource
    price: Amount


@record
class Accept(Tagged, Interned):
    """Make the trade, at the price that the other seat has named."""


@record
class Decline(Tagged, Interned):
    """Turn the other seat's price down. The seat in debt may ask again."""


@record
class Counter(Tagged, Interned):
    """Answer an offer by naming another `price`, in the `payment` resource, for what was asked."""

    payment: Resource
    price: Amount


@record
class AbandonDebt(Tagged, Interned):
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
