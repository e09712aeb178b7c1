"""From a state to what one seat sees."""

from .._model.cards import COMPANIES, DENOMINATIONS, DOLLARS, Card, worth
from .._model.components import CONTRACT_SLOTS
from .._model.state import GMI, CashRow, Firm, Row, State, hand_of
from .._model.view import CashView, ClaimsView, CompanyView, Pending, RowView, SeatView, View
from .._model.well import brine_left, shaft
from .._rules import commerce, plant, wells
from .._rules.effects import capacity, improved
from .._rules.management import share_price
from .._rules.objectives import progress
from .._rules.rewards import share_cap
from .._rules.rounds import CLOSURES_TO_END
from .._rules.scoring import share_points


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


def backs_of(cards: tuple[Card, ...]) -> tuple[int, int, int]:
    values = [DOLLARS[card] for card in cards]
    return values.count(1), values.count(3), values.count(5)


def _seat_view(state: State, seat: int, viewer: int | None) -> SeatView:
    board, hand = state.seats[seat], state.hands[seat]
    goals = state.components.objectives.cards
    return SeatView(
        board,
        hand if seat == viewer or state.result is not None else None,
        backs_of(hand),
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
