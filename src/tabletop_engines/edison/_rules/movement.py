"""A move, and the skids and drifts that follow it."""

from tabletop_engines.authoring import Flow

from .. import events
from .._model.cards import ORDER, Vehicle
from .._model.components import SPACES
from .._model.state import LANE_OF, Lane, Racer, Route, State
from .cards import CARDS_PER_TURN, orders, seat_after
from .track import is_full, lane_is_taken, past_the_step, travel

PRESENTATION_POINTS = 15  # For the one vehicle that takes the ramp (ED-14).


def drive(flow: Flow[State, events.Event], vehicle: Vehicle, route: Route) -> None:
    """ED-43: the move; its skid or its 15 points; then the drifts."""
    mover = seat_after(flow.state, CARDS_PER_TURN)
    racer = flow.state.racers[ORDER[vehicle]]
    if racer.skidding:  # Moving a skidder rights it (ED-17, ED-47).
        flow.emit(events.VehicleRighted(vehicle))
    if route is Route.RAMP:
        flow.emit(events.VehiclePresented(mover, vehicle, PRESENTATION_POINTS))
    else:
        _go_round(flow, mover, racer, LANE_OF.get(route))
    for skidder in _skidders(flow.state, besides=vehicle):
        _drift(flow, skidder)


def _go_round(flow: Flow[State, events.Event], mover: int, racer: Racer, lane: Lane | None) -> None:
    assert racer.space is not None
    cards = orders(flow.state.played)
    spaces = travel(flow.state.components.track, racer.space, cards.distance, cards.heading)
    space = (racer.space + spaces) % SPACES
    halted = abs(spaces) < cards.distance
    flow.emit(events.VehicleMoved(mover, racer.vehicle, spaces, space, lane, halted))
    token = flow.state.layout[space]
    if token is not None and token.oil:  # Ending on oil starts a skid (ED-15).
        flow.emit(events.VehicleSkidded(racer.vehicle))


def _skidders(state: State, *, besides: Vehicle) -> list[Racer]:
    """ED-44, ED-46: nearest the step first, so that a queue moves together."""
    skidders = [racer for racer in state.racers if racer.skidding and racer.vehicle is not besides]
    skidders.sort(key=lambda racer: past_the_step(state.components.track, racer.space or 0))
    return skidders


def _drift(flow: Flow[State, events.Event], skidder: Racer) -> None:
    """ED-16, ED-45: one space back, if there is room."""
    assert skidder.space is not None
    track, racers = flow.state.components.track, flow.state.racers
    behind = (skidder.space - 1) % SPACES
    if skidder.space == track.step_space or is_full(racers, behind):
        return
    if behind not in track.barrier:
        flow.emit(events.VehicleDrifted(skidder.vehicle, behind, None))
        return
    for lane in (skidder.lane,) if skidder.lane else (Lane.INNER, Lane.OUTER):
        if not lane_is_taken(racers, behind, lane):
            flow.emit(events.VehicleDrifted(skidder.vehicle, behind, lane))
            return
