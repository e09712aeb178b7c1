"""What both bots read off the table before they weigh anything."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tabletop_engines.authoring import per_set

from .._model.components import Components
from .._model.facts import CLEANING_COSTS, KIDNAP_COST, PROSPECTOR_COST, RANSOM
from .._model.geography import geography
from .._model.hexes import Hex, Terrain
from .._model.lookup import waste_by_hex
from .._model.plants import BLUEPRINTS, FUEL_OF, WASTE_LIMITS, WASTE_OF, PlantKind
from .._model.view import View
from .._rules.action_table import action_table
from .._rules.terrorists import destination
from ..actions import Action, BuyProspector, MoveTerrorist, Ransom

FUSION_PLAN = BLUEPRINTS[PlantKind.FUSION]
WASTE_COST = {kind: CLEANING_COSTS[c] / WASTE_LIMITS[c] for kind, c in WASTE_OF.items()}


class Survey:
    """The table as the deciding seat finds it. `margins` is what each kind gains by burning."""

    def __init__(self, view: View, margins: dict[PlantKind, float]) -> None:
        self.view, self.seat, self.margins = view, view.to_act or 0, margins
        self.me = view.seats[self.seat]
        self.land = geography(view.components)
        self.orders = action_table(view.components).orders
        self.built = {hex: plant for plant in view.plants for hex in plant.hexes}
        self.waste = waste_by_hex(view.waste)
        lairs = view.terrorists
        self.perilous = {*lairs}.union(*[self.land.neighbours[hex] for hex in lairs])
        self.burners = [p for p in view.plants if p.owner == self.seat and margins.get(p.kind)]
        self.empty = Counter([FUEL_OF[plant.kind] for plant in self.burners if not plant.fuel])
        bill = sum([view.prices.of(fuel) * count for fuel, count in self.empty.items()])
        self.budget = self.me.cash - bill  # This turn's fuel comes first.

    def outlay(self, kind: PlantKind, price: int) -> int:
        """Return a plant's price with its first pastille."""
        return price + (self.view.prices.of(FUEL_OF[kind]) if kind in FUEL_OF else 0)

    def can_bully(self, horizon: int) -> bool:
        """Say whether we could kidnap from every rival and stay the richest, with time to gain."""
        rivals = [seen.cash for seen in self.view.seats if seen is not self.me]
        in_time = self.view.max_rounds - self.view.round >= horizon
        return in_time and self.budget > max(rivals) + KIDNAP_COST * len(rivals)


def recruits(view: View, horizon: int) -> Iterator[Action]:
    """Yield the ransom and the prospector, if they have time to pay and leave cash for fusion."""
    me, rounds_left = view.seats[view.current], view.max_rounds - view.round
    if rounds_left > horizon / 2:
        spare = me.cash - FUSION_PLAN.cost * (len(me.prospectors) > 1)
        if spare >= RANSOM:
            yield Ransom()
        if spare >= PROSPECTOR_COST and rounds_left > horizon and not me.hostages:
            yield BuyProspector()


def first_listed(wishes: Iterable[Action], actions: tuple[Action, ...]) -> Action:
    """Return the first wish that is listed. A caller may list any part of the legal actions."""
    return next((wish for wish in wishes if wish in actions), actions[-1])


def havoc(view: View, action: Action) -> float:
    """Return what a terrorist's step costs the average rival, less what it costs us."""
    hex = destination(view, action.hex) if isinstance(action, MoveTerrorist) else None
    if hex is None:
        return 0
    losses = [0] * view.players
    if plant := view.plant_at(hex):
        losses[plant.owner] += BLUEPRINTS[plant.kind].cost
    for seat, seen in enumerate(view.seats):
        space = plant.hexes if plant else (hex,)
        losses[seat] += RANSOM * sum(each.hex in space for each in seen.prospectors)
    ours = losses.pop(view.current)
    return sum(losses) / len(losses) - ours


@per_set
def triangles(components: Components) -> dict[tuple[Hex, ...], dict[Hex, int]]:
    """Return each site for a fusion plant, with the corner that names it from each hex."""
    found: dict[tuple[Hex, ...], dict[Hex, int]] = {}
    for hex, corners in geography(components).fusion_sites.items():
        for corner, site in corners.items():
            found.setdefault(site, {})[hex] = corner
    return found


@per_set
def sites(components: Components) -> dict[tuple[PlantKind, object], list[Hex]]:
    """Group the hexes on which a kind of plant would earn the same."""
    land = geography(components)
    found: dict[tuple[PlantKind, object], list[Hex]] = {}
    for hex, terrain in land.terrain.items():
        for kind, plan in BLUEPRINTS.items():
            if terrain in plan.terrains and kind is not PlantKind.FUSION and hex not in land.mines:
                like = {Terrain.PLAIN: land.zones[hex], Terrain.RIVER: hex}.get(terrain, terrain)
                found.setdefault((kind, like), []).append(hex)
    return found
