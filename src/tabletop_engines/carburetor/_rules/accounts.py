"""Money: every payment is with the bank, and is a line of the accounts sheet (CA-36)."""

from typing import TypeAlias

from ..._core.flow import Flow
from ..._core.records import interned
from ..._core.refusals import Refusal
from .. import events, refusals
from .._model.plants import PlantKind
from .._model.state import Reason, State

Turn: TypeAlias = Flow[State, events.Event]

_PRODUCTION = Reason.PRODUCTION
_payment_made = interned(events.PaymentMade)


def earn(flow: Turn, amount: int, kind: PlantKind) -> None:
    if amount:
        flow.emit(_payment_made(flow.state.current, amount, _PRODUCTION, kind))


def pay(flow: Turn, cost: int, reason: Reason, kind: PlantKind | None = None) -> None:
    if cost:
        flow.emit(_payment_made(flow.state.current, -cost, reason, kind))


def too_dear(state: State, cost: int) -> Refusal | None:
    """CA-41: there are no loans."""
    held = state.cash[state.current]
    return refusals.CannotAfford(cost, held) if cost > held else None


def net(state: State) -> int:
    return sum([entry.amount for entry in state.sheet])
