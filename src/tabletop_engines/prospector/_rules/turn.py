"""The flow of play: what each decision sets off, up to the next one (PR-5)."""

from typing import TypeAlias

from tabletop_engines.authoring import Flow

from .. import actions, events
from .._model.cards import COLUMN, PILE_OF
from .._model.goods import only
from .._model.state import KIND_OF, Phase, State, Vehicle
from . import upkeep
from .building import builds, docked_slots, merger, merges
from .cards import lay_card, shifts
from .movement import can_move
from .scoring import RACE_TARGET, poorest, race_result
from .yields import collect_yields

Turn: TypeAlias = Flow[State, events.Event]


def lay(flow: Turn, action: actions.Lay) -> None:
    lay_card(flow, action)
    if shifts(flow.state):
        flow.emit(events.ShiftDue(flow.state.active))
    else:
        _ask_for_draw(flow)


def exchange(flow: Turn, action: actions.Exchange) -> None:
    """PR-10."""
    flow.emit(events.CardExchanged(flow.state.active, PILE_OF[action.card], action.card))
    _ask_for_draw(flow)


def shift(flow: Turn, action: actions.Shift) -> None:
    seat, vehicle = flow.state.active, _vehicle(flow.state, action.slot)
    flow.emit(events.VehicleShifted(seat, action.slot, vehicle.kind, vehicle.position, action.lane))
    _ask_for_draw(flow)


def draw(flow: Turn, action: actions.Draw) -> None:
    state = flow.state
    flow.reveal()
    flow.emit(events.CardDrawn(state.active, action.pile, state.piles[COLUMN[action.pile]][0]))
    if state.round > 0:
        _ask_for_build(flow)
    elif (seat := _next_seat(state)) != state.first_player:  # PR-43
        flow.emit(events.DrawDue(seat))
    else:
        _begin_round(flow, seat)


def build(flow: Turn, action: actions.Build) -> None:
    seat = flow.state.active
    flow.emit(events.ShipBuilt(seat, flow.state.fleets[seat].index(None), action.lane))
    _ask_for_moves(flow)


def merge(flow: Turn, action: actions.Merge) -> None:
    flow.emit(merger(flow.state, action))
    _ask_for_moves(flow)


def fly(flow: Turn, action: actions.Fly) -> None:
    lane = _vehicle(flow.state, action.slot).lane
    flow.emit(events.ShipFlew(flow.state.active, action.slot, action.position, lane))
    if not can_move(flow.state):
        _take_yields(flow)


def change_orbit(flow: Turn, action: actions.ChangeOrbit) -> None:
    seat, vehicle = flow.state.active, _vehicle(flow.state, action.slot)
    kind = KIND_OF[vehicle.level]
    flow.emit(events.OrbitChanged(seat, action.slot, kind, vehicle.position, action.lane))
    if not can_move(flow.state):
        _take_yields(flow)


def pass_(flow: Turn, action: actions.Pass) -> None:
    """PR-32."""
    phase = flow.state.phase
    flow.emit(events.Passed(flow.state.active, phase))
    _AFTER_PASSING[phase](flow)


def buy_from_government(flow: Turn, action: actions.BuyFromGovernment) -> None:
    seat, price = flow.state.active, upkeep.GOVERNMENT_RATE
    flow.emit(events.GovernmentPaid(seat, action.wanted, action.payment, price))
    _collect_debt(flow)


def ask(flow: Turn, action: actions.Ask) -> None:
    seat = flow.state.active
    flow.emit(events.PartnerAsked(seat, action.partner, action.wanted, action.amount))
    flow.emit(events.OfferDue(seat))


def offer(flow: Turn, action: actions.Offer) -> None:
    state, partner = flow.state, upkeep.open_trade(flow.state).partner
    flow.emit(events.OfferMade(state.active, partner, action.payment, action.price))
    # Answering for a partner whose stock is secret would tell that it has too little.
    if state.hidden_totals or upkeep.ACCEPT in upkeep.replies(state):
        flow.emit(events.ReplyDue(partner))
    else:
        decline(flow, upkeep.DECLINE)


def accept(flow: Turn, action: actions.Accept) -> None:
    trade = upkeep.open_trade(flow.state)
    assert trade.payment is not None
    gave, took = only(trade.wanted, trade.amount), only(trade.payment, trade.price)
    flow.emit(events.OfferAccepted(trade.partner, flow.state.active, gave, took))
    _collect_debt(flow)


def decline(flow: Turn, action: actions.Decline) -> None:
    flow.emit(events.OfferDeclined(upkeep.open_trade(flow.state).partner, flow.state.active))
    _collect_debt(flow)


def abandon_debt(flow: Turn, action: actions.AbandonDebt) -> None:
    flow.emit(events.DebtAbandoned(flow.state.active, upkeep.debt_of(flow.state).owed))
    _end_turn(flow)


def _vehicle(state: State, slot: int) -> Vehicle:
    vehicle = state.fleets[state.active][slot]
    assert vehicle is not None
    return vehicle


def _next_seat(state: State) -> int:
    return (state.active + 1) % len(state.fleets)


def _ask_for_draw(flow: Turn) -> None:
    if any(flow.state.piles):
        flow.emit(events.DrawDue(flow.state.active))
    else:  # PR-32
        _ask_for_build(flow)


def _ask_for_build(flow: Turn) -> None:
    if builds(flow.state) or merges(flow.state):
        flow.emit(events.BuildDue(flow.state.active))
    else:
        _ask_for_moves(flow)


def _ask_for_moves(flow: Turn) -> None:
    if can_move(flow.state):
        flow.emit(events.MoveDue(flow.state.active))
    else:
        _take_yields(flow)


def _take_yields(flow: Turn) -> None:
    collect_yields(flow)
    if flow.state.cost_of_living and (paid := upkeep.payment(flow.state)):  # PR-46
        flow.emit(paid)
    if flow.state.debt is None:
        _end_turn(flow)
    else:
        _collect_debt(flow)


def _collect_debt(flow: Turn) -> None:
    state = flow.state
    if not upkeep.debt_of(state).owed.total:
        flow.emit(events.DebtSettled(state.active))
        _end_turn(flow)
    elif state.hidden_totals or upkeep.remedies(state) != (upkeep.ABANDON,):
        flow.emit(events.DebtDue(state.active))
    else:
        abandon_debt(flow, upkeep.ABANDON)


def _end_turn(flow: Turn) -> None:
    state = flow.state
    if state.race and (total := state.stocks[state.active].total) >= RACE_TARGET:  # PR-44
        flow.emit(events.RaceWon(state.active, total))
        flow.end_game(race_result(state))
    elif (seat := _next_seat(state)) != state.first_player:  # PR-18
        flow.emit(events.TurnBegan(seat, docked_slots(state, seat)))
    elif state.round < state.rounds:
        _begin_round(flow, _next_first_player(flow))
    else:
        flow.end_game()


def _next_first_player(flow: Turn) -> int:
    """PR-18: the poorest, by lot if need be."""
    tied = poorest(flow.state)
    if len(tied) == 1:
        return tied[0]
    return flow.roll(lambda dice: events.LotsDrawn(dice.pick(tied), tied)).seat


def _begin_round(flow: Turn, seat: int) -> None:
    flow.emit(events.RoundBegan(flow.state.round + 1, seat))
    flow.emit(events.TurnBegan(seat, docked_slots(flow.state, seat)))


_AFTER_PASSING = {
    Phase.CARD: _ask_for_build,
    Phase.SHIFT: _ask_for_draw,
    Phase.BUILD: _ask_for_moves,
    Phase.MOVE: _take_yields,
}
