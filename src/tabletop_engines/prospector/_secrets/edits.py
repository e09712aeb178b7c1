"""Checks on a view that may have been edited. Errors name the view's own fields."""

import re

from tabletop_engines import FormatError
from tabletop_engines.authoring import replace, require

from .._check.pieces import check_pieces
from .._model.cards import COLUMN, JOKERS, POSITIONS, Card
from .._model.state import HAND_SIZE
from .._model.view import SeatView, View
from .piles import unseen_cards
from .sample import deal, shown_state
from .view import backs, faces

_STORED = re.compile(r"\b(fleet|hand|stock|stack)s(\[\d+\])")


def check(view: View) -> None:
    for column, place in enumerate(view.places):
        expected = f"expected {POSITIONS[column]}, found {place.position}"
        require(place.position is POSITIONS[column], f"places[{column}].position", expected)
    unseen = unseen_cards(view)
    _check_backs(view, unseen)
    hands = deal(view, unseen)
    try:
        check_pieces(replace(shown_state(view), piles=tuple(unseen), hands=hands), None)
    except FormatError as error:
        raise FormatError(_as_seen(error.reason), field=_as_seen(error.field or "")) from None


def _as_seen(words: str) -> str:
    """Turn a state's paths into a view's: `fleets[1]` is `seats[1].fleet`."""
    return _STORED.sub(lambda m: f"{'places' if m[1] == 'stack' else 'seats'}{m[2]}.{m[1]}", words)


def _check_backs(view: View, unseen: list[tuple[Card, ...]]) -> None:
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
