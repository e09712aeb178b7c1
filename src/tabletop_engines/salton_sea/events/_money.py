"""Paying and collecting."""

from tabletop_engines.authoring import ByChance, Count, Interned, Seat, Secret, Tagged, record

from .._model.cards import Card, Dollars
from .._model.state import Position


@record
class CostIncurred(Tagged, Interned):
    """A seat came to owe `amount` dollars."""

    seat: Seat
    amount: Count


@record
class CardPaid(Tagged, Interned):
    """A seat discarded a card worth `dollars`, face down. Only it sees `card`."""

    seat: Seat
    dollars: Dollars
    card: Secret[Card]


@record
class IncomeEarned(Tagged, Interned):
    """A seat earned `amount` dollars, of which the market can find `payable`."""

    seat: Seat
    amount: Count
    payable: Count


@record
class CardTaken(Tagged, Interned):
    """A seat collected the face-up card at `position`."""

    seat: Seat
    card: Card
    position: Position


@record
class DiscardDrawn(ByChance, Interned):
    """A seat drew a random discard worth `dollars`. Only it sees `card`."""

    seat: Seat
    dollars: Dollars
    card: Secret[Card]


@record
class FinancingDrawn(Tagged, Interned):
    """A seat drew the top card of the $1 deck. Only it sees `card`."""

    seat: Seat
    card: Secret[Card]


@record
class FinancingFailed(Tagged):
    """A seat sought financing, with no $1 card left to draw."""

    seat: Seat
