"""From a state to what one seat sees."""

from functools import lru_cache

from .._model.cards import COMPANIES, DENOMINATIONS, DOLLARS, Card, worth
from .._model.components import CONTRACT_SLOTS, Components
from .._model.state import GMI, Board, CashRow, Firm, Row, Stacks, State
from .._model.view import CashView, ClaimsView, CompanyView, Pending, RowView, SeatView, View
from .._model.well import brine_left, shaft
from .._rules import wells
from .._rules.effects import improved
from .._rules.objectives import COUNTS
from .._rules.rounds import CLOSURES_TO_END

_PARTS_KEPT = 128  # A step changes little of the table, so most of a view is that of the last.


def view(state: State, seat: int | None) -> View:
    box, claims = state.components, state.claims
    red, orange, blue = companies = [
        _company(box, index, firm.asset, firm.prices, firm.stacks)
        for index, firm in enumerate(state.firms)
    ]
    ones, threes, fives = [
        CashView(dollars, row.shown, len(row.discards), len(row.deck))
        for dollars, row in zip(DENOMINATIONS, state.cash, strict=True)
    ]
    prices = [None if each is None else wells.claim_price(state, each) for each in claims.shown]
    closed = [company.sales_left for company in companies].count(0)
    return View(
        seat=seat,
        components=box,
        seats=_seats(state, seat),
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
        jams_at=box.damage.jams_at,
        stops_at=box.damage.stops_at,
    )


def backs_of(cards: tuple[Card, ...]) -> tuple[int, int, int]:
    values = [DOLLARS[card] for card in cards]
    return values.count(1), values.count(3), values.count(5)


def _seats(state: State, viewer: int | None) -> tuple[SeatView, ...]:
    return tuple(
        [
            _seat(
                state.components,
                board,
                state.hands[seat],
                state.fresh if seat == state.to_act else (),
                state.objectives,
                in_sight=seat == viewer or state.result is not None,
                is_gmi=seat == GMI and bool(state.gmi_row),
            )
            for seat, board in enumerate(state.seats)
        ]
    )


@lru_cache(_PARTS_KEPT)
def _seat(
    box: Components,
    board: Board,
    hand: tuple[Card, ...],
    fresh: tuple[Card, ...],
    objectives: tuple[int, ...],
    *,
    in_sight: bool,
    is_gmi: bool,
) -> SeatView:
    well, held = shaft(box, board.well), hand + fresh
    goals = [box.objectives.cards[each] for each in objectives]
    return SeatView(
        board=board,
        hand=hand if in_sight else None,
        backs=backs_of(hand),
        money=worth(held),
        capacity=box.warehouse.capacity[board.warehouses],
        research_slots=box.warehouse.slots[board.warehouses],
        layers=len(well.rocks),
        brine_in_reach=well.brine_above[board.depth] - board.extracted,
        jammed=board.drill_damage >= box.damage.jams_at,
        plant_stopped=board.plant_damage >= box.damage.stops_at,
        progress=tuple([COUNTS[card.goal](box, board, held, card) for card in goals]),
        brine_left=brine_left(box, board.well, board.extracted),
        contract_slots=0 if is_gmi else CONTRACT_SLOTS,
    )


@lru_cache(_PARTS_KEPT)
def _company(box: Components, index: int, asset: int, tile: int, stacks: Stacks) -> CompanyView:
    tracks = box.companies.tracks[index]
    return CompanyView(
        company=COMPANIES[index],
        asset=asset,
        price_tile=tile,
        stacks=stacks,
        prices=box.prices.tiles[tile] if asset < tracks.last else None,
        sales_left=tracks.last - asset,
        share_price=tracks.share_price[asset],
        share_points=tracks.share_points[asset],
        share_cap=tracks.share_cap[asset],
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
        backs_of(state.fresh),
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
