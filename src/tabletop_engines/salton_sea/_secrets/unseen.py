"""The pieces that a view does not show."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from tabletop_engines.authoring import latest, per_set, replace

from .._model.cards import DENOMINATIONS, DOLLARS, Card
from .._model.components import Components, Development, census
from .._model.state import Board, State
from .._model.view import View
from .._rules.setup import NEW_COMPANY, starting_hand
from .view import known


class Unseen(NamedTuple):
    """What a view shows, and the pieces that it does not, in the order of the box."""

    shown: State
    starting_hands: list[tuple[Card, ...]]
    """For each seat, the hidden cards that the set-up says it holds. They are not in `cards`."""
    cards: list[list[Card]]
    claims: list[int]
    research: list[int]
    contracts: list[int]
    prices: list[int]


def shown_state(view: View) -> State:
    state, track = known(view), view.components.development
    return replace(state, seats=tuple([developed(each, track) for each in state.seats]))


@latest  # A search samples one view again and again.
def unseen_pieces(view: View) -> Unseen:
    box, state = view.components, shown_state(view)
    boards, current = state.seats, [firm.prices for firm in state.firms]
    research = [board.research + board.used_research for board in boards]
    contracts = [board.contracts + board.fulfilled for board in boards]
    cards = _unseen_cards(state)
    starting_hands = _take_starting_hands(view, cards[0])
    return Unseen(
        state,
        starting_hands,
        cards,
        _others(len(box.claims.cards), view.claims.shown, [board.well for board in boards]),
        _others(len(box.research.cards), view.research.shown, research),
        _others(len(box.contracts.cards), view.contracts.shown, contracts),
        [tile for tile in range(len(box.prices.tiles)) if tile not in current],
    )


def _unseen_cards(shown: State) -> list[list[Card]]:
    """Return the $1, $3 and $5 cards whose faces are not shown."""
    piles = {dollars: list(cards) for dollars, cards in _whole_decks(shown.components).items()}
    market, played = [row.shown for row in shown.cash], [board.played for board in shown.seats]
    for card in chain(*market, *played, *shown.hands, shown.fresh):
        if card is not None:
            piles[DOLLARS[card]].remove(card)
    return list(piles.values())


def _take_starting_hands(view: View, ones: list[Card]) -> list[tuple[Card, ...]]:
    """On an untouched table, each hand is as it was dealt (SS-1). Take those from the $1 cards."""
    if view.round > 1 or any(seen.board != NEW_COMPANY for seen in view.seats):
        return []
    dealt = starting_hand(view.components)
    hands = [
        dealt if seen.hand is None and seen.backs == (len(dealt), 0, 0) else ()
        for seen in view.seats
    ]
    if not Counter(chain(*hands)) <= Counter(ones):  # An edit has put some of them elsewhere.
        return []
    for card in chain(*hands):
        ones.remove(card)
    return hands


@per_set
def _whole_decks(box: Components) -> dict[int, list[Card]]:
    cards = list(Counter(census(box)).elements())
    return {worth: [card for card in cards if DOLLARS[card] == worth] for worth in DENOMINATIONS}


def developed(board: Board, track: Development) -> Board:
    """Return a board with the warehouses and engineers that its development gives."""
    warehouses, engineers = (
        track.warehouses_at(board.development),
        track.engineers_at(board.development),
    )
    if (warehouses, engineers) == (board.warehouses, board.engineers):
        return board
    return replace(board, warehouses=warehouses, engineers=engineers)


def _others(count: int, row: Iterable[int | None], held: list[tuple[int, ...]]) -> list[int]:
    return sorted(set(range(count)).difference(row, *held))
