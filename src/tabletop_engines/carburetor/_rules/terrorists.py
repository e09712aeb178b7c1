"""Where terrorists come from, how they move, and what they do on arrival."""

from itertools import chain

from tabletop_engines.authoring import known

from .. import events
from .._model.cards import FACES
from .._model.geography import geography
from .._model.hexes import Hex, Terrain
from .._model.lookup import plants_by_hex
from .._model.state import State
from .._model.view import View
from .accounts import GameFlow

_AT_SEA = (None,) * FACES


def destination(table: State | View, origin: Hex) -> Hex | None:
    """CA-6: the next hex in the die's direction; `None` if that is deep water."""
    return geography(table.components).downwind.get(origin, _AT_SEA)[known(table.die) - 1]


def advance(flow: GameFlow, origin: Hex) -> None:
    hex = destination(flow.state, origin)
    if hex is None:
        flow.emit(events.TerroristStayed(flow.state.current, origin))
    else:
        flow.emit(events.TerroristMoved(flow.state.current, origin, hex))
        _attack(flow, hex)


def appear(flow: GameFlow, hole: Terrain) -> None:
    """A new terrorist comes out of a hole, and attacks whoever is there (CA-11, CA-55)."""
    hex = geography(flow.state.components).holes[hole]
    flow.emit(events.TerroristAppeared(hex))
    _attack(flow, hex)


def _attack(flow: GameFlow, hex: Hex) -> None:
    """CA-53: it strikes the whole space, whoever moved it, and nothing else there matters."""
    plant = plants_by_hex(flow.state.plants).get(hex)
    if plant:  # The plant is destroyed, with its fuel (CA-12).
        flow.emit(events.PlantDestroyed(plant.owner, plant.kind, plant.hexes[0]))
    elif hex not in chain(*flow.state.crews):
        return
    space = set(plant.hexes) if plant else {hex}
    for seat, crew in enumerate(flow.state.crews):
        for slot, standing in enumerate(crew):
            if standing in space:  # A prospector is taken hostage (CA-13).
                flow.emit(events.HostageTaken(seat, slot))
    flow.emit(events.TerroristLeft(hex))  # It leaves the island after an attack (CA-14).
