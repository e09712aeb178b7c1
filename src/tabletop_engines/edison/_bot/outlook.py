"""Looking to the end of the turn, through every card and move that may follow."""

from functools import cache
from math import fsum
from random import Random
from typing import TypeAlias

from .._model.cards import VEHICLES, Card, Vehicle
from .._model.state import PlayedCard
from .._model.view import View
from .._rules.cards import CARDS_PER_TURN, SCORING_CARD, Orders, orders, permitted_cards
from .._rules.movement import PRESENTATION_POINTS
from .._rules.scoring import has_zeppelin_bonus
from .._rules.track import landings
from ..actions import Action, CallScoring, DeclineScoring, Move, Play, SetWeights
from .stakes import stakes
from .timing import patience, standing, turns_left

_RIVAL_CALLS = 0.5  # The odds that a rival who has played a 2 calls a scoring.
_TURNS_A_POINT = 3  # How slowly the zeppelin's score grows, with nobody to back it.

Caller: TypeAlias = int | None
"""The seat that has played this turn's 2, if any has."""


class Outlook:
    """One decision's sums. Every value is in points gained on the table.

    It expects rivals to choose at random or, if it is wary, to do their worst.
    """

    def __init__(self, view: View, *, wary: bool = False) -> None:
        self.view, self.stakes = view, stakes(view)
        self.rivals_choice = min if wary else _mean
        self.worths = dict(zip(VEHICLES, view.worths, strict=True))
        self.played = frozenset([each.card for each in view.played])
        self.caller = next((each.seat for each in view.played if each.card is SCORING_CARD), None)
        self.scoring = fsum([self.stakes[each] * self.worths[each] for each in VEHICLES])
        self.turns_left = turns_left(view)
        self.standing = standing(self.turns_left)
        # The same cards come down in many orders, and three pairs name each vehicle.
        self.after_cards = cache(self._after_cards)
        self.after_moves = cache(self._after_moves)

    def best(self, actions: tuple[Action, ...], rng: Random) -> Action:
        """Return the action of most value; ties fall at random."""
        return max(actions, key=lambda action: (self.value(action), rng.random()))

    def value(self, action: Action) -> float:
        match action:
            case Play(card):
                return self._after_card(self.played, self.caller, card) - self._worth_keeping(card)
            case Move(vehicle, route):
                moves = (each for each in self.view.landings if each.vehicle is vehicle)
                space = next(each.space for each in moves if each.route is route)
                return self._after_move(vehicle, space, self.caller)
            case CallScoring():
                return self.scoring - self._bonus_forgone()
            case DeclineScoring():
                return 0
            case SetWeights(weights):
                return max(map(weights.of, VEHICLES))  # All on the favourite.

    def _worth_keeping(self, card: Card) -> float:
        if card is not SCORING_CARD:
            return 0
        return max(map(abs, self.stakes.values())) * patience(self.turns_left)

    def _bonus_forgone(self) -> float:
        if not has_zeppelin_bonus(self.view.players, advanced=self.view.advanced):
            return 0
        return max(0, self.view.racer(Vehicle.ZEPPELIN).score + self.turns_left / _TURNS_A_POINT)

    def _seat_after(self, played: frozenset[Card]) -> int:
        return (self.view.first_player + len(played)) % len(self.view.seats)

    def _after_card(self, played: frozenset[Card], caller: Caller, card: Card) -> float:
        if card is SCORING_CARD:
            caller = self._seat_after(played)
        return self.after_cards(played | {card}, caller)

    def _after_cards(self, played: frozenset[Card], caller: Caller) -> float:
        seat = self._seat_after(played)
        if len(played) == CARDS_PER_TURN:
            values = self._moves(played, caller)
        else:
            values = [self._after_card(played, caller, card) for card in self._faces(seat, played)]
        if not values:  # The game ends, with a last scoring.
            return self.scoring
        return max(values) if seat == self.view.seat else self.rivals_choice(values)

    def _faces(self, seat: int, played: frozenset[Card]) -> frozenset[Card]:
        """Return the cards that a seat might play next. A secret hand might hold any."""
        hand = self.view.seats[seat].hand
        cards = self.view.components.deck.cards if hand is None else hand
        return _permitted(played).intersection(cards)

    def _moves(self, played: frozenset[Card], caller: Caller) -> list[float]:
        (one, other), distance, heading = _orders(played)
        trip = distance, heading, caller
        values = self.after_moves(one, *trip) + self.after_moves(other, *trip)
        return values or [self._after_turn(self.scoring, 0, caller)]  # Both are blocked.

    def _after_moves(
        self, vehicle: Vehicle, distance: int, heading: int, caller: Caller
    ) -> list[float]:
        cards = Orders((vehicle,), distance, heading)
        found = landings(self.view.components.track, self.view.racers, cards)
        spaces = {landing.space for landing in found}  # Either lane will do.
        return [self._after_move(vehicle, space, caller) for space in spaces]

    def _after_move(self, vehicle: Vehicle, space: int | None, caller: Caller) -> float:
        stake, token = self.stakes[vehicle], None if space is None else self.view.layout[space]
        change = ((token and token.value) or 0) - self.worths[vehicle]
        banked = stake * PRESENTATION_POINTS if space is None else 0
        return self._after_turn(self.scoring + stake * change, banked, caller)

    def _after_turn(self, scoring: float, banked: float, caller: Caller) -> float:
        """Add what a scoring would gain now, if one is to be had, and in the turns to come."""
        if caller is not None:
            banked += max(0, scoring) if caller == self.view.seat else scoring * _RIVAL_CALLS
        return banked + scoring * self.standing


def _mean(values: list[float]) -> float:
    return fsum(values) / len(values)


@cache
def _permitted(played: frozenset[Card]) -> frozenset[Card]:
    return permitted_cards(PlayedCard(0, card) for card in played)


@cache
def _orders(played: frozenset[Card]) -> Orders:
    return orders(PlayedCard(0, card) for card in played)
