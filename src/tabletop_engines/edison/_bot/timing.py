"""How much of the game is left, and what that makes a good place or a 2 worth."""

from math import prod

from .._model.state import State
from .._model.view import View
from .._rules.cards import CARDS_PER_TURN

RIVAL_CALLS = 0.5  # The odds that a rival who has played a 2 calls a scoring.

_UNPLAYED_TURNS = 2  # Some seat runs out of a type before the hands are empty.
_STAYING_POWER = 0.6  # The odds that a vehicle stays put for one more turn.
_LEAST_STANDING = 0.3  # A good place always counts for something: a 2 may come.
_PATIENCE = 1.2  # Points asked of a scoring, for each turn in which a better one may come.
_LONGEST_WAIT = 8
_LONG_WAY = 12  # With this many turns left, anything can still happen.


def turns_left(table: State | View) -> int:
    """Return about how many turns come before the last scoring."""
    if isinstance(table, View):
        held = [seat.hand_size for seat in table.seats]
    else:
        held = [len(player.hand) for player in table.seats]
    return max(0, (sum(held) + len(table.played)) // CARDS_PER_TURN - _UNPLAYED_TURNS)


def youth(turns: int) -> float:
    """Return how open the game still is, from 1 down to 0 at its end."""
    return min(1, turns / _LONG_WAY)


def standing(turns: int) -> float:
    """Return the share of its manhole that a vehicle can expect to be paid."""
    return max(_LEAST_STANDING, prod([_STAYING_POWER] * turns))  # `**` rounds by platform.


def patience(turns: int) -> float:
    """Return what it is worth to keep a 2, for each point of a seat's greatest stake."""
    return _PATIENCE * min(turns, _LONGEST_WAIT)
