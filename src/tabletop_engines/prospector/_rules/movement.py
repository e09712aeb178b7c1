"""Phase 3: flying, and changing orbit. Vehicles share orbits and pass freely (PR-35)."""

from functools import cache
from typing import TypeVar

from tabletop_engines.authoring import Refusal

from .. import refusals
from .._model.cards import COLUMN, POSITIONS
from .._model.state import SHIP, State, Vehicle
from ..actions import ChangeOrbit, Fly, Shift
from .orbits import sky_of

T = TypeVar("T", ChangeOrbit, Shift)


@cache
def _flights(slot: int, column: int, span: tuple[int, int]) -> tuple[Fly, ...]:
    columns = range(span[0], span[1] + 1)
    return tuple([Fly(slot, POSITIONS[other]) for other in columns if other != column])


@cache
def lane_changes(kind: type[T], slot: int, lane: int, present: frozenset[int]) -> tuple[T, ...]:
    """A vehicle that shifts or changes orbit may take any other orbit on its card."""
    return tuple([kind(slot, other) for other in sorted(present) if other != lane])


def moves(state: State) -> tuple[Fly | ChangeOrbit, ...]:
    """PR-13, PR-14, PR-37, PR-38: any distance, or any other orbit, rendezvous or not."""
    sky = sky_of(state)
    found: tuple[Fly | ChangeOrbit, ...] = ()
    for slot, vehicle in enumerate(state.fleets[state.active]):
        if vehicle and slot not in state.moved:
            column, lane = COLUMN[vehicle.position], vehicle.lane
            if vehicle.level == SHIP:
                found += _flights(slot, column, sky.reach(column, lane))
            found += lane_changes(ChangeOrbit, slot, lane, sky.tops[column].present)
    return found


def can_move(state: State) -> bool:
    for slot, vehicle in enumerate(state.fleets[state.active]):
        if vehicle and slot not in state.moved:
            # Most cards have a second orbit, which settles it.
            return len(sky_of(state).lanes_around(vehicle)) > 1 or bool(moves(state))
    return False


def why_not_take_lane(state: State, vehicle: Vehicle, slot: int, lane: int) -> Refusal | None:
    if lane not in sky_of(state).lanes_around(vehicle):
        return refusals.NoSuchOrbit(vehicle.position, lane)
    return refusals.AlreadyThere(slot) if lane == vehicle.lane else None


def why_not_move(state: State, move: Fly | ChangeOrbit) -> Refusal | None:
    vehicle = state.fleets[state.active][move.slot]
    if vehicle is None:
        return refusals.NoSuchVehicle(move.slot)
    if move.slot in state.moved:
        return refusals.AlreadyMoved(move.slot)
    if isinstance(move, ChangeOrbit):
        return why_not_take_lane(state, vehicle, move.slot, move.lane)
    if vehicle.level != SHIP:
        return refusals.OnlyShipsFly(vehicle.kind)
    if move.position is vehicle.position:
        return refusals.AlreadyThere(move.slot)
    first, last = sky_of(state).reach(COLUMN[vehicle.position], vehicle.lane)
    if not first <= COLUMN[move.position] <= last:
        return refusals.OrbitBroken(move.position, vehicle.lane)
    return None
