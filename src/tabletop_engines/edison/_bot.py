"""An opponent that looks to the end of the turn.

It prices each place on the track by what the vehicle there is worth to it, less what it is
worth to an average rival, and expects its rivals to play any card that they might hold.
"""

from functools import cache, partial
from random import Random
from statistics import fmean

from ._model.cards import CARD_TYPES, DISTANCES, HEADINGS, PAIRS, TYPE_OF, VEHICLES, Card, Vehicle
from ._model.state import Phase
from ._model.view import Landing, View
from ._rules.cards import CARDS_PER_TURN, SCORING_CARD, Orders
from ._rules.movement import PRESENTATION_POINTS
from ._rules.scoring import has_zeppelin_bonus, worth
from ._rules.track import landings
from .actions import Action, CallScoring, DeclineScoring, Move, Play, SetWeights

_ZEPPELIN_STAKE = 0.3  # Where only the bonus makes it count.
_STAYING_POWER = 0.6  # The odds that a vehicle stays put for one more turn.
_LEAST_STANDING = 0.3  # A good place always counts for something: a 2 may come.
_SCORING_PATIENCE = 1.2  # Points asked of a scoring for each turn of waiting left.


def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action:
    """Pick the action with the best outlook; ties fall at random."""
    if len(actions) == 1:
        return actions[0]
    outlook = _Outlook(view)
    return max(actions, key=lambda action: (outlook.value(action), rng.random()))


class _Outlook:
    """One decision's sums. Every value is in points gained on the average rival."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.stakes = _stakes(view)
        self.lead = sum(self.stakes[r.vehicle] * worth(view.layout, r) for r in view.racers)
        cards_left = sum(seat.hand_size for seat in view.seats) + len(view.played)
        self.turns_left = max(0, cards_left // CARDS_PER_TURN - 2)
        self.standing = max(_LEAST_STANDING, _STAYING_POWER**self.turns_left)
        self.moves = cache(partial(_moves, view))

    def value(self, action: Action) -> float:
        view = self.view
        match action:
            case SetWeights(weights):
                return max(map(weights.of, VEHICLES))  # All on the favourite.
            case Play(card):
                played = (*(each.card for each in view.played), card)
                wait = self._patience() if card is SCORING_CARD else 0
                return self._after_cards(played) - wait
            case Move(vehicle, route):
                played = tuple(each.card for each in view.played)
                chosen = (each for each in view.landings if each.vehicle is vehicle)
                return self._after_move(next(m for m in chosen if m.route is route), played)
            case CallScoring():
                return self.lead - self._bonus_forgone()
            case DeclineScoring():
                return 0

    def _patience(self) -> float:
        scale = max(map(abs, self.stakes.values()))
        return scale * _SCORING_PATIENCE * min(self.turns_left, 8)

    def _bonus_forgone(self) -> float:
        view = self.view
        if not has_zeppelin_bonus(view.players, advanced=view.advanced):
            return 0
        return max(0, view.racer(Vehicle.ZEPPELIN).score + self.turns_left / 3)

    def _actor(self, cards: int) -> int:
        return (self.view.first_player + cards) % self.view.players

    def _settle(self, cards: int, values: list[float]) -> float:
        """Return what comes of a choice: the best of our own, the average of a rival's."""
        return max(values) if self._actor(cards) == self.view.seat else fmean(values)

    def _after_cards(self, played: tuple[Card, ...]) -> float:
        if len(played) == CARDS_PER_TURN:
            choice, distance, direction = sorted(played, key=_by_type)
            moves = [m for v in PAIRS[choice] for m in self.moves(v, distance, direction)]
            values = [self._after_move(move, played) for move in moves]
            return self._settle(CARDS_PER_TURN, values or [self._after_move(None, played)])
        hand = self.view.seats[self._actor(len(played))].hand
        taken = [TYPE_OF[card] for card in played]
        cards = self.view.components.deck.cards if hand is None else hand
        faces = dict.fromkeys(card for card in cards if TYPE_OF[card] not in taken)
        if not faces:  # The game ends, with a last scoring.
            return self.lead
        return self._settle(len(played), [self._after_cards((*played, card)) for card in faces])

    def _after_move(self, move: Landing | None, played: tuple[Card, ...]) -> float:
        lead, banked = self.lead, 0.0
        if move is not None:
            stake = self.stakes[move.vehicle]
            token = None if move.space is None else self.view.layout[move.space]
            here = worth(self.view.layout, self.view.racer(move.vehicle))
            lead += stake * (((token and token.value) or 0) - here)
            banked = stake * PRESENTATION_POINTS if move.space is None else 0
        if SCORING_CARD in played:
            ours = self._actor(played.index(SCORING_CARD)) == self.view.seat
            banked += max(0, lead) if ours else lead / 2
        return banked + lead * self.standing


def _by_type(card: Card) -> int:
    return CARD_TYPES.index(TYPE_OF[card])


def _moves(view: View, vehicle: Vehicle, distance: Card, direction: Card) -> list[Landing]:
    cards = Orders((vehicle,), DISTANCES[distance], HEADINGS[direction])
    found = landings(view.components.track, view.racers, cards)
    return list({landing.space: landing for landing in found}.values())  # Either lane will do.


def _stakes(view: View) -> dict[Vehicle, float]:
    """Return what a point of each vehicle gains us on the average rival."""
    weights = view.seats[view.seat or 0].weights
    if view.phase is Phase.WEIGHTS or weights is None:
        return dict.fromkeys(VEHICLES, 0)
    bonus = has_zeppelin_bonus(view.players, advanced=view.advanced)
    backed = VEHICLES[1:] if bonus else VEHICLES
    average = fmean(map(weights.of, backed))
    stakes = {vehicle: weights.of(vehicle) - average for vehicle in backed}
    if bonus:
        eligible = [not seat.called_scoring for seat in view.seats]
        stakes[Vehicle.ZEPPELIN] = _ZEPPELIN_STAKE * (eligible[view.seat or 0] - fmean(eligible))
    return stakes
