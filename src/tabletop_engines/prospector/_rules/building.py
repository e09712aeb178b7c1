"""Phase 2: building a ship, or merging vehicles."""

from functools import cache
from itertools import combinations

from tabletop_engines.authoring import Refusal, known

from .. import events, refusals
from .._model.cards import Position
from .._model.components import LANES
from .._model.state import FACTORY, SHIP, STATION, Fleet, State
from ..actions import Build, Merge
from .orbits import EARTH_COLUMN, sky_of

# PR-12: the levels that go in, lowest first, and the one that comes out.
_RECIPES: dict[tuple[int, ...], int] = {
    (SHIP, SHIP): STATION,
    (SHIP, STATION): FACTORY,
    (SHIP, SHIP, SHIP): FACTORY,
}

BUILDS = tuple(map(Build, LANES))


def _free_lanes(state: State) -> frozenset[int]:
    """Return the orbits of Earth that nobody's vehicle takes (PR-35)."""
    taken = [v.lane for fleet in state.fleets for v in fleet if v and v.position is Position.EARTH]
    return sky_of(state).tops[EARTH_COLUMN].present.difference(taken)


def _has_spare_piece(state: State) -> bool:
    """Each vehicle takes one of the seat's pieces (PR-34)."""
    return not all(state.fleets[state.active])


def builds(state: State) -> tuple[Build, ...]:
    """A ship is built on a free orbit of Earth (PR-11)."""
    if not _has_spare_piece(state):
        return ()
    free = _free_lanes(state)
    return tuple([build for build in BUILDS if build.lane in free])


def why_not_build(state: State, build: Build) -> Refusal | None:
    if not _has_spare_piece(state):
        return refusals.NoPieceLeft()
    if build.lane not in sky_of(state).tops[EARTH_COLUMN].present:
        return refusals.NoSuchOrbit(Position.EARTH, build.lane)
    return None if build.lane in _free_lanes(state) else refusals.OrbitNotFree(build.lane)


def docked_slots(state: State, seat: int) -> tuple[int, ...]:
    """PR-36: what may merge is settled as the turn begins."""
    sky = sky_of(state)
    docked: tuple[int, ...] = ()
    for slot, vehicle in enumerate(state.fleets[seat]):
        if vehicle and sky.on_rendezvous(vehicle):
            docked += (slot,)
    return docked


@cache
def groupings(slots: tuple[int, ...]) -> tuple[Merge, ...]:
    """Return a merger for every two or three of these slots."""
    groups = (group for size in (2, 3) for group in combinations(sorted(slots), size))
    return tuple(map(Merge, groups))


def merges(state: State) -> tuple[Merge, ...]:
    if len(state.docked) < 2 or not _two_share_an_orbit(state.fleets[state.active]):
        return ()
    return tuple([each for each in groupings(state.docked) if why_not_merge(state, each) is None])


def _two_share_an_orbit(fleet: Fleet) -> bool:
    """Few fleets pass this, which spares asking about each of their groupings."""
    for one, other in combinations(fleet, 2):
        if one and other and one.position is other.position and one.lane == other.lane:
            return True
    return False


def why_not_merge(state: State, merge: Merge) -> Refusal | None:
    fleet, points = state.fleets[state.active], set()
    for slot in merge.slots:
        if (vehicle := fleet[slot]) is None:
            return refusals.NoSuchVehicle(slot)
        if slot not in state.docked:
            return refusals.NotAtOneRendezvous()
        points.add((vehicle.position, vehicle.lane))
    if len(points) > 1:
        return refusals.NotAtOneRendezvous()
    return None if _levels(state, merge) in _RECIPES else refusals.NoSuchMerger()


def merger(state: State, merge: Merge) -> events.VehiclesMerged:
    kept = known(state.fleets[state.active][merge.slots[0]])
    level = _RECIPES[_levels(state, merge)]
    return events.VehiclesMerged(state.active, merge.slots, level, kept.position)


def _levels(state: State, merge: Merge) -> tuple[int, ...]:
    parts = (state.fleets[state.active][slot] for slot in merge.slots)
    return tuple(sorted(vehicle.level for vehicle in parts if vehicle))
