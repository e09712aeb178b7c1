"""Every action of an island, built once, so that listing the legal ones allocates none."""

from collections.abc import Iterator

from tabletop_engines.authoring import ActionSpace, per_set

from .. import actions
from .._model.components import Components
from .._model.geography import Geography, geography
from .._model.hexes import CORNERS
from .._model.plants import BLUEPRINTS, FUEL_OF, KINDS, PlantKind
from .._model.state import MOST_PLAYERS, SLOTS
from ..actions import Action

DUMP_REST, SKIP, SKIP_REST = actions.DumpRest(), actions.Skip(), actions.SkipRest()
END_ACTIONS, END_TURN = actions.EndActions(), actions.EndTurn()
BUY_PROSPECTOR, RANSOM = actions.BuyProspector(), actions.Ransom()
REFUEL_ALL = {kind: actions.RefuelAll(kind) for kind in FUEL_OF}


class Orders:
    """What the prospector in one slot can be told."""

    def __init__(self, slot: int, land: Geography) -> None:
        self.move = {hex: actions.Move(slot, hex) for hex in land.terrain}
        self.builds = [actions.Build(slot, kind) for kind in KINDS if kind is not PlantKind.FUSION]
        priced = {
            terrain: [
                (BLUEPRINTS[build.kind].cost, build)
                for build in self.builds
                if terrain in BLUEPRINTS[build.kind].terrains
            ]
            for terrain in set(land.terrain.values())
        }
        # For each hex: its neighbours, the moves to them, the builds with their costs, any mine.
        self.spots = {
            hex: (
                land.beside[hex],
                [self.move[each] for each in ring],
                [] if hex in land.mines else priced[land.terrain[hex]],
                hex in land.mines,
            )
            for hex, ring in land.neighbours.items()
        }
        self.fusions = [actions.BuildFusion(slot, corner) for corner in range(CORNERS)]
        self.demolish = actions.Demolish(slot)
        self.clean = actions.Clean(slot)
        self.exploit = actions.Exploit(slot)
        self.corrupt = actions.Corrupt(slot)
        self.kidnaps = [actions.Kidnap(slot, seat) for seat in range(MOST_PLAYERS)]

    def all(self, players: int) -> Iterator[Action]:
        yield from self.move.values()
        yield from self.builds
        yield from self.fusions
        yield from (self.demolish, self.clean, self.exploit, self.corrupt)
        yield from self.kidnaps[:players]


class Menu:
    """One island's actions."""

    def __init__(self, land: Geography) -> None:
        self.land = land
        self.place = {hex: actions.Place(hex) for hex in land.terrain}
        self.move_terrorist = {hex: actions.MoveTerrorist(hex) for hex in land.terrain}
        self.dump = {hex: actions.Dump(hex) for hex in land.terrain}
        self.orders = [Orders(slot, land) for slot in range(SLOTS)]
        self.refuel = {hex: actions.Refuel(hex) for hex in land.terrain}
        self._spaces: dict[int, ActionSpace[Action]] = {}

    def space(self, players: int) -> ActionSpace[Action]:
        if players not in self._spaces:
            self._spaces[players] = ActionSpace(self._all(players))
        return self._spaces[players]

    def _all(self, players: int) -> Iterator[Action]:
        yield from self.place.values()
        yield from self.move_terrorist.values()
        yield from (DUMP_REST, SKIP, SKIP_REST)
        yield from self.dump.values()
        for orders in self.orders:
            yield from orders.all(players)
        yield END_ACTIONS
        yield from REFUEL_ALL.values()
        yield from self.refuel.values()
        yield from (BUY_PROSPECTOR, RANSOM, END_TURN)


@per_set
def menu_of(components: Components) -> Menu:
    return Menu(geography(components))
