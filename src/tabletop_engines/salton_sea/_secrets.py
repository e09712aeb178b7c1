"""From a state to what one seat sees, and back."""

from collections import Counter
from collections.abc import Iterable

from tabletop_engines.authoring import Dice, replace, require

from ._model.cards import COMPANIES, DENOMINATIONS, DOLLARS, ROW_OF, Card, in_order, worth
from ._model.components import CONTRACT_SLOTS, census, in_play
from ._model.state import GMI, CashRow, Firm, Row, State, hand_of
from ._model.view import CashView, ClaimsView, CompanyView, Pending, RowView, SeatView, View
from ._model.well import brine_left, shaft
from ._rules import commerce, plant, wells
from ._rules.effects import capacity, improved
from ._rules.management import share_price
from ._rules.objectives import progress
from ._rules.rewards import share_cap
from ._rules.rounds import CLOSURES_TO_END
from ._rules.scoring import share_points
from ._rules.setup import CLAIMS_REMOVED, FUTURE_PRICES, GMI_RESERVE


def view(state: State, seat: int | None) -> View:
    red, orange, blue = companies = [_company(state, index) for index in range(len(COMPANIES))]
    ones, threes, fives = [
        CashView(dollars, row.shown, len(row.discards), len(row.deck))
        for dollars, row in zip(DENOMINATIONS, state.cash, strict=True)
    ]
    claims = state.claims
    prices = [None if each is None else wells.claim_price(state, each) for each in claims.shown]
    closed = sum([company.prices is None for company in companies])
    return View(
        seat=seat,
        components=state.components,
        seats=tuple([_seat_view(state, each, seat) for each in range(len(state.seats))]),
        companies=(red, orange, blue),
        claims=ClaimsView(claims.shown, len(claims.deck), tuple(prices)),
        research=RowView(state.research.shown, len(state.research.deck)),
        contracts=RowView(state.contracts.shown, len(state.contracts.deck)),
        cash=(ones, threes, fives),
        objectives=state.objectives,
        gmi_row=_gmi_row(state),
        round=state.round,
        first_player=state.first_player,
        pending=_pending(state, seat),
        phase=state.phase,
        to_act=state.to_act,
        result=state.result,
        last_round=closed >= CLOSURES_TO_END or len(claims.deck) <= 1 + claims.shown.count(None),
        jams_at=state.components.damage.jams_at,
        stops_at=state.components.damage.stops_at,
    )


def _backs(cards: tuple[Card, ...]) -> tuple[int, int, int]:
    values = [DOLLARS[card] for card in cards]
    return values.count(1), values.count(3), values.count(5)


def _seat_view(state: State, seat: int, viewer: int | None) -> SeatView:
    board, hand = state.seats[seat], state.hands[seat]
    goals = state.components.objectives.cards
    return SeatView(
        board,
        hand if seat == viewer or state.result is not None else None,
        _backs(hand),
        worth(hand_of(state, seat)),
        capacity(state, board),
        state.components.warehouse.slots[board.warehouses],
        len(shaft(state.components, board.well).rocks),
        wells.brine_in_reach(state, board),
        wells.is_jammed(state, board.drill_damage),
        plant.is_stopped(state, board),
        board.points,
        tuple([progress(state, seat, goals[each]) for each in state.objectives]),
        brine_left(state.components, board.well, board.extracted),
        0 if state.gmi_row and seat == GMI else CONTRACT_SLOTS,
    )


def _company(state: State, index: int) -> CompanyView:
    firm = state.firms[index]
    sales_left = state.components.companies.tracks[index].last - firm.asset
    return CompanyView(
        COMPANIES[index],
        firm.asset,
        firm.prices,
        firm.stacks,
        commerce.prices(state, index) if sales_left else None,
        sales_left,
        share_price(state, index),
        share_points(state, index),
        share_cap(state, index),
    )


def _gmi_row(state: State) -> tuple[int | None, ...]:
    if not state.gmi_row:
        return ()
    hidden = state.seats[GMI].idle
    return state.gmi_row[: len(state.gmi_row) - hidden] + (None,) * hidden


def _pending(state: State, viewer: int | None) -> Pending:
    effect = state.effect
    if effect is not None and state.to_act is not None and state.to_act < state.players:
        effect = improved(state.components, state.seats[state.to_act].research, effect)
    return Pending(
        state.acted,
        state.tile_used,
        state.effect,
        effect,
        state.owed,
        state.income,
        state.fresh if viewer == state.to_act else None,
        _backs(state.fresh),
        state.buyer,
        state.picks,
        state.free_claim,
    )


def known(view: View) -> State:
    """Return a state with nothing in place of each secret: enough to ask the rules for a price."""
    red, orange, blue = [Firm(c.asset, c.price_tile, (), c.stacks) for c in view.companies]
    ones, threes, fives = [CashRow((), row.shown, ()) for row in view.cash]
    pending = view.pending
    return State(
        components=view.components,
        seats=tuple([seen.board for seen in view.seats]),
        hands=tuple([seen.hand or () for seen in view.seats]),
        firms=(red, orange, blue),
        claims=Row((), view.claims.shown),
        research=Row((), view.research.shown),
        contracts=Row((), view.contracts.shown),
        cash=(ones, threes, fives),
        objectives=view.objectives,
        gmi_row=(),
        gmi_reserve=(),
        round=view.round,
        first_player=view.first_player,
        phase=view.phase,
        to_act=view.to_act,
        result=view.result,
        acted=pending.acted,
        tile_used=pending.tile_used,
        effect=pending.printed,
        owed=pending.owed,
        income=pending.income,
        fresh=pending.fresh or (),
        buyer=pending.buyer,
        picks=pending.picks,
        free_claim=pending.free_claim,
    )


def sample(view: View, dice: Dice) -> State:
    state = _deal_action_cards(view, known(view), dice)
    if view.gmi_row:
        state = _deal_gmi_cards(view, state, dice)
    research = view.components.research.cards
    held = [card for board in state.seats for card in board.research + board.used_research]
    unseen = _unseen(len(research), [*held, *view.research.shown], dice)
    deck = [card for card in unseen if in_play(research[card].effect, solo=bool(view.gmi_row))]
    return replace(
        state,
        firms=_deal_prices(state, dice),
        claims=Row(_claim_deck(view, dice), view.claims.shown),
        research=Row(tuple(deck), view.research.shown),
        contracts=Row(_contract_deck(view, dice), view.contracts.shown),
    )


def _unseen(count: int, seen: Iterable[int | None], dice: Dice) -> tuple[int, ...]:
    gone = set(seen)
    return dice.shuffled(card for card in range(count) if card not in gone)


def _deal_action_cards(view: View, state: State, dice: Dice) -> State:
    left = Counter(census(view.components))
    for cards in (*state.hands, state.fresh, *(board.played for board in state.seats)):
        left.subtract(cards)
    left.subtract(card for row in view.cash for card in row.shown if card is not None)
    piles = [
        list(dice.shuffled(card for card in left.elements() if DOLLARS[card] == dollars))
        for dollars in DENOMINATIONS
    ]

    def drawn(backs: Iterable[int]) -> tuple[Card, ...]:
        return tuple(pile.pop() for pile, n in zip(piles, backs, strict=True) for _ in range(n))

    hands = [drawn(seen.backs) if seen.hand is None else seen.hand for seen in view.seats]
    fresh = drawn(view.pending.fresh_backs) if view.pending.fresh is None else state.fresh
    rows = []
    for dollars, row in zip(DENOMINATIONS, view.cash, strict=True):
        pile = tuple(piles[ROW_OF[dollars]])
        require(row.discards <= len(pile), "cash", "there are more discards than unseen cards")
        rows.append(CashRow(pile[row.discards :], row.shown, pile[: row.discards]))
    cash = rows[0], rows[1], rows[2]
    return replace(state, hands=tuple(map(in_order, hands)), fresh=fresh, cash=cash)


def _deal_gmi_cards(view: View, state: State, dice: Dice) -> State:
    cards = view.components.gmi.cards
    shown = [card for card in view.gmi_row if card is not None]
    unseen = sorted(_unseen(len(cards), shown, dice), key=lambda card: cards[card].advanced)
    hidden = len(view.gmi_row) - len(shown)
    row = (*shown, *dice.shuffled(unseen[:hidden]))
    recruited = len(row) - sum(not card.advanced for card in cards)
    return replace(
        state, gmi_row=row, gmi_reserve=tuple(unseen[hidden:][: GMI_RESERVE - recruited])
    )


def _deal_prices(state: State, dice: Dice) -> tuple[Firm, Firm, Firm]:
    tiles = state.components.prices.tiles
    unseen = _unseen(len(tiles), [firm.prices for firm in state.firms], dice)
    later = [tile for tile in unseen if not tiles[tile].starting]
    firms = []
    for firm, tracks in zip(state.firms, state.components.companies.tracks, strict=True):
        passed = sum(space <= firm.asset for space in tracks.changes)
        firms.append(
            replace(firm, future=tuple(later.pop() for _ in range(FUTURE_PRICES - passed)))
        )
    return firms[0], firms[1], firms[2]


def _claim_deck(view: View, dice: Dice) -> tuple[int, ...]:
    """Deal the deck from the bottom: deep claims, then surface ones."""
    cards, size = view.components.claims.cards, view.claims.deck_size
    owned = [claim for seen in view.seats for claim in seen.board.well]
    unseen = _unseen(len(cards), [*owned, *view.claims.shown], dice)
    require(size <= len(unseen), "claims.deck_size", "there are not so many unseen claims")
    deep = [claim for claim in unseen if cards[claim].deep]
    dealt = sum(card.deep for card in cards) - CLAIMS_REMOVED[len(view.seats)]
    pile = [*deep[:dealt], *[claim for claim in unseen if not cards[claim].deep], *deep[dealt:]]
    return tuple(reversed(pile[:size]))


def _contract_deck(view: View, dice: Dice) -> tuple[int, ...]:
    """Retail contracts never yet turned up lie on top; those discarded lie at the bottom."""
    cards = view.components.contracts.cards
    held = [card for seen in view.seats for card in seen.board.contracts + seen.board.fulfilled]
    unseen = _unseen(len(cards), [*held, *view.contracts.shown], dice)
    retail = [card for card in unseen if not cards[card].key_account]
    on_top = max(0, len(retail) - (view.round - 1))
    return (*retail[:on_top], *[card for card in unseen if card not in retail], *retail[on_top:])
