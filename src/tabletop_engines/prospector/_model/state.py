"""A game in progress."""

from enum import StrEnum
from typing import Annotated, TypeAlias, TypeVar

from tabletop_engines import Score
from tabletop_engines.authoring import Added, Chance, Interned, Range, Seat, record

from .cards import POSITIONS, Card, Position
from .components import MOST_VEHICLES, Components, Lane
from .goods import Amount, Goods, Resource

T = TypeVar("T")

MOST_PLAYERS = 7  # The rulebook's limit (PR-1).
HAND_SIZE = 4
MOST_ROUNDS = 100
SHIP, STATION, FACTORY, FULL_DEPOT = 1, 2, 3, 6  # A vehicle's level is the face of its die.
LARGEST_CREW = 3
MOST_REQUESTS = 60  # In one turn, so that every game ends (PR-49).

Level: TypeAlias = Annotated[int, Range(SHIP, FULL_DEPOT)]
Slot: TypeAlias = Annotated[int, Range(0, MOST_VEHICLES - 1)]
Slots: TypeAlias = Annotated[tuple[Slot, ...], Range(0, MOST_VEHICLES)]
Rounds: TypeAlias = Annotated[int, Range(1, MOST_ROUNDS)]
Round: TypeAlias = Annotated[int, Range(0, MOST_ROUNDS)]
Hand: TypeAlias = Annotated[tuple[Card, ...], Range(0, HAND_SIZE)]
BySeat: TypeAlias = Annotated[tuple[T, ...], Range(2, MOST_PLAYERS)]
ByPosition: TypeAlias = Annotated[tuple[T, ...], Range(len(POSITIONS), len(POSITIONS))]


class Phase(StrEnum):
    """The question that the deciding seat is asked."""

    CARD = "card"
    SHIFT = "shift"
    DRAW = "draw"
    BUILD = "build"
    MOVE = "move"
    DEBT = "debt"
    OFFER = "offer"
    REPLY = "reply"
    OVER = "over"


class VehicleKind(StrEnum):
    """What a vehicle is. Only ships fly."""

    SHIP = "ship"
    STATION = "station"
    FACTORY = "factory"


class Idle(StrEnum):
    """Why a vehicle would earn nothing. Where several reasons hold, the first is given."""

    NO_ORBIT = "no_orbit"
    """The card just laid has taken its orbit away, so it is to be shifted."""
    IN_SPACE = "in_space"
    """Space has nothing to mine."""
    CUT_OFF = "cut_off"
    """Its orbit does not run unbroken to Earth."""
    NO_RENDEZVOUS = "no_rendezvous"
    """Its orbit has no rendezvous point on this card."""


KIND_OF = {SHIP: VehicleKind.SHIP, STATION: VehicleKind.STATION} | dict.fromkeys(
    range(FACTORY, FULL_DEPOT + 1), VehicleKind.FACTORY
)


@record
class Vehicle(Interned):
    """A ship, station or factory.

    Attributes:
        level: What its yield is multiplied by: 1 is a ship, 2 a station, 3 to 6 a factory.
        position: The card that it is on.
        lane: Its orbit there, 1 to 7.
    """

    level: Level
    position: Position
    lane: Lane

    @property
    def kind(self) -> VehicleKind:
        """Ship, station or factory."""
        return KIND_OF[self.level]

    @property
    def crews(self) -> int:
        """How many crews it feeds under the cost of living."""
        return min(self.level, LARGEST_CREW)


Fleet: TypeAlias = Annotated[tuple[Vehicle | None, ...], Range(1, MOST_VEHICLES)]


@record
class LaidCard(Interned):
    """A `card` on the table, and whether it is `flipped` upside down.

    Attributes:
        card: Which card it is. `Components.cards` has its face.
        flipped: Whether lane n is now 8 - n, and its left edge is on the right.
    """

    card: Card
    flipped: bool


@record
class Trade:
    """One try at buying from another seat.

    Attributes:
        partner: The seat that is asked.
        wanted: The resource asked for.
        amount: How much of it.
        payment: The resource to be paid in return; `None` until the offer is made.
        price: How much of that; 0 until then.
        countered: Whether the partner has put its own `payment` and `price` in the offer's place.
    """

    partner: Seat
    wanted: Resource
    amount: Amount
    payment: Resource | None
    price: Amount
    countered: Added[bool] = False


@record
class Debt:
    """Upkeep that the active seat's stock did not cover.

    Attributes:
        owed: What is still to be found.
        trades: This turn's tries so far. The last is open in the offer and reply phases.
    """

    owed: Goods
    trades: Annotated[tuple[Trade, ...], Range(0, MOST_REQUESTS)]


@record
class State:
    """A whole game, secrets included. Its fields are storage: read a `View` instead."""

    components: Components
    beginner: bool
    race: bool
    hidden_totals: bool
    cost_of_living: bool
    rounds: Rounds
    piles: ByPosition[tuple[Card, ...]]
    stacks: ByPosition[tuple[LaidCard, ...]]
    hands: BySeat[Hand]
    fleets: BySeat[Fleet]
    stocks: BySeat[Goods]
    earned: BySeat[Goods]
    round: Round
    first_player: Seat
    active: Seat
    laid_at: Position | None
    docked: Slots
    moved: Slots
    debt: Debt | None
    phase: Phase
    to_act: Seat | None
    result: Score | None
    chance: Chance = Chance()
    last_earned: Added[tuple[Goods, ...]] = ()

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.fleets)

    @property
    def seats(self) -> range:
        """The seats' numbers."""
        return range(len(self.fleets))
