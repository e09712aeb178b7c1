"""Processing brine, intensifying, and repairs."""

from functools import cache

from tabletop_engines.authoring import Refusal

from .. import events, refusals
from .._model.cards import Effect, Resource
from .._model.state import Board, State
from ..actions import Action, Intensify, Process, Repair
from .costs import incur, plant_damage
from .effects import (
    Bar,
    GameFlow,
    Procedure,
    ban,
    budget,
    capacity,
    lacking,
    splits,
    too_dear,
    too_many,
)
from .rewards import grant_bonus

# The plant damage for one more unit of each product (SS-24).
INTENSIFYING_DAMAGE = {Resource.ENERGY: 2, Resource.LITHIUM: 3}
REPAIR_COST = 3  # In dollars, for each damage (SS-25).

INTENSIFICATIONS = tuple(map(Intensify, INTENSIFYING_DAMAGE))

_NO_BRINE = ban(refusals.NotInStock, Resource.BRINE, 1, 0)


@cache
def batches(most: int) -> tuple[Process, ...]:
    return tuple(Process(*units) for units in splits(most, kinds=2))


@cache
def repairs(most: int) -> tuple[Repair, ...]:
    return tuple(Repair(*units) for units in splits(most, kinds=2))


# Process


def is_stopped(state: State, board: Board) -> bool:
    """The last spaces of its damage track stop the plant (SS-138)."""
    return board.plant_damage >= state.components.damage.stops_at


def batch_price(effect: Effect, action: Process) -> int:
    """Each unit has its product's cost, and a batch may make both products (SS-23, SS-140)."""
    return action.energy * effect.energy_cost + action.lithium * effect.lithium_cost


def _most_made(state: State, board: Board, effect: Effect) -> tuple[int, int]:
    """Return the energy and lithium that there is room for, and that the effect makes (SS-141)."""
    most = capacity(state, board)
    energy, lithium = most - board.energy, most - board.lithium
    if effect.only is None:
        return energy, lithium
    return (energy, 0) if effect.only is Resource.ENERGY else (0, lithium)


def _bar_to_batch(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    if board.plant_damage and is_stopped(state, board):
        return refusals.PlantStopped
    if not board.brine:
        return _NO_BRINE
    energy, lithium = _most_made(state, board, effect)
    if not (energy or lithium):
        return ban(refusals.NoRoom, effect.only or Resource.ENERGY)
    energy_is_cheapest = energy and (not lithium or effect.energy_cost < effect.lithium_cost)
    price = effect.energy_cost if energy_is_cheapest else effect.lithium_cost
    return price if price > cash else None


def _batches(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    (energy, lithium), most = _most_made(state, board, effect), budget(effect, cash)
    return [
        each
        for each in batches(min(effect.strength, board.brine))
        if each.energy <= energy and each.lithium <= lithium and batch_price(effect, each) <= most
    ]


def _why_not_process(
    state: State, board: Board, effect: Effect, cash: int, action: Process
) -> Refusal | None:
    units = action.energy + action.lithium
    energy, lithium = _most_made(state, board, effect)
    if action.energy > energy or action.lithium > lithium:
        if effect.only and getattr(action, effect.only) < units:
            return refusals.OneProductOnly(effect.only)
        return refusals.NoRoom(Resource.ENERGY if action.energy > energy else Resource.LITHIUM)
    price = batch_price(effect, action)
    return too_many(effect, units) or lacking(board, units) or too_dear(effect, price, cash)


def process(flow: GameFlow, seat: int, effect: Effect, action: Process) -> None:
    units = action.energy + action.lithium
    wear = plant_damage(flow.state, flow.state.seats[seat], effect.wear)
    flow.emit(events.BrineProcessed(seat, units, action.energy, action.lithium, wear))
    incur(flow, seat, effect, batch_price(effect, action))
    grant_bonus(flow, seat, effect, units)


def intensifications(state: State, board: Board) -> list[Intensify]:
    most = capacity(state, board)
    return [action for action in INTENSIFICATIONS if board.stored(action.product) < most]


def intensifying_damage(state: State, board: Board, effect: Effect, product: Resource) -> int:
    """The damage for one more unit, less any that research spares (SS-24, SS-67)."""
    return plant_damage(state, board, INTENSIFYING_DAMAGE[product] - effect.damage_spared)


# Repair


def _bar_to_repair(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    if not (board.drill_damage or board.plant_damage):
        return refusals.NotThatDamaged
    return REPAIR_COST if cash < REPAIR_COST else None


def _repairs(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    sizes = repairs(effect.strength)
    return [each for each in sizes if _why_not_repair(state, board, effect, cash, each) is None]


def _why_not_repair(
    state: State, board: Board, effect: Effect, cash: int, action: Repair
) -> Refusal | None:
    """A repair mends only damage that the drill and the plant have (SS-25)."""
    if action.drill > board.drill_damage or action.plant > board.plant_damage:
        return refusals.NotThatDamaged()
    units = action.drill + action.plant
    return too_many(effect, units) or too_dear(effect, units * REPAIR_COST, cash)


def repair(flow: GameFlow, seat: int, effect: Effect, action: Repair) -> None:
    units = action.drill + action.plant
    flow.emit(events.DamageRepaired(seat, action.drill, action.plant))
    incur(flow, seat, effect, units * REPAIR_COST)
    grant_bonus(flow, seat, effect, units)


PROCESS = Procedure(_bar_to_batch, _batches, _why_not_process)
REPAIR = Procedure(_bar_to_repair, _repairs, _why_not_repair)
