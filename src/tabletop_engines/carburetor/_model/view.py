"""What one seat may see."""

from typing import Annotated

from tabletop_engines import Score
from tabletop_engines.authoring import Count, Derived, Interned, Room, Seat, look_up, record

from .cards import HIGHEST, LOWEST, Card, Era, Face, Level, Markers
from .components import Components
from .facts import FEES, Fees, KindView
from .geography import geography
from .hexes import Direction, Hex, Terrain, centre, outline
from .lookup import waste_by_hex
from .plants import KINDS, Fuel, PlantKind
from .state import (
    SLOTS,
    Actions,
    Arrival,
    Cards,
    Cash,
    EndingRule,
    Entry,
    Exploited,
    Footprint,
    Hostages,
    Load,
    Margin,
    Phase,
    Round,
    RoundLimit,
    Slot,
    Terrorists,
    Totals,
    Waste,
)

_ONE_A_HEX = Room(lambda view: len(view.land))


@record
class Prospector(Interned):
    """A prospector on the island.

    Attributes:
        slot: Its number, 0 to 5, which actions take. Sentences and drawings say A to F.
        hex: Where it stands.
        actions_left: What it may still do; 0 outside its seat's actions phase, where `sample`
            takes no notice of it.
    """

    slot: Slot
    hex: Hex
    actions_left: Actions


@record
class SeatView:
    """One seat. Nothing about it is secret.

    Attributes:
        cash: Its money.
        prospectors: Those on the island, by slot.
        hostages: How many more wait for a ransom.
        plant_value: What its plants cost to build; with `cash`, its score. Derived.
        shortfall: The cash that it lacks for a monopoly. A seat alone at 0 as the round ends
            wins. Derived.
        last_totals: The totals of its last finished turn, by reason.
        last_net: Their sum. Derived.
        income: What its plants pay a turn if all of them run. Derived.
        points: Its score as things stand. Derived.
    """

    cash: Cash
    prospectors: Annotated[tuple[Prospector, ...], Room(SLOTS)]
    hostages: Hostages
    plant_value: Derived[int]
    shortfall: Derived[int]
    last_totals: Totals = ()
    last_net: Derived[int] = 0
    income: Derived[int] = 0
    points: Derived[int] = 0


@record
class PlantView(Interned):
    """A plant on the island.

    Attributes:
        hexes: Its one hex, or a fusion plant's three, in order.
        kind: What it is.
        owner: Whose it is.
        fuel: The pastilles in it.
        output: What it pays a turn as things stand, given fuel if it needs any. Derived.
    """

    hexes: Footprint
    kind: PlantKind
    owner: Seat
    fuel: Load = 0
    output: Derived[Count] = 0


@record
class Prices:
    """What a pastille of `coal`, `oil` and `uranium` costs now, after this turn's discounts."""

    coal: Count
    oil: Count
    uranium: Count

    def of(self, fuel: Fuel) -> int:
        """Return one fuel's price."""
        price: int = look_up("fuel", fuel, self)
        return price


@record
class View:
    """The table from one seat. Every seat sees the same.

    Attributes:
        seat: Whose view it is; `None` for a spectator.
        components: The component set; its `island` holds the map.
        monopoly_margin: The lead that a monopoly takes, besides the cash for every rival plant.
        max_rounds: The round after which play stops anyway.
        seats: Each seat's money and prospectors.
        plants: Every plant, in the order of their first hexes.
        waste: Every polluted hex, in order.
        terrorists: Their hexes, in order. Several may share one.
        era: From 1 to 6.
        markers: The conjuncture.
        deck: The cards yet to be drawn, in the order of `Card`, which is not their order to come.
        first_player: Who begins each round.
        round: Counted from 1; 0 during the opening placement.
        current: Whose turn it is. Others decide only where to place a prospector.
        die: This turn's roll.
        card: This turn's card, once it is drawn.
        exploited: A fuel for each time a mine or well was exploited this turn.
        sheet: This turn's payments, in order.
        phase: What is being decided.
        arrival: Why a prospector is being placed, if one is.
        burning: The plant whose fuel may be burnt now, during production.
        to_act: Who decides; `None` once the game is over.
        result: The final score; `None` until then.
        discards: The cards drawn since the last shuffle, in the order of `Card`. Derived.
        prices: What fuel costs the current seat. Derived.
        queue: `burning`, then the fuelled plants that follow it. Derived.
        net: The sum of `sheet`. Derived.
        ending: What a monopolist must be able to buy.
        totals: `sheet` with one line for each reason, in the order of first payments. Derived.
        direction: Where the weathercock points on this turn's roll. Derived.
        destinations: While one is being picked, where each of `terrorists` would step;
            `None` for one that faces the sea. Derived.
        kinds: The facts of each kind of plant, in the order of `PlantKind`. Derived.
        fees: The other prices. Derived.
        marker_range: The lowest and the highest level of a marker. Derived.
        indents: By how many half hexes each row of the map sits to the right. Derived.
    """

    seat: Seat | None
    components: Components
    monopoly_margin: Margin
    max_rounds: RoundLimit
    seats: tuple[SeatView, ...]
    plants: Annotated[tuple[PlantView, ...], _ONE_A_HEX]
    waste: Annotated[tuple[Waste, ...], _ONE_A_HEX]
    terrorists: Terrorists
    era: Era
    markers: Markers
    deck: Cards
    first_player: Seat
    round: Round
    current: Seat
    die: Face | None
    card: Card | None
    exploited: Exploited
    sheet: Annotated[tuple[Entry, ...], Room(0)]  # `totals` has all that bears on play.
    phase: Phase
    arrival: Arrival | None
    burning: Hex | None
    to_act: Seat | None
    result: Score | None
    discards: Derived[Cards]
    prices: Derived[Prices]
    queue: Derived[tuple[Hex, ...]]
    net: Derived[int]
    ending: EndingRule = EndingRule.BELONGINGS
    totals: Derived[Totals] = ()
    direction: Derived[Direction | None] = None
    destinations: Derived[tuple[Hex | None, ...]] = ()
    kinds: Derived[tuple[KindView, ...]] = ()
    fees: Derived[Fees] = FEES
    marker_range: Derived[tuple[Level, Level]] = (LOWEST, HIGHEST)
    indents: Derived[tuple[Count, ...]] = ()

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.seats)

    @property
    def land(self) -> tuple[Hex, ...]:
        """Every hex but deep water, by row and then by column."""
        return tuple(geography(self.components).terrain)

    def terrain(self, hex: Hex) -> Terrain:
        """Return what a hex is made of. Off the map is water."""
        return self.components.island.terrain(hex)

    def centre(self, hex: Hex, side: float = 1) -> tuple[float, float]:
        """Return a hex's middle, right and down from that of `(0, 0)`, for sides of a length."""
        return centre(hex, side)

    def outline(self, hex: Hex, side: float = 1) -> tuple[tuple[float, float], ...]:
        """Return a hex's six corners, clockwise from the top, placed as `centre` places it."""
        return outline(hex, side)

    def kind(self, kind: PlantKind) -> KindView:
        """Return the facts of one kind of plant."""
        return look_up("kind of plant", kind, dict(zip(KINDS, self.kinds, strict=True)))

    def neighbours(self, hex: Hex) -> tuple[Hex, ...]:
        """Return the land that touches a land hex."""
        return geography(self.components).neighbours.get(hex, ())

    def reach(self, hex: Hex) -> tuple[Hex, ...]:
        """Return the hexes close enough to take the waste of a plant on a plain."""
        return geography(self.components).reach.get(hex, ())

    def mine_at(self, hex: Hex) -> Fuel | None:
        """Return the fuel of the mine or well on a hex, if it has one."""
        return geography(self.components).mines.get(hex)

    def plant_at(self, hex: Hex) -> PlantView | None:
        """Return the plant that covers a hex, if one does."""
        return next((plant for plant in self.plants if hex in plant.hexes), None)

    def waste_at(self, hex: Hex) -> Waste | None:
        """Return the waste on a hex, if it has any."""
        return waste_by_hex(self.waste).get(hex)

    def prospector(self, seat: int, slot: int) -> Prospector | None:
        """Return a seat's prospector, if it is on the island."""
        crew = self.seats[seat].prospectors if 0 <= seat < self.players else ()
        return next((each for each in crew if each.slot == slot), None)
