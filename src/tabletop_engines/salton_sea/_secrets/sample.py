"""From a view to a state that gives it, with the secrets dealt afresh."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence

from tabletop_engines.authoring import Dice, latest, replace, require

from .._model.cards import Card, in_order
from .._model.components import FIRST_ENGINEERS, in_play
from .._model.state import GMI, CashRow, Firm, Row, State
from .._model.view import View
from .._rules.setup import CLAIMS_REMOVED, FUTURE_PRICES, GMI_RESERVE
from . import cash
from .memory import Recollection
from .unseen import Unseen, unseen_pieces


def sample(view: View, dice: Dice) -> State:
    state = _deal_action_cards(view, unseen_pieces(view), dice)
    return _deal_the_rest(view, Recollection(view.round), state, dice)


def sample_remembering(view: View, memory: Recollection, dice: Dice) -> State:
    memory = _matched_to(view)(memory)
    return _deal_the_rest(view, memory, cash.deal(view, memory.cash, dice), dice)


@latest  # A search samples one story again and again.
def _matched_to(view: View) -> Callable[[Recollection], Recollection]:
    """A story may come from an edited file, so what its view contradicts is forgotten."""
    unseen = unseen_pieces(view)

    def matched(memory: Recollection) -> Recollection:
        return memory._replace(
            cash=tuple(cash.matching(view, memory.cash)),
            research=tuple([card for card in memory.research if card in unseen.research]),
            contracts=tuple([card for card in memory.contracts if card in unseen.contracts]),
        )

    return latest(matched)


def _deal_the_rest(view: View, memory: Recollection, state: State, dice: Dice) -> State:
    def shuffled(pieces: list[int], placed: tuple[int, ...]) -> tuple[int, ...]:
        return dice.shuffled([each for each in pieces if each not in placed] if placed else pieces)

    unseen = unseen_pieces(view)
    if view.gmi_row:
        state = _deal_gmi_cards(view, memory, state, dice)
    research = shuffled(unseen.research, memory.research)
    if view.gmi_row:
        cards = view.components.research.cards
        research = tuple([card for card in research if in_play(cards[card].effect, solo=True)])
    firms = _deal_prices(state, shuffled(unseen.prices, memory.prices))
    claims = _claim_deck(view, shuffled(unseen.claims, memory.claims))
    contracts = _contract_deck(view, memory, shuffled(unseen.contracts, memory.contracts))
    return replace(
        state,
        firms=firms,
        claims=Row(claims, view.claims.shown),
        research=Row(research + memory.research, view.research.shown),
        contracts=Row(contracts + memory.contracts, view.contracts.shown),
    )


def _deal_action_cards(view: View, unseen: Unseen, dice: Dice) -> State:
    piles = [list(dice.shuffled(cards)) for cards in unseen.cards]

    def drawn(backs: Iterable[int]) -> tuple[Card, ...]:
        return tuple([pile.pop() for pile, n in zip(piles, backs, strict=True) for _ in range(n)])

    dealt = unseen.starting_hands or [()] * len(view.seats)
    hands = [
        first or in_order(drawn(seen.backs) if seen.hand is None else seen.hand)
        for seen, first in zip(view.seats, dealt, strict=True)
    ]
    fresh = drawn(view.pending.fresh_backs) if view.pending.fresh is None else view.pending.fresh
    ones, threes, fives = [
        CashRow(tuple(pile[row.discards :]), row.shown, tuple(pile[: row.discards]))
        for pile, row in zip(piles, view.cash, strict=True)
    ]
    return replace(unseen.shown, hands=tuple(hands), fresh=fresh, cash=(ones, threes, fives))


def _deal_gmi_cards(view: View, memory: Recollection, state: State, dice: Dice) -> State:
    """GMI has a card for each engineer, and its starting cards come before the advanced."""
    cards, size = view.components.gmi.cards, state.seats[GMI].engineers
    reason = f"at this development GMI has {size} cards: expected no more"
    require(all(card is None for card in view.gmi_row[size:]), "gmi_row", reason)
    row = (*view.gmi_row, *[None] * size)[:size]
    unseen = dice.shuffled([card for card in range(len(cards)) if card not in row])
    unseen = tuple(sorted(unseen, key=lambda n: cards[n].advanced and n not in memory.gmi_cards))
    hidden, mixed = row.count(None), row[: size - memory.gmi_recruits].count(None)
    face_down = iter(dice.shuffled(unseen[:mixed]) + unseen[mixed:hidden])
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


def _contract_deck(view: View, memory: Recollection, unseen: Sequence[int]) -> tuple[int, ...]:
    """Retail contracts never yet turned up lie on top; those discarded unseen lie below."""
    cards = view.components.contracts.cards
    retail = [card for card in unseen if not cards[card].key_account]
    key_accounts = [card for card in unseen if cards[card].key_account]
    on_top = max(0, len(retail) - (memory.first_round - 1))
    return (*retail[:on_top], *key_accounts, *retail[on_top:])
