"""The seven things that a prospector can do where it stands: what bars each, and what it does."""

from functools import lru_cache

from tabletop_engines.authoring import Refusal

from .. import actions, events, refusals
from .._model.facts import CLEANING_COSTS, KIDNAP_COST
from .._model.geography import geography
from .._model.hexes import Hex, Terrain, triangle
from .._model.lookup import at, colour_of, plants_by_hex
from .._model.plants import BLUEPRINTS, PlantKind
from .._model.state import ACTIONS_EACH, Reason, State
from .accounts import GameFlow, pay, too_dear

CORRUPTION_FACTOR = 2  # CA-32

_MOVES_KEPT = 4096
# Half of all steps emit this, and a cache of our own finds it soonest.
_prospector_moved = lru_cache(_MOVES_KEPT)(events.ProspectorMoved)


def can_act(state: State) -> bool:
    """CA-26, CA-52."""
    spent = state.spent
    for slot, hex in enumerate(state.crews[state.current]):
        if hex and spent[slot] < ACTIONS_EACH:
            return True
    return False


def space(state: State, hex: Hex) -> tuple[Hex, ...]:
    """CA-21: the hexes that count as one with this."""
    plant = plants_by_hex(state.plants).get(hex)
    return plant.hexes if plant else (hex,)


def exits(state: State, hex: Hex) -> tuple[Hex, ...]:
    """CA-27, CA-48: the land around a hex's space."""
    land, plant = geography(state.components), plants_by_hex(state.plants).get(hex)
    return land.exits[plant.hexes] if plant else land.neighbours[hex]


def why_not_move(state: State, action: actions.Move, here: Hex) -> Refusal | None:
    if action.hex not in exits(state, here):
        return refusals.NotAdjacent(action.hex)
    return refusals.TerroristThere(action.hex) if action.hex in state.terrorists else None  # CA-54


def move(flow: GameFlow, action: actions.Move, here: Hex) -> None:
    flow.emit(_prospector_moved(flow.state.current, action.prospector, action.hex))


def _plan(
    action: actions.Build | actions.BuildFusion, here: Hex
) -> tuple[PlantKind, tuple[Hex, ...]]:
    if isinstance(action, actions.BuildFusion):
        return PlantKind.FUSION, triangle(here, action.corner)  # CA-48
    return action.kind, (here,)


def why_not_build(
    state: State, action: actions.Build | actions.BuildFusion, here: Hex
) -> Refusal | None:
    """CA-28."""
    (kind, hexes), land = _plan(action, here), geography(state.components)
    for hex in hexes:
        terrain = land.terrain.get(hex, Terrain.WATER)
        if terrain not in BLUEPRINTS[kind].terrains:
            return refusals.WrongTerrain(kind, terrain)
        if hex in plants_by_hex(state.plants):
            return refusals.PlantThere(hex)
        if hex in land.mines:
            return refusals.MineThere(hex)
        if pile := at(state.waste, hex):
            return refusals.WasteThere(hex, colour_of(pile))
        if hex in state.terrorists:  # CA-54
            return refusals.TerroristThere(hex)
    return too_dear(state, BLUEPRINTS[kind].cost)


def fusion_corners(state: State, here: Hex) -> list[int]:
    """Return the corners where only its price could bar a fusion plant."""
    built, waste, found = plants_by_hex(state.plants), state.waste, []
    for corner, site in geography(state.components).fusion_sites.get(here, {}).items():
        for hex in site:
            if waste[hex[0]][hex[1]] or hex in built or hex in state.terrorists:
                break
        else:
            found.append(corner)
    return found


def build(flow: GameFlow, action: actions.Build | actions.BuildFusion, here: Hex) -> None:
    kind, hexes = _plan(action, here)
    flow.emit(events.PlantBuilt(flow.state.current, action.prospector, kind, hexes))
    pay(flow, BLUEPRINTS[kind].cost, Reason.BUILDING, kind)


def why_not_demolish(state: State, action: actions.Demolish, here: Hex) -> Refusal | None:
    """CA-29."""
    plant = plants_by_hex(state.plants).get(here)
    if plant is None:
        return refusals.NoPlantThere(here)
    if plant.owner != state.current:
        return refusals.NotYourPlant(plant.owner)
    return too_dear(state, BLUEPRINTS[plant.kind].demolition)


def demolish(flow: GameFlow, action: actions.Demolish, here: Hex) -> None:
    plant = plants_by_hex(flow.state.plants)[here]
    flow.emit(events.PlantDemolished(plant.owner, action.prospector, plant.kind, plant.hexes[0]))
    pay(flow, BLUEPRINTS[plant.kind].demolition, Reason.DEMOLITION, plant.kind)


def why_not_clean(state: State, action: actions.Clean, here: Hex) -> Refusal | None:
    pile = at(state.waste, here)
    return too_dear(state, CLEANING_COSTS[colour_of(pile)]) if pile else refusals.NoWasteThere(here)


def clean(flow: GameFlow, action: actions.Clean, here: Hex) -> None:
    colour = colour_of(at(flow.state.waste, here))
    flow.emit(events.WasteCleaned(flow.state.current, action.prospector, colour, here))
    pay(flow, CLEANING_COSTS[colour], Reason.CLEANING)


def why_not_exploit(state: State, action: actions.Exploit, here: Hex) -> Refusal | None:
    """CA-31, CA-50: mines are free, and nobody's."""
    return None if here in geography(state.components).mines else refusals.NoMineThere(here)


def exploit(flow: GameFlow, action: actions.Exploit, here: Hex) -> None:
    fuel = geography(flow.state.components).mines[here]
    flow.emit(events.MineExploited(flow.state.current, action.prospector, fuel))


def bribe(kind: PlantKind) -> int:
    return CORRUPTION_FACTOR * BLUEPRINTS[kind].cost


def why_not_corrupt(state: State, action: actions.Corrupt, here: Hex) -> Refusal | None:
    plant = plants_by_hex(state.plants).get(here)
    if plant is None:
        return refusals.NoPlantThere(here)
    if plant.owner == state.current:
        return refusals.AlreadyYours()
    return too_dear(state, bribe(plant.kind))


def corrupt(flow: GameFlow, action: actions.Corrupt, here: Hex) -> None:
    seat, plant = flow.state.current, plants_by_hex(flow.state.plants)[here]
    hex = plant.hexes[0]
    flow.emit(events.PlantCorrupted(seat, action.prospector, plant.owner, plant.kind, hex))
    pay(flow, bribe(plant.kind), Reason.CORRUPTION, plant.kind)


def rivals_met(state: State, here: Hex) -> list[int]:
    """Return the other seats with a prospector in this space."""
    apart = set(space(state, here)).isdisjoint
    return [
        seat for seat, crew in enumerate(state.crews) if seat != state.current and not apart(crew)
    ]


def why_not_kidnap(state: State, action: actions.Kidnap, here: Hex) -> Refusal | None:
    if action.seat not in rivals_met(state, here):
        return refusals.NobodyToKidnap(action.seat)
    return too_dear(state, KIDNAP_COST)


def kidnap(flow: GameFlow, action: actions.Kidnap, here: Hex) -> None:
    """CA-48: it takes the victim's lowest slot in this space."""
    seat, together = flow.state.current, space(flow.state, here)
    captive = [hex in together for hex in flow.state.crews[action.seat]].index(True)
    flow.emit(events.ProspectorKidnapped(seat, action.prospector, action.seat, captive))
    pay(flow, KIDNAP_COST, Reason.KIDNAPPING)
