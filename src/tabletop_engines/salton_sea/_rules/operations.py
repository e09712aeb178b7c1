"""The operations as one table, with the two that borrow another's effect: Repeat and copying."""

from collections.abc import Iterator, Sequence

from tabletop_engines.authoring import Refusal, deciding_seat

from .. import refusals
from .._model.cards import CARDS, DOLLARS, SPACES, Card, Effect, Operation
from .._model.components import REPEAT_FEE, printed
from .._model.meaning import WORK
from .._model.state import Board, State
from ..actions import Action, CopyCard, CopySpace, Repeat
from . import commerce, management, plant, wells
from .effects import Bar, FindBar, Procedure, improved

_NOTHING_TO_REPEAT, _NOTHING_TO_COPY = refusals.NothingToRepeat(), refusals.NothingToCopy()

REPEATS = {
    space: Repeat(space) for space in SPACES if space not in (Operation.FINANCE, Operation.REPEAT)
}
COPIES: dict[Card | Operation, CopySpace | CopyCard] = {
    space: CopySpace(space) for space in SPACES if space is not Operation.REPEAT
}
COPIES.update({card: CopyCard(card) for card in CARDS})


def rebate(effect: Effect) -> int:
    """SS-133, SS-156: what an effect takes off a price, less what it adds."""
    return effect.discount - effect.fee if effect.operation in WORK else 0


def is_possible(state: State, board: Board, effect: Effect, cash: int) -> bool:
    """SS-130: whether a seat can do one unit of a printed effect, with `cash` to spend."""
    if board.research:
        effect = improved(state.components, board.research, effect)
    budget = cash + rebate(effect)
    return budget >= 0 and BARS[effect.operation](state, board, effect, budget) is None


def obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    """Say what keeps a printed effect from being possible."""
    effect = improved(state.components, board.research, effect)
    bar = BARS[effect.operation](state, board, effect, cash + rebate(effect))
    if isinstance(bar, Refusal):
        return bar
    cost = (bar or 0) - rebate(effect)
    return refusals.CannotAfford(cost, cash) if cost > cash else None


def usable_tiles(state: State, board: Board, cash: int) -> list[int]:
    """SS-40."""
    if state.tile_used:
        return []
    tiles = state.components.benefits.tiles
    return [tile for tile in board.tiles if is_possible(state, board, tiles[tile].effect, cash)]


def ways(state: State, board: Board, effect: Effect, cash: int) -> Sequence[Action]:
    """Return every way to carry out an effect that already includes the seat's research."""
    return PROCEDURES[effect.operation].ways(state, board, effect, cash)


# Repeat


def _after_fee(state: State, cash: int) -> int:
    """SS-146: the fee comes first and gets no change, so it costs the cheapest card held."""
    return cash - DOLLARS[state.hands[deciding_seat(state)][0]]


def _bar_to_repeat(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    if cash < REPEAT_FEE:
        return REPEAT_FEE
    if board.occupied:
        spaces, left = printed(state.components), _after_fee(state, cash)
        for space in board.occupied:
            if space in REPEATS and is_possible(state, board, spaces[space], left):
                return None
    return _NOTHING_TO_REPEAT


def _repeats(state: State, board: Board, effect: Effect, cash: int) -> list[Repeat]:
    blocked = [REPEATS[space] for space in board.occupied if space in REPEATS]
    return [each for each in blocked if _why_not_repeat(state, board, effect, cash, each) is None]


def _why_not_repeat(
    state: State, board: Board, effect: Effect, cash: int, action: Repeat
) -> Refusal | None:
    if action.space not in board.occupied:
        return refusals.NotRepeatable(action.space)
    if cash < REPEAT_FEE:
        return refusals.CannotAfford(REPEAT_FEE, cash)
    return obstacle(state, board, printed(state.components)[action.space], _after_fee(state, cash))


# Copy


def _bar_to_copy(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    effects = printed(state.components)
    for original in _rivals_actions(state):
        if original in COPIES and is_possible(state, board, effects[original], cash):
            return None
    return _NOTHING_TO_COPY


def _rivals_actions(state: State) -> Iterator[Card | Operation]:
    """SS-147."""
    for seat, rival in enumerate(state.seats):
        if seat != state.to_act:
            yield from rival.occupied
            yield from rival.played


def _copies(state: State, board: Board, effect: Effect, cash: int) -> list[CopySpace | CopyCard]:
    effects = printed(state.components)
    return [
        COPIES[original]
        for original in dict.fromkeys(_rivals_actions(state))
        if original in COPIES and is_possible(state, board, effects[original], cash)
    ]


def _why_not_copy(
    state: State, board: Board, effect: Effect, cash: int, action: CopySpace | CopyCard
) -> Refusal | None:
    original = action.space if isinstance(action, CopySpace) else action.card
    if original not in _rivals_actions(state):
        return refusals.NotCopyable()
    return obstacle(state, board, printed(state.components)[original], cash)


def _free(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    return None


PROCEDURES = {
    Operation.CLAIM: wells.CLAIM,
    Operation.DRILL: wells.DRILL,
    Operation.EXTRACT: wells.EXTRACT,
    Operation.PROCESS: plant.PROCESS,
    Operation.REPAIR: plant.REPAIR,
    Operation.SELL: commerce.SELL,
    Operation.SIGN: commerce.SIGN,
    Operation.RESEARCH: management.RESEARCH,
    Operation.SHARES: management.SHARES,
    Operation.REPEAT: Procedure(_bar_to_repeat, _repeats, _why_not_repeat),
    Operation.COPY: Procedure(_bar_to_copy, _copies, _why_not_copy),
}
"""The operations that leave something to choose."""

BARS: dict[Operation, FindBar] = {
    **{operation: procedure.bar for operation, procedure in PROCEDURES.items()},
    Operation.DEVELOP: _free,  # But for its fee.
    Operation.FINANCE: _free,  # SS-131
    Operation.SCORE: lambda *_: refusals.AlreadyUsed(),  # SS-148
}
