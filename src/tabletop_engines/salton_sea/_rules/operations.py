"""The operations as one table, with the two that borrow another's effect: Repeat and copying."""

from collections.abc import Iterator, Sequence

from tabletop_engines.authoring import Refusal, deciding_seat

from .. import refusals
from .._model.cards import CARDS, DOLLARS, SPACES, Card, Effect, Operation
from .._model.components import REPEAT_FEE, printed
from .._model.state import Board, State
from ..actions import Action, CopyCard, CopySpace, Repeat
from . import commerce, management, plant, wells
from .effects import Obstacle, Procedure, improved, too_dear

_NOTHING_TO_REPEAT, _NOTHING_TO_COPY = refusals.NothingToRepeat(), refusals.NothingToCopy()
_FREE = Operation.DRILL, Operation.EXTRACT, Operation.SELL, Operation.SIGN

REPEATS = {
    space: Repeat(space) for space in SPACES if space not in (Operation.FINANCE, Operation.REPEAT)
}
COPIES: dict[Card | Operation, CopySpace | CopyCard] = {
    space: CopySpace(space) for space in SPACES if space is not Operation.REPEAT
}
COPIES.update({card: CopyCard(card) for card in CARDS})


def obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    """SS-130: what keeps a seat from one unit of a printed effect, with `cash` to spend."""
    if board.research:
        effect = improved(state.components, board.research, effect)
    return obstacle_to(effect)(state, board, effect, cash)


def obstacle_to(effect: Effect) -> Obstacle:
    """Return the test for an effect. An action that buys something counts its fee in the price."""
    return (
        _obstacle_or_fee
        if effect.fee and effect.operation in _FREE
        else OBSTACLES[effect.operation]
    )


def _obstacle_or_fee(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    return OBSTACLES[effect.operation](state, board, effect, cash) or too_dear(effect, 0, cash)


def ways(state: State, board: Board, effect: Effect, cash: int) -> Sequence[Action]:
    """Return every way to carry out an effect that already includes the seat's research."""
    return PROCEDURES[effect.operation].ways(state, board, effect, cash)


# Repeat


def _after_fee(state: State, cash: int) -> int:
    """SS-146: the fee comes first and gets no change, so it costs the cheapest card held."""
    return cash - DOLLARS[state.hands[deciding_seat(state)][0]]


def _repeat_obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    if cash < REPEAT_FEE:
        return refusals.CannotAfford(REPEAT_FEE, cash)
    if board.occupied:
        spaces, left = printed(state.components), _after_fee(state, cash)
        for space in board.occupied:
            if space in REPEATS and obstacle(state, board, spaces[space], left) is None:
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


def _copy_obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    effects = printed(state.components)
    for original in _rivals_actions(state):
        if original in COPIES and obstacle(state, board, effects[original], cash) is None:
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
        if original in COPIES and obstacle(state, board, effects[original], cash) is None
    ]


def _why_not_copy(
    state: State, board: Board, effect: Effect, cash: int, action: CopySpace | CopyCard
) -> Refusal | None:
    original = action.space if isinstance(action, CopySpace) else action.card
    if original not in _rivals_actions(state):
        return refusals.NotCopyable()
    return obstacle(state, board, printed(state.components)[original], cash)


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
    Operation.REPEAT: Procedure(_repeat_obstacle, _repeats, _why_not_repeat),
    Operation.COPY: Procedure(_copy_obstacle, _copies, _why_not_copy),
}
"""The operations that leave something to choose."""

OBSTACLES: dict[Operation, Obstacle] = {
    **{operation: procedure.obstacle for operation, procedure in PROCEDURES.items()},
    Operation.DEVELOP: management.develop_obstacle,
    Operation.FINANCE: lambda *_: None,  # SS-131
    Operation.SCORE: lambda *_: refusals.AlreadyUsed(),  # SS-148
}
