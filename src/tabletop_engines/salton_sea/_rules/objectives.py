"""What the objective cards count, and who wins them."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from .. import events
from .._model.cards import ORDER, Card, worth
from .._model.components import Components, Contract, Goal, Objective, Tile
from .._model.state import Board, Cause, State, hand_of
from .effects import GameFlow
from .rewards import award

Hand: TypeAlias = tuple[Card, ...]


def _companies(box: Sequence[Contract | Tile], held: tuple[int, ...]) -> int:
    return len({box[each].company for each in held})


def _clients(box: Components, board: Board, hand: Hand, card: Objective) -> int:
    held = board.fulfilled
    return len(held) if len(held) < 2 else _companies(box.contracts.cards, held)


def _backers(box: Components, board: Board, hand: Hand, card: Objective) -> int:
    held = board.tiles + board.used_tiles
    return len(held) if len(held) < 2 else _companies(box.benefits.tiles, held)


def _contracts(box: Components, board: Board, hand: Hand, card: Objective) -> int:
    count = 0
    for each in board.fulfilled:
        count += box.contracts.cards[each].company is card.company
    return count


def _shares(box: Components, board: Board, hand: Hand, card: Objective) -> int:
    assert card.company is not None
    return board.shares[ORDER[card.company]]


def _research(box: Components, board: Board, hand: Hand, card: Objective) -> int:
    cards, points = box.research.cards, 0
    for each in {*board.research, *board.used_research}:
        points += cards[each].reward.points + cards[each].points
    return points


def wealth(state: State, seat: int) -> int:
    """Count a seat's money; played cards come back before it matters."""
    return worth(hand_of(state, seat) + state.seats[seat].played)


# What each goal counts of a board, and of its hand with any cards just gained
# (SS-87 to SS-97, SS-150).
COUNTS: dict[Goal, Callable[[Components, Board, Hand, Objective], int]] = {
    Goal.LITHIUM: lambda _box, board, _hand, _card: board.lithium,
    Goal.ENERGY: lambda _box, board, _hand, _card: board.energy,
    Goal.CLIENTS: _clients,
    Goal.ENGINEERS: lambda _box, board, _hand, _card: board.engineers,
    Goal.BACKERS: _backers,
    Goal.LAYERS: lambda _box, board, _hand, _card: board.depth,
    Goal.CONTRACTS: _contracts,
    Goal.SHARES: _shares,
    Goal.MONEY: lambda _box, board, hand, _card: worth(hand + board.played),
    Goal.RESEARCH: _research,
    Goal.CLAIMS: lambda _box, board, _hand, _card: len(board.well),
}


def progress(state: State, seat: int, card: Objective) -> int:
    return COUNTS[card.goal](state.components, state.seats[seat], hand_of(state, seat), card)


def award_short_term(flow: GameFlow, seat: int) -> None:
    """The first seat to meet a short-term objective scores it at once (SS-85, SS-149)."""
    state = flow.state
    box, board, hand = state.components, state.seats[seat], state.hands[seat] + state.fresh
    cards = box.objectives.cards
    for objective in state.objectives:
        card = cards[objective]
        met = card.at_least and COUNTS[card.goal](box, board, hand, card) >= card.at_least
        if met and not _is_won(state, objective):
            flow.emit(events.ObjectiveWon(seat, objective))
            award(flow, seat, card.points, Cause.OBJECTIVES)


def _is_won(state: State, objective: int) -> bool:
    return any(objective in board.objectives for board in state.seats)


def leaders(state: State, card: Objective) -> list[int]:
    """SS-86, SS-150: every tied leader wins a long-term objective, but not with nothing."""
    counts = [progress(state, seat, card) for seat in range(len(state.seats))]
    return [seat for seat, count in enumerate(counts) if count == max(counts) > 0]
