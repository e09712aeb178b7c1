"""Where the deciding seat's engineer may go: the candidates are narrowed, and the rules decide."""

from functools import lru_cache
from typing import NamedTuple

from .. import actions
from .._model.cards import CARDS, DOLLARS, SPACES, Card, Effect, Operation, worth
from .._model.components import CONTRACTS, RESEARCH_CARDS, TILES, Components, printed
from .._model.state import Board, State
from ..actions import Action
from . import commerce
from .effects import improved, in_stock
from .management import bar_to_use
from .operations import BOARDS_KEPT, Candidate, possible, prepare, usable_tiles

PLACES = {space: actions.Place(space) for space in SPACES}
PLAYS = {card: actions.PlayCard(card) for card in CARDS}
FULFILMENTS = tuple(map(actions.Fulfil, range(CONTRACTS)))
RESEARCH_USES = tuple(map(actions.UseResearch, range(RESEARCH_CARDS)))
TILE_USES = tuple(map(actions.UseTile, range(TILES)))

BLOCKABLE = frozenset(SPACES) - {Operation.FINANCE}
"""The spaces that hold only one engineer (SS-10, SS-41)."""


class _Candidates(NamedTuple):
    """Where a seat's engineers may go, with each effect as its permanent research improves it."""

    spaces: dict[object, Candidate[Action]]
    cards: dict[Card, Candidate[Action]]
    research: dict[int, Candidate[Action]]
    """The cards that are not permanent, by number."""
    needs: list[tuple[int, int, int]]
    """What each contract takes."""


@lru_cache(BOARDS_KEPT)
def _candidates(components: Components, research: tuple[int, ...]) -> _Candidates:
    box = components.research.cards
    return _improved_by(components, tuple(sorted([n for n in research if box[n].permanent])))


@lru_cache(BOARDS_KEPT)
def _improved_by(components: Components, research: tuple[int, ...]) -> _Candidates:
    def candidate(action: Action, effect: Effect, spent: int = 0) -> Candidate[Action]:
        return prepare(components, research, effect, action, spent)

    spaces: dict[object, Candidate[Action]] = {}
    cards = {}
    for source, effect in printed(components).items():
        if isinstance(source, Card):  # A card that is played cannot also be spent (SS-12).
            cards[source] = candidate(PLAYS[source], effect, DOLLARS[source])
        else:
            spaces[source] = candidate(PLACES[source], effect)
    uses = {
        number: candidate(RESEARCH_USES[number], card.effect)
        for number, card in enumerate(components.research.cards)
        if not card.permanent
    }
    fulfilling = improved(components, research, commerce.FULFILLING)
    needs = [commerce.needs(card, fulfilling) for card in components.contracts.cards]
    return _Candidates(spaces, cards, uses, needs)


def openings(state: State, board: Board, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    """SS-9, SS-40: an engineer goes to a space, card, research or contract, or a tile is used."""
    spaces, cards, uses, needs = _candidates(state.components, board.research)
    at_hand, cash = spaces.copy(), worth(hand)
    for space in board.occupied:
        if space in BLOCKABLE:
            del at_hand[space]
    for card in hand:
        at_hand[card] = cards[card]
    for research in board.research:
        if research in uses and not bar_to_use(state, board, research):
            at_hand[research] = uses[research]
    found = possible(state, board, cash, at_hand.values())
    for contract in board.contracts:
        if in_stock(board, needs[contract]) and not commerce.why_not_fulfil(state, board, contract):
            found.append(FULFILMENTS[contract])
    if board.tiles:
        found += [TILE_USES[tile] for tile in usable_tiles(state, board, cash)]
    return tuple(found)
