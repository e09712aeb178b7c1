"""The flow of play: what each decision sets off, up to the next one (PR-5)."""

from typing import TypeAlias

from tabletop_engines.authoring import Flow, known

from .. import actions, events
from .._model.cards import COLUMN, PILE_OF
from .._model.goods import only
from .._model.state import Phase, State, Vehicle
from . import trade, upkeep
from .building import builds, docked_slots, merger, merges
from .cards import lay_card, shifts
from .movement import can_move
from .scoring import RACE_TARGET, poorest, race_result
from .yields import collect_yields

GameFlow: TypeAlias = Flow[State, events.Event]


def lay(flow: GameFlow, action: actions.Lay) -> None:
    lay_card(flow, action)
    if shifts(flow.state):
        flow.emit(events.ShiftDue(flow.state.active))
    else:
        _ask_for_draw(flow)


def exchange(flow: GameFlow, action: actions.Exchange) -> None:
    """Instead of laying, put a card under its pile and draw (PR-10)."""
    flow.emit(events.CardExchanged(flow.state.active, PILE_OF[action.card], action.card))
    _ask_for_draw(flow)


def shift(flow: GameFlow, action: actions.Shift) -> None:
    seat, vehicle = flow.state.active, _vehicle(flow.state, action.slot)
    flow.emit(events.VehicleShifted(seat, action.slot, vehicle.kind, vehicle.position, action.lane))
    _ask_for_draw(flow)


def draw(flow: GameFlow, action: actions.Draw) -> None:
    state = flow.state
    flow.reveal()
    flow.emit(events.CardDrawn(state.active, action.pile, state.piles[COLUMN[action.pile]][0]))
    if state.round > 0:
        _ask_for_build(flow)
    elif (seat := _next_seat(state)) != state.first_player:
        # The beginners' fourth cards are drawn in turn (PR-43).
        flow.emit(events.DrawDue(seat))
    else:
        _begin_round(flow, seat)


def build(flow: GameFlow, action: actions.Build) -> None:
    seat = flow.state.active
    flow.emit(events.ShipBuilt(seat, flow.state.fleets[seat].index(None), action.lane))
    _ask_for_moves(flow)


def merge(flow: GameFlow, action: actions.Merge) -> None:
    flow.emit(merger(flow.state, action))
    _ask_for_moves(flow)


def fly(flow: GameFlow, action: actions.Fly) -> None:
    lane = _vehicle(flow.state, action.slot).lane
    flow.emit(events.ShipFlew(flow.state.active, action.slot, action.position, lane))
    if not can_move(flow.state):
        _take_yields(flow)


def change_orbit(flow: GameFlow, action: actions.ChangeOrbit) -> None:
    seat, vehicle = flow.state.active, _vehicle(flow.state, action.slot)
    flow.emit(events.OrbitChanged(seat, action.slot, vehicle.kind, vehicle.position, action.lane))
    if not can_move(flow.state):
        _take_yields(flow)


def pass_(flow: GameFlow, action: actions.Pass) -> None:
    """The first three phases of a turn are optional (PR-32)."""
    phase = flow.state.phase
    flow.emit(events.Passed(flow.state.active, phase))
    _AFTER_PASSING[phase](flow)


def buy_from_government(flow: GameFlow, action: actions.BuyFromGovernment) -> None:
    seat, price = flow.state.active, upkeep.GOVERNMENT_RATE
    flow.emit(events.GovernmentPaid(seat, action.wanted, action.payment, price))
    _collect_debt(flow)


def ask(flow: GameFlow, action: actions.Ask) -> None:
    seat = flow.state.active
    flow.emit(events.PartnerAsked(seat, action.partner, action.wanted, action.amount))
    flow.emit(events.OfferDue(seat))


def offer(flow: GameFlow, action: actions.Offer) -> None:
    state, partner = flow.state, trade.open_trade(flow.state).partner
    flow.emit(events.OfferMade(state.active, partner, action.payment, action.price))
    # Answering for a partner whose stock is secret would tell that it has too little.
    if state.hidden_totals or not trade.why_not_accept(flow.state, actions.Accept()):
        flow.emit(events.ReplyDue(partner))
    else:
        decline(flow, actions.Decline())


def counter(flow: GameFlow, action: actions.Counter) -> None:
    """The partner names its own price, and the buyer replies (PR-50)."""
    buyer, partner = flow.state.active, trade.open_trade(flow.state).partner
    flow.emit(events.CounterMade(partner, buyer, action.payment, action.price))
    flow.emit(events.ReplyDue(buyer))


def accept(flow: GameFlow, action: actions.Accept) -> None:
    deal = trade.open_trade(flow.state)
    gave, took = only(deal.wanted, deal.amount), only(known(deal.payment), deal.price)
    flow.emit(events.OfferAccepted(deal.partner, flow.state.active, gave, took))
    # A sale can win the race for the partner at once (PR-51).
    if flow.state.race and _has_won_race(flow, deal.partner):
        _close_debt(flow)
        _end_race(flow, deal.partner)
    else:
        _collect_debt(flow)


def decline(flow: GameFlow, action: actions.Decline) -> None:
    buyer, deal = flow.state.active, trade.open_trade(flow.state)
    if deal.countered:
        flow.emit(events.CounterDeclined(buyer, deal.partner))
    else:
        flow.emit(events.OfferDeclined(deal.partner, buyer))
    _collect_debt(flow)


def abandon_debt(flow: GameFlow, action: actions.AbandonDebt) -> None:
    _close_debt(flow)
    _end_turn(flow)


def _vehicle(state: State, slot: int) -> Vehicle:
    return known(state.fleets[state.active][slot])


def _next_seat(state: State) -> int:
    return (state.active + 1) % len(state.fleets)


def _ask_for_draw(flow: GameFlow) -> None:
    if any(flow.state.piles):
        flow.emit(events.DrawDue(flow.state.active))
    else:  # With every pile empty, there is no draw (PR-32).
        _ask_for_build(flow)


def _ask_for_build(flow: GameFlow) -> None:
    if builds(flow.state) or merges(flow.state):
        flow.emit(events.BuildDue(flow.state.active))
    else:
        _ask_for_moves(flow)


def _ask_for_moves(flow: GameFlow) -> None:
    if can_move(flow.state):
        flow.emit(events.MoveDue(flow.state.active))
    else:
        _take_yields(flow)


def _take_yields(flow: GameFlow) -> None:
    collect_yields(flow)
    # Upkeep is paid after the yield (PR-46).
    if flow.state.cost_of_living and (paid := upkeep.payment(flow.state)):
        flow.emit(paid)
    if flow.state.debt is None:
        _end_turn(flow)
    else:
        _collect_debt(flow)


def _collect_debt(flow: GameFlow) -> None:
    state = flow.state
    owing = upkeep.debt_of(state).owed.total
    if owing and (state.hidden_totals or trade.remedies(state) != (actions.AbandonDebt(),)):
        flow.emit(events.DebtDue(state.active))
    else:
        _close_debt(flow)
        _end_turn(flow)


def _close_debt(flow: GameFlow) -> None:
    seat, owed = flow.state.active, upkeep.debt_of(flow.state).owed
    flow.emit(events.DebtAbandoned(seat, owed) if owed.total else events.DebtSettled(seat))


def _has_won_race(flow: GameFlow, seat: int) -> bool:
    """The race is won by a stock that reaches the target (PR-22)."""
    if flow.state.hidden_totals and seat != flow.state.to_act:
        flow.peek()
    return flow.state.stocks[seat].total >= RACE_TARGET


def _end_race(flow: GameFlow, winner: int) -> None:
    flow.emit(events.RaceWon(winner, flow.state.stocks[winner].total))
    flow.end_game(race_result(flow.state, winner))


def _end_turn(flow: GameFlow) -> None:
    state = flow.state
    # The race is judged as the turn ends (PR-44).
    if state.race and _has_won_race(flow, state.active):
        _end_race(flow, state.active)
    elif (seat := _next_seat(state)) != state.first_player:  # A round goes clockwise (PR-18).
        flow.emit(events.TurnBegan(seat, docked_slots(state, seat)))
    elif state.round < state.rounds:
        _begin_round(flow, _next_first_player(flow))
    else:
        flow.end_game()


def _next_first_player(flow: GameFlow) -> int:
    """PR-18: the poorest, by lot if need be."""
    tied = poorest(flow.state)
    if len(tied) == 1:
        return tied[0]
    return flow.roll(lambda dice: events.LotsDrawn(dice.pick(tied), tied)).seat


def _begin_round(flow: GameFlow, seat: int) -> None:
    flow.emit(events.RoundBegan(flow.state.round + 1, seat))
    flow.emit(events.TurnBegan(seat, docked_slots(flow.state, seat)))


_AFTER_PASSING = {
    Phase.CARD: _ask_for_build,
    Phase.SHIFT: _ask_for_draw,
    Phase.BUILD: _ask_for_moves,
    Phase.MOVE: _take_yields,
}
