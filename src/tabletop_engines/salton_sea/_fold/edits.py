"""Small edits that several folds share."""

from typing import TypeVar

from ..._core.records import replace
from ..._core.tuples import put
from .._model.cards import Card, in_order
from .._model.state import Board, CashRow, Firm, Row, State

T = TypeVar("T")


def with_board(state: State, seat: int, board: Board) -> State:
    return replace(state, seats=put(state.seats, seat, board))


def with_firm(state: State, index: int, firm: Firm) -> tuple[Firm, Firm, Firm]:
    red, orange, blue = put(state.firms, index, firm)
    return red, orange, blue


def with_cash(state: State, index: int, row: CashRow) -> tuple[CashRow, CashRow, CashRow]:
    ones, threes, fives = put(state.cash, index, row)
    return ones, threes, fives


def gapped(shown: tuple[T | None, ...], card: T) -> tuple[T | None, ...]:
    return put(shown, shown.index(card), None)


def taken(row: Row, card: int) -> Row:
    return replace(row, shown=gapped(row.shown, card))


def dealt(shown: tuple[T | None, ...], drawn: tuple[T, ...]) -> tuple[T | None, ...]:
    """Slide a row to its far end, and fill the gaps from there."""
    cards: list[T | None] = [*drawn[::-1], *[card for card in shown if card is not None]]
    return (None,) * (len(shown) - len(cards)) + tuple(cards)


def pocketed(state: State) -> tuple[tuple[Card, ...], ...]:
    """Return the hands once the cards gained this turn have joined theirs."""
    if not state.fresh or state.to_act is None:
        return state.hands
    return put(state.hands, state.to_act, in_order(state.hands[state.to_act] + state.fresh))


def known(secret: T | None) -> T:
    assert secret is not None  # The core refuses a redacted event.
    return secret
