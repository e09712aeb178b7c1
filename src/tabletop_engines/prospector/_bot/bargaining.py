"""How the bot settles a debt, and answers a seat that has one. Declining is worth 0."""

from .._model.goods import NOTHING, Resource
from .._model.state import Trade
from .._model.view import View
from .._rules.upkeep import GOVERNMENT_RATE
from ..actions import AbandonDebt, Accept, Action, Ask, BuyFromGovernment, Counter, Offer

_FAIR_RATE = 2  # What we offer first, and ask for what we can spare, for each unit.
_DEAR_RATE = GOVERNMENT_RATE - 1  # The most at which a buyer still gains by the deal.
_RESERVE = 6  # What we keep of a resource, unless we are paid dearly for it.
_TRIES = 2  # How many times a partner may turn us down, before we go elsewhere.
_NEVER = -100


class Bargainer:
    """One seat's side of the haggling."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.stock = view.seats[view.seat or 0].stock or NOTHING
        self.trades = view.debt.trades if view.debt else ()

    def value(self, action: Action) -> float:
        trade = self.view.trade
        match action:
            case AbandonDebt():
                return 100
            case BuyFromGovernment(_, payment):
                return self._plenty(payment)
            case Ask():
                return self._ask(action)
            case Offer(payment, price) if trade:
                rate = self._rate_to_offer(trade.partner, trade.wanted, self.trades[:-1])
                return self._plenty(payment) - abs(price - rate * trade.amount)
            case Accept() if trade:
                return 2 if self._suits(trade) else -1
            case Counter(payment, price) if trade:
                return self._counter(trade, payment, price)
        return 0

    def _plenty(self, resource: Resource) -> float:
        return self.stock.of(resource) / (self.stock.total + 1)

    def _rate_to_offer(self, partner: int, wanted: Resource, before: tuple[Trade, ...]) -> int:
        """Begin low, and offer better to a partner that has been asked already."""
        return _DEAR_RATE if _tries(before, partner, wanted) else _FAIR_RATE

    def _ask(self, ask: Ask) -> float:
        theirs = self.view.seats[ask.partner].stock
        tries = _tries(self.trades, ask.partner, ask.wanted)
        price = self._rate_to_offer(ask.partner, ask.wanted, self.trades) * ask.amount
        if tries >= _TRIES or max(self.stock.amounts) < price:
            return -1
        if theirs and (theirs.of(ask.wanted) < ask.amount or self._wins(ask.partner, ask.amount)):
            return -1
        spare = theirs is None or theirs.of(ask.wanted) >= ask.amount + _RESERVE
        return 1 + ask.amount + spare - tries / _TRIES

    def _wins(self, partner: int, amount: int) -> bool:
        """Say whether a sale at our dearest could win a partner the race."""
        theirs, target = self.view.seats[partner].stock, self.view.race_target
        return bool(theirs and target and theirs.total + (_DEAR_RATE - 1) * amount >= target)

    def _least_price(self, trade: Trade) -> int:
        spare = self.stock.of(trade.wanted) - trade.amount >= _RESERVE
        return trade.amount * (_FAIR_RATE if spare else _DEAR_RATE)

    def _suits(self, trade: Trade) -> bool:
        if trade.countered:
            cheap = trade.price <= _DEAR_RATE * trade.amount
            return cheap and not self._wins(trade.partner, trade.amount)
        target = self.view.race_target
        winning = bool(target and self.stock.total + trade.price - trade.amount >= target)
        return winning or trade.price >= self._least_price(trade)

    def _counter(self, trade: Trade, payment: Resource, price: int) -> float:
        """Name our least price, in a kind that we lack and that the buyer has shown it holds."""
        if price < self._least_price(trade):
            return _NEVER
        shown = self.view.seats[self.view.active].stock is not None or payment is trade.payment
        return (1 + shown - self._plenty(payment)) / (2 + price)


def _tries(trades: tuple[Trade, ...], partner: int, wanted: Resource) -> int:
    return sum(each.partner == partner and each.wanted is wanted for each in trades)
