"""What each seat can expect to score in the end: its points now, and its weighted features.

Floats are added with `+` alone, in a fixed order, so every Python gets the same sums.
"""

import tomllib
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from tabletop_engines.authoring import without

from .._model.cards import worth
from .._model.state import GMI, Board, State, hand_of
from .._rules import scoring
from .features import DOLLAR, Context, Features, Hand, features
from .horizon import context_of, turns_left
from .payments import payment
from .races import standings

TURNS = (0, 1.5, 5, 12, 26, 50)
"""A weight is given for each of these numbers of turns to come, but the first, where it is 0."""

_TILE, _FREE_CLAIM = 4, 1  # In points, until they are chosen.
_KEPT = 256


class Prospect(NamedTuple):
    """What a seat would score now, about how many turns it has left, and what they promise."""

    points: float
    turns: float
    features: Features


class Judge:
    """Values states with one set of weights."""

    def __init__(self, weights: Mapping[str, Sequence[float]]) -> None:
        self._weights = weights
        self._weights_at = lru_cache(_KEPT)(self._interpolated)
        self._own_value = lru_cache(_KEPT)(self._valued)

    def weights(self, state: State, seat: int) -> dict[str, float]:
        """Return what each feature is worth to a seat at this point of the game."""
        return self._weights_at(turns_left(context_of(state).rounds, state.seats[seat]))

    def lead(self, state: State, seat: int) -> float:
        """Return how far a seat can expect to end ahead of its best rival."""
        values = [*state.result.points] if state.result else self._values(state)
        return values.pop(seat) - max(values)

    def _values(self, state: State) -> list[float]:
        """Value each seat as if what is due had been paid, collected and chosen."""
        context, acting = context_of(state), state.to_act or 0
        hands = [hand_of(state, seat) for seat in range(len(state.seats))]
        if state.owed:
            for card in payment(state, acting, self.weights(state, acting)):
                hands[acting] = without(hands[acting], card)
        values = []
        for seat, standing in enumerate(standings(state, hands)):
            board, due = state.seats[seat], state.income * (seat == acting)
            own = self._own_value(context, board, hands[seat], due, _role(state, seat))
            turns = turns_left(context.rounds, board)
            values.append(own + self._value(standing.points, turns, standing.features))
        values[acting] += _TILE * len(state.picks) + _FREE_CLAIM * state.free_claim
        return values

    def _valued(self, context: Context, board: Board, hand: Hand, due: int, role: str) -> float:
        return self._value(*_own_prospect(context, board, hand, due, role))

    def _value(self, points: float, turns: float, found: Features) -> float:
        weight = self._weights_at(turns).get
        for name, amount in found.items():
            points += amount * weight(name, 0)
        return points

    def _interpolated(self, turns: float) -> dict[str, float]:
        knot, onward = between(turns)
        return {
            name: (row[knot - 1] if knot else 0) * (1 - onward) + row[knot] * onward
            for name, row in self._weights.items()
        }


@cache
def shipped_judge() -> Judge:
    return Judge(tomllib.loads((files(__package__) / "weights.toml").read_text(encoding="utf-8")))


def between(turns: float) -> tuple[int, float]:
    """Return the index in `TURNS` that a number of turns has passed, and how far on it is."""
    knot = min(bisect_right(TURNS, turns), len(TURNS) - 1) - 1
    return knot, min(1, (turns - TURNS[knot]) / (TURNS[knot + 1] - TURNS[knot]))


def prospect(state: State, seat: int) -> Prospect:
    """Return what a judge weighs for a seat, between actions."""
    hands = [hand_of(state, each) for each in range(len(state.seats))]
    own = _own_prospect(context_of(state), state.seats[seat], hands[seat], 0, _role(state, seat))
    standing = standings(state, hands)[seat]
    return Prospect(own.points + standing.points, own.turns, own.features | standing.features)


def _role(state: State, seat: int) -> str:
    """Name the feature that carries the worth of a seat's turns."""
    return "rivals" if not state.gmi_row else "gmi" if seat == GMI else "solo"


def _own_prospect(context: Context, board: Board, hand: Hand, due: int, role: str) -> Prospect:
    box, turns = context.box, turns_left(context.rounds, board)
    money = worth(hand + board.played) + due
    points = money * DOLLAR if turns else scoring.money(money)
    points += board.points + scoring.stock(board.brine, board.energy, board.lithium)
    for shares, asset, tracks in zip(
        board.shares, context.assets, box.companies.tracks, strict=True
    ):
        points += shares * tracks.share_points[asset]
    points += scoring.permanent_research(box, board) - scoring.penalties(box, board)
    points -= box.damage.drill[board.drill_damage] + box.damage.plant[board.plant_damage]
    found: Features = (
        {"gmi_development": board.development, "gmi_shares": sum(board.shares)}
        if role == "gmi"
        else features(context, board, hand, due)
    )
    found[role] = 1
    return Prospect(points, turns, found)
