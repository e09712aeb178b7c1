"""What plants pay, and where their waste goes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from ..._core.records import interned
from ..._core.refusals import Refusal
from .. import events, refusals
from .._model.cards import Marker
from .._model.geography import geography
from .._model.hexes import Hex, Terrain
from .._model.lookup import plants_by_hex, waste_by_hex
from .._model.plants import BLUEPRINTS, FUEL_OF, WASTE_LIMITS, WASTE_OF, PlantKind
from .._model.state import Plant, State
from .._model.view import View
from .accounts import Turn, earn

PENINSULA_BONUS = 1  # CA-19
DAMMED_OUTPUT = 2  # CA-20
WEATHER = {PlantKind.SOLAR: Marker.SUN, PlantKind.WIND: Marker.WIND, PlantKind.HYDRO: Marker.RAIN}

_BURNING_ORDER = {PlantKind.NUCLEAR: 0, PlantKind.OIL: 1, PlantKind.COAL: 2}
_WIND, _HYDRO = PlantKind.WIND, PlantKind.HYDRO
_PLAIN, _PENINSULA = Terrain.PLAIN, Terrain.PENINSULA

_fuel_burnt = interned(events.FuelBurnt)


def output(table: State | View, built: Mapping[Hex, object], kind: PlantKind, hex: Hex) -> int:
    """CA-18, CA-46: what a plant pays a turn, where `built` has the hexes with plants."""
    normal = BLUEPRINTS[kind].output
    if kind not in WEATHER:
        return normal
    if kind is _WIND and geography(table.components).terrain[hex] is _PENINSULA:
        normal += PENINSULA_BONUS
    elif kind is _HYDRO:  # CA-47
        upstream = geography(table.components).upstream[hex]
        unbuilt = len(upstream.difference(built))
        if unbuilt < len(upstream):
            normal = min(normal, DAMMED_OUTPUT + unbuilt)
    return max(0, normal + table.markers.of(WEATHER[kind]))


def collect_fuel_free(flow: Turn) -> None:
    """CA-45: plants that burn nothing pay unasked, in one line for each kind."""
    state = flow.state
    income: dict[PlantKind, int] = {}
    for plant in state.plants:
        if plant.owner == state.current and plant.kind not in FUEL_OF:
            paid = output(state, plants_by_hex(state.plants), plant.kind, plant.hexes[0])
            income[plant.kind] = income.get(plant.kind, 0) + paid
    for kind, amount in income.items():
        earn(flow, amount, kind)


def fuelled(state: State) -> list[Plant]:
    """Return the current seat's plants that hold fuel, the best payers first."""
    plants = [plant for plant in state.plants if plant.fuel and plant.owner == state.current]
    plants.sort(key=lambda plant: _BURNING_ORDER[plant.kind])
    return plants


def queue(state: State) -> list[Plant]:
    """CA-44: the plant being asked about and those after it, so that each burns once a turn."""
    plants = fuelled(state)
    for index, plant in enumerate(plants):
        if plant.hexes[0] == state.burning:
            return plants[index:]
    return []


def _guarded(state: State) -> set[Hex | None]:
    """CA-25."""
    anyone = {hex for player in state.seats for hex in player.prospectors}
    return anyone.difference(state.seats[state.current].prospectors)


def dump_sites(state: State, plant: Plant) -> Iterator[Hex]:
    """Yield the hexes to which `dump_obstacle` has no objection."""
    colour = WASTE_OF[plant.kind]
    built, waste, guarded = plants_by_hex(state.plants), waste_by_hex(state.waste), _guarded(state)
    for hex in geography(state.components).reach[plant.hexes[0]]:
        if hex not in built and hex not in guarded:
            pile = waste.get(hex)
            if pile is None or (pile.colour is colour and pile.count < WASTE_LIMITS[colour]):
                yield hex


def dump_obstacle(state: State, plant: Plant, hex: Hex) -> Refusal | None:
    if hex not in geography(state.components).reach[plant.hexes[0]]:  # CA-24
        return refusals.OutOfReach(hex)
    if hex in plants_by_hex(state.plants):  # CA-23
        return refusals.PlantThere(hex)
    if pile := waste_by_hex(state.waste).get(hex):
        if pile.colour is not WASTE_OF[plant.kind]:
            return refusals.WasteThere(hex, pile.colour)
        if pile.count >= WASTE_LIMITS[pile.colour]:
            return refusals.HexFull(hex, pile.count)
    return refusals.HexGuarded(hex) if hex in _guarded(state) else None


def burn(flow: Turn, plant: Plant, hex: Hex) -> None:
    """CA-22."""
    flow.emit(_fuel_burnt(plant.owner, plant.hexes[0], hex, WASTE_OF[plant.kind]))
    earn(flow, BLUEPRINTS[plant.kind].output, plant.kind)


def burn_all(flow: Turn, plants: Sequence[Plant]) -> None:
    """Burn wherever there is room, and be paid in one line for each kind."""
    blocked = []
    for kind, alike in groupby(plants, attrgetter("kind")):
        burnt = 0
        for plant in alike:
            if (hex := _tidiest_site(flow.state, plant)) is None:
                blocked.append(plant)
            else:
                flow.emit(_fuel_burnt(plant.owner, plant.hexes[0], hex, WASTE_OF[kind]))
                burnt += 1
        earn(flow, burnt * BLUEPRINTS[kind].output, kind)
    idle(flow, blocked, blocked=True)


def _tidiest_site(state: State, plant: Plant) -> Hex | None:
    """Spoil as little building land as possible."""
    terrain, waste = geography(state.components).terrain, waste_by_hex(state.waste)
    sites = dump_sites(state, plant)
    return min(sites, key=lambda hex: (hex not in waste, terrain[hex] is _PLAIN), default=None)


def idle(flow: Turn, plants: Sequence[Plant], *, blocked: bool) -> None:
    if plants:
        hexes = tuple([plant.hexes[0] for plant in plants])
        flow.emit(events.PlantsIdled(flow.state.current, hexes, blocked))
