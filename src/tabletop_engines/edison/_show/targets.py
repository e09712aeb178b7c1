"""The ids of the things on the table, and which of them an action or an event concerns."""

from .. import actions, events
from .._model.cards import VEHICLES, Card, Vehicle
from .._model.state import LANE_OF, Lane
from .._model.view import Landing, View

SCORES, PLAYED = "scores", "played"


def vehicle_id(vehicle: Vehicle) -> str:
    return f"vehicle-{vehicle}"


def space_id(space: int | None) -> str:
    return "presentation" if space is None else f"space-{space}"


def lane_id(space: int | None, lane: Lane) -> str:
    return f"{space_id(space)}-{lane}"


def card_id(seat: int | None, card: Card) -> str:
    return f"card-{seat}-{card}"


def landing_of(move: actions.Move, view: View) -> Landing | None:
    for landing in view.landings:
        if (landing.vehicle, landing.route) == (move.vehicle, move.route):
            return landing
    return None


def _destination(landing: Landing) -> tuple[str, ...]:
    lane = LANE_OF.get(landing.route)
    return (space_id(landing.space), *([lane_id(landing.space, lane)] if lane else []))


def targets(item: actions.Action | events.Event, view: View) -> tuple[str, ...]:
    match item:
        case actions.SetWeights(weights):
            return tuple(vehicle_id(vehicle) for vehicle in VEHICLES if weights.of(vehicle))
        case actions.Play(card):
            return (card_id(view.to_act, card),)
        case actions.Move(vehicle):
            landing = landing_of(item, view)
            return (vehicle_id(vehicle), *(_destination(landing) if landing else ()))
        case actions.CallScoring() | actions.DeclineScoring() | events.ScoringCalled():
            return (SCORES,)
        case events.CardPlayed(seat, card):
            return card_id(seat, card), PLAYED
        case events.CardsDiscarded() | events.RaceStalled():
            return (PLAYED,)
        case events.VehicleMoved() | events.VehicleDrifted():
            return vehicle_id(item.vehicle), space_id(item.space)
        case events.VehiclePresented():
            return vehicle_id(item.vehicle), space_id(None), SCORES
        case events.VehicleSkidded() | events.VehicleRighted():
            return (vehicle_id(item.vehicle),)
        case events.VehicleScored():
            return vehicle_id(item.vehicle), SCORES
    return ()
