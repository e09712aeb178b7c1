"""Who plays which card, and what the three cards say."""

from collections.abc import Iterable
from typing import NamedTuple

from .._model.cards import CARD_TYPES, DISTANCES, HEADINGS, PAIRS, TYPE_OF, Card, CardType, Vehicle
from .._model.state import PlayedCard, State

CARDS_PER_TURN = 3
SCORING_CARD = Card.DISTANCE_2  # Its player may call a scoring (ED-19).

_ALL_CARDS = frozenset(Card)
_OF_TYPE = {each: {card for card in Card if card.type is each} for each in CARD_TYPES}


class Orders(NamedTuple):
    """A turn's three cards, read together. `heading` is 1 forward and -1 backward."""

    vehicles: tuple[Vehicle, ...]
    distance: int
    heading: int


def seat_after(state: State, cards: int) -> int:
    """Return who acts once so many cards are down; after the third, that is the mover.

    Going round the table gives the order of ED-5, ED-6, ED-24 and ED-27 alike.
    """
    return (state.first_player + cards) % len(state.seats)


def permitted_cards(played: Iterable[PlayedCard]) -> frozenset[Card]:
    """ED-5, ED-36: any card of a type not yet played, whatever it leads to."""
    permitted = _ALL_CARDS
    for each in played:
        permitted -= _OF_TYPE[TYPE_OF[each.card]]
    return permitted


def permitted_types(played: Iterable[PlayedCard]) -> tuple[CardType, ...]:
    permitted = permitted_cards(played)
    return tuple([card_type for card_type, cards in _OF_TYPE.items() if cards <= permitted])


def orders(played: Iterable[PlayedCard]) -> Orders:
    for each in played:
        if each.card in PAIRS:
            vehicles = PAIRS[each.card]
        elif each.card in DISTANCES:
            distance = DISTANCES[each.card]
        else:
            heading = HEADINGS[each.card]
    return Orders(vehicles, distance, heading)
