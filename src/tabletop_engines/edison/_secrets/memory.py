"""What a seat remembers: a card that has been played never comes back to a hand (ED-18)."""

from collections import Counter
from typing import TypeAlias

from .._model.state import PlayedCard, State
from .._model.view import View
from ..events import CardPlayed, Event

Played: TypeAlias = tuple[PlayedCard, ...]
"""Every card that the seat has seen played."""


def start(view: View) -> Played:
    return view.played


def fold(played: Played, event: Event, before: View, after: View) -> Played:
    if isinstance(event, CardPlayed) and after.secret_hands:
        return (*played, PlayedCard(event.seat, event.card))
    return played


def fits(view: View, played: Played, state: State) -> bool:
    deck = Counter(view.components.deck.cards)
    return all(
        Counter([*player.hand, *(each.card for each in played if each.seat == seat)]) <= deck
        for seat, player in enumerate(state.seats)
    )
