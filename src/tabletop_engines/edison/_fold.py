"""What each event does to a state."""

from tabletop_engines.authoring import Folds, put, replace, without

from . import events
from ._model.cards import ORDER
from ._model.state import Phase, PlayedCard, Player, Racer, State

folds: Folds[State, events.Event] = Folds()

_PHASES = {
    events.WeightsDue: Phase.WEIGHTS,
    events.CardDue: Phase.CARD,
    events.MoveDue: Phase.MOVE,
    events.ScoringDue: Phase.SCORING,
}


def _with_player(state: State, seat: int, player: Player) -> State:
    return replace(state, seats=put(state.seats, seat, player))


def _with_racer(state: State, racer: Racer) -> State:
    return replace(state, racers=put(state.racers, ORDER[racer.vehicle], racer))


@folds
def decision_due(
    state: State, event: events.WeightsDue | events.CardDue | events.MoveDue | events.ScoringDue
) -> State:
    return replace(state, phase=_PHASES[type(event)], to_act=event.seat)


@folds
def nothing_changed(
    state: State, event: events.RaceStalled | events.ScoringDeclined | events.CardsRanOut
) -> State:
    return state


@folds
def weights_set(state: State, event: events.WeightsSet) -> State:
    return _with_player(state, event.seat, replace(state.seats[event.seat], weights=event.weights))


@folds
def turn_began(state: State, event: events.TurnBegan) -> State:
    return replace(state, turn=event.turn, first_player=event.first_player)


@folds
def card_played(state: State, event: events.CardPlayed) -> State:
    player = state.seats[event.seat]
    player = replace(player, hand=without(player.hand, event.card))
    played = (*state.played, PlayedCard(event.seat, event.card))
    return replace(state, seats=put(state.seats, event.seat, player), played=played)


@folds
def cards_discarded(state: State, event: events.CardsDiscarded) -> State:
    return replace(state, played=())


@folds
def vehicle_moved(state: State, event: events.VehicleMoved | events.VehicleDrifted) -> State:
    racer = state.racers[ORDER[event.vehicle]]
    return _with_racer(state, replace(racer, space=event.space, lane=event.lane))


@folds
def vehicle_presented(state: State, event: events.VehiclePresented) -> State:
    racer = state.racers[ORDER[event.vehicle]]
    score = racer.score + event.points
    return _with_racer(state, replace(racer, space=None, lane=None, score=score))


@folds
def vehicle_skidded(state: State, event: events.VehicleSkidded) -> State:
    return _with_racer(state, replace(state.racers[ORDER[event.vehicle]], skidding=True))


@folds
def vehicle_righted(state: State, event: events.VehicleRighted) -> State:
    return _with_racer(state, replace(state.racers[ORDER[event.vehicle]], skidding=False))


@folds
def scoring_called(state: State, event: events.ScoringCalled) -> State:
    return _with_player(state, event.seat, replace(state.seats[event.seat], called_scoring=True))


@folds
def vehicle_scored(state: State, event: events.VehicleScored) -> State:
    racer = state.racers[ORDER[event.vehicle]]
    return _with_racer(state, replace(racer, score=racer.score + event.points))


@folds
def game_ended(state: State, event: events.GameEnded) -> State:
    return replace(state, phase=Phase.OVER)
