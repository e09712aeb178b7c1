"""Which actions are open, and why the others are not."""

from collections.abc import Callable
from typing import Any, TypeAlias

from tabletop_engines.authoring import ActionSpace, Refusal, Rule, known, latest
from tabletop_engines.refusals import NotNow

from .. import actions, refusals
from .._model.facts import KIDNAP_COST
from .._model.hexes import Hex
from .._model.lookup import plants_by_hex
from .._model.plants import BLUEPRINTS, PlantKind
from .._model.state import ACTIONS_EACH, Phase, State
from ..actions import Action
from ..events import Event
from . import production, prospectors, purchases, turn
from .accounts import GameFlow, covers
from .action_table import ActionTable, SlotActions, action_table

_Rule: TypeAlias = Rule[State, Event]

_FUSION_COST = BLUEPRINTS[PlantKind.FUSION].cost

_as_set: Callable[[tuple[Hex, ...]], frozenset[Hex]] = latest(frozenset)


def action_space(state: State) -> ActionSpace[Action]:
    return action_table(state.components).space(len(state.cash))


def legal_actions(state: State) -> tuple[Action, ...]:
    return tuple(_LISTS[state.phase](state, action_table(state.components)))


def _placements(state: State, table: ActionTable) -> list[Action]:
    free = table.place.copy()
    for hex in state.terrorists:
        free.pop(hex, None)
    return list(free.values())


def _terrorist_moves(state: State, table: ActionTable) -> list[Action]:
    return [*map(table.move_terrorist.__getitem__, dict.fromkeys(state.terrorists))]


def _burnings(state: State, table: ActionTable) -> list[Action]:
    sites = production.dump_sites(state, known(state.burning))
    return [*table.shortcuts, *map(table.dump.__getitem__, sites)]


def _prospector_actions(state: State, table: ActionTable) -> list[Action]:
    lairs, plants = _as_set(state.terrorists), plants_by_hex(state.plants)
    cash, crew = state.cash[state.current], state.crews[state.current]
    found: list[Action] = []
    for slot in prospectors.slots_with_actions(state.spent):
        if (here := crew[slot]) is None:
            continue
        orders, plant = table.orders[slot], plants.get(here)
        found += orders.moves(here, plant, lairs)
        jobs, suits_fusion = orders.offers(state, here, plant)
        for price, index in jobs:
            if covers(cash, price):
                found.append(orders.jobs[index])
        if suits_fusion and covers(cash, _FUSION_COST):
            found += _fusions(state, table, orders, here)
        if covers(cash, KIDNAP_COST):
            found += map(orders.kidnaps.__getitem__, prospectors.rivals_met(state, here))
    found.append(table.end_actions)
    return found


def _fusions(state: State, table: ActionTable, orders: SlotActions, here: Hex) -> list[Action]:
    builds = [orders.fusions[corner] for corner in table.land.fusion_sites.get(here, ())]
    return [build for build in builds if prospectors.why_not_fuse(state, build, here) is None]


def _purchases(state: State, table: ActionTable) -> list[Action]:
    found: list[Action] = []
    for kind, plants in purchases.refuellable(state):
        found.append(table.refuel_all[kind])
        found += map(table.refuel.__getitem__, plants)
    if purchases.can_hire(state):
        found.append(table.buy_prospector)
    if purchases.can_ransom(state):
        found.append(table.ransom)
    found.append(table.end_turn)
    return found


_LISTS = {
    Phase.PLACEMENT: _placements,
    Phase.TERRORIST: _terrorist_moves,
    Phase.PRODUCTION: _burnings,
    Phase.ACTIONS: _prospector_actions,
    Phase.PURCHASES: _purchases,
}


def _why_not_place(state: State, action: actions.Place) -> Refusal | None:
    # No prospector is placed on a terrorist (CA-54).
    return refusals.TerroristThere(action.hex) if action.hex in state.terrorists else None


def _why_not_move_terrorist(state: State, action: actions.MoveTerrorist) -> Refusal | None:
    """CA-54: even one that faces the sea may be picked."""
    return None if action.hex in state.terrorists else refusals.NoTerroristThere(action.hex)


def _why_not_dump(state: State, action: actions.Dump) -> Refusal | None:
    return production.dump_obstacle(state, known(state.burning), action.hex)


def _at_sea(phase: Phase) -> Callable[[State, Any], Refusal]:
    """CA-4, CA-27: only land is in the action space, so any other hex is water."""
    return lambda state, action: (
        refusals.DeepWater(action.hex) if state.phase is phase else NotNow()
    )


def _on_the_spot(
    act: Callable[[GameFlow, Any, Any], None],
    obstacle: Callable[[State, Any, Hex], Refusal | None],
    why_never: Callable[[State, Any], Refusal] | None = None,
) -> _Rule:
    """CA-26: return the rule for one of a prospector's two actions, used where it stands."""

    def why_not(state: State, action: Any) -> Refusal | None:
        here = state.crews[state.current][action.prospector]
        if here is None:
            return refusals.NoSuchProspector(action.prospector)
        if action.prospector not in prospectors.slots_with_actions(state.spent):
            return refusals.NoActionsLeft(action.prospector)
        return obstacle(state, action, here)

    def resolve(flow: GameFlow, action: Any) -> None:
        state, slot = flow.state, action.prospector
        act(flow, action, state.crews[state.current][slot])
        if flow.state.spent[slot] == ACTIONS_EACH:
            turn.after_a_last_action(flow)

    return Rule(resolve, why_not, why_never, during=[Phase.ACTIONS])


RULES: dict[type[Action], _Rule] = {
    actions.Place: Rule(
        turn.place, _why_not_place, _at_sea(Phase.PLACEMENT), during=[Phase.PLACEMENT]
    ),
    actions.MoveTerrorist: Rule(
        turn.move_terrorist, _why_not_move_terrorist, during=[Phase.TERRORIST]
    ),
    actions.DumpRest: Rule(turn.dump_rest, during=[Phase.PRODUCTION]),
    actions.Dump: Rule(
        turn.dump, _why_not_dump, _at_sea(Phase.PRODUCTION), during=[Phase.PRODUCTION]
    ),
    actions.Skip: Rule(turn.skip, during=[Phase.PRODUCTION]),
    actions.SkipRest: Rule(turn.skip_rest, during=[Phase.PRODUCTION]),
    actions.Move: _on_the_spot(prospectors.move, prospectors.why_not_move, _at_sea(Phase.ACTIONS)),
    actions.Build: _on_the_spot(prospectors.build, prospectors.why_not_job),
    actions.BuildFusion: _on_the_spot(prospectors.build, prospectors.why_not_fuse),
    actions.Demolish: _on_the_spot(prospectors.demolish, prospectors.why_not_job),
    actions.Clean: _on_the_spot(prospectors.clean, prospectors.why_not_job),
    actions.Exploit: _on_the_spot(prospectors.exploit, prospectors.why_not_job),
    actions.Corrupt: _on_the_spot(prospectors.corrupt, prospectors.why_not_job),
    actions.Kidnap: _on_the_spot(prospectors.kidnap, prospectors.why_not_kidnap),
    actions.EndActions: Rule(turn.end_actions, during=[Phase.ACTIONS]),
    actions.RefuelAll: Rule(
        turn.refuel_all, purchases.why_not_refuel_all, during=[Phase.PURCHASES]
    ),
    actions.Refuel: Rule(turn.refuel, purchases.why_not_refuel, during=[Phase.PURCHASES]),
    actions.BuyProspector: Rule(
        turn.buy_prospector, purchases.why_not_hire, during=[Phase.PURCHASES]
    ),
    actions.Ransom: Rule(turn.ransom, purchases.why_not_ransom, during=[Phase.PURCHASES]),
    actions.EndTurn: Rule(turn.end_turn, during=[Phase.PURCHASES]),
}
