"""What one seat may see."""

from tabletop_engines import Score
from tabletop_engines.authoring import Count, Derived, Interned, Seat, look_up, record

from .cards import ORDER, ROW_OF, Amount, Card, Company, Dollars, Effect
from .components import (
    CONTRACT_SLOTS,
    REPEAT_FEE,
    ClaimId,
    Components,
    GmiCardId,
    ObjectiveId,
    Prices,
    PricesId,
    Three,
)
from .state import Board, Phase, Stack, Stacks


@record
class SeatView:
    """One seat, as the viewer sees it.

    Attributes:
        board: Everything but its hand.
        hand: The cards that it can play or spend, cheapest first; `None` if they are secret.
        backs: How many of those are worth $1, $3 and $5. To edit a hand in sight, edit `hand`.
        money: Their worth, with any cards gained this turn. Derived.
        capacity: The most that it can store of each resource. Derived.
        research_slots: How many research cards it can hold. Derived.
        layers: The depth of its well's bottom. Derived.
        brine_in_reach: What is left at or above its drill. Derived.
        jammed: Whether damage bars drilling. Derived.
        plant_stopped: Whether damage bars processing. Derived.
        progress: Its count towards each of `View.objectives`, won or not. Derived.
        brine_left: What each layer still holds: for its starting tile, then for each claim of
            its well. Derived.
        contract_slots: How many contracts it can hold; GMI signs none. Derived.
    """

    board: Board
    hand: tuple[Card, ...] | None
    backs: Three
    money: Derived[Count]
    capacity: Derived[Amount]
    research_slots: Derived[Amount]
    layers: Derived[Count]
    brine_in_reach: Derived[Count]
    jammed: Derived[bool]
    plant_stopped: Derived[bool]
    progress: Derived[tuple[Count, ...]] = ()
    brine_left: Derived[tuple[tuple[Amount, ...], ...]] = ()
    contract_slots: Derived[Amount] = CONTRACT_SLOTS


@record
class CompanyView:
    """One company.

    Attributes:
        company: Which one. Derived.
        asset: Its asset marker's space.
        price_tile: Its current price tile.
        stacks: The benefit tiles left in its low, middle and top stack.
        prices: What it pays now; `None` once it is closed. Derived.
        sales_left: The sales that it takes before it closes. Derived.
        share_price: What a share costs. Derived.
        share_points: What a share would score now. Derived.
        share_cap: The most shares that a seat may hold now. Derived.
    """

    company: Derived[Company]
    asset: Amount
    price_tile: PricesId
    stacks: Stacks
    prices: Derived[Prices | None]
    sales_left: Derived[Amount]
    share_price: Derived[Amount]
    share_points: Derived[Amount]
    share_cap: Derived[Amount]


@record
class ClaimsView:
    """The claims on offer.

    Attributes:
        shown: The four slots, from the top; `None` is a gap.
        deck_size: The cards left. A round that ends with none is the last.
        prices: Each slot's cost with its surcharge, before any discount. Derived.
    """

    shown: tuple[ClaimId | None, ...]
    deck_size: Count
    prices: Derived[tuple[Count | None, ...]]


@record
class RowView(Interned):
    """The market's research cards or contracts.

    Attributes:
        shown: The face-up cards, from the left; `None` is a gap.
        deck_size: How many are in the deck. Derived.
    """

    shown: tuple[Count | None, ...]
    deck_size: Derived[Count]


@record
class CashView(Interned):
    """The market's action cards of one denomination.

    Attributes:
        dollars: 1, 3 or 5. Derived.
        shown: The face-up cards, from the left; `None` is a gap.
        discards: How many lie face down, to be drawn at random.
        deck_size: How many are in the deck. Derived.
    """

    dollars: Derived[Dollars]
    shown: tuple[Card | None, ...]
    discards: Count
    deck_size: Derived[Count]


@record
class Pending:
    """The turn so far.

    Attributes:
        acted: Whether its engineer has been placed.
        tile_used: Whether its one benefit tile has been used.
        printed: The action in hand, as its space, card or tile shows it.
        effect: The same with the seat's permanent research added. Derived.
        owed: Dollars still to pay.
        income: Dollars still to collect.
        fresh: The cards gained, which wait for the next turn; `None` if they are secret.
        fresh_backs: How many of those are worth $1, $3 and $5.
        buyer: The company whose asset marker advances once the sale is collected.
        picks: The stacks from which a tile is still to be picked, in order.
        free_claim: Whether a free claim is still to be offered.
    """

    acted: bool
    tile_used: bool
    printed: Effect | None
    effect: Derived[Effect | None]
    owed: Count
    income: Count
    fresh: tuple[Card, ...] | None
    fresh_backs: Three
    buyer: Company | None
    picks: tuple[Stack, ...]
    free_claim: bool


@record
class View:
    """The table from one seat. Cards and tiles are indices into `components`.

    Attributes:
        seat: Whose view it is; `None` for a spectator.
        components: The component set.
        seats: Each seat's company and hand; in the solo game, GMI is seat 1.
        companies: Red, orange and blue.
        claims: The claims on offer.
        research: The market's research cards.
        contracts: The market's contracts.
        cash: The market's $1, $3 and $5 cards.
        objectives: The five in play, won or not.
        gmi_row: GMI's cards, with `None` for those face down; empty unless solo.
        round: Counted from 1.
        first_player: Who opens this round.
        pending: What the deciding seat has done, owes and is owed.
        phase: What is being decided.
        to_act: Who decides; `None` once the game is over.
        result: The final score; `None` until then.
        last_round: Whether the game is sure to end with this round. Derived.
        jams_at: The least damage that jams a drill. Derived.
        stops_at: The least damage that stops a plant; past its track if none does. Derived.
        repeat_fee: What it costs to repeat an action. Derived.
    """

    seat: Seat | None
    components: Components
    seats: tuple[SeatView, ...]
    companies: tuple[CompanyView, CompanyView, CompanyView]
    claims: ClaimsView
    research: RowView
    contracts: RowView
    cash: tuple[CashView, CashView, CashView]
    objectives: tuple[ObjectiveId, ...]
    gmi_row: tuple[GmiCardId | None, ...]
    round: Count
    first_player: Seat
    pending: Pending
    phase: Phase
    to_act: Seat | None
    result: Score | None
    last_round: Derived[bool]
    jams_at: Derived[Amount] = 0
    stops_at: Derived[Amount] = 0
    repeat_fee: Derived[Amount] = REPEAT_FEE

    @property
    def players(self) -> int:
        """How many seats decide. GMI is not one."""
        return 1 if self.gmi_row else len(self.seats)

    def company(self, company: Company) -> CompanyView:
        """Return one company's prices, shares and tiles."""
        return self.companies[look_up("company", company, ORDER)]

    def cash_row(self, dollars: int) -> CashView:
        """Return the market's $1, $3 or $5 cards."""
        return self.cash[look_up("card worth", dollars, ROW_OF)]

    def sale_value(
        self, company: Company, brine: int = 0, energy: int = 0, lithium: int = 0
    ) -> int:
        """Return what a sale would earn, with the bonus of any Sell action in hand."""
        prices, effect = self.company(company).prices, self.pending.effect
        if prices is None:
            return 0
        selling = effect is not None and effect.operation == "sell"
        bonus = effect.bonus_money(brine + energy + lithium) if effect and selling else 0
        return prices.of(brine, energy, lithium) + bonus
