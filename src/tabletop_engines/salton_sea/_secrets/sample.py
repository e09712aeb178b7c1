"""From a view to a state that gives it, with the secrets dealt afresh."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from tabletop_engines.authoring import Dice, latest, per_set, replace, require

from .._model.cards import DENOMINATIONS, DOLLARS, Card, in_order
from .._model.components import FIRST_ENGINEERS, Components, Development, census, in_play
from .._model.state import GMI, Board, CashRow, Firm, Row, State
from .._model.view import View
from .._rules.setup import CLAIMS_REMOVED, FUTURE_PRICES, GMI_RESERVE
from .view import known


class _Unseen(NamedTuple):
    """What a view shows, and the pieces that it does not, in the order of the box."""

    shown: State
    cards: list[list[Card]]
    claims: list[int]
    research: list[int]
    contracts: list[int]
    prices: list[int]


def shown_state(view: View) -> State:
    state, track = known(view), view.components.development
    return replace(state, seats=tuple([developed(each, track) for each in state.seats]))


@latest  # A search samples one view again and again.
def unseen_pieces(view: View) -> _Unseen:
    box, state = view.components, shown_state(view)
    boards, current = state.seats, [firm.prices for firm in state.firms]
    research = [board.research + board.used_research for board in boards]
    contracts = [board.contracts + board.fulfilled for board in boards]
    return _Unseen(
        state,
        _unseen_cards(state),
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


def sample(view: View, dice: Dice) -> State:
    unseen = unseen_pieces(view)
    state = _deal_action_cards(view, unseen, dice)
    if view.gmi_row:
        state = _deal_gmi_cards(view, state, dice)
    research = dice.shuffled(unseen.research)
    if view.gmi_row:
        cards = view.components.research.cards
        research = tuple([card for card in research if in_play(cards[card].effect, solo=True)])
    return replace(
        state,
        firms=_deal_prices(state, dice.shuffled(unseen.prices)),
        claims=Row(_claim_deck(view, dice.shuffled(unseen.claims)), view.claims.shown),
        research=Row(research, view.research.shown),
        contracts=Row(_contract_deck(view, dice.shuffled(unseen.contracts)), view.contracts.shown),
    )


def _deal_action_cards(view: View, unseen: _Unseen, dice: Dice) -> State:
    piles = [list(dice.shuffled(cards)) for cards in unseen.cards]

    def drawn(backs: Iterable[int]) -> tuple[Card, ...]:
        return tuple([pile.pop() for pile, n in zip(piles, backs, strict=True) for _ in range(n)])

    hands = [in_order(drawn(seen.backs) if seen.hand is None else seen.hand) for seen in view.seats]
    fresh = drawn(view.pending.fresh_backs) if view.pending.fresh is None else view.pending.fresh
    ones, threes, fives = [
        CashRow(tuple(pile[row.discards :]), row.shown, tuple(pile[: row.discards]))
        for pile, row in zip(piles, view.cash, strict=True)
    ]
    return replace(unseen.shown, hands=tuple(hands), fresh=fresh, cash=(ones, threes, fives))


def _deal_gmi_cards(view: View, state: State, dice: Dice) -> State:
    """GMI has a card for each engineer, and its starting cards come before the advanced."""
    cards, size = view.components.gmi.cards, state.seats[GMI].engineers
    reason = f"at this development GMI has {size} cards: expected no more"
    require(all(card is None for card in view.gmi_row[size:]), "gmi_row", reason)
    row = (*view.gmi_row, *[None] * size)[:size]
    unseen = dice.shuffled([card for card in range(len(cards)) if card not in row])
    unseen = tuple(sorted(unseen, key=lambda card: cards[card].advanced))
    hidden = row.count(None)
    face_down = iter(dice.shuffled(unseen[:hidden]))
    recruited = size - FIRST_ENGINEERS
    return replace(
        state,
        gmi_row=tuple([next(face_down) if card is None else card for card in row]),
        gmi_reserve=unseen[hidden:][: GMI_RESERVE - recruited],
    )


def _deal_prices(state: State, unseen: Sequence[int]) -> tuple[Firm, Firm, Firm]:
    tiles = state.components.prices.tiles
    later = [tile for tile in unseen if not tiles[tile].starting]
    firms = []
    for firm, tracks in zip(state.firms, state.components.companies.tracks, strict=True):
        passed = bisect_right(tracks.changes, firm.asset)
        future = tuple([later.pop() for _ in range(FUTURE_PRICES - passed)])
        firms.append(replace(firm, future=future))
    return firms[0], firms[1], firms[2]


def _claim_deck(view: View, unseen: Sequence[int]) -> tuple[int, ...]:
    """Deal the deck from the bottom: deep claims, then surface ones."""
    cards = view.components.claims.cards
    deep = [claim for claim in unseen if cards[claim].deep]
    dealt = len(cards) // 2 - CLAIMS_REMOVED[len(view.seats)]
    pile = [*deep[:dealt], *[claim for claim in unseen if not cards[claim].deep], *deep[dealt:]]
    return tuple(reversed(pile[: view.claims.deck_size]))


def _contract_deck(view: View, unseen: Sequence[int]) -> tuple[int, ...]:
    """Retail contracts never yet turned up lie on top; those discarded lie at the bottom."""
    cards = view.components.contracts.cards
    retail = [card for card in unseen if not cards[card].key_account]
    key_accounts = [card for card in unseen if cards[card].key_account]
    on_top = max(0, len(retail) - (view.round - 1))
    return (*retail[:on_top], *key_accounts, *retail[on_top:])
