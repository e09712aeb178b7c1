"""A game in progress."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines import Score
from tabletop_engines.authoring import Chance, Count, Derived, Range, Seat, look_up, record

from .cards import Amount, Card, Company, Effect, Operation, Resource
from .components import (
    ClaimId,
    Components,
    ContractId,
    GmiCardId,
    ObjectiveId,
    PricesId,
    ResearchId,
    Three,
    TileId,
)

GMI = 1  # Its seat in the solo game.
SPARE_CARDS = 2  # SS-7: a market row shows two more cards than there are seats.

Points: TypeAlias = Annotated[int, Range(0, 1_000_000)]
Position: TypeAlias = Annotated[int, Range(0, 5)]
Level: TypeAlias = Annotated[int, Range(0, 2)]
Stacks: TypeAlias = tuple[tuple[TileId, ...], tuple[TileId, ...], tuple[TileId, ...]]


class Phase(StrEnum):
    """The question that the deciding seat is asked."""

    START = "start"
    """Solo, when GMI opens the game: let it."""
    ACTION = "action"
    """Place an engineer, or use a tile first."""
    DETAIL = "detail"
    """Say how the action in hand is carried out."""
    FEE = "fee"
    """Pay the dollar for repeating."""
    PAY = "pay"
    COLLECT = "collect"
    TILE = "tile"
    """Pick a benefit tile from a stack."""
    FREE_CLAIM = "free_claim"
    INTENSIFY = "intensify"
    AFTER_ACTION = "after_action"
    """Use a tile, or end the turn."""
    OVER = "over"


class Cause(StrEnum):
    """A source of points during play, in the order of `Board.earned`."""

    CLAIMS = "claims"
    CONTRACTS = "contracts"
    BONUSES = "bonuses"
    RESEARCH = "research"
    TILES = "tiles"
    DEVELOPMENT = "development"
    OBJECTIVES = "objectives"


CAUSES = tuple(Cause)


@record
class Board:
    """One seat's company, all of it public.

    Attributes:
        engineers: How many it has recruited; for GMI, the cards in its row. Derived.
        idle: Those not yet placed this round; for GMI, the cards still face down.
        occupied: The board spaces that hold an engineer; financing once for each.
        played: The action cards that hold one.
        brine: Stored brine.
        energy: Stored geothermal energy.
        lithium: Stored lithium.
        well: Its claim cards from the top, emptied or not, below the starting tile.
        depth: The layers drilled.
        extracted: All the brine ever taken from the well, which empties from the top.
        drill_damage: The drill's space on its damage track.
        plant_damage: The plant's.
        development: Its space on the development track.
        warehouses: The warehouse tiles opened. Derived.
        shares: Its shares, in the order of `Company`.
        contracts: The contracts in its slots; a fulfilled one stays until the round ends.
        fulfilled: Every contract that it has fulfilled.
        research: The cards in its slots, from the left; a used one stays until the round ends.
        used_research: Every immediate research card that it has used.
        tiles: The benefit tiles that it has yet to use.
        used_tiles: The others.
        objectives: The short-term objectives that it has won.
        earned: Its points so far, in the order of `Cause`.
    """

    engineers: Derived[Amount]
    idle: Amount
    occupied: tuple[Operation, ...]
    played: tuple[Card, ...]
    brine: Amount
    energy: Amount
    lithium: Amount
    well: tuple[ClaimId, ...]
    depth: Count
    extracted: Count
    drill_damage: Amount
    plant_damage: Amount
    development: Amount
    warehouses: Derived[Annotated[int, Range(0, 3)]]
    shares: Three
    contracts: Annotated[tuple[ContractId, ...], Range(0, 2)]
    fulfilled: tuple[ContractId, ...]
    research: tuple[ResearchId, ...]
    used_research: tuple[ResearchId, ...]
    tiles: tuple[TileId, ...]
    used_tiles: tuple[TileId, ...]
    objectives: tuple[ObjectiveId, ...]
    earned: Annotated[tuple[Points, ...], Range(len(CAUSES), len(CAUSES))]

    @property
    def points(self) -> int:
        """Its place on the score track."""
        return sum(self.earned)

    def stored(self, resource: Resource) -> int:
        """Return how much it has of a resource."""
        units: int = look_up("resource", resource, self)
        return units


@record
class Firm:
    """A company: its `asset` space, its price tiles now and to come, and its benefit tiles."""

    asset: Amount
    prices: PricesId
    future: tuple[PricesId, ...]
    stacks: Stacks


@record
class Row:
    """A deck, top first, and the cards `shown` beside it, with `None` for a gap."""

    deck: tuple[Count, ...]
    shown: tuple[Count | None, ...]


@record
class CashRow:
    """The action cards of one denomination that no seat holds."""

    deck: tuple[Card, ...]
    shown: tuple[Card | None, ...]
    discards: tuple[Card, ...]


@record
class Stack:
    """A stack of benefit tiles.

    Attributes:
        company: Whose it is.
        level: 0 for the lowest, up to 2 for the top one.
    """

    company: Company
    level: Level


@record
class State:
    """A whole game, secrets included. Its fields are storage: read a `View` instead."""

    components: Components
    seats: Annotated[tuple[Board, ...], Range(2, 4)]
    hands: tuple[tuple[Card, ...], ...]
    firms: tuple[Firm, Firm, Firm]
    claims: Row
    research: Row
    contracts: Row
    cash: tuple[CashRow, CashRow, CashRow]
    objectives: Annotated[tuple[ObjectiveId, ...], Range(5, 5)]
    gmi_row: tuple[GmiCardId, ...]
    gmi_reserve: tuple[GmiCardId, ...]
    round: Count
    first_player: Seat
    phase: Phase
    to_act: Seat | None
    result: Score | None
    chance: Chance = Chance()
    # The turn so far; `Pending` says what each means.
    acted: bool = False
    tile_used: bool = False
    effect: Effect | None = None
    owed: Count = 0
    income: Count = 0
    fresh: tuple[Card, ...] = ()
    buyer: Company | None = None
    picks: tuple[Stack, ...] = ()
    free_claim: bool = False

    @property
    def players(self) -> int:
        """How many seats decide. GMI is not one."""
        return 1 if self.gmi_row else len(self.seats)


def hand_of(state: State, seat: int) -> tuple[Card, ...]:
    """Return a seat's cards, with any that it has gained this turn."""
    return state.hands[seat] + state.fresh if seat == state.to_act else state.hands[seat]
