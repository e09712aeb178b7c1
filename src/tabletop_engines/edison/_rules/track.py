"""Where a vehicle can go: traffic, the barrier, the step and the ramp."""

from collections.abc import Iterator, Sequence
from operator import attrgetter, countOf

from tabletop_engines.authoring import Refusal

from .. import refusals
from .._model.cards import ORDER
from .._model.components import LANES, SPACES, Track
from .._model.state import LANE_OF, Lane, Racer, Route
from .._model.view import Landing
from .cards import Orders

_space_of, _place_of = attrgetter("space"), attrgetter("space", "lane")
_BY_A_LANE, _BY_THE_TRACK = (Route.INNER, Route.OUTER), (Route.TRACK,)


def past_the_step(track: Track, space: int) -> int:
    """Count the spaces that a vehicle can reverse before the step stops it."""
    return (space - track.step_space) % SPACES


def travel(track: Track, space: int, distance: int, heading: int) -> int:
    """Return how far a vehicle goes, negative in reverse. Only the step shortens it (ED-11)."""
    return distance if heading > 0 else -min(distance, past_the_step(track, space))


def reaches_ramp(track: Track, space: int, distance: int, heading: int) -> bool:
    """ED-13, ED-40: all but the last point must end on the ramp space, even a full one."""
    return (space + travel(track, space, distance - 1, heading)) % SPACES == track.ramp_space


def is_full(racers: Sequence[Racer], space: int) -> bool:
    """ED-7, ED-38: a space holds two vehicles, counting those that never left the start."""
    return countOf(map(_space_of, racers), space) >= LANES


def lane_is_taken(racers: Sequence[Racer], space: int, lane: Lane) -> bool:
    return (space, lane) in map(_place_of, racers)


def obstacle(
    track: Track, racers: Sequence[Racer], racer: Racer, route: Route, cards: Orders
) -> Refusal | None:
    """Return what keeps a named vehicle from a route, if anything does."""
    if racer.space is None:  # A presented vehicle is out of the race (ED-14, ED-42).
        return refusals.AlreadyPresented(racer.vehicle)
    spaces = travel(track, racer.space, cards.distance, cards.heading)
    if spaces == 0:  # Nothing reverses from the step space (ED-12).
        return refusals.StepBehind(racer.vehicle)
    if route is Route.RAMP:
        if not reaches_ramp(track, racer.space, cards.distance, cards.heading):
            return refusals.RampOutOfReach()
        taken = any(other.space is None for other in racers)
        return refusals.PresentationTaken() if taken else None
    space = (racer.space + spaces) % SPACES  # It may pass full spaces, and wraps (ED-8, ED-34).
    if is_full(racers, space):  # Traffic never shortens a move (ED-39).
        return refusals.SpaceFull(space)
    if space not in track.barrier:
        return None if route is Route.TRACK else refusals.NoBarrierThere(space)
    if route is Route.TRACK:
        return refusals.LaneNeeded(space)
    lane = LANE_OF[route]
    # A vehicle that stays beside the barrier keeps its lane (ED-9, ED-37).
    if racer.lane is not None and racer.lane is not lane:
        return refusals.BarrierInTheWay(racer.lane)
    return refusals.LaneTaken(space, lane) if lane_is_taken(racers, space, lane) else None


def landings(track: Track, racers: Sequence[Racer], cards: Orders) -> Iterator[Landing]:
    """Yield every move that the cards allow (ED-6, ED-10, ED-41)."""
    vehicles, distance, heading = cards
    for vehicle in vehicles:
        racer = racers[ORDER[vehicle]]
        if racer.space is None:
            continue
        space = (racer.space + travel(track, racer.space, distance, heading)) % SPACES
        for route in _BY_A_LANE if space in track.barrier else _BY_THE_TRACK:
            if obstacle(track, racers, racer, route, cards) is None:
                yield Landing(vehicle, route, space)
        at_the_ramp = reaches_ramp(track, racer.space, distance, heading)
        if at_the_ramp and obstacle(track, racers, racer, Route.RAMP, cards) is None:
            yield Landing(vehicle, Route.RAMP, None)
