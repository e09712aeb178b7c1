"""The operations as one table, with the two that borrow another's effect: Repeat and copying."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

from tabletop_engines.authoring import Refusal

from .. import refusals
from .._model.cards import CARDS, DOLLARS, SPACES, Card, Effect, Operation
from .._model.components import REPEAT_FEE, Components, printed
from .._model.state import Board, State
from ..actions import Action, CopyCard, CopySpace, Repeat
from . import commerce, management, plant, wells
from .effects import Bar, FindBar, Procedure, improved, rebate

T = TypeVar("T")

BOARDS_KEPT = 256

Candidate: TypeAlias = tuple[T, FindBar, Effect, int]
"""A name, its operation's bar, its effect with research, and its cost before anything is bought."""

REPEATS = {
    space: Repeat(space) for space in SPACES if space not in (Operation.FINANCE, Operation.REPEAT)
}
COPIES: dict[Card | Operation, CopySpace | CopyCard] = {
    space: CopySpace(space) for space in SPACES if space is not Operation.REPEAT
}
COPIES.update({card: CopyCard(card) for card in CARDS})


def prepare(
    components: Components, research: tuple[int, ...], effect: Effect, name: T, spent: int = 0
) -> Candidate[T]:
    """Make a candidate of a printed effect, where `spent` dollars go on opening the action."""
    if research:
        effect = improved(components, research, effect)
    return name, BARS[effect.operation], effect, spent - rebate(effect)


def possible(state: State, board: Board, cash: int, candidates: Iterable[Candidate[T]]) -> list[T]:
    """SS-130: name the candidates of which a seat with `cash` to spend can do one unit."""
    found = []
    for name, bar, effect, outlay in candidates:
        if cash >= outlay and bar(state, board, effect, cash - outlay) is None:
            found.append(name)
    return found


def is_possible(state: State, board: Board, effect: Effect, cash: int) -> bool:
    candidate = prepare(state.components, board.research, effect, None)
    return bool(possible(state, board, cash, (candidate,)))


def obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    """Say what keeps a printed effect from being possible."""
    _, find_bar, effect, outlay = candidate = prepare(
        state.components, board.research, effect, None
    )
    if possible(state, board, cash, (candidate,)):
        return None
    bar = find_bar(state, board, effect, cash - outlay)
    return bar() if callable(bar) else refusals.CannotAfford((bar or 0) + outlay, cash)


@lru_cache(BOARDS_KEPT)
def _tiles(
    box: Components, research: tuple[int, ...], held: tuple[int, ...]
) -> list[Candidate[int]]:
    return [prepare(box, research, box.benefits.tiles[tile].effect, tile) for tile in held]


def usable_tiles(state: State, board: Board, cash: int) -> list[int]:
    """A seat may use one tile a turn, if its effect is possible (SS-40)."""
    if state.tile_used:
        return []
    return possible(state, board, cash, _tiles(state.components, board.research, board.tiles))


def ways(state: State, board: Board, effect: Effect, cash: int) -> Sequence[Action]:
    """Return every way to carry out an effect that already includes the seat's research."""
    return PROCEDURES[effect.operation].ways(state, board, effect, cash)


# Repeat


def _after_fee(state: State, cash: int) -> int | None:
    """SS-146: the fee comes first and gets no change, so it costs the cheapest card held."""
    return None if cash < REPEAT_FEE else cash - DOLLARS[state.hands[state.to_act or 0][0]]


@lru_cache(BOARDS_KEPT)
def _repetition(
    box: Components, research: tuple[int, ...], space: Operation
) -> list[Candidate[Repeat]]:
    return [prepare(box, research, printed(box)[space], REPEATS[space])] if space in REPEATS else []


def _bar_to_repeat(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    if (left := _after_fee(state, cash)) is None:
        return REPEAT_FEE
    for space in board.occupied:
        if possible(state, board, left, _repetition(state.components, board.research, space)):
            return None
    return refusals.NothingToRepeat


def _repeats(state: State, board: Board, effect: Effect, cash: int) -> list[Repeat]:
    found: list[Repeat] = []
    if (left := _after_fee(state, cash)) is not None:
        for space in board.occupied:
            again = _repetition(state.components, board.research, space)
            found += possible(state, board, left, again)
    return found


def _why_not_repeat(
    state: State, board: Board, effect: Effect, cash: int, action: Repeat
) -> Refusal | None:
    if action.space not in board.occupied:
        return refusals.NotRepeatable(action.space)
    if (left := _after_fee(state, cash)) is None:
        return refusals.CannotAfford(REPEAT_FEE, cash)
    return obstacle(state, board, printed(state.components)[action.space], left)


# Copy


def _bar_to_copy(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    return None if next(_possible_copies(state, board, cash), None) else refusals.NothingToCopy


def _rivals_actions(state: State) -> Iterator[Card | Operation]:
    """A copy names a rival's occupied space or played card (SS-147)."""
    for seat, rival in enumerate(state.seats):
        if seat != state.to_act:
            yield from rival.occupied
            yield from rival.played


def _possible_copies(state: State, board: Board, cash: int) -> Iterator[CopySpace | CopyCard]:
    effects = printed(state.components)
    for original in _rivals_actions(state):
        if original in COPIES and is_possible(state, board, effects[original], cash):
            yield COPIES[original]


def _copies(state: State, board: Board, effect: Effect, cash: int) -> list[CopySpace | CopyCard]:
    return list(dict.fromkeys(_possible_copies(state, board, cash)))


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
    Operation.DEVELOP: _free,  # Only its fee can stand in the way.
    Operation.FINANCE: _free,  # It is always open, since nobody passes (SS-131).
    Operation.SCORE: lambda *_: refusals.AlreadyUsed,  # It scored when it was taken (SS-148).
}
