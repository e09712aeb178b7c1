"""Which actions are open, and why the others are not."""

from functools import cache

from tabletop_engines.authoring import ActionSpace, Refusal, Rule, deciding_seat
from tabletop_engines.refusals import NoSuchAction, NotNow

from .. import refusals
from .._model.cards import CARDS, ORDER, TYPE_OF, VEHICLES, WEIGHT_POINTS, Vehicle
from .._model.state import Phase, Route, State
from ..actions import Action, CallScoring, DeclineScoring, Move, Play, SetWeights
from ..events import Event
from . import turn
from .cards import orders, permitted_cards
from .track import landings, obstacle
from .weights import favours, splits

_PLAYS = {card: Play(card) for card in CARDS}
_MOVES = {(vehicle, route): Move(vehicle, route) for vehicle in VEHICLES for route in Route}
_ANSWERS = (CallScoring(), DeclineScoring())
_STANDARD: ActionSpace[Action] = ActionSpace([*_PLAYS.values(), *_MOVES.values(), *_ANSWERS])


@cache
def _weightings(favourite: Vehicle) -> tuple[SetWeights, ...]:
    return tuple(map(SetWeights, splits(favourite)))


@cache
def _advanced() -> ActionSpace[Action]:
    weightings = (action for favourite in VEHICLES for action in _weightings(favourite))
    return ActionSpace([*_STANDARD.actions, *weightings])


def action_space(state: State) -> ActionSpace[Action]:
    return _advanced() if state.advanced else _STANDARD


def legal_actions(state: State) -> tuple[Action, ...]:
    if state.phase is Phase.CARD:
        faces = permitted_cards(state.played).intersection(state.seats[deciding_seat(state)].hand)
        return tuple([_PLAYS[card] for card in CARDS if card in faces])
    if state.phase is Phase.MOVE:
        found = landings(state.components.track, state.racers, orders(state.played))
        return tuple([_MOVES[landing.vehicle, landing.route] for landing in found])
    if state.phase is Phase.SCORING:
        return _ANSWERS
    return _weightings(state.seats[deciding_seat(state)].favourites[0])


def _why_not_set_weights(state: State, action: SetWeights) -> Refusal | None:
    (favourite,) = state.seats[deciding_seat(state)].favourites
    return None if favours(action.weights, favourite) else refusals.FavouriteNotHighest(favourite)


def _why_never_set_weights(state: State, action: SetWeights) -> Refusal:
    """ED-32: a split that suits no favourite has the wrong total, or a tie at the top."""
    if not state.advanced:
        return NoSuchAction()
    if state.phase is not Phase.WEIGHTS:
        return NotNow()
    total = sum(map(action.weights.of, VEHICLES))
    if total != WEIGHT_POINTS:
        return refusals.NotTenPoints(total)
    return _why_not_set_weights(state, action) or NoSuchAction()


def _why_not_play(state: State, action: Play) -> Refusal | None:
    if action.card not in state.seats[deciding_seat(state)].hand:
        return refusals.CardNotHeld(action.card)
    if action.card not in permitted_cards(state.played):
        return refusals.TypeAlreadyPlayed(TYPE_OF[action.card])
    return None


def _why_not_move(state: State, action: Move) -> Refusal | None:
    cards = orders(state.played)
    if action.vehicle not in cards.vehicles:
        return refusals.VehicleNotNamed(action.vehicle)
    racer = state.racers[ORDER[action.vehicle]]
    return obstacle(state.components.track, state.racers, racer, action.route, cards)


RULES: dict[type[Action], Rule[State, Event]] = {
    SetWeights: Rule(
        turn.set_weights, _why_not_set_weights, _why_never_set_weights, during=[Phase.WEIGHTS]
    ),
    Play: Rule(turn.play, _why_not_play, during=[Phase.CARD]),
    Move: Rule(turn.move, _why_not_move, during=[Phase.MOVE]),
    CallScoring: Rule(turn.call_scoring, during=[Phase.SCORING]),
    DeclineScoring: Rule(turn.decline_scoring, during=[Phase.SCORING]),
}
