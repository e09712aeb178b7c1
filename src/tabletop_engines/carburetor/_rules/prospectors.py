"""The seven things that a prospector can do where it stands: what bars each, and what it does."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import filterfalse

from tabletop_engines.authoring import Refusal

from .. import actions, events, refusals
from .._model.facts import CLEANING_COSTS, KIDNAP_COST
from .._model.geography import Geography, geography
from .._model.hexes import Hex, Terrain, triangle
from .._model.lookup import at, colour_of, plants_by_hex
from .._model.plants import BLUEPRINTS, PlantKind
from .._model.state import ACTIONS_EACH, Plant, Reason, State
from .accounts import GameFlow, pay, too_dear

CORRUPTION_FACTOR = 2  # A rival's plant costs twice its price (CA-32).


@cache
def slots_with_actions(spent: tuple[int, ...]) -> tuple[int, ...]:
    """CA-26: each prospector has two actions a turn."""
    return tuple([slot for slot, used in enumerate(spent) if used < ACTIONS_EACH])


def can_act(state: State) -> bool:
    """CA-52: say whether any prospector on the island has an action left."""
    crew = state.crews[state.current]
    for slot in slots_with_actions(state.spent):  # noqa: SIM110 - a generator is slower
        if crew[slot]:
            return True
    return False


def space(state: State, hex: Hex) -> tuple[Hex, ...]:
    """CA-21: the hexes that count as one with this."""
    plant = plants_by_hex(state.plants).get(hex)
    return plant.hexes if plant else (hex,)


def exits(land: Geography, hex: Hex, plant: Plant | None) -> tuple[Hex, ...]:
    """CA-27, CA-48: the land around a hex, or around the plant that stands on it."""
    return land.exits[plant.hexes] if plant else land.neighbours[hex]


def open_exits(
    land: Geography, here: Hex, plant: Plant | None, lairs: Container[Hex]
) -> Iterator[Hex]:
    """CA-54: no prospector may step onto a terrorist."""
    return filterfalse(lairs.__contains__, exits(land, here, plant))


def why_not_move(state: State, action: actions.Move, here: Hex) -> Refusal | None:
    land, plant = geography(state.components), plants_by_hex(state.plants).get(here)
    if action.hex not in exits(land, here, plant):
        return refusals.NotAdjacent(action.hex)
    is_open = action.hex in open_exits(land, here, plant, state.terrorists)
    return None if is_open else refusals.TerroristThere(action.hex)


def move(flow: GameFlow, action: actions.Move, here: Hex) -> None:
    flow.emit(events.ProspectorMoved(flow.state.current, action.prospector, action.hex))


def _plan(
    action: actions.Build | actions.BuildFusion, here: Hex
) -> tuple[PlantKind, tuple[Hex, ...]]:
    if isinstance(action, actions.BuildFusion):
        # Fusion covers the three hexes at a corner (CA-48).
        return PlantKind.FUSION, triangle(here, action.corner)
    return action.kind, (here,)


def ground_obstacle(land: Geography, kind: PlantKind, hex: Hex) -> Refusal | None:
    """CA-28: a plant needs a terrain that suits it, and no mine."""
    terrain = land.terrain.get(hex) or Terrain.WATER
    if terrain not in BLUEPRINTS[kind].terrains:
        return refusals.WrongTerrain(kind, terrain)
    return refusals.MineThere(hex) if hex in land.mines else None


def why_not_build(
    state: State, action: actions.Build | actions.BuildFusion, here: Hex
) -> Refusal | None:
    """CA-28, CA-54: each hex must suit the plant, and be free of plants, waste and terrorists."""
    (kind, hexes), land = _plan(action, here), geography(state.components)
    for hex in hexes:
        if refusal := ground_obstacle(land, kind, hex):
            return refusal
        if hex in plants_by_hex(state.plants):
            return refusals.PlantThere(hex)
        if pile := at(state.waste, hex):
            return refusals.WasteThere(hex, colour_of(pile))
        if hex in state.terrorists:
            return refusals.TerroristThere(hex)
    return too_dear(state, BLUEPRINTS[kind].cost)


def build(flow: GameFlow, action: actions.Build | actions.BuildFusion, here: Hex) -> None:
    kind, hexes = _plan(action, here)
    flow.emit(events.PlantBuilt(flow.state.current, action.prospector, kind, hexes))
    pay(flow, BLUEPRINTS[kind].cost, Reason.BUILDING, kind)


def price_of_taking(plant: Plant, seat: int) -> int:
    """CA-29, CA-32: a seat pays to demolish its own plant, and to corrupt a rival's."""
    return BLUEPRINTS[plant.kind].demolition if plant.owner == seat else bribe(plant.kind)


def why_not_demolish(state: State, action: actions.Demolish, here: Hex) -> Refusal | None:
    """A seat may pay to demolish its own plant (CA-29)."""
    plant = plants_by_hex(state.plants).get(here)
    if plant is None:
        return refusals.NoPlantThere(here)
    if plant.owner != state.current:
        return refusals.NotYourPlant(plant.owner)
    return too_dear(state, price_of_taking(plant, state.current))


def demolish(flow: GameFlow, action: actions.Demolish, here: Hex) -> None:
    plant = plants_by_hex(flow.state.plants)[here]
    flow.emit(events.PlantDemolished(plant.owner, action.prospector, plant.kind, plant.hexes[0]))
    pay(flow, BLUEPRINTS[plant.kind].demolition, Reason.DEMOLITION, plant.kind)


@cache
def price_of_cleaning(pile: int) -> int:
    """CA-30: the price goes by the pile's colour, whatever its size."""
    return CLEANING_COSTS[colour_of(pile)]


def why_not_clean(state: State, action: actions.Clean, here: Hex) -> Refusal | None:
    pile = at(state.waste, here)
    return too_dear(state, price_of_cleaning(pile)) if pile else refusals.NoWasteThere(here)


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
    return too_dear(state, price_of_taking(plant, state.current))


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
