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


def means(state: State) -> range:
    """CA-41: the prices that the current seat can pay. There are no loans."""
    return range(state.cash[state.current] + 1)


def too_dear(state: State, cost: int) -> Refusal | None:
    return None if cost in means(state) else refusals.CannotAfford(cost, state.cash[state.current])


def net(sheet: tuple[Entry, ...]) -> int:
    return sum([entry.amount for entry in sheet])
