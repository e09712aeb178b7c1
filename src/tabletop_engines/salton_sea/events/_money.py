"""Paying and collecting."""

from tabletop_engines.authoring import (
    ByChance,
    Count,
    Harmed,
    Interned,
    Seat,
    Secret,
    Tagged,
    record,
)

from .._model.cards import Card, Dollars
from .._model.state import Position


@record
class CostIncurred(Tagged, Interned):
    """A seat came to owe money.

    Attributes:
        amount: The dollars added to what it owes.
    """

    seat: Seat
    amount: Count


@record
class CardPaid(Tagged, Interned):
    """A seat discarded a card, face down.

    Attributes:
        dollars: The card's worth: 1, 3 or 5.
        card: Which card it is; `None` for every other seat.
    """

    seat: Seat
    dollars: Dollars
    card: Secret[Card]


@record
class IncomeEarned(Tagged, Interned):
    """A seat earned money.

    Attributes:
        amount: The dollars earned.
        payable: How many of them the market can find. The rest are lost.
    """

    seat: Seat
    amount: Count
    payable: Count


@record
class CardTaken(Tagged, Interned):
    """A seat collected a face-up card.

    Attributes:
        position: The card's place in its row, from 0 on the left.
    """

    seat: Seat
    card: Card
    position: Position


@record
class DiscardDrawn(ByChance, Interned):
    """A seat drew a random discard.

    Attributes:
        dollars: The card's worth: 1, 3 or 5.
        card: Which card it is; `None` for every other seat.
    """

    seat: Seat
    dollars: Dollars
    card: Secret[Card]


@record
class FinancingDrawn(Tagged, Interned):
    """A seat drew the top card of the $1 deck.

    Attributes:
        card: Which card it is; `None` for every other seat.
    """

    seat: Seat
    card: Secret[Card]


@record
class FinancingFailed(Tagged):
    """A seat sought financing, with no $1 card left to draw."""

    seat: Harmed
