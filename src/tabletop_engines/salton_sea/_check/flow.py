"""What holds between steps: the pending decision fits the table."""

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from .._model.cards import ORDER, SPACES, Operation, worth
from .._model.state import GMI, Phase, State

_SETTLING = (Phase.PAY, Phase.COLLECT, Phase.TILE, Phase.FREE_CLAIM)
_DUES = ("owed", "income", "picks", "free_claim")
_OTHER_DUES = "income, buyer, picks or free_claim"

_ON_THE_BOARD = set(SPACES) - {Operation.FINANCE, Operation.REPEAT}
_OPERATIONS = {
    Phase.DETAIL: _ON_THE_BOARD - {Operation.DEVELOP} | {Operation.REPEAT, Operation.COPY},
    Phase.FEE: _ON_THE_BOARD,
    Phase.INTENSIFY: {Operation.PROCESS},
}


def check_flow(state: State) -> None:
    phase, track = state.phase, state.components.development
    is_over = state.result is not None
    require((phase is Phase.OVER) == is_over, "phase", "it is 'over' just when there is a result")
    for board in state.seats:
        unlocked = board.warehouses == track.warehouses_at(board.development)
        hired = board.engineers == track.engineers_at(board.development)
        require(unlocked and hired, "seats", "warehouses and engineers follow from development")
    if phase in _OPERATIONS:
        operation = state.effect and state.effect.operation
        if operation not in _OPERATIONS[phase]:
            wanted = ", ".join(sorted(_OPERATIONS[phase]))
            reason = f"{phase} needs an action in hand, one of {wanted}; not {operation}"
            raise FormatError(reason, field="phase")
    if phase in _SETTLING:
        _check_settling(state)
    else:
        open_ = state.income or state.buyer or state.picks or state.free_claim
        if open_ or state.owed != (phase is Phase.FEE):
            reason = f"{phase} expects ${int(phase is Phase.FEE)} owed, and no {_OTHER_DUES}"
            raise FormatError(reason, field="phase")
    if state.to_act is None:
        require(
            not state.fresh,
            "to_act",
            "the game is over, so fresh must be empty: every card is in a hand",
        )
        return
    ready = state.acted or state.seats[state.to_act].idle
    require(ready, "to_act", "expected a seat with an idle engineer")
    if phase is Phase.START:
        require(state.gmi_row and state.first_player == GMI, "phase", "GMI does not open this game")
    if (phase is Phase.ACTION or phase is Phase.AFTER_ACTION) and state.acted != (
        phase is Phase.AFTER_ACTION
    ):
        raise FormatError(f"{phase} expects acted to be {not state.acted}", field="phase")


def _check_settling(state: State) -> None:
    due = state.owed, state.income, state.picks, state.free_claim
    first = _SETTLING.index(state.phase)
    if not due[first] or any(due[:first]):
        reason = (
            f"{state.phase} expects {_DUES[first]} to be the first of {', '.join(_DUES)} to be set"
        )
        raise FormatError(reason, field="phase")
    liquid = [len(row.shown) - row.shown.count(None) + len(row.discards) for row in state.cash]
    check_dues(state, worth(state.hands[state.to_act or 0]), liquid, "")


def check_dues(state: State, held: int, liquid: list[int], prefix: str) -> None:
    """Check what is due, given the dollars `held` and the $1, $3 and $5 cards to be collected."""
    if state.owed > held:
        reason = f"the seat holds ${held}: expected no more, not {state.owed}"
        raise FormatError(reason, field=f"{prefix}owed")
    if state.income and not _can_make(state.income, *liquid):
        reason = f"the market's $1, $3 and $5 cards, {liquid}, cannot make exactly ${state.income}"
        raise FormatError(reason, field=f"{prefix}income")
    if state.buyer is not None:
        index = ORDER[state.buyer]
        is_open = state.firms[index].asset < state.components.companies.tracks[index].last
        require(is_open, f"{prefix}buyer", f"{state.buyer} is closed: expected an open company")
    for pick in state.picks:
        stack = f"{pick.company}'s stack {pick.level}"
        require(state.picks.count(pick) == 1, f"{prefix}picks", f"{stack} is named twice")
        tiles = state.firms[ORDER[pick.company]].stacks[pick.level]
        require(tiles, f"{prefix}picks", f"{stack} is empty: expected one with a tile")


def _can_make(amount: int, ones: int, threes: int, fives: int) -> bool:
    rests = range(amount, max(-1, amount - 5 * fives - 1), -5)
    return any(rest - 3 * min(threes, rest // 3) <= ones for rest in rests)
