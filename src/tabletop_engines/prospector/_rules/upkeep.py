"""The cost of living: what crews need, and what the government asks for it."""

from tabletop_engines.authoring import Refusal, known, per_set

from .. import events, refusals
from .._model.cards import POSITIONS, Position
from .._model.components import Components
from .._model.goods import NOTHING, RESOURCES, Goods, Resource
from .._model.state import Debt, Fleet, State
from ..actions import AbandonDebt, BuyFromGovernment

GOVERNMENT_RATE = 5  # The government takes so many units for one (PR-25).

PURCHASES = tuple(BuyFromGovernment(a, b) for a in RESOURCES for b in RESOURCES if a is not b)


@per_set
def _rations(components: Components) -> dict[Position, Goods]:
    """A crew needs one of each resource that its position does not yield (PR-24, PR-46)."""
    yields = {position: components.yields.at(position).amounts for position in POSITIONS}
    return {at: Goods(*[int(not amount) for amount in amounts]) for at, amounts in yields.items()}


def rations(components: Components, position: Position) -> Goods:
    return _rations(components)[position]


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
    return known(state.debt)


def why_not_pay(state: State, seat: int, resource: Resource, cost: int) -> Refusal | None:
    held = state.stocks[seat].of(resource)
    return refusals.CannotAfford(resource, cost, held) if held < cost else None


def why_not_buy(state: State, buy: BuyFromGovernment) -> Refusal | None:
    """The government sells only what is owed (PR-48)."""
    if not debt_of(state).owed.of(buy.wanted):
        return refusals.NotOwed(buy.wanted, 0)
    return why_not_pay(state, state.active, buy.payment, GOVERNMENT_RATE)


def why_not_abandon(state: State, abandon: AbandonDebt) -> Refusal | None:
    """PR-48: only when the government can take nothing."""
    return next((refusals.CanStillPay(buy.payment) for buy in purchases(state)), None)


def purchases(state: State) -> list[BuyFromGovernment]:
    owed, seat = debt_of(state).owed, state.active
    means = [each for each in RESOURCES if not why_not_pay(state, seat, each, GOVERNMENT_RATE)]
    return [buy for buy in PURCHASES if buy.payment in means and owed.of(buy.wanted)]
