"""Looking to the end of the turn from a view, as if rivals played any card that they might hold."""

from functools import cache, partial
from statistics import fmean

from .._model.cards import CARD_TYPES, DISTANCES, HEADINGS, PAIRS, TYPE_OF, VEHICLES, Card, Vehicle
from .._model.view import Landing, View
from .._rules.cards import CARDS_PER_TURN, SCORING_CARD, Orders
from .._rules.movement import PRESENTATION_POINTS
from .._rules.scoring import has_zeppelin_bonus
from .._rules.track import landings
from ..actions import Action, CallScoring, DeclineScoring, Move, Play, SetWeights
from .points import ByVehicle, manhole, scoring_gain
from .stakes import greatest
from .timing import RIVAL_CALLS, patience, standing, turns_left

_TURNS_A_POINT = 3  # How slowly the zeppelin's score grows, with nobody to back it.


class Outlook:
    """One decision's sums. Every value is in points gained on the table."""

    def __init__(self, view: View, stakes: ByVehicle) -> None:
        self.view, self.stakes = view, stakes
        self.played = tuple(each.card for each in view.played)
        self.scoring_gain = scoring_gain(view, stakes)
        self.turns_left = turns_left(view)
        self.standing = standing(self.turns_left)
        self.landings = cache(partial(_landings, view))

    def value(self, action: Action) -> float:
        match action:
            case SetWeights(weights):
                return max(map(weights.of, VEHICLES))  # All on the favourite.
            case Play(card):
                return self._after_cards((*self.played, card)) - self._worth_keeping(card)
            case Move(vehicle, route):
                moves = (each for each in self.view.landings if each.vehicle is vehicle)
                landing = next(each for each in moves if each.route is route)
                return self._after_move(landing, self.played)
            case CallScoring():
                return self.scoring_gain - self._bonus_forgone()
            case DeclineScoring():
                return 0

    def _worth_keeping(self, card: Card) -> float:
        return greatest(self.stakes) * patience(self.turns_left) if card is SCORING_CARD else 0

    def _bonus_forgone(self) -> float:
        if not has_zeppelin_bonus(self.view.players, advanced=self.view.advanced):
            return 0
        return max(0, self.view.racer(Vehicle.ZEPPELIN).score + self.turns_left / _TURNS_A_POINT)

    def _seat_after(self, cards: int) -> int:
        return (self.view.first_player + cards) % self.view.players

    def _choice(self, seat: int, values: list[float]) -> float:
        """Return what comes of a choice: the best of our own, the average of a rival's."""
        return max(values) if seat == self.view.seat else fmean(values)

    def _after_cards(self, played: tuple[Card, ...]) -> float:
        seat = self._seat_after(len(played))
        if len(played) == CARDS_PER_TURN:
            choice, distance, direction = sorted(played, key=_by_type)
            moves = [
                self._after_move(landing, played)
                for vehicle in PAIRS[choice]
                for landing in self.landings(vehicle, distance, direction)
            ]
            return self._choice(seat, moves or [self._after_move(None, played)])
        if faces := self._faces(seat, played):
            return self._choice(seat, [self._after_cards((*played, card)) for card in faces])
        return self.scoring_gain  # The game ends, with a last scoring.

    def _faces(self, seat: int, played: tuple[Card, ...]) -> list[Card]:
        """Return the cards that a seat might play next. A secret hand might hold any."""
        hand = self.view.seats[seat].hand
        cards = self.view.components.deck.cards if hand is None else hand
        taken = [TYPE_OF[card] for card in played]
        return [card for card in dict.fromkeys(cards) if TYPE_OF[card] not in taken]

    def _after_move(self, landing: Landing | None, played: tuple[Card, ...]) -> float:
        gain, banked = self.scoring_gain, 0.0
        if landing is not None:
            stake, here = self.stakes[landing.vehicle], self.view.worth_of(landing.vehicle)
            gain += stake * (manhole(self.view.layout, landing.space) - here)
            banked = stake * PRESENTATION_POINTS if landing.space is None else 0
        if SCORING_CARD in played:
            ours = self._seat_after(played.index(SCORING_CARD)) == self.view.seat
            banked += max(0, gain) if ours else gain * RIVAL_CALLS
        return banked + gain * self.standing


def _by_type(card: Card) -> int:
    return CARD_TYPES.index(TYPE_OF[card])


def _landings(view: View, vehicle: Vehicle, distance: Card, direction: Card) -> list[Landing]:
    cards = Orders((vehicle,), DISTANCES[distance], HEADINGS[direction])
    found = landings(view.components.track, view.racers, cards)
    return list({landing.space: landing for landing in found}.values())  # Either lane will do.
