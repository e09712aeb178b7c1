"""Small updates to a state that several folds share."""

from typing import TypeVar

from tabletop_engines.authoring import put, replace

from .._model.cards import Card, in_order
from .._model.state import Board, Row, State

T = TypeVar("T")


def with_board(state: State, seat: int, board: Board) -> State:
    return replace(state, seats=put(state.seats, seat, board))


def with_third(three: tuple[T, T, T], index: int, item: T) -> tuple[T, T, T]:
    """`put`, for what there is one of for each company or denomination."""
    first, second, third = three
    if index == 0:
        return item, second, third
    return (first, item, third) if index == 1 else (first, second, item)


def gapped(shown: tuple[T | None, ...], card: T) -> tuple[T | None, ...]:
    return put(shown, shown.index(card), None)


def taken(row: Row, card: int) -> Row:
    return Row(row.deck, gapped(row.shown, card))


def dealt(shown: tuple[T | None, ...], drawn: tuple[T, ...]) -> tuple[T | None, ...]:
    """Slide a row to its far end, and fill the gaps from there."""
    cards: list[T | None] = [*drawn[::-1], *[card for card in shown if card is not None]]
    return (None,) * (len(shown) - len(cards)) + tuple(cards)


def pocketed(state: State) -> tuple[tuple[Card, ...], ...]:
    """Return the hands once the cards gained this turn have joined theirs."""
    if not state.fresh or state.to_act is None:
        return state.hands
    return put(state.hands, state.to_act, in_order(state.hands[state.to_act] + state.fresh))
