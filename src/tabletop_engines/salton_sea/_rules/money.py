"""Action cards as money: paying without change, and collecting from a market that can run dry."""

from functools import lru_cache
from itertools import compress

from tabletop_engines.authoring import Refusal, put

from .. import events, refusals
from .._model.cards import DENOMINATIONS, DOLLARS, ROW_OF, Card
from .._model.state import State
from ..actions import TakeCard, TakeDiscard
from .effects import GameFlow

_SUMS_KEPT = 2048
_LONGEST_ROW = 6  # With four seats (SS-7).
_ONES = ROW_OF[1]

TAKINGS = {each: [TakeCard(each, at) for at in range(_LONGEST_ROW)] for each in DENOMINATIONS}
DRAWS = {each: TakeDiscard(each) for each in DENOMINATIONS}


def charge(flow: GameFlow, seat: int, amount: int) -> None:
    if amount:
        flow.emit(events.CostIncurred(seat, amount))


def pay(flow: GameFlow, seat: int, card: Card) -> None:
    """A card pays its worth, and gets no change (SS-13)."""
    flow.emit(events.CardPaid(seat, DOLLARS[card], card))


def _liquidity(state: State, amount: int) -> list[int]:
    """Count the $1, $3 and $5 cards that can be collected, as far as `amount` could use them."""
    counts = []
    for dollars in DENOMINATIONS:
        row, most = state.cash[ROW_OF[dollars]], amount // dollars
        count = most and len(row.shown) - row.shown.count(None) + len(row.discards)
        counts.append(count if count < most else most)
    return counts


@lru_cache(_SUMS_KEPT)
def payable(amount: int, ones: int, threes: int, fives: int) -> int:
    """SS-14, SS-134: the largest total that these cards make without exceeding `amount`."""
    best = 0
    for large in range(0, min(amount, 5 * fives) + 1, 5):
        for total in range(large, min(amount, large + 3 * threes) + 1, 3):
            best = max(best, min(amount, total + ones))
    return best


def earn(flow: GameFlow, seat: int, amount: int) -> None:
    """SS-134: all of an action's income is one collection."""
    if amount:
        due = flow.state.income
        found = payable(due + amount, *_liquidity(flow.state, due + amount))
        flow.emit(events.IncomeEarned(seat, amount, found - due))


@lru_cache(_SUMS_KEPT)
def _adding_up(income: int, *cards: int) -> tuple[int, ...]:
    """Return the denominations, dearest first, that leave a rest which can be made exactly."""
    found = []
    for dollars in reversed(DENOMINATIONS):
        row, rest = ROW_OF[dollars], income - dollars
        if rest >= 0 and cards[row] and payable(rest, *put(cards, row, cards[row] - 1)) == rest:
            found.append(dollars)
    return tuple(found)


def collectable(state: State) -> tuple[TakeCard | TakeDiscard, ...]:
    """Return the cards that may be collected next: the dearest first, from the right."""
    found: tuple[TakeCard | TakeDiscard, ...] = ()
    for dollars in _adding_up(state.income, *_liquidity(state, state.income)):
        row = state.cash[ROW_OF[dollars]]
        found += tuple(compress(TAKINGS[dollars], row.shown))[::-1]
        if row.discards:
            found += (DRAWS[dollars],)
    return found


def why_not_collect(state: State, action: TakeCard | TakeDiscard) -> Refusal | None:
    row = state.cash[ROW_OF[action.dollars]]
    if isinstance(action, TakeCard):
        if action.position >= len(row.shown) or row.shown[action.position] is None:
            return refusals.NotOnOffer()
    elif not row.discards:
        return refusals.NotOnOffer()
    exact = action.dollars in _adding_up(state.income, *_liquidity(state, state.income))
    return None if exact else refusals.DoesNotAddUp(state.income)


def collect(flow: GameFlow, seat: int, action: TakeCard | TakeDiscard) -> None:
    """Take a face-up card, or a discard at random (SS-14, SS-15)."""
    if isinstance(action, TakeDiscard):
        _draw_discard(flow, seat, action.dollars)
        return
    card = flow.state.cash[ROW_OF[action.dollars]].shown[action.position]
    assert card is not None
    flow.emit(events.CardTaken(seat, card, action.position))


def _draw_discard(flow: GameFlow, seat: int, dollars: int) -> None:
    discards = flow.state.cash[ROW_OF[dollars]].discards
    flow.roll(lambda dice: events.DiscardDrawn(seat, dollars, dice.pick(discards)))


def finance(flow: GameFlow, seat: int) -> None:
    """Draw the top $1 card; with that deck empty, a $1 discard or nothing (SS-41, SS-131)."""
    row = flow.state.cash[_ONES]
    if row.deck:
        flow.reveal()
        flow.emit(events.FinancingDrawn(seat, row.deck[0]))
    elif row.discards:
        _draw_discard(flow, seat, 1)
    else:
        flow.emit(events.FinancingFailed(seat))
