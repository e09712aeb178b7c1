"""Money: every payment is with the bank, and is a line of the accounts sheet (CA-36)."""

from typing import TypeAlias

from tabletop_engines.authoring import Flow, Refusal

from .. import events, refusals
from .._model.plants import PlantKind
from .._model.state import Entry, Reason, State

GameFlow: TypeAlias = Flow[State, events.Event]


def earn(flow: GameFlow, amount: int, kind: PlantKind) -> None:
    if amount:
        flow.emit(events.PaymentMade(flow.state.current, amount, Reason.PRODUCTION, kind))


def pay(flow: GameFlow, cost: int, reason: Reason, kind: PlantKind | None = None) -> None:
    if cost:
        flow.emit(events.PaymentMade(flow.state.current, -cost, reason, kind))


def too_dear(state: State, cost: int) -> Refusal | None:
    """CA-41: there are no loans."""
    held = state.cash[state.current]
    return refusals.CannotAfford(cost, held) if cost > held else None


def net(sheet: tuple[Entry, ...]) -> int:
    return sum([entry.amount for entry in sheet])
