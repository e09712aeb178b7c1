"""How much of the game is left, and what that makes a good place or a 2 worth."""

from .._model.view import View
from .._rules.cards import CARDS_PER_TURN

_UNPLAYED_TURNS = 2  # Some seat runs out of a type before the hands are empty.
_STANDING = (1.0, 0.6, 0.36, 0.3)  # By turns left. A place always counts: a 2 may come.
_PATIENCE = 1.2  # Points asked of a scoring, for each turn in which a better one may come.
_LONGEST_WAIT = 8


def turns_left(view: View) -> int:
    """Return about how many turns come before the last scoring."""
    cards = sum([seat.hand_size for seat in view.seats]) + len(view.played)
    return max(0, cards // CARDS_PER_TURN - _UNPLAYED_TURNS)


def standing(turns: int) -> float:
    """Return the share of its manhole that a vehicle can expect to be paid."""
    return _STANDING[min(turns, len(_STANDING) - 1)]


def patience(turns: int) -> float:
    """Return what it is worth to keep a 2, for each point of a seat's greatest stake."""
    return _PATIENCE * min(turns, _LONGEST_WAIT)
