"""Every action of an island, built once, for the action space and the lists of legal actions."""

from collections.abc import Iterator
from typing import TypeAlias

from tabletop_engines.authoring import ActionSpace, per_set

from .. import actions
from .._model.components import Components
from .._model.geography import Geography, geography
from .._model.hexes import CORNERS, Terrain
from .._model.plants import FUEL_OF, KINDS, PlantKind
from .._model.state import MOST_PLAYERS, SLOTS
from ..actions import Action
from .prospectors import Job, Site, price_of, price_of_building

Offers: TypeAlias = tuple[list[tuple[int, int]], bool]
"""The price and index of each job that a site allows, and whether it suits a fusion plant."""

# Hexes of like ground share their offers, which the lister files by what lies there.
_Kept: TypeAlias = dict[tuple[Terrain, bool], dict[object, Offers]]


class SlotActions:
    """What the prospector in one slot can be told."""

    def __init__(self, slot: int, land: Geography, offers: _Kept) -> None:
        self.move = {hex: actions.Move(slot, hex) for hex in land.terrain}
        self.builds = [actions.Build(slot, kind) for kind in KINDS if kind is not PlantKind.FUSION]
        self.spots = {
            hex: (
                land.beside[hex],
                [self.move[each] for each in ring],
                offers.setdefault((land.terrain[hex], hex in land.mines), {}),
            )
            for hex, ring in land.neighbours.items()
        }
        self.fusions = [actions.BuildFusion(slot, corner) for corner in range(CORNERS)]
        self.demolish = actions.Demolish(slot)
        self.clean = actions.Clean(slot)
        self.exploit = actions.Exploit(slot)
        self.corrupt = actions.Corrupt(slot)
        self.jobs: list[Job] = [*self.builds, self.demolish, self.clean, self.corrupt, self.exploit]
        self.kidnaps = [actions.Kidnap(slot, seat) for seat in range(MOST_PLAYERS)]

    def offers(self, site: Site, seat: int) -> Offers:
        """Ask the rules about every job."""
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
        offers: _Kept = {}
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
