"""Where the deciding seat's engineer may go: the longest list, and the one most often asked for."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from .. import actions
from .._model.cards import CARDS, DOLLARS, SPACES, Card, Effect, Operation, worth
from .._model.components import CONTRACTS, RESEARCH_CARDS, TILES, Components, printed
from .._model.state import Board, State
from ..actions import Action
from . import commerce
from .effects import FindBar, improved
from .operations import BARS, rebate, usable_tiles

PLACES = {space: actions.Place(space) for space in SPACES}
PLAYS = {card: actions.PlayCard(card) for card in CARDS}
FULFILMENTS = tuple(map(actions.Fulfil, range(CONTRACTS)))
RESEARCH_USES = tuple(map(actions.UseResearch, range(RESEARCH_CARDS)))
TILE_USES = tuple(map(actions.UseTile, range(TILES)))

_BOARDS_KEPT = 256

_Opening: TypeAlias = tuple[Action, FindBar, Effect, int]
"""With the money that it takes before anything is bought; less than nothing for a discount."""


class _Repertoire(NamedTuple):
    """Where a seat's engineers may go, with each effect as its permanent research improves it."""

    spaces: tuple[tuple[Operation | None, Action, FindBar, Effect, int], ...]
    """Each is named if it can be blocked."""
    cards: dict[Card, _Opening]
    research: tuple[_Opening | None, ...]
    needs: tuple[tuple[int, int, int], ...]
    """For each contract."""


@lru_cache(_BOARDS_KEPT)
def _repertoire(components: Components, research: tuple[int, ...]) -> _Repertoire:
    box = components.research.cards
    return _improved_by(components, tuple(sorted([n for n in research if box[n].permanent])))


@lru_cache(_BOARDS_KEPT)
def _improved_by(components: Components, research: tuple[int, ...]) -> _Repertoire:
    def opening(action: Action, effect: Effect, spent: int = 0) -> _Opening:
        effect = improved(components, research, effect)
        return action, BARS[effect.operation], effect, spent - rebate(effect)

    spaces, cards = [], {}
    for source, effect in printed(components).items():
        if isinstance(source, Card):
            cards[source] = opening(PLAYS[source], effect, DOLLARS[source])  # SS-12
        else:
            name = None if source is Operation.FINANCE else source
            spaces.append((name, *opening(PLACES[source], effect)))
    uses = zip(RESEARCH_USES, components.research.cards, strict=True)
    fulfilling = improved(components, research, commerce.FULFILLING)
    return _Repertoire(
        tuple(spaces),
        cards,
        tuple([None if card.permanent else opening(use, card.effect) for use, card in uses]),
        tuple([commerce.needs(card, fulfilling) for card in components.contracts.cards]),
    )


def openings(state: State, board: Board, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    """SS-9, SS-40."""
    spaces, cards, uses, needs = _repertoire(state.components, board.research)
    cash, occupied, found, last = worth(hand), board.occupied, [], None
    for space, action, bar, effect, outlay in spaces:
        if space in occupied or cash < outlay:
            continue
        if bar(state, board, effect, cash - outlay) is None:
            found.append(action)
    for card in hand:
        if card is not last:  # Like cards lie together.
            action, bar, effect, outlay = cards[last := card]
            if cash >= outlay and bar(state, board, effect, cash - outlay) is None:
                found.append(action)
    for research in board.research:
        if (use := uses[research]) and research not in board.used_research:
            action, bar, effect, outlay = use
            if cash >= outlay and bar(state, board, effect, cash - outlay) is None:
                found.append(action)
    for contract in board.contracts:
        brine, energy, lithium = needs[contract]
        stocked = brine <= board.brine and energy <= board.energy and lithium <= board.lithium
        if stocked and contract not in board.fulfilled:
            found.append(FULFILMENTS[contract])
    if board.tiles:
        found += [TILE_USES[tile] for tile in usable_tiles(state, board, cash)]
    return tuple(found)
