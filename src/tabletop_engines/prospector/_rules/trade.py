"""Bargaining for what is owed: a request, an offer, and perhaps the partner's own price."""

from itertools import starmap

from tabletop_engines.authoring import Refusal

from .. import refusals
from .._model.goods import RESOURCES, Goods, Resource
from .._model.state import MOST_REQUESTS, State, Trade
from ..actions import AbandonDebt, Accept, Action, Ask, Counter, Decline, Offer
from .orbits import sky_of
from .upkeep import GOVERNMENT_RATE, debt_of, purchases, why_not_pay


def open_trade(state: State) -> Trade:
    return debt_of(state).trades[-1]


def partners(state: State) -> tuple[int, ...]:
    """PR-25, PR-47: both on rendezvous points of one position, in any lanes."""
    sky = sky_of(state)
    ports = [{v.position for v in fleet if v and sky.on_rendezvous(v)} for fleet in state.fleets]
    own = ports[state.active]
    return tuple([seat for seat in state.seats if seat != state.active and own & ports[seat]])


def why_not_ask(state: State, ask: Ask) -> Refusal | None:
    """PR-47. The partner's stock may be secret, so it has no say here."""
    if ask.amount > (owed := debt_of(state).owed.of(ask.wanted)):
        return refusals.NotOwed(ask.wanted, owed)
    if ask.partner not in partners(state):
        return refusals.NotAPartner(ask.partner)
    return _why_not_bargain(state)


def _why_not_bargain(state: State) -> Refusal | None:
    """A seat may ask again, while it has requests left and something to offer (PR-49)."""
    if len(debt_of(state).trades) >= MOST_REQUESTS:
        return refusals.TooManyRequests(MOST_REQUESTS)
    return None if state.stocks[state.active].total else refusals.NothingToOffer()


def _requests(state: State) -> list[Ask]:
    owed = debt_of(state).owed
    return [
        Ask(partner, wanted, amount)
        for partner in (() if _why_not_bargain(state) else partners(state))
        for wanted in RESOURCES
        for amount in range(1, owed.of(wanted) + 1)
    ]


def remedies(state: State) -> tuple[Action, ...]:
    bought = purchases(state)
    return (*bought, *_requests(state)) if bought else (*_requests(state), AbandonDebt())


def _highest_price(state: State) -> int:
    """PR-47: nobody names more than the government would take."""
    return GOVERNMENT_RATE * open_trade(state).amount


def _why_too_high(state: State, price: int) -> Refusal | None:
    most = _highest_price(state)
    return refusals.PriceTooHigh(most) if price > most else None


def _terms(state: State, means: Goods) -> list[tuple[Resource, int]]:
    """Return every payment and price that may be named to a buyer with these means."""
    most = _highest_price(state)
    return [(each, n) for each in RESOURCES for n in range(1, min(most, means.of(each)) + 1)]


def why_not_offer(state: State, offer: Offer) -> Refusal | None:
    too_high = _why_too_high(state, offer.price)
    return too_high or why_not_pay(state, state.active, offer.payment, offer.price)


def offers(state: State) -> tuple[Offer, ...]:
    return tuple(starmap(Offer, _terms(state, state.stocks[state.active])))


def why_not_accept(state: State, accept: Accept) -> Refusal | None:
    trade = open_trade(state)
    if trade.countered and trade.payment:
        return why_not_pay(state, state.active, trade.payment, trade.price)
    return why_not_pay(state, trade.partner, trade.wanted, trade.amount)


def _seeming_means(state: State) -> Goods:
    """PR-50: what the buyer can pay, as far as its partner can tell."""
    if state.hidden_totals:
        return Goods(*[_highest_price(state)] * len(RESOURCES))
    return state.stocks[state.active]


def why_not_counter(state: State, counter: Counter) -> Refusal | None:
    """A partner who has the goods may name its own price, once (PR-50)."""
    if open_trade(state).countered:
        return refusals.AlreadyCountered()
    if refusal := why_not_accept(state, Accept()) or _why_too_high(state, counter.price):
        return refusal
    held = _seeming_means(state).of(counter.payment)
    return refusals.BuyerCannotPay(counter.payment, held) if counter.price > held else None


def replies(state: State) -> tuple[Action, ...]:
    if why_not_accept(state, Accept()):
        return (Decline(),)
    if open_trade(state).countered:
        return Accept(), Decline()
    return Accept(), Decline(), *starmap(Counter, _terms(state, _seeming_means(state)))
