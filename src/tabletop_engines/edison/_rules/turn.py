"""The flow of play: what each decision sets off, up to the next one."""

from typing import TypeAlias

from tabletop_engines.authoring import Flow, deciding_seat

from .. import actions, events
from .._model.state import State
from .cards import CARDS_PER_TURN, SCORING_CARD, orders, permitted_cards, seat_after
from .movement import drive
from .scoring import hold_scoring
from .track import landings

GameFlow: TypeAlias = Flow[State, events.Event]


def set_weights(flow: GameFlow, action: actions.SetWeights) -> None:
    flow.emit(events.WeightsSet(deciding_seat(flow.state), action.weights))
    if to_bet := flow.state.to_bet:
        flow.emit(events.WeightsDue(to_bet[0]))
    else:
        _begin_turn(flow, flow.state.first_player)


def play(flow: GameFlow, action: actions.Play) -> None:
    flow.emit(events.CardPlayed(deciding_seat(flow.state), action.card))
    state = flow.state
    if len(state.played) < CARDS_PER_TURN:
        _ask_for_card(flow)
    elif any(landings(state.components.track, state.racers, orders(state.played))):
        flow.emit(events.MoveDue(seat_after(state, CARDS_PER_TURN)))
    else:  # Both named vehicles are blocked, so neither moves (ED-10).
        flow.emit(events.RaceStalled())
        _discard(flow)


def move(flow: GameFlow, action: actions.Move) -> None:
    drive(flow, action.vehicle, action.route)
    _discard(flow)


def call_scoring(flow: GameFlow, action: actions.CallScoring) -> None:
    flow.emit(events.ScoringCalled(deciding_seat(flow.state)))
    hold_scoring(flow)
    _pass_the_lead(flow)


def decline_scoring(flow: GameFlow, action: actions.DeclineScoring) -> None:
    flow.emit(events.ScoringDeclined(deciding_seat(flow.state)))
    _pass_the_lead(flow)


def _discard(flow: GameFlow) -> None:
    """ED-18, ED-19, ED-48: a 2 gives its player the say, even if nothing moved."""
    played = flow.state.played
    flow.emit(events.CardsDiscarded())
    for each in played:
        if each.card is SCORING_CARD:
            flow.emit(events.ScoringDue(each.seat))
            return
    _pass_the_lead(flow)


def _pass_the_lead(flow: GameFlow) -> None:
    _begin_turn(flow, seat_after(flow.state, 1))


def _begin_turn(flow: GameFlow, first_player: int) -> None:
    flow.emit(events.TurnBegan(flow.state.turn + 1, first_player))
    _ask_for_card(flow)


def _ask_for_card(flow: GameFlow) -> None:
    seat = seat_after(flow.state, len(flow.state.played))
    if flow.state.secret_hands:  # Whether the game goes on depends on that seat's hand.
        flow.peek()
    if not permitted_cards(flow.state.played).isdisjoint(flow.state.seats[seat].hand):
        flow.emit(events.CardDue(seat))
        return
    # The seat cannot play, so a last scoring ends the game (ED-21, ED-49).
    flow.emit(events.CardsRanOut(seat))
    hold_scoring(flow)
    flow.end_game()
