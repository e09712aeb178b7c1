"""The cards of a view that may have been edited."""

from collections import Counter
from itertools import filterfalse

from tabletop_engines import FormatError
from tabletop_engines.authoring import put, replace, require, without

from .._model.cards import COLUMN, JOKERS, POSITIONS, Card, full_piles
from .._model.state import HAND_SIZE
from .._model.view import SeatView, View
from .showing import backs, faces


def unseen_cards(view: View) -> list[tuple[Card, ...]]:
    """Return each pile's cards that are neither laid nor in an open hand."""
    seen = {laid.card for place in view.places for laid in place.stack}
    seen.update(*[seat.hand for seat in view.seats if seat.hand])
    piles = full_piles(beginner=view.beginner)
    return [tuple(filterfalse(seen.__contains__, pile)) for pile in piles]


def check_backs(view: View, unseen: list[tuple[Card, ...]]) -> None:
    """Refuse backs that no cards can be found for."""
    left = list(map(len, unseen))
    for seat, seen in enumerate(view.seats):
        if seen.hand is None:
            field = f"seats[{seat}].backs"
            require(len(seen.backs) <= HAND_SIZE, field, f"expected at most {HAND_SIZE} cards")
            for pile in seen.backs:
                if not left[COLUMN[pile]]:
                    raise FormatError(f"no {pile} card is left for this hand", field=field)
                left[COLUMN[pile]] -= 1
    for seat, seen in enumerate(view.seats):
        if seen.hand is not None and _only_backs_were_edited(view, seen, left):
            expected = ", ".join(backs(seen.hand)) or "none"
            reason = f"they follow from `hand`, so edit that; expected {expected}"
            raise FormatError(reason, field=f"seats[{seat}].backs")


def _only_backs_were_edited(view: View, seen: SeatView, pile_sizes: list[int]) -> bool:
    """After an edit to a hand, its backs are merely stale, and so are its faces or the piles."""
    hand = seen.hand or ()
    # Two jokers may have been swapped, which changes neither a face nor a size.
    pairs = zip(hand, seen.backs, strict=False)
    fit = len(hand) == len(seen.backs) and all(c in JOKERS or c.pile is back for c, back in pairs)
    return (
        not fit
        and seen.faces == faces(view.components, hand, view.beginner)
        and pile_sizes == [place.pile_size for place in view.places]
    )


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
