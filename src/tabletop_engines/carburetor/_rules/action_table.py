"""Every action of an island, built once, for the action space and the lists of legal actions."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from tabletop_engines.authoring import ActionSpace, per_set

from .. import actions
from .._model.components import Components
from .._model.geography import Geography, geography
from .._model.hexes import CORNERS, Hex, Terrain
from .._model.plants import FUEL_OF, KINDS, PlantKind
from .._model.state import MOST_PLAYERS, SLOTS, Plant, State
from ..actions import Action
from .prospectors import Job, Site, open_exits, price_of, price_of_building, site_at

Offers: TypeAlias = tuple[list[tuple[int, int]], bool]
"""The price and index of each job that a site allows, and whether it suits a fusion plant."""

_OffersByHex: TypeAlias = dict[Hex, dict[object, Offers]]
"""The offers found so far, by what lies on the hex. Hexes of like ground share one table."""


class SlotActions:
    """What the prospector in one slot can be told."""

    def __init__(self, slot: int, land: Geography, offers: _OffersByHex) -> None:
        self._land, self._offers = land, offers
        self.move = {hex: actions.Move(slot, hex) for hex in land.terrain}
        self.builds = [actions.Build(slot, kind) for kind in KINDS if kind is not PlantKind.FUSION]
        self._ways_out = {
            hex: (frozenset(ring), [self.move[each] for each in ring])
            for hex, ring in land.neighbours.items()
        }
        self.fusions = [actions.BuildFusion(slot, corner) for corner in range(CORNERS)]
        self.demolish = actions.Demolish(slot)
        self.clean = actions.Clean(slot)
        self.exploit = actions.Exploit(slot)
        self.corrupt = actions.Corrupt(slot)
        self.jobs: list[Job] = [*self.builds, self.demolish, self.clean, self.corrupt, self.exploit]
        self.kidnaps = [actions.Kidnap(slot, seat) for seat in range(MOST_PLAYERS)]

    def moves(self, here: Hex, plant: Plant | None, lairs: frozenset[Hex]) -> Iterable[Action]:
        """Return the moves from a hex: the usual ones, but for a fusion plant or a terrorist."""
        neighbours, usual = self._ways_out[here]
        if (plant is None or len(plant.hexes) == 1) and lairs.isdisjoint(neighbours):
            return usual
        return map(self.move.__getitem__, open_exits(self._land, here, plant, lairs))

    def offers(self, state: State, here: Hex, plant: Plant | None) -> Offers:
        """Return what the current seat may do on a hex. The rules are asked once for like sites."""
        found, pile = self._offers[here], state.waste[here[0]][here[1]]
        contents = (plant.kind, plant.owner == state.current, pile) if plant else pile
        if contents not in found:
            found[contents] = self._ask_the_rules(site_at(state, here), state.current)
        return found[contents]

    def _ask_the_rules(self, site: Site, seat: int) -> Offers:
        priced = enumerate([price_of(job, site, seat) for job in self.jobs])
        suits_fusion = isinstance(price_of_building(PlantKind.FUSION, site), int)
        return [(price, index) for index, price in priced if isinstance(price, int)], suits_fusion

    def all(self, players: int) -> Iterator[Action]:
        yield from self.move.values()
        yield from self.builds
        yield from self.fusions
        yield from (self.demolish, self.clean, self.exploit, self.corrupt)
        yield from self.kidnaps[:players]


class ActionTable:
    """One island's actions."""

    def __init__(self, land: Geography) -> None:
        self.land = land
        self.place = {hex: actions.Place(hex) for hex in land.terrain}
        self.move_terrorist = {hex: actions.MoveTerrorist(hex) for hex in land.terrain}
        self.dump = {hex: actions.Dump(hex) for hex in land.terrain}
        by_ground: dict[tuple[Terrain, bool], dict[object, Offers]] = {}
        offers = {
            hex: by_ground.setdefault((terrain, hex in land.mines), {})
            for hex, terrain in land.terrain.items()
        }
        self.orders = [SlotActions(slot, land, offers) for slot in range(SLOTS)]
        self.refuel = {hex: actions.Refuel(hex) for hex in land.terrain}
        self.refuel_all = {kind: actions.RefuelAll(kind) for kind in FUEL_OF}
        self.shortcuts = actions.DumpRest(), actions.Skip(), actions.SkipRest()
        self.end_actions, self.end_turn = actions.EndActions(), actions.EndTurn()
        self.buy_prospector, self.ransom = actions.BuyProspector(), actions.Ransom()
        self._spaces: dict[int, ActionSpace[Action]] = {}

    def space(self, players: int) -> ActionSpace[Action]:
        if players not in self._spaces:
            self._spaces[players] = ActionSpace(self._all(players))
        return self._spaces[players]

    def _all(self, players: int) -> Iterator[Action]:
        yield from self.place.values()
        yield from self.move_terrorist.values()
        yield from self.shortcuts
        yield from self.dump.values()
        for orders in self.orders:
            yield from orders.all(players)
        yield self.end_actions
        yield from self.refuel_all.values()
        yield from self.refuel.values()
        yield from (self.buy_prospector, self.ransom, self.end_turn)


@per_set
def action_table(components: Components) -> ActionTable:
    return ActionTable(geography(components))
