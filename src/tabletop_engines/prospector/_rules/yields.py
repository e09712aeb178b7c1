"""Phase 4: what the vehicles send to Earth."""

from tabletop_engines.authoring import Flow, per_set

from .. import events
from .._model.cards import POSITIONS, SPACE, Position
from .._model.components import Components
from .._model.goods import NOTHING, Goods
from .._model.state import FACTORY, FULL_DEPOT, KIND_OF, Idle, State, Vehicle
from .orbits import Sky, sky_of


@per_set
def _hauls(components: Components) -> dict[Position, list[Goods]]:
    levels = range(FULL_DEPOT + 1)
    return {each: [components.yields.at(each) * level for level in levels] for each in POSITIONS}


def _haul(components: Components, position: Position, level: int) -> Goods:
    """PR-15, PR-17: the position's yield, times the vehicle's level."""
    return _hauls(components)[position][level]


def income(components: Components, sky: Sky, vehicle: Vehicle) -> Goods:
    return _haul(components, vehicle.position, vehicle.level) if sky.earns(vehicle) else NOTHING


def why_idle(sky: Sky, vehicle: Vehicle) -> Idle | None:
    """Say why a vehicle earns nothing, if it does not (PR-15, PR-39)."""
    if sky.strands(vehicle):
        return Idle.NO_ORBIT
    if vehicle.position in SPACE:
        return Idle.IN_SPACE
    if not sky.reaches_earth(vehicle):
        return Idle.CUT_OFF
    return None if sky.on_rendezvous(vehicle) else Idle.NO_RENDEZVOUS


def collect_yields(flow: Flow[State, events.Event]) -> None:
    """PR-16, PR-40: a factory's depot fills while it is cut off, and empties when it earns."""
    state = flow.state
    seat, sky = state.active, sky_of(state)
    for slot, vehicle in enumerate(state.fleets[seat]):
        if vehicle is None:
            continue
        level = vehicle.level
        if sky.earns(vehicle):
            goods = _haul(state.components, vehicle.position, level)
            flow.emit(events.VehicleEarned(seat, slot, KIND_OF[level], vehicle.position, goods))
            if level > FACTORY:
                flow.emit(events.DepotEmptied(seat, slot, FACTORY))
        elif FACTORY <= level < FULL_DEPOT and not sky.reaches_earth(vehicle):
            flow.emit(events.DepotFilled(seat, slot, level + 1))
