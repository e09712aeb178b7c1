"""Taking a card from where it was, once an edit of a view has put it somewhere else."""

from collections import Counter

from tabletop_engines.authoring import put, replace, without

from .._model.cards import POSITIONS, Card
from .._model.view import View
from .piles import unseen_cards


def make_room(before: View, edited: View) -> View:
    """Take each card that an edit has put in a hand or a stack away from where it was."""
    moved = {card for where, card in _whereabouts(edited) - _whereabouts(before)}
    gone = {(where, card) for where, card in _whereabouts(before) if card in moved}
    places = tuple(
        replace(p, stack=tuple(laid for laid in p.stack if (p.position, laid.card) not in gone))
        for p in edited.places
    )
    seats = tuple(
        replace(seen, hand=tuple(card for card in seen.hand if (seat, card) not in gone))
        if seen.hand
        else seen
        for seat, seen in enumerate(edited.seats)
    )
    return _with_fewer_backs(before, replace(edited, places=places, seats=seats))


def _whereabouts(view: View) -> set[tuple[object, Card]]:
    """Return each card in sight, with its position or its holder."""
    found: set[tuple[object, Card]] = set()
    for place in view.places:
        found.update((place.position, laid.card) for laid in place.stack)
    for seat, seen in enumerate(view.seats):
        found.update((seat, card) for card in seen.hand or ())
    return found


def _with_fewer_backs(before: View, view: View) -> View:
    """A card that its pile could not supply comes from a hidden hand that was not edited."""
    short = Counter(pile for seen in view.seats if seen.hand is None for pile in seen.backs)
    short.subtract(dict(zip(POSITIONS, map(len, unseen_cards(view)), strict=True)))
    for seat, (old, seen) in enumerate(zip(before.seats, view.seats, strict=False)):
        if seen.hand is None and seen.backs == old.backs:
            for pile in old.backs:
                if short[pile] > 0:
                    short[pile] -= 1
                    seen = replace(seen, backs=without(seen.backs, pile))
            view = replace(view, seats=put(view.seats, seat, seen))
    return view
