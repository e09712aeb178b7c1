"""The seven things that a prospector can do where it stands: what bars each, and what it does."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import filterfalse
from typing import NamedTuple, TypeAlias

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


Job: TypeAlias = (
    actions.Build | actions.Demolish | actions.Clean | actions.Exploit | actions.Corrupt
)
"""An action that depends only on what is on the prospector's own hex, and on cash."""


class Site(NamedTuple):
    """A hex, and what is on it."""

    hex: Hex
    terrain: Terrain
    has_mine: bool
    plant: Plant | None
    pile: int


def site_at(state: State, hex: Hex) -> Site:
    land = geography(state.components)
    if hex not in land.terrain:
        return Site(hex, Terrain.WATER, has_mine=False, plant=None, pile=0)
    plant = plants_by_hex(state.plants).get(hex)
    return Site(hex, land.terrain[hex], hex in land.mines, plant, at(state.waste, hex))


def price_of(job: Job, site: Site, seat: int) -> int | Refusal:
    """Return what a job would cost a seat on a site, or why it cannot be done there."""
    match job:
        case actions.Build():
            return price_of_building(job.kind, site)
        case actions.Demolish():
            return _price_of_demolishing(site, seat)
        case actions.Clean():
            return _price_of_cleaning(site)
        case actions.Exploit():
            return _price_of_exploiting(site)
        case actions.Corrupt():
            return _price_of_corrupting(site, seat)


def why_not_job(state: State, job: Job, here: Hex) -> Refusal | None:
    price = price_of(job, site_at(state, here), state.current)
    return too_dear(state, price) if isinstance(price, int) else price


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


def _site_obstacle(kind: PlantKind, site: Site) -> Refusal | None:
    """CA-28: a plant needs a terrain that suits it, and no mine, plant or waste."""
    if site.terrain not in BLUEPRINTS[kind].terrains:
        return refusals.WrongTerrain(kind, site.terrain)
    if site.has_mine:
        return refusals.MineThere(site.hex)
    if site.plant:
        return refusals.PlantThere(site.hex)
    return refusals.WasteThere(site.hex, colour_of(site.pile)) if site.pile else None


def price_of_building(kind: PlantKind, site: Site) -> int | Refusal:
    return _site_obstacle(kind, site) or BLUEPRINTS[kind].cost


def why_not_fuse(state: State, action: actions.BuildFusion, here: Hex) -> Refusal | None:
    """CA-48, CA-54: each of the three hexes must be fit to build on, and have no terrorist."""
    for hex in triangle(here, action.corner):
        if refusal := _site_obstacle(PlantKind.FUSION, site_at(state, hex)):
            return refusal
        if hex in state.terrorists:
            return refusals.TerroristThere(hex)
    return too_dear(state, BLUEPRINTS[PlantKind.FUSION].cost)


def build(flow: GameFlow, action: actions.Build | actions.BuildFusion, here: Hex) -> None:
    kind, hexes = _plan(action, here)
    flow.emit(events.PlantBuilt(flow.state.current, action.prospector, kind, hexes))
    pay(flow, BLUEPRINTS[kind].cost, Reason.BUILDING, kind)


def _price_of_demolishing(site: Site, seat: int) -> int | Refusal:
    """A seat may pay to demolish its own plant (CA-29)."""
    if site.plant is None:
        return refusals.NoPlantThere(site.hex)
    if site.plant.owner != seat:
        return refusals.NotYourPlant(site.plant.owner)
    return BLUEPRINTS[site.plant.kind].demolition


def demolish(flow: GameFlow, action: actions.Demolish, here: Hex) -> None:
    plant = plants_by_hex(flow.state.plants)[here]
    flow.emit(events.PlantDemolished(plant.owner, action.prospector, plant.kind, plant.hexes[0]))
    pay(flow, BLUEPRINTS[plant.kind].demolition, Reason.DEMOLITION, plant.kind)


def _price_of_cleaning(site: Site) -> int | Refusal:
    """CA-30: the price goes by the pile's colour, whatever its size."""
    return CLEANING_COSTS[colour_of(site.pile)] if site.pile else refusals.NoWasteThere(site.hex)


def clean(flow: GameFlow, action: actions.Clean, here: Hex) -> None:
    colour = colour_of(at(flow.state.waste, here))
    flow.emit(events.WasteCleaned(flow.state.current, action.prospector, colour, here))
    pay(flow, CLEANING_COSTS[colour], Reason.CLEANING)


def _price_of_exploiting(site: Site) -> int | Refusal:
    """CA-31, CA-50: mines are free, and nobody's."""
    return 0 if site.has_mine else refusals.NoMineThere(site.hex)


def exploit(flow: GameFlow, action: actions.Exploit, here: Hex) -> None:
    fuel = geography(flow.state.components).mines[here]
    flow.emit(events.MineExploited(flow.state.current, action.prospector, fuel))


def bribe(kind: PlantKind) -> int:
    return CORRUPTION_FACTOR * BLUEPRINTS[kind].cost


def _price_of_corrupting(site: Site, seat: int) -> int | Refusal:
    if site.plant is None:
        return refusals.NoPlantThere(site.hex)
    return refusals.AlreadyYours() if site.plant.owner == seat else bribe(site.plant.kind)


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
