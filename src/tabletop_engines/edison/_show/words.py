"""Sentences, prompts, and the ids of the things that an action concerns."""

from typing import Any

from tabletop_engines.authoring import Voice

from .. import actions, events
from .._model.cards import VEHICLES, Vehicle, Weights
from .._model.components import Token
from .._model.state import LANE_OF, Lane, Phase, Route
from .._model.view import Landing, View
from .._rules.movement import PRESENTATION_POINTS


def phrase(key: str, item: Any, view: View, voice: Voice) -> str:
    match item:
        case actions.SetWeights(weights) | events.WeightsSet(weights=Weights() as weights):
            return voice.tell(key, item, weights=multipliers(weights, voice))
        case actions.Move():
            return _move(key, item, view, voice)
        case events.VehicleMoved():
            way = "halted" if item.halted else "forward" if item.spaces > 0 else "backward"
            place = _place(item.space, item.lane, view, voice)
            return voice.tell(f"{key}.{way}", item, spaces=abs(item.spaces), place=place)
        case events.VehicleDrifted():
            return voice.tell(key, item, place=_place(item.space, item.lane, view, voice))
    return voice.tell(key, item)


def multipliers(weights: Weights, voice: Voice) -> str:
    backed = sorted(filter(weights.of, VEHICLES), key=weights.of, reverse=True)
    return ", ".join(f"{voice.word(vehicle)} ×{weights.of(vehicle)}" for vehicle in backed)


def token_face(token: Token | None, voice: Voice) -> str:
    if token is None:
        return voice.say("label.start")
    return voice.say("label.oil") if token.value is None else f"{token.value:+}"


def _place(space: int, lane: Lane | None, view: View, voice: Voice) -> str:
    face = token_face(view.layout[space], voice)
    return voice.say("place.lane" if lane else "place.space", space=space, token=face, lane=lane)


def _move(key: str, move: actions.Move, view: View, voice: Voice) -> str:
    if move.route is Route.RAMP:
        return voice.tell(f"{key}.ramp", move, points=PRESENTATION_POINTS)
    landing = _landing(move, view)
    if landing is None or landing.space is None:  # The cards on the table do not allow it.
        return voice.tell(f"{key}.anywhere", move)
    place = _place(landing.space, LANE_OF.get(move.route), view, voice)
    return voice.tell(key, move, place=place)


def _landing(move: actions.Move, view: View) -> Landing | None:
    for landing in view.landings:
        if (landing.vehicle, landing.route) == (move.vehicle, move.route):
            return landing
    return None


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    code = {Phase.WEIGHTS: "set_weights", Phase.CARD: "play_card", Phase.MOVE: "move_vehicle"}.get(
        view.phase, "decide_scoring"
    )
    favourite = view.seats[view.seat or 0].favourites or ()
    types = ", ".join(map(voice.word, view.permitted))
    return code, voice.say(f"prompt.{code}", favourite=favourite, types=types)


def vehicle_id(vehicle: Vehicle) -> str:
    return f"vehicle-{vehicle}"


def space_id(space: int | None) -> str:
    return "presentation" if space is None else f"space-{space}"


def targets(action: actions.Action, view: View) -> tuple[str, ...]:
    match action:
        case actions.SetWeights(weights):
            return tuple(vehicle_id(vehicle) for vehicle in VEHICLES if weights.of(vehicle))
        case actions.Play(card):
            return (f"card-{view.to_act}-{card}",)
        case actions.Move(vehicle):
            landing = _landing(action, view)
            return (vehicle_id(vehicle), *([space_id(landing.space)] if landing else []))
        case actions.CallScoring() | actions.DeclineScoring():
            return ("scores",)
