"""Paying and collecting."""

from tabletop_engines.authoring import Folds, known, put, replace, without

from .. import events
from .._model.cards import DOLLARS, ROW_OF, Card
from .._model.state import CashRow, State
from .updates import with_third

folds: Folds[State, events.Event] = Folds()

_ONES = ROW_OF[1]


@folds
def cost_incurred(state: State, event: events.CostIncurred) -> State:
    return replace(state, owed=state.owed + event.amount)


@folds
def card_paid(state: State, event: events.CardPaid) -> State:
    seat, card = event.seat, known(event.card)
    index = ROW_OF[event.dollars]
    row, owed = state.cash[index], state.owed - event.dollars
    return replace(
        state,
        hands=put(state.hands, seat, without(state.hands[seat], card)),
        cash=with_third(state.cash, index, CashRow(row.deck, row.shown, (*row.discards, card))),
        owed=owed if owed > 0 else 0,
    )


@folds
def income_earned(state: State, event: events.IncomeEarned) -> State:
    return replace(state, income=state.income + event.payable)


def _gained(state: State, card: Card, index: int, row: CashRow) -> State:
    cash, fresh = with_third(state.cash, index, row), (*state.fresh, card)
    income = state.income - DOLLARS[card]
    return replace(state, cash=cash, fresh=fresh, income=income if income > 0 else 0)


@folds
def card_taken(state: State, event: events.CardTaken) -> State:
    index = ROW_OF[DOLLARS[event.card]]
    row = state.cash[index]
    row = CashRow(row.deck, put(row.shown, event.position, None), row.discards)
    return _gained(state, event.card, index, row)


@folds
def discard_drawn(state: State, event: events.DiscardDrawn) -> State:
    card, index = known(event.card), ROW_OF[event.dollars]
    row = state.cash[index]
    return _gained(state, card, index, replace(row, discards=without(row.discards, card)))


@folds
def financing_drawn(state: State, event: events.FinancingDrawn) -> State:
    row = state.cash[_ONES]
    return _gained(state, known(event.card), _ONES, CashRow(row.deck[1:], row.shown, row.discards))
