"""What the objective cards count, and who wins them."""

from collections.abc import Callable

from .. import events
from .._model.cards import ORDER, worth
from .._model.components import Goal, Objective
from .._model.state import Cause, State, hand_of
from .effects import Turn
from .rewards import award


def _clients(state: State, seat: int, card: Objective) -> int:
    contracts, fulfilled = state.components.contracts.cards, state.seats[seat].fulfilled
    return len({contracts[each].company for each in fulfilled}) if fulfilled else 0


def _backers(state: State, seat: int, card: Objective) -> int:
    tiles, board = state.components.benefits.tiles, state.seats[seat]
    taken = board.tiles + board.used_tiles
    return len({tiles[each].company for each in taken}) if taken else 0


def _contracts(state: State, seat: int, card: Objective) -> int:
    contracts = state.components.contracts.cards
    return sum(contracts[each].company is card.company for each in state.seats[seat].fulfilled)


def _shares(state: State, seat: int, card: Objective) -> int:
    assert card.company is not None
    return state.seats[seat].shares[ORDER[card.company]]


def _research(state: State, seat: int, card: Objective) -> int:
    cards, board = state.components.research.cards, state.seats[seat]
    acquired = {*board.research, *board.used_research}
    return sum(cards[each].reward.points + cards[each].points for each in acquired)


def wealth(state: State, seat: int) -> int:
    """Count a seat's money; played cards come back before it matters."""
    return worth(hand_of(state, seat) + state.seats[seat].played)


_COUNTS: dict[Goal, Callable[[State, int, Objective], int]] = {  # SS-87 to SS-97, SS-150
    Goal.LITHIUM: lambda state, seat, _: state.seats[seat].lithium,
    Goal.ENERGY: lambda state, seat, _: state.seats[seat].energy,
    Goal.CLIENTS: _clients,
    Goal.ENGINEERS: lambda state, seat, _: state.seats[seat].engineers,
    Goal.BACKERS: _backers,
    Goal.LAYERS: lambda state, seat, _: state.seats[seat].depth,
    Goal.CONTRACTS: _contracts,
    Goal.SHARES: _shares,
    Goal.MONEY: lambda state, seat, _: wealth(state, seat),
    Goal.RESEARCH: _research,
    Goal.CLAIMS: lambda state, seat, _: len(state.seats[seat].well),
}


def progress(state: State, seat: int, card: Objective) -> int:
    return _COUNTS[card.goal](state, seat, card)


def award_short_term(flow: Turn, seat: int) -> None:
    """SS-85, SS-149."""
    state = flow.state
    cards = state.components.objectives.cards
    for objective in state.objectives:
        card = cards[objective]
        if card.at_least is None or _COUNTS[card.goal](state, seat, card) < card.at_least:
            continue
        if not _is_won(state, objective):
            flow.emit(events.ObjectiveWon(seat, objective))
            award(flow, seat, card.points, Cause.OBJECTIVES)


def _is_won(state: State, objective: int) -> bool:
    return any(objective in board.objectives for board in state.seats)


def leaders(state: State, card: Objective) -> list[int]:
    """SS-86, SS-150: every tied leader wins a long-term objective, but not with nothing."""
    counts = [progress(state, seat, card) for seat in range(len(state.seats))]
    return [seat for seat, count in enumerate(counts) if count == max(counts) > 0]
