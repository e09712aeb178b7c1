"""Processing brine, intensifying, and repairs."""

from functools import cache

from tabletop_engines.authoring import Refusal

from .. import events, refusals
from .._model.cards import Effect, Resource
from .._model.state import Board, State
from ..actions import Action, Intensify, Process, Repair
from .costs import incur, plant_damage
from .effects import Bar, GameFlow, Procedure, capacity, lacking, too_dear, too_many
from .rewards import grant_bonus

INTENSIFYING_DAMAGE = {Resource.ENERGY: 2, Resource.LITHIUM: 3}  # SS-24
REPAIR_COST = 3  # SS-25

_ENERGY, _LITHIUM = Resource.ENERGY, Resource.LITHIUM

INTENSIFICATIONS = tuple(map(Intensify, INTENSIFYING_DAMAGE))
_STOPPED, _NO_BRINE = refusals.PlantStopped(), refusals.NotInStock(Resource.BRINE, 1, 0)
_NOT_THAT_DAMAGED = refusals.NotThatDamaged()


@cache
def _pairs(most: int) -> tuple[tuple[int, int], ...]:
    return tuple((n - second, second) for n in range(1, most + 1) for second in range(n + 1))


@cache
def batches(most: int) -> tuple[Process, ...]:
    return tuple(Process(*pair) for pair in _pairs(most))


@cache
def repairs(most: int) -> tuple[Repair, ...]:
    return tuple(Repair(*pair) for pair in _pairs(most))


# Process


def is_stopped(state: State, board: Board) -> bool:
    """SS-138."""
    return board.plant_damage >= state.components.damage.stops_at


def batch_price(effect: Effect, action: Process) -> int:
    """SS-23, SS-140."""
    return action.energy * effect.energy_cost + action.lithium * effect.lithium_cost


def _bar_to_batch(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    if board.plant_damage and is_stopped(state, board):
        return _STOPPED
    if not board.brine:
        return _NO_BRINE
    most, only = capacity(state, board), effect.only
    energy = board.energy < most and only is not _LITHIUM
    if board.lithium >= most or only is _ENERGY:
        if not energy:
            return refusals.NoRoom(only or _ENERGY)
        price = effect.energy_cost
    else:
        cheaper = energy and effect.energy_cost < effect.lithium_cost
        price = effect.energy_cost if cheaper else effect.lithium_cost
    return price if price > cash else None


def _batches(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    sizes = batches(min(effect.strength, board.brine))
    return [each for each in sizes if _why_not_process(state, board, effect, cash, each) is None]


def _why_not_process(
    state: State, board: Board, effect: Effect, cash: int, action: Process
) -> Refusal | None:
    units, most = action.energy + action.lithium, capacity(state, board)
    if effect.only is not None and getattr(action, effect.only) < units:
        return refusals.OneProductOnly(effect.only)
    if board.energy + action.energy > most:
        return refusals.NoRoom(Resource.ENERGY)
    if board.lithium + action.lithium > most:
        return refusals.NoRoom(Resource.LITHIUM)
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
    """SS-24, SS-67."""
    return plant_damage(state, board, INTENSIFYING_DAMAGE[product] - effect.damage_spared)


# Repair


def _bar_to_repair(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    if not (board.drill_damage or board.plant_damage):
        return _NOT_THAT_DAMAGED
    return REPAIR_COST if cash < REPAIR_COST else None


def _repairs(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    sizes = repairs(effect.strength)
    return [each for each in sizes if _why_not_repair(state, board, effect, cash, each) is None]


def _why_not_repair(
    state: State, board: Board, effect: Effect, cash: int, action: Repair
) -> Refusal | None:
    if action.drill > board.drill_damage or action.plant > board.plant_damage:
        return _NOT_THAT_DAMAGED
    units = action.drill + action.plant
    return too_many(effect, units) or too_dear(effect, units * REPAIR_COST, cash)


def repair(flow: GameFlow, seat: int, effect: Effect, action: Repair) -> None:
    units = action.drill + action.plant
    flow.emit(events.DamageRepaired(seat, action.drill, action.plant))
    incur(flow, seat, effect, units * REPAIR_COST)
    grant_bonus(flow, seat, effect, units)


PROCESS = Procedure(_bar_to_batch, _batches, _why_not_process)
REPAIR = Procedure(_bar_to_repair, _repairs, _why_not_repair)
