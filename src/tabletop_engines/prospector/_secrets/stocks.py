"""What a seat can tell of a stock that is hidden (PR-23)."""

from operator import le

from tabletop_engines.authoring import Dice, put, record, replace, require

from .._model.goods import MOST_GOODS, NOTHING, RESOURCES, Goods, only
from .._model.state import Phase
from .._model.view import View
from .._rules.scoring import RACE_TARGET

_SPREAD_PER_ROUND = 12  # How far a guess at one secret amount may range, for each round unseen.
_ANY = Goods(*[MOST_GOODS] * len(RESOURCES))


@record
class Tally:
    """The bounds on one stock. They meet, for a seat that has counted from the start.

    Attributes:
        low: The least that it can hold of each resource.
        high: The most.
        least: The least that it can hold in all.
        most: The most.
        spread: How far above `low` a guess at one amount goes.
    """

    low: Goods
    high: Goods
    least: int
    most: int
    spread: int


def first_tally(view: View, seat: int) -> Tally:
    """Return what the table alone shows of a stock."""
    earned, is_paying = view.seats[seat].earned, view.debt and seat == view.active
    kept = NOTHING if view.cost_of_living else earned
    # Everyone begins with nothing, and a seat with more than the target would have won (PR-44).
    high = earned if view.round <= 1 and kept == earned else _ANY
    most = RACE_TARGET - 1 + (earned.total if is_paying else 0)
    tally = Tally(kept, high, 0, most, _SPREAD_PER_ROUND * max(0, view.round - 1))
    if view.debt and is_paying:
        tally = lacking(tally, view.debt.owed)
    if (trade := view.trade) is None:
        return tally
    if trade.countered:
        return holding(tally, only(trade.wanted, trade.amount)) if seat == trade.partner else tally
    if view.debt and is_paying:
        can_offer = not all(view.debt.owed.amounts)
        require(can_offer, "debt.owed", "a seat that lacks everything has nothing to offer")
        if view.phase is Phase.REPLY and trade.payment:
            return holding(tally, only(trade.payment, trade.price))
        return not_empty(tally)
    return tally


def holding(tally: Tally, goods: Goods) -> Tally:
    """The seat has shown that it holds these goods."""
    low = Goods(*map(max, tally.low.amounts, goods.amounts))
    # Only a position that was made up by hand can contradict the count.
    is_contradicted = not all(map(le, low.amounts, tally.high.amounts))
    return replace(tally, low=low, high=_ANY if is_contradicted else tally.high)


def not_empty(tally: Tally) -> Tally:
    return replace(tally, least=max(tally.least, 1))


def below(tally: Tally, limit: int) -> Tally:
    """The seat has shown that it has less than this of each resource."""
    return _capped(tally, [limit - 1] * len(RESOURCES))


def lacking(tally: Tally, owed: Goods) -> Tally:
    """The stock pays first, so nothing is left of a resource that is owed (PR-47)."""
    return _capped(tally, [0 if amount else MOST_GOODS for amount in owed.amounts])


def _capped(tally: Tally, caps: list[int]) -> Tally:
    low, high = (Goods(*map(min, each.amounts, caps)) for each in (tally.low, tally.high))
    return replace(tally, low=low, high=high)


def short_of_the_target(tally: Tally) -> Tally:
    return tally if tally.most < RACE_TARGET else replace(tally, most=RACE_TARGET - 1)


def gained(tally: Tally, goods: Goods) -> Tally:
    low, high, total = tally.low + goods, tally.high + goods, goods.total
    return Tally(low, high, tally.least + total, tally.most + total, tally.spread)


def paid(tally: Tally, goods: Goods) -> Tally:
    return gained(holding(tally, goods), goods * -1)


def guess(tally: Tally, dice: Dice) -> Goods:
    low, high = tally.low, tally.high
    if low == high:
        return low
    spread = min(tally.spread, max(0, tally.most - low.total) // len(RESOURCES))
    bounds = zip(low.amounts, high.amounts, strict=True)
    amounts = tuple([least + dice.below(min(spread, most - least) + 1) for least, most in bounds])
    for index, most in enumerate(high.amounts):
        if (missing := tally.least - sum(amounts)) > 0:
            amounts = put(amounts, index, min(most, amounts[index] + missing))
    return Goods(*amounts)


def allows(tally: Tally, stock: Goods) -> bool:
    bounds = zip(tally.low.amounts, stock.amounts, tally.high.amounts, strict=True)
    # A log of revision 1 may have a seller past the target.
    fits_in_all = tally.least <= stock.total <= max(tally.most, tally.low.total)
    return fits_in_all and all(least <= held <= most for least, held, most in bounds)
