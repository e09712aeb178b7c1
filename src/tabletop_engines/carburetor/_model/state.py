"""A game in progress."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines import Score
from tabletop_engines.authoring import Added, Chance, Interned, Range, Seat, latest, record

from .cards import DECK_SIZE, Card, Era, Face, Markers
from .components import MOST_FUEL, Components
from .hexes import Hex
from .plants import WASTE_LIMITS, Colour, Fuel, PlantKind

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6  # The rulebook's limits (CA-1).
SLOTS = 6  # The most prospectors that a seat may have (CA-35).
ACTIONS_EACH = 2  # For each prospector in a turn (CA-26).
TERRORISTS = 10  # The most that can be on the island (CA-55).
MOST_CASH = 10**9
MOST_ROUNDS = 1000
MOST_WASTE = max(WASTE_LIMITS.values())
PILE_SIGNS = {Colour.BLACK: 1, Colour.WHITE: -1}
NOTHING_SPENT = (0,) * SLOTS

Cash: TypeAlias = Annotated[int, Range(0, MOST_CASH)]
Amount: TypeAlias = Annotated[int, Range(-MOST_CASH, MOST_CASH)]
Margin: TypeAlias = Annotated[int, Range(0, 1_000_000)]
Round: TypeAlias = Annotated[int, Range(0, MOST_ROUNDS)]
RoundLimit: TypeAlias = Annotated[int, Range(1, MOST_ROUNDS)]
Slot: TypeAlias = Annotated[int, Range(0, SLOTS - 1)]
Hostages: TypeAlias = Annotated[int, Range(0, SLOTS)]
Actions: TypeAlias = Annotated[int, Range(0, ACTIONS_EACH)]
Load: TypeAlias = Annotated[int, Range(0, MOST_FUEL)]
# A hex, or `None`, for each slot.
Crew: TypeAlias = Annotated[tuple[Hex | None, ...], Range(SLOTS, SLOTS)]
# The waste on a hex: black pastilles count up from 0, and white ones down.
Pile: TypeAlias = Annotated[int, Range(-MOST_WASTE, MOST_WASTE)]
Footprint: TypeAlias = Annotated[tuple[Hex, ...], Range(1, 3)]
Cards: TypeAlias = Annotated[tuple[Card, ...], Range(0, DECK_SIZE)]
Terrorists: TypeAlias = Annotated[tuple[Hex, ...], Range(0, TERRORISTS)]
Exploited: TypeAlias = Annotated[tuple[Fuel, ...], Range(0, SLOTS * ACTIONS_EACH)]


class Phase(StrEnum):
    """The question that the deciding seat is asked."""

    PLACEMENT = "placement"
    TERRORIST = "terrorist"
    PRODUCTION = "production"
    ACTIONS = "actions"
    PURCHASES = "purchases"
    OVER = "over"


class Arrival(StrEnum):
    """Why a prospector is being placed."""

    OPENING = "opening"
    ERA = "era"
    PURCHASE = "purchase"
    RANSOM = "ransom"


class EndingRule(StrEnum):
    """What a monopolist must be able to buy: all that its rivals have, or their plants alone."""

    BELONGINGS = "belongings"
    PLANTS = "plants"


class Reason(StrEnum):
    """What a payment is for. Production is the only income."""

    PRODUCTION = "production"
    BUILDING = "building"
    DEMOLITION = "demolition"
    CLEANING = "cleaning"
    CORRUPTION = "corruption"
    KIDNAPPING = "kidnapping"
    FUEL = "fuel"
    PROSPECTOR = "prospector"
    RANSOM = "ransom"


@record
class Entry(Interned):
    """A line of the accounts sheet.

    Attributes:
        amount: What came in; negative for what went out.
        reason: What it was for.
        kind: The kind of plant concerned, if any.
    """

    amount: Amount
    reason: Reason
    kind: PlantKind | None


# A sheet's payments, with one line for each reason.
Totals: TypeAlias = Annotated[tuple[Entry, ...], Range(0, len(Reason))]


@record
class Waste(Interned):
    """The `count` of waste pastilles on a `hex`, all of one `colour`."""

    hex: Hex
    colour: Colour
    count: Annotated[int, Range(1, MOST_WASTE)]


@record
class Plant:
    """A plant on the island. It is known by the first of its `hexes`."""

    hexes: Footprint
    kind: PlantKind
    owner: Seat


@record
class State:
    """A whole game, its seed included. Its fields are storage: read a `View` instead."""

    components: Components
    monopoly_margin: Margin
    max_rounds: RoundLimit
    # By seat. They change at different times, so each is copied without the others.
    cash: Annotated[tuple[Cash, ...], Range(FEWEST_PLAYERS, MOST_PLAYERS)]
    crews: tuple[Crew, ...]
    hostages: tuple[Hostages, ...]
    plants: tuple[Plant, ...]
    # Pastilles change in most turns and plants in few, so they lie in grids the size of the map.
    fuel: tuple[tuple[Load, ...], ...]
    waste: tuple[tuple[Pile, ...], ...]
    terrorists: Terrorists
    era: Era
    markers: Markers
    # The deck has no order to hide: chance picks each card as it is drawn.
    deck: Cards
    first_player: Seat
    round: Round
    current: Seat
    die: Face | None
    card: Card | None
    spent: Annotated[tuple[Actions, ...], Range(SLOTS, SLOTS)]
    exploited: Exploited
    sheet: tuple[Entry, ...]
    phase: Phase
    arrival: Arrival | None
    burning: Hex | None
    to_act: Seat | None
    result: Score | None
    chance: Chance = Chance()
    ending: Added[EndingRule] = EndingRule.BELONGINGS
    # By seat, its last turn's totals; empty until some seat has filed any.
    accounts: Added[tuple[Totals, ...]] = ()

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.cash)

    @property
    def seats(self) -> range:
        """The seats that are scored: all of them."""
        return range(len(self.cash))


@latest
def totals(sheet: tuple[Entry, ...]) -> Totals:
    """Total a sheet by reason, in the order of first payments."""
    sums: dict[Reason, int] = {}
    for entry in sheet:
        sums[entry.reason] = sums.get(entry.reason, 0) + entry.amount
    return tuple([Entry(amount, reason, None) for reason, amount in sums.items()])


def filed(state: State) -> tuple[Totals, ...]:
    """Return each seat's last accounts."""
    return state.accounts or ((),) * len(state.cash)


def pieces(state: State, seat: int) -> int:
    """Count a seat's prospectors, on the island or held hostage (CA-43)."""
    return SLOTS - state.crews[seat].count(None) + state.hostages[seat]
