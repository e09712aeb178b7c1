"""What one seat may see."""

from tabletop_engines import Score
from tabletop_engines.authoring import Count, Derived, Seat, look_up, record

from .cards import COLUMN, Position
from .components import Components, Face, Lane
from .goods import Goods, Resource
from .state import (
    ByPosition,
    BySeat,
    Debt,
    Fleet,
    Hand,
    Idle,
    LaidCard,
    Phase,
    Round,
    Rounds,
    Slots,
    Trade,
    Vehicle,
    VehicleKind,
)


@record
class Place:
    """One position on the table.

    Attributes:
        position: Which one.
        stack: The cards laid here, the top one last.
        pile_size: How many cards are left to draw. Derived.
        face: The top card's orbits as they lie; `None` if no card is laid. Derived.
        connected: The lanes whose orbit runs unbroken from here to Earth. Derived.
    """

    position: Position
    stack: tuple[LaidCard, ...]
    pile_size: Derived[Count]
    face: Derived[Face | None]
    connected: Derived[tuple[Lane, ...]]


@record
class SeatView:
    """One seat, as the viewer sees it.

    Attributes:
        hand: Its cards, in the order of `Card`; `None` for every other seat.
        backs: The pile that each of its cards came from.
        fleet: Its vehicles by slot; `None` is a piece not in use. Sentences call slot 0 "A".
        stock: What it owns; with hidden totals, `None` for other seats until the end.
        earned: Its yields in this round, before upkeep.
        prospects: What each slot would earn if the turn ended now. Derived.
        upkeep: What its crews would then need; nothing without the cost of living. Derived.
        last_earned: Its yields in the round before. `None` until round 2, and for other seats
            while totals are hidden.
        kinds: What is in each slot; `None` for a piece not in use. Derived.
        idle: Why each slot would earn nothing; `None` if it earns, or is not in use. Derived.
        leads: The resources that it has the most of, alone or tied, if it has any; none in a
            race, where leads do not count. Derived.
        faces: The orbits on each card of `hand`: upright, then upside down for beginners. Derived.
    """

    hand: Hand | None
    backs: tuple[Position, ...]
    fleet: Fleet
    stock: Goods | None
    earned: Goods
    prospects: Derived[tuple[Goods, ...]]
    upkeep: Derived[Goods]
    last_earned: Goods | None = None
    kinds: Derived[tuple[VehicleKind | None, ...]] = ()
    idle: Derived[tuple[Idle | None, ...]] = ()
    leads: Derived[tuple[Resource, ...]] = ()
    faces: Derived[tuple[tuple[Face, ...], ...]] = ()


@record
class View:
    """The table from one seat.

    Attributes:
        seat: Whose view it is; `None` for a spectator.
        components: The component set, with the cards' faces and the yields.
        beginner: Whether Earth is fixed and cards may be laid upside down.
        race: Whether 250 resources win.
        hidden_totals: Whether other seats' stocks are secret.
        cost_of_living: Whether crews need upkeep.
        rounds: How many rounds the game lasts at most.
        places: The twelve positions, from left to right.
        seats: Each seat's cards, vehicles and goods.
        round: Counted from 1; 0 while beginners draw their fourth cards.
        first_player: Who began this round.
        active: Whose turn it is.
        laid_at: Where the active seat has laid a card this turn.
        docked: Its slots that began the turn on a rendezvous and were not shifted.
        moved: Its slots that have used their move.
        debt: Its unpaid upkeep, while that is being settled.
        phase: What is being decided.
        to_act: Who decides: the active seat, or a trading partner. `None` at the end.
        result: The final score; `None` until then.
        partners: The seats that the active seat may trade with, while it is in debt. Derived.
        race_target: The total that wins the race; `None` outside one. Derived.
    """

    seat: Seat | None
    components: Components
    beginner: bool
    race: bool
    hidden_totals: bool
    cost_of_living: bool
    rounds: Rounds
    places: ByPosition[Place]
    seats: BySeat[SeatView]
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
    partners: Derived[tuple[Seat, ...]]
    race_target: Derived[Count | None] = None

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.seats)

    @property
    def trade(self) -> Trade | None:
        """The trade that waits for an offer or a reply: the debt's last, in those phases."""
        if self.phase in (Phase.OFFER, Phase.REPLY) and self.debt and self.debt.trades:
            return self.debt.trades[-1]
        return None

    def place(self, position: Position) -> Place:
        """Return what lies at a position."""
        return self.places[look_up("position", position, COLUMN)]

    def vehicles_on(self, position: Position, lane: int) -> tuple[tuple[int, int, Vehicle], ...]:
        """Return the seat, slot and vehicle of everything on one orbit of a card."""
        return tuple(
            (seat, slot, vehicle)
            for seat, seen in enumerate(self.seats)
            for slot, vehicle in enumerate(seen.fleet)
            if vehicle and vehicle.position == position and vehicle.lane == lane
        )
