"""Phase 4: what the vehicles send to Earth."""

from ..._core.flow import Flow
from .. import events
from .._model.components import Components
from .._model.goods import NOTHING, Goods
from .._model.state import FACTORY, FULL_DEPOT, KIND_OF, State, Vehicle
from .orbits import Sky, sky_of


def income(components: Components, sky: Sky, vehicle: Vehicle) -> Goods:
    """PR-15, PR-17: on a rendezvous that reaches Earth, the position's yield times its level."""
    if sky.on_rendezvous(vehicle) and sky.reaches_earth(vehicle):
        return components.yields.at(vehicle.position) * vehicle.level
    return NOTHING


def collect_yields(flow: Flow[State, events.Event]) -> None:
    """PR-16, PR-40: a factory's depot fills while it is cut off, and empties when it earns."""
    state = flow.state
    seat, sky = state.active, sky_of(state)
    for slot, vehicle in enumerate(state.fleets[seat]):
        if vehicle is None:
            continue
        level, goods = vehicle.level, income(state.components, sky, vehicle)
        if goods is not NOTHING:
            flow.emit(events.VehicleEarned(seat, slot, KIND_OF[level], vehicle.position, goods))
            if level > FACTORY:
                flow.emit(events.DepotEmptied(seat, slot, FACTORY))
        elif FACTORY <= level < FULL_DEPOT and not sky.reaches_earth(vehicle):
            flow.emit(events.DepotFilled(seat, slot, level + 1))
