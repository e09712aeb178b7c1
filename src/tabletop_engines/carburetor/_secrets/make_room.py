"""Clearing away what is in the way of an edit to a view."""

from tabletop_engines.authoring import replace

from .._check import pieces
from .._model.cards import Card
from .._model.components import cards_but, full_deck
from .._model.view import View


def make_room(before: View, view: View) -> View:
    """Clear the ground for each plant or pile that an edit has put down, and move its cards."""
    new_plants = {hex for each in view.plants if each not in before.plants for hex in each.hexes}
    new_piles = {each.hex for each in view.waste if each not in before.waste}
    plants = [p for p in view.plants if p not in before.plants or new_piles.isdisjoint(p.hexes)]
    waste = [pile for pile in view.waste if pile.hex in new_piles or pile.hex not in new_plants]
    lairs = [
        hex for hex in view.terrorists if hex not in new_plants or hex not in before.terrorists
    ]
    return replace(
        view,
        plants=tuple(plants),
        waste=tuple(waste),
        terrorists=tuple(lairs),
        deck=_deck_left(before, view),
    )


def _deck_left(before: View, view: View) -> tuple[Card, ...]:
    """Return the deck, less the cards that an edit has put face up."""
    if view.deck != before.deck:
        return view.deck
    face_up = view.discards
    if view.card and view.card is not before.card and view.card not in face_up:
        face_up = (*face_up, view.card)
    pieces.check_cards(view, face_up, "discards" if face_up is view.discards else "card")
    return cards_but(full_deck(view.components), face_up)
