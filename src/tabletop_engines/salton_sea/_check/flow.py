"""What holds between steps: the pending decision fits the table."""

from bisect import bisect_right

from tabletop_engines.authoring import require

from .._model.cards import ORDER, SPACES, Operation, worth
from .._model.components import FIRST_ENGINEERS
from .._model.state import GMI, Phase, State

_START, _ACTION, _DETAIL, _FEE, _PAY, _COLLECT, _TILE, _FREE_CLAIM, _INTENSIFY, _AFTER, _OVER = (
    Phase
)
_SETTLING = (_PAY, _COLLECT, _TILE, _FREE_CLAIM)

_ON_THE_BOARD = set(SPACES) - {Operation.FINANCE, Operation.REPEAT}
_OPERATIONS = {
    _DETAIL: _ON_THE_BOARD - {Operation.DEVELOP} | {Operation.REPEAT, Operation.COPY},
    _FEE: _ON_THE_BOARD,
    _INTENSIFY: {Operation.PROCESS},
}


def check_flow(state: State) -> None:
    phase, track = state.phase, state.components.development
    require((phase is _OVER) == (state.result is not None), "phase", "it belies the result")
    for board in state.seats:
        unlocked = board.warehouses == bisect_right(track.warehouses, board.development)
        hired = board.engineers - FIRST_ENGINEERS == bisect_right(
            track.engineers, board.development
        )
        require(unlocked and hired, "seats", "warehouses and engineers follow from development")
    if phase in _OPERATIONS:
        fits = state.effect is not None and state.effect.operation in _OPERATIONS[phase]
        require(fits, "effect", "the action in hand does not fit the phase")
    if phase in _SETTLING:
        _check_settling(state)
    else:
        open_ = state.income or state.buyer or state.picks or state.free_claim
        require(not open_ and state.owed == (phase is _FEE), "phase", "something is still due")
    if state.to_act is None:
        require(not state.fresh, "fresh", "every card is in a hand at the end")
        return
    ready = state.acted or state.seats[state.to_act].idle
    require(ready, "to_act", "the seat has no engineer to place")
    if phase is _START:
        require(state.gmi_row and state.first_player == GMI, "phase", "GMI does not open this game")
    if phase is _ACTION or phase is _AFTER:
        require(state.acted == (phase is _AFTER), "acted", "it belies the phase")


def _check_settling(state: State) -> None:
    due = state.owed, state.income, state.picks, state.free_claim
    first = _SETTLING.index(state.phase)
    require(due[first] and not any(due[:first]), "phase", "it is not the first thing that is due")
    if state.owed:
        held = worth(state.hands[state.to_act or 0])
        require(state.owed <= held, "owed", "the seat does not hold that much")
    if state.income:
        counts = [len(row.shown) - row.shown.count(None) + len(row.discards) for row in state.cash]
        require(_can_make(state.income, *counts), "income", "the market cannot make this sum")
    if state.buyer is not None:
        index = ORDER[state.buyer]
        is_open = state.firms[index].asset < state.components.companies.tracks[index].last
        require(is_open, "buyer", "the company is closed")
    if state.picks:
        require(len(set(state.picks)) == len(state.picks), "picks", "a stack is named twice")
        stacks = [state.firms[ORDER[pick.company]].stacks[pick.level] for pick in state.picks]
        require(all(stacks), "picks", "a stack is empty")


def _can_make(amount: int, ones: int, threes: int, fives: int) -> bool:
    rests = range(amount, max(-1, amount - 5 * fives - 1), -5)
    return any(rest - 3 * min(threes, rest // 3) <= ones for rest in rests)
