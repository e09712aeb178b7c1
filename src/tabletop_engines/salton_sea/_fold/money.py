"""Paying and collecting."""

from ..._core.flow import Folds
from ..._core.records import replace
from ..._core.tuples import put, without
from .. import events
from .._model.cards import DOLLARS, ROW_OF, Card
from .._model.state import CashRow, State
from .edits import known, with_cash

folds: Folds[State, events.Event] = Folds()

_ONES = ROW_OF[1]


@folds
def cost_incurred(state: State, event: events.CostIncurred) -> State:
    return replace(state, owed=state.owed + event.amount)


@folds
def card_paid(state: State, event: events.CardPaid) -> State:
    seat, card = event.seat, known(event.card)
    index = ROW_OF[event.dollars]
    row = state.cash[index]
    return replace(
        state,
        hands=put(state.hands, seat, without(state.hands[seat], card)),
        cash=with_cash(state, index, replace(row, discards=(*row.discards, card))),
        owed=max(0, state.owed - event.dollars),
    )


@folds
def income_earned(state: State, event: events.IncomeEarned) -> State:
    return replace(state, income=state.income + event.payable)


def _gained(state: State, card: Card, index: int, row: CashRow) -> State:
    income = max(0, state.income - DOLLARS[card])
    cash = with_cash(state, index, row)
    return replace(state, cash=cash, fresh=(*state.fresh, card), income=income)


@folds
def card_taken(state: State, event: events.CardTaken) -> State:
    index = ROW_OF[DOLLARS[event.card]]
    row = state.cash[index]
    row = replace(row, shown=put(row.shown, event.position, None))
    return _gained(state, event.card, index, row)


@folds
def discard_drawn(state: State, event: events.DiscardDrawn) -> State:
    card, index = known(event.card), ROW_OF[event.dollars]
    row = state.cash[index]
    state = _gained(state, card, index, replace(row, discards=without(row.discards, card)))
    return replace(state, chance=state.chance.tick())


@folds
def funding_drawn(state: State, event: events.FundingDrawn) -> State:
    row = state.cash[_ONES]
    return _gained(state, known(event.card), _ONES, replace(row, deck=row.deck[1:]))
