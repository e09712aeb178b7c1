"""The cost of living: what crews need, and how a seat that runs short buys it."""

from collections.abc import Iterator
from functools import cache

from tabletop_engines.authoring import Refusal

from .. import events, refusals
from .._model.cards import Position
from .._model.components import Components
from .._model.goods import NOTHING, RESOURCES, Goods, Resource
from .._model.state import Debt, Fleet, State, Trade
from ..actions import AbandonDebt, Accept, Action, Ask, BuyFromGovernment, Decline, Offer
from .orbits import sky_of

GOVERNMENT_RATE = 5  # PR-25

ask_action = cache(Ask)
offer_action = cache(Offer)
PURCHASES = tuple(BuyFromGovernment(a, b) for a in RESOURCES for b in RESOURCES if a is not b)
ABANDON, ACCEPT, DECLINE = AbandonDebt(), Accept(), Decline()


def rations(components: Components, position: Position) -> Goods:
    """PR-24, PR-46: a crew needs one of each resource that its position does not yield."""
    return Goods(*[int(not amount) for amount in components.yields.at(position).amounts])


def upkeep(components: Components, fleet: Fleet) -> Goods:
    return sum([rations(components, each.position) * each.crews for each in fleet if each], NOTHING)


def payment(state: State) -> events.UpkeepPaid | None:
    """PR-47: the stock pays first, as far as it goes."""
    needed = upkeep(state.components, state.fleets[state.active])
    if not needed.total:
        return None
    paid = Goods(*map(min, needed.amounts, state.stocks[state.active].amounts))
    return events.UpkeepPaid(state.active, paid, needed - paid)


def debt_of(state: State) -> Debt:
    assert state.debt is not None
    return state.debt


def open_trade(state: State) -> Trade:
    return debt_of(state).trades[-1]


def partners(state: State) -> tuple[int, ...]:
    """PR-25, PR-47: both on rendezvous points of one position, in any lanes."""
    sky = sky_of(state)
    ports = [{v.position for v in fleet if v and sky.on_rendezvous(v)} for fleet in state.fleets]
    own = ports[state.active]
    return tuple([seat for seat in state.seats if seat != state.active and own & ports[seat]])


def _why_not_pay(state: State, seat: int, resource: Resource, cost: int) -> Refusal | None:
    held = state.stocks[seat].of(resource)
    return refusals.CannotAfford(resource, cost, held) if held < cost else None


def why_not_buy(state: State, buy: BuyFromGovernment) -> Refusal | None:
    """PR-48."""
    if not debt_of(state).owed.of(buy.wanted):
        return refusals.NotOwed(buy.wanted, 0)
    return _why_not_pay(state, state.active, buy.payment, GOVERNMENT_RATE)


def why_not_ask(state: State, ask: Ask) -> Refusal | None:
    """PR-47. The partner's stock may be secret, so it has no say here."""
    debt = debt_of(state)
    if ask.amount > (owed := debt.owed.of(ask.wanted)):
        return refusals.NotOwed(ask.wanted, owed)
    if ask.partner not in partners(state):
        return refusals.NotAPartner(ask.partner)
    if _has_asked(debt, ask.partner, ask.wanted):
        return refusals.AlreadyAsked(ask.partner, ask.wanted)
    return None if state.stocks[state.active].total else refusals.NothingToOffer()


def _has_asked(debt: Debt, partner: int, wanted: Resource) -> bool:
    return any(trade.partner == partner and trade.wanted is wanted for trade in debt.trades)


def why_not_abandon(state: State, abandon: AbandonDebt) -> Refusal | None:
    """PR-48: only when the government can take nothing."""
    return next((refusals.CanStillPay(buy.payment) for buy in _purchases(state)), None)


def _purchases(state: State) -> list[BuyFromGovernment]:
    owed, stock = debt_of(state).owed, state.stocks[state.active]
    return [b for b in PURCHASES if owed.of(b.wanted) and stock.of(b.payment) >= GOVERNMENT_RATE]


def _requests(state: State) -> Iterator[Ask]:
    debt = debt_of(state)
    for partner in partners(state) if state.stocks[state.active].total else ():
        for wanted in RESOURCES:
            if not _has_asked(debt, partner, wanted):
                for amount in range(1, debt.owed.of(wanted) + 1):
                    yield ask_action(partner, wanted, amount)


def remedies(state: State) -> tuple[Action, ...]:
    purchases = _purchases(state)
    return (*purchases, *_requests(state)) if purchases else (*_requests(state), ABANDON)


def why_not_offer(state: State, offer: Offer) -> Refusal | None:
    if offer.price > (most := GOVERNMENT_RATE * open_trade(state).amount):
        return refusals.PriceTooHigh(most)
    return _why_not_pay(state, state.active, offer.payment, offer.price)


def offers(state: State) -> tuple[Offer, ...]:
    stock, most = state.stocks[state.active], GOVERNMENT_RATE * open_trade(state).amount
    prices = ((each, range(1, min(most, stock.of(each)) + 1)) for each in RESOURCES)
    return tuple([offer_action(each, price) for each, span in prices for price in span])


def why_not_accept(state: State, accept: Accept) -> Refusal | None:
    trade = open_trade(state)
    return _why_not_pay(state, trade.partner, trade.wanted, trade.amount)


def replies(state: State) -> tuple[Action, ...]:
    return (DECLINE,) if why_not_accept(state, ACCEPT) else (ACCEPT, DECLINE)
