"""Money: every payment is with the bank, and is a line of the accounts sheet (CA-36)."""

from collections.abc import Callable
from operator import ge
from typing import TypeAlias

from tabletop_engines.authoring import Flow, Refusal

from .. import events, refusals
from .._model.plants import PlantKind
from .._model.state import Entry, Reason, State

GameFlow: TypeAlias = Flow[State, events.Event]

covers: Callable[[int, int], bool] = ge
"""CA-41: says whether some cash is enough for a price. There are no loans."""


def earn(flow: GameFlow, amount: int, kind: PlantKind) -> None:
    if amount:
        flow.emit(events.PaymentMade(flow.state.current, amount, Reason.PRODUCTION, kind))


def pay(flow: GameFlow, cost: int, reason: Reason, kind: PlantKind | None = None) -> None:
    if cost:
        flow.emit(events.PaymentMade(flow.state.current, -cost, reason, kind))


def too_dear(state: State, cost: int) -> Refusal | None:
    held = state.cash[state.current]
    return None if covers(held, cost) else refusals.CannotAfford(cost, held)


def net(sheet: tuple[Entry, ...]) -> int:
    return sum([entry.amount for entry in sheet])
