"""A quick player for the search's look-aheads. It knows every multiplier, and ignores traffic."""

from math import fsum
from random import Random

from tabletop_engines.authoring import deciding_seat, known

from .._model.cards import ORDER, Card, Vehicle
from .._model.components import SPACES
from .._model.state import Phase, PlayedCard, Route, State
from .._rules.cards import CARDS_PER_TURN, SCORING_CARD, Orders, orders, permitted_cards, seat_after
from .._rules.movement import PRESENTATION_POINTS
from .._rules.scoring import worth
from .._rules.track import reaches_ramp, travel
from ..actions import Action, CallScoring, Move, Play
from .points import manhole, scoring_gain
from .stakes import greatest, of_every_seat
from .timing import RIVAL_CALLS, patience, standing, turns_left


def policy(state: State, actions: tuple[Action, ...], rng: Random) -> Action:
    """Pick what looks best at a glance; ties fall at random."""
    if state.phase is Phase.WEIGHTS:
        return actions[0]  # The boldest split.
    instinct = _Instinct(state)
    return max(actions, key=lambda action: (instinct.value(action), rng.random()))


class _Instinct:
    """One decision's sums. Every value is in points gained on the table."""

    def __init__(self, state: State) -> None:
        self.state, self.seat = state, deciding_seat(state)
        stakes = of_every_seat(tuple([known(player.weights) for player in state.seats]))
        self.stakes = stakes[self.seat]
        self.movers_stakes = stakes[seat_after(state, CARDS_PER_TURN)]
        self.scoring_gain = scoring_gain(state, self.stakes)
        self.turns_left = turns_left(state)
        self.standing = standing(self.turns_left)
        self.ramp_is_open = all(racer.space is not None for racer in state.racers)

    def value(self, action: Action) -> float:
        played = self.state.played
        match action:
            case Play(card):
                return self._after_cards((*played, PlayedCard(self.seat, card))) + self._call(card)
            case Move(vehicle, route):
                gains = self._gains(vehicle, orders(played), self._share_paid(played))
                return self.stakes[vehicle] * gains[route is Route.RAMP]
            case CallScoring():
                return self.scoring_gain
        return 0

    def _call(self, card: Card) -> float:
        """Return what our 2 gains now, beyond what it is worth to keep."""
        if card is not SCORING_CARD:
            return 0
        return self.scoring_gain - greatest(self.stakes) * patience(self.turns_left)

    def _rivals_call(self, card: Card) -> float:
        """Return what a rival's 2 costs us: it will not score for our sake."""
        return min(0, self.scoring_gain) if card is SCORING_CARD else 0

    def _after_cards(self, played: tuple[PlayedCard, ...]) -> float:
        if len(played) == 1:
            return 0  # Too much can follow a turn's first card.
        if len(played) == CARDS_PER_TURN:
            return self._after_move(played)
        rival = seat_after(self.state, len(played))
        replies = [
            self._after_move((*played, PlayedCard(rival, card))) + self._rivals_call(card)
            for card in permitted_cards(played).intersection(self.state.seats[rival].hand)
        ]
        if not replies:
            return 0
        # Only a lone rival is sure to want the worst for us.
        return min(replies) if self.state.players == 2 else fsum(replies) / len(replies)

    def _after_move(self, played: tuple[PlayedCard, ...]) -> float:
        """Return what we gain by the move that suits the mover best."""
        cards, share = orders(played), self._share_paid(played)
        moves = [
            (self.movers_stakes[vehicle] * gain, self.stakes[vehicle] * gain)
            for vehicle in cards.vehicles
            for gain in self._gains(vehicle, cards, share)
        ]
        _, ours = max(moves, default=(0, 0))
        return ours

    def _share_paid(self, played: tuple[PlayedCard, ...]) -> float:
        """Return how much of its new manhole a vehicle can expect: more, with a 2 on the table."""
        for each in played:
            if each.card is SCORING_CARD:
                return self.standing + (1 if each.seat == self.seat else RIVAL_CALLS)
        return self.standing

    def _gains(self, vehicle: Vehicle, cards: Orders, share: float) -> tuple[float, ...]:
        """Return a vehicle's gain by going round, and then by the ramp if that is in reach."""
        racer, layout = self.state.racers[ORDER[vehicle]], self.state.layout
        if racer.space is None:
            return ()
        trip = self.state.components.track, racer.space, cards.distance, cards.heading
        here, there = worth(layout, racer), manhole(layout, (racer.space + travel(*trip)) % SPACES)
        if self.ramp_is_open and reaches_ramp(*trip):
            return share * (there - here), PRESENTATION_POINTS - share * here
        return (share * (there - here),)
