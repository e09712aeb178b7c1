"""The end of a round, and of the game."""

from typing import TypeVar

from tabletop_engines.authoring import Dice

from .. import events
from .._model.cards import DENOMINATIONS, EACH_COMPANY, ROW_OF
from .._model.state import Row, State
from .commerce import is_open
from .effects import GameFlow
from .wells import refill_claims

T = TypeVar("T")

CLOSURES_TO_END = 2  # The round in which a second company closes is the last (SS-102).


def end_round(flow: GameFlow) -> None:
    """Refresh every row, then end the game or begin a round (SS-98 to SS-102, SS-116, SS-129)."""
    flow.emit(events.RoundEnded(flow.state.round))
    if (lowest := flow.state.claims.shown[-1]) is not None:
        flow.emit(events.ClaimDiscarded(lowest))
    refill_claims(flow)
    flow.emit(events.ResearchRefreshed(*_turnover(flow, flow.state.research)))
    flow.emit(events.ContractsRefreshed(*_turnover(flow, flow.state.contracts)))
    for dollars in reversed(DENOMINATIONS):
        _refresh_cash(flow, dollars)
    state = flow.state
    if not state.claims.deck or closures(state) >= CLOSURES_TO_END:
        flow.end_game()
        return
    if state.gmi_row:
        flow.roll(lambda dice: events.GmiRowShuffled(dice.shuffled(state.gmi_row)))
    flow.emit(events.RoundBegan(state.round + 1, (state.first_player + 1) % len(state.seats)))


def closures(state: State) -> int:
    return [is_open(state, index) for index in EACH_COMPANY].count(False)


def _rightmost(shown: tuple[T | None, ...]) -> tuple[T, ...]:
    for card in reversed(shown):
        if card is not None:
            return (card,)
    return ()


def _turnover(flow: GameFlow, row: Row) -> tuple[int | None, tuple[int, ...]]:
    """Return the card that a row discards and those that it draws (SS-132)."""
    if row.deck:
        flow.reveal()
    out = _rightmost(row.shown)
    return out[0] if out else None, (row.deck + out)[: row.shown.count(None) + len(out)]


def _refresh_cash(flow: GameFlow, dollars: int) -> None:
    row = flow.state.cash[ROW_OF[dollars]]
    out = _rightmost(row.shown)

    def refreshed(dice: Dice) -> events.CashRefreshed:
        buried = dice.shuffled(row.discards + out)
        drawn = (row.deck + buried)[: row.shown.count(None) + len(out)]
        return events.CashRefreshed(dollars, out[0] if out else None, buried, drawn)

    flow.roll(refreshed)
