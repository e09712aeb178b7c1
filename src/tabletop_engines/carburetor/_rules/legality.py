"""Which actions are open, and why the others are not."""

from collections.abc import Callable
from typing import Any, TypeAlias

from tabletop_engines.authoring import ActionSpace, Refusal, Rule, known, latest
from tabletop_engines.refusals import NotNow

from .. import actions, refusals
from .._model.facts import CLEANING_COSTS, KIDNAP_COST
from .._model.hexes import Hex
from .._model.lookup import plants_by_hex
from .._model.plants import BLUEPRINTS, Colour, PlantKind
from .._model.state import ACTIONS_EACH, Phase, State
from ..actions import Action
from ..events import Event
from . import menu, production, prospectors, purchases, turn
from .accounts import GameFlow
from .menu import Menu, Orders, menu_of

_Rule: TypeAlias = Rule[State, Event]

_FUSION = PlantKind.FUSION
_FUSION_COST = BLUEPRINTS[_FUSION].cost
_BLACK_CLEANING, _WHITE_CLEANING = CLEANING_COSTS[Colour.BLACK], CLEANING_COSTS[Colour.WHITE]
_DEMOLITIONS = {kind: plan.demolition for kind, plan in BLUEPRINTS.items()}
_BRIBES = {kind: prospectors.bribe(kind) for kind in BLUEPRINTS}

_as_set: Callable[[tuple[Hex, ...]], frozenset[Hex]] = latest(frozenset)


def action_space(state: State) -> ActionSpace[Action]:
    return menu_of(state.components).space(len(state.cash))


def legal_actions(state: State) -> tuple[Action, ...]:
    return tuple(_LISTS[state.phase](state, menu_of(state.components)))


def _placements(state: State, offer: Menu) -> list[Action]:
    free = offer.place.copy()
    for hex in state.terrorists:
        free.pop(hex, None)
    return list(free.values())


def _terrorist_moves(state: State, offer: Menu) -> list[Action]:
    return [*map(offer.move_terrorist.__getitem__, dict.fromkeys(state.terrorists))]


def _burnings(state: State, offer: Menu) -> list[Action]:
    sites = production.dump_sites(state, known(state.burning))
    return [menu.DUMP_REST, menu.SKIP, menu.SKIP_REST, *map(offer.dump.__getitem__, sites)]


def _prospector_actions(state: State, offer: Menu) -> list[Action]:
    """List what `prospectors` would not refuse, without making the refusals."""
    seat, lairs, plants = state.current, _as_set(state.terrorists), plants_by_hex(state.plants)
    cash, spent, waste = state.cash[seat], state.spent, state.waste
    found: list[Action] = []
    for slot, here in enumerate(state.crews[seat]):
        if here is None or spent[slot] == ACTIONS_EACH:
            continue
        orders, plant = offer.orders[slot], plants.get(here)
        ring, moves, builds, is_mine = orders.spots[here]
        if plant and plant.kind is _FUSION:
            found += _moves(orders, prospectors.exits(state, here), lairs)
        elif lairs.isdisjoint(ring):
            found += moves
        else:
            found += _moves(orders, offer.land.neighbours[here], lairs)
        if plant:
            ours = plant.owner == seat
            if cash >= (_DEMOLITIONS if ours else _BRIBES)[plant.kind]:
                found.append(orders.demolish if ours else orders.corrupt)
        elif pile := waste[here[0]][here[1]]:
            if cash >= (_BLACK_CLEANING if pile > 0 else _WHITE_CLEANING):
                found.append(orders.clean)
        else:
            for cost, build in builds:
                if cash >= cost:
                    found.append(build)
            if cash >= _FUSION_COST:
                found += map(orders.fusions.__getitem__, prospectors.fusion_corners(state, here))
        if is_mine:
            found.append(orders.exploit)
        if cash >= KIDNAP_COST:
            found += map(orders.kidnaps.__getitem__, prospectors.rivals_met(state, here))
    found.append(menu.END_ACTIONS)
    return found


def _moves(orders: Orders, exits: tuple[Hex, ...], lairs: frozenset[Hex]) -> list[Action]:
    return [orders.move[hex] for hex in exits if hex not in lairs]


def _purchases(state: State, offer: Menu) -> list[Action]:
    found: list[Action] = []
    for kind, plants in purchases.refuellable(state):
        found.append(menu.REFUEL_ALL[kind])
        found += map(offer.refuel.__getitem__, plants)
    if purchases.can_hire(state):
        found.append(menu.BUY_PROSPECTOR)
    if purchases.can_ransom(state):
        found.append(menu.RANSOM)
    found.append(menu.END_TURN)
    return found


_LISTS = {
    Phase.PLACEMENT: _placements,
    Phase.TERRORIST: _terrorist_moves,
    Phase.PRODUCTION: _burnings,
    Phase.ACTIONS: _prospector_actions,
    Phase.PURCHASES: _purchases,
}


def _why_not_place(state: State, action: actions.Place) -> Refusal | None:
    return refusals.TerroristThere(action.hex) if action.hex in state.terrorists else None  # CA-54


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
        if state.spent[action.prospector] == ACTIONS_EACH:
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
    actions.Build: _on_the_spot(prospectors.build, prospectors.why_not_build),
    actions.BuildFusion: _on_the_spot(prospectors.build, prospectors.why_not_build),
    actions.Demolish: _on_the_spot(prospectors.demolish, prospectors.why_not_demolish),
    actions.Clean: _on_the_spot(prospectors.clean, prospectors.why_not_clean),
    actions.Exploit: _on_the_spot(prospectors.exploit, prospectors.why_not_exploit),
    actions.Corrupt: _on_the_spot(prospectors.corrupt, prospectors.why_not_corrupt),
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
