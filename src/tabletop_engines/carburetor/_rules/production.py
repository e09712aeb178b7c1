"""What plants pay, and where their waste goes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby

from tabletop_engines.authoring import Refusal, latest

from .. import events, refusals
from .._model.cards import Marker
from .._model.geography import geography
from .._model.hexes import Hex, Terrain
from .._model.lookup import at, colour_of, holdings, plants_by_hex
from .._model.plants import BLUEPRINTS, FUEL_OF, WASTE_LIMITS, WASTE_OF, PlantKind
from .._model.state import PILE_SIGNS, Crew, State
from .._model.view import View
from .accounts import GameFlow, earn

PENINSULA_BONUS = 1  # What wind yields more on a peninsula (CA-19).
DAMMED_OUTPUT = 2  # Below another hydro plant, before unbuilt river hexes are added (CA-20).
WEATHER = {PlantKind.SOLAR: Marker.SUN, PlantKind.WIND: Marker.WIND, PlantKind.HYDRO: Marker.RAIN}

_BURNING_ORDER = (PlantKind.NUCLEAR, PlantKind.OIL, PlantKind.COAL)
# CA-23: the piles that have room for one more pastille of each plant's waste.
_ROOM = {
    kind: {PILE_SIGNS[colour] * count for count in range(WASTE_LIMITS[colour])}
    for kind, colour in WASTE_OF.items()
}


def output(table: State | View, built: Mapping[Hex, object], kind: PlantKind, hex: Hex) -> int:
    """CA-18, CA-46: what a plant pays a turn, where `built` has the hexes with plants."""
    normal = BLUEPRINTS[kind].output
    if kind not in WEATHER:
        return normal
    if kind is PlantKind.WIND and geography(table.components).terrain[hex] is Terrain.PENINSULA:
        normal += PENINSULA_BONUS
    elif kind is PlantKind.HYDRO:  # Anyone's plant upstream dams the river (CA-47).
        upstream = geography(table.components).upstream[hex]
        unbuilt = len(upstream.difference(built))
        if unbuilt < len(upstream):
            normal = min(normal, DAMMED_OUTPUT + unbuilt)
    paid: int = normal + getattr(table.markers, WEATHER[kind])
    return paid if paid > 0 else 0


def collect_fuel_free(flow: GameFlow) -> None:
    """CA-45: plants that burn nothing pay unasked, in one line for each kind."""
    state = flow.state
    for kind, hexes in holdings(state.plants)[state.current].items():
        if kind not in FUEL_OF:
            built, total = plants_by_hex(state.plants), 0
            for hex in hexes:
                total += output(state, built, kind, hex)
            earn(flow, total, kind)


def fuelled(state: State) -> list[Hex]:
    """Return the current seat's plants that hold fuel, the best payers first."""
    owned, fuel = holdings(state.plants)[state.current], state.fuel
    return [
        hex
        for kind in _BURNING_ORDER
        if kind in owned
        for hex in owned[kind]
        if fuel[hex[0]][hex[1]]
    ]


def queue(state: State) -> list[Hex]:
    """CA-44: the plant being asked about and those after it, so that each burns once a turn."""
    plants = fuelled(state)
    return plants[plants.index(state.burning) :] if state.burning in plants else []


@latest
def _manned(crews: tuple[Crew, ...]) -> set[Hex | None]:
    return {*chain(*crews)}


def _with_room(state: State, plant: Hex, ground: list[tuple[Hex, int, int]]) -> Iterator[Hex]:
    """Yield those of some hexes, each with its row and column, that can take a plant's waste.

    A plant closes its hex (CA-23). So does a rival's prospector, unless one's own is there (CA-25).
    """
    built, waste = plants_by_hex(state.plants), state.waste
    room = _ROOM[built[plant].kind]
    closed = _manned(state.crews).difference(state.crews[state.current])
    closed.update(built)
    for hex, row, column in ground:
        if waste[row][column] in room and hex not in closed:
            yield hex


def dump_sites(state: State, plant: Hex) -> Iterator[Hex]:
    """CA-24: the hexes within a plant's reach that can take its waste."""
    return _with_room(state, plant, geography(state.components).ground[plant])


def dump_obstacle(state: State, plant: Hex, hex: Hex) -> Refusal | None:
    """Name what keeps a hex out of the `dump_sites`."""
    if hex not in geography(state.components).in_reach[plant]:
        return refusals.OutOfReach(hex)
    if list(_with_room(state, plant, [(hex, *hex)])):
        return None
    built = plants_by_hex(state.plants)
    if hex in built:
        return refusals.PlantThere(hex)
    if (pile := at(state.waste, hex)) not in _ROOM[kind := built[plant].kind]:
        if colour_of(pile) is WASTE_OF[kind]:
            return refusals.HexFull(hex, abs(pile))
        return refusals.WasteThere(hex, colour_of(pile))
    return refusals.HexGuarded(hex)


def burn(flow: GameFlow, plant: Hex, hex: Hex) -> None:
    """A pastille of fuel becomes one of waste, and the plant pays (CA-22)."""
    kind = plants_by_hex(flow.state.plants)[plant].kind
    flow.emit(events.FuelBurnt(flow.state.current, plant, hex, WASTE_OF[kind]))
    earn(flow, BLUEPRINTS[kind].output, kind)


def burn_all(flow: GameFlow, plants: Sequence[Hex]) -> None:
    """Burn wherever there is room, and be paid in one line for each kind."""
    seat, built, blocked = flow.state.current, plants_by_hex(flow.state.plants), []
    for kind, alike in groupby(plants, lambda plant: built[plant].kind):
        burnt = 0
        for plant in alike:
            if (hex := _tidiest_site(flow.state, plant)) is None:
                blocked.append(plant)
            else:
                flow.emit(events.FuelBurnt(seat, plant, hex, WASTE_OF[kind]))
                burnt += 1
        earn(flow, burnt * BLUEPRINTS[kind].output, kind)
    idle(flow, blocked, blocked=True)


def _tidiest_site(state: State, plant: Hex) -> Hex | None:
    """Spoil as little building land as possible: top up a pile, or else spare the plains."""
    terrain, waste = geography(state.components).terrain, state.waste
    sites = list(dump_sites(state, plant))
    choice = [hex for hex in sites if waste[hex[0]][hex[1]]] or sites
    off_the_plains = (hex for hex in choice if terrain[hex] is not Terrain.PLAIN)
    return next(off_the_plains, choice[0] if choice else None)


def idle(flow: GameFlow, plants: Sequence[Hex], *, blocked: bool) -> None:
    if plants:
        flow.emit(events.PlantsIdled(flow.state.current, tuple(plants), blocked))
