"""What one seat may see."""

from tabletop_engines import Score
from tabletop_engines.authoring import Count, Interned, Seat, record

from .cards import Card, Era, Face, Markers
from .components import Components
from .geography import geography
from .hexes import Hex, Terrain
from .lookup import waste_by_hex
from .plants import Fuel, PlantKind
from .state import (
    Actions,
    Arrival,
    Cards,
    Cash,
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
    Waste,
)


@record
class Prospector(Interned):
    """A prospector on the island.

    Attributes:
        slot: Its number, 0 to 5, which actions take. Sentences and drawings say A to F.
        hex: Where it stands.
        actions_left: What it may still do; 0 outside its seat's actions phase.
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
    """

    cash: Cash
    prospectors: tuple[Prospector, ...]
    hostages: Hostages
    plant_value: int
    shortfall: int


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
    fuel: Load
    output: Count


@record
class Prices:
    """What a pastille of `coal`, `oil` and `uranium` costs now, after this turn's discounts."""

    coal: Count
    oil: Count
    uranium: Count

    def of(self, fuel: Fuel) -> int:
        """Return one fuel's price."""
        price: int = getattr(self, fuel)
        return price


@record
class View:
    """The table from one seat. Every seat sees the same.

    Attributes:
        seat: Whose view it is; `None` for a spectator.
        components: The component set; its `island` holds the map.
        monopoly_margin: The lead in cash that a monopoly takes, beyond buying every plant.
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
    """

    seat: Seat | None
    components: Components
    monopoly_margin: Margin
    max_rounds: RoundLimit
    seats: tuple[SeatView, ...]
    plants: tuple[PlantView, ...]
    waste: tuple[Waste, ...]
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
    sheet: tuple[Entry, ...]
    phase: Phase
    arrival: Arrival | None
    burning: Hex | None
    to_act: Seat | None
    result: Score | None
    discards: Cards
    prices: Prices
    queue: tuple[Hex, ...]
    net: int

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
