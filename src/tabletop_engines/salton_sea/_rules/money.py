"""Action cards as money: paying without change, and collecting from a market that can run dry."""

from collections.abc import Iterator
from functools import lru_cache

from ..._core.records import interned
from ..._core.refusals import Refusal
from .. import events, refusals
from .._model.cards import DENOMINATIONS, DOLLARS, ROW_OF, Card
from .._model.state import State
from ..actions import TakeCard, TakeDiscard
from .effects import NOT_ON_OFFER, Turn

_SUMS_KEPT = 2048

_cost_incurred = interned(events.CostIncurred)
_card_paid = interned(events.CardPaid)
_card_taken = interned(events.CardTaken)
_funding_drawn = interned(events.FundingDrawn)
take_card = interned(TakeCard)
take_discard = interned(TakeDiscard)


def charge(flow: Turn, seat: int, amount: int) -> None:
    if amount:
        flow.emit(_cost_incurred(seat, amount))


def pay(flow: Turn, seat: int, card: Card) -> None:
    """SS-13."""
    flow.emit(_card_paid(seat, DOLLARS[card], card))


def liquidity(state: State) -> list[int]:
    """Count the $1, $3 and $5 cards that can be collected."""
    return [len(row.shown) - row.shown.count(None) + len(row.discards) for row in state.cash]


@lru_cache(_SUMS_KEPT)
def payable(amount: int, ones: int, threes: int, fives: int) -> int:
    """SS-14, SS-134: the largest total that these cards make without exceeding `amount`."""
    best = 0
    for large in range(0, min(amount, 5 * fives) + 1, 5):
        for total in range(large, min(amount, large + 3 * threes) + 1, 3):
            best = max(best, min(amount, total + ones))
    return best


def earn(flow: Turn, seat: int, amount: int) -> None:
    """SS-134: all of an action's income is one collection."""
    if amount:
        due = flow.state.income
        found = payable(due + amount, *liquidity(flow.state))
        flow.emit(events.IncomeEarned(seat, amount, found - due))


def adds_up(income: int, cards: list[int], dollars: int) -> bool:
    """Say whether the rest of the income can be made exactly after one card worth `dollars`."""
    left = cards.copy()
    left[ROW_OF[dollars]] -= 1
    rest = income - dollars
    return rest >= 0 and left[ROW_OF[dollars]] >= 0 and payable(rest, *left) == rest


def collectable(state: State) -> Iterator[TakeCard | TakeDiscard]:
    """Yield the cards that may be collected next: the dearest first, from the right."""
    cards = liquidity(state)
    for dollars in reversed(DENOMINATIONS):
        if adds_up(state.income, cards, dollars):
            row = state.cash[ROW_OF[dollars]]
            for position in reversed(range(len(row.shown))):
                if row.shown[position] is not None:
                    yield take_card(dollars, position)
            if row.discards:
                yield take_discard(dollars)


def why_not_collect(state: State, action: TakeCard | TakeDiscard) -> Refusal | None:
    row = state.cash[ROW_OF[action.dollars]]
    if isinstance(action, TakeCard):
        if action.position >= len(row.shown) or row.shown[action.position] is None:
            return NOT_ON_OFFER
    elif not row.discards:
        return NOT_ON_OFFER
    exact = adds_up(state.income, liquidity(state), action.dollars)
    return None if exact else refusals.DoesNotAddUp(state.income)


def collect(flow: Turn, seat: int, action: TakeCard | TakeDiscard) -> None:
    """SS-14, SS-15."""
    if isinstance(action, TakeDiscard):
        _draw_discard(flow, seat, action.dollars)
        return
    card = flow.state.cash[ROW_OF[action.dollars]].shown[action.position]
    assert card is not None
    flow.emit(_card_taken(seat, card, action.position))


def _draw_discard(flow: Turn, seat: int, dollars: int) -> None:
    card = flow.state.chance.dice().pick(flow.state.cash[ROW_OF[dollars]].discards)
    flow.emit(events.DiscardDrawn(seat, dollars, card))


def finance(flow: Turn, seat: int) -> None:
    """SS-41, SS-131."""
    row = flow.state.cash[ROW_OF[1]]
    if row.deck:
        flow.emit(_funding_drawn(seat, row.deck[0]))
        flow.reveal()
    elif row.discards:
        _draw_discard(flow, seat, 1)
    else:
        flow.emit(events.FundingFailed(seat))
