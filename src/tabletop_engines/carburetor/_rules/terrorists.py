"""Where terrorists come from, how they move, and what they do on arrival."""

from ..._core.records import interned
from .. import events
from .._model.geography import geography
from .._model.hexes import DIRECTIONS, Hex, Terrain, around
from .._model.lookup import plants_by_hex
from .._model.state import State
from .._model.view import View
from .accounts import Turn

_terrorist_moved = interned(events.TerroristMoved)


def destination(table: State | View, origin: Hex) -> Hex | None:
    """CA-6: the next hex in the die's direction; `None` if that is deep water."""
    assert table.die is not None
    direction = table.components.island.weathercock[table.die - 1]
    hex = around(origin)[DIRECTIONS.index(direction)]
    return hex if hex in geography(table.components).terrain else None


def advance(flow: Turn, origin: Hex) -> None:
    hex = destination(flow.state, origin)
    if hex is None:
        flow.emit(events.TerroristStayed(flow.state.current, origin))
    else:
        flow.emit(_terrorist_moved(flow.state.current, origin, hex))
        _attack(flow, hex)


def appear(flow: Turn, hole: Terrain) -> None:
    """CA-11, CA-55."""
    hex = geography(flow.state.components).holes[hole]
    flow.emit(events.TerroristAppeared(hex))
    _attack(flow, hex)


def _attack(flow: Turn, hex: Hex) -> None:
    """CA-53: it strikes the whole space, whoever moved it, and nothing else there matters."""
    plant = plants_by_hex(flow.state.plants).get(hex)
    space = set(plant.hexes) if plant else {hex}
    caught = [
        events.HostageTaken(seat, slot)
        for seat, player in enumerate(flow.state.seats)
        if not space.isdisjoint(player.prospectors)
        for slot, standing in enumerate(player.prospectors)
        if standing in space
    ]
    if plant:  # CA-12
        flow.emit(events.PlantDestroyed(plant.owner, plant.kind, plant.hexes[0]))
    for hostage in caught:  # CA-13
        flow.emit(hostage)
    if plant or caught:  # CA-14
        flow.emit(events.TerroristLeft(hex))
