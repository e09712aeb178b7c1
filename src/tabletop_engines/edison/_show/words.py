"""Labels, narration, prompts and the working of a score."""

from typing import Any

from tabletop_engines import MenuEntry, ScoreLine
from tabletop_engines.authoring import Voice

from .. import actions, events
from .._model.cards import VEHICLES, Vehicle, Weights
from .._model.components import Token
from .._model.state import LANE_OF, Lane, Phase, Racer, Route
from .._model.view import View
from .._rules.movement import PRESENTATION_POINTS
from .._rules.scoring import has_zeppelin_bonus
from .targets import landing_of


def phrase(key: str, item: Any, view: View, voice: Voice) -> str:
    match item:
        case actions.SetWeights(weights) | events.WeightsSet(weights=Weights() as weights):
            return voice.tell(key, item, weights=multipliers(weights, voice))
        case actions.Move():
            return _move(key, item, view, voice)
        case actions.CallScoring():
            return _call_scoring(key, view, voice)
        case events.VehicleMoved():
            way = "halted" if item.halted else "forward" if item.spaces > 0 else "backward"
            where = place(item.space, item.lane, view, voice)
            return voice.tell(f"{key}.{way}", item, spaces=abs(item.spaces), place=where)
        case events.TurnBegan():
            return voice.about(item.first_player).tell(key, item)
        case events.VehicleDrifted():
            return voice.tell(key, item, place=place(item.space, item.lane, view, voice))
    return voice.tell(key, item)


def multipliers(weights: Weights, voice: Voice) -> str:
    backed = sorted(filter(weights.of, VEHICLES), key=weights.of, reverse=True)
    return ", ".join(f"{voice.word(vehicle)} ×{weights.of(vehicle)}" for vehicle in backed)


def token_face(token: Token | None, voice: Voice) -> str:
    if token is None:
        return voice.say("label.start")
    return voice.say("label.oil") if token.value is None else f"{token.value:+}"


def place(space: int, lane: Lane | None, view: View, voice: Voice) -> str:
    face = token_face(view.layout[space], voice)
    return voice.say("place.lane" if lane else "place.space", space=space, token=face, lane=lane)


def _move(key: str, move: actions.Move, view: View, voice: Voice) -> str:
    if move.route is Route.RAMP:
        return voice.tell(f"{key}.ramp", move, points=PRESENTATION_POINTS)
    landing = landing_of(move, view)
    if landing is None or landing.space is None:  # The cards on the table do not allow it.
        return voice.tell(f"{key}.anywhere", move)
    where = place(landing.space, LANE_OF.get(move.route), view, voice)
    token = view.layout[landing.space]
    return voice.tell(f"{key}.skid" if token and token.oil else key, move, place=where)


def _call_scoring(key: str, view: View, voice: Voice) -> str:
    paid = [each for each in VEHICLES if view.worth_of(each)]
    gains = voice.join(f"{voice.word(each)} {view.worth_of(each):+}" for each in paid)
    has_bonus = has_zeppelin_bonus(view.players, advanced=view.advanced)
    at_stake = has_bonus and not view.seats[view.to_act or 0].called_scoring
    return voice.say(f"{key}.bonus_lost" if at_stake else key, gains=gains)


def menu(action: actions.Action, view: View, voice: Voice) -> list[MenuEntry] | None:
    """Cards go by their type, and a bet has an amount for each vehicle."""
    kind = MenuEntry("", voice.say(f"menu.{action.code}"))
    match action:
        case actions.Play(card):
            by_type = MenuEntry(voice.say("field.type"), voice.word(card.type, "cap"))
            return [kind, by_type, MenuEntry(voice.say("field.card"), voice.word(card, "cap"))]
        case actions.SetWeights(weights):
            amounts = [(voice.word(vehicle, "cap"), weights.of(vehicle)) for vehicle in VEHICLES]
            return [kind, *(MenuEntry(title, str(amount), amount) for title, amount in amounts)]
    return None


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    code = {Phase.WEIGHTS: "set_weights", Phase.CARD: "play_card", Phase.MOVE: "move_vehicle"}.get(
        view.phase, "decide_scoring"
    )
    favourite = view.seats[view.seat or 0].favourites or ()
    types = ", ".join(map(voice.word, view.permitted))
    return code, voice.say(f"prompt.{code}", favourite=favourite, types=types)


def heading(view: View, voice: Voice) -> str:
    return voice.say("label.turn", turn=view.turn) if view.turn else voice.say("label.setup")


def piece(item: object, view: View, voice: Voice) -> str | None:
    match item:
        case Token():
            return voice.say("label.token", colour=item.colour, face=token_face(item, voice))
        case Weights():
            return multipliers(item, voice)
    return None


def working(line: ScoreLine, seat: int, view: View, voice: Voice) -> str | None:
    weights = view.seats[seat].weights
    if weights is None or line.code not in VEHICLES:
        return None
    vehicle = Vehicle(line.code)
    return f"{weights.of(vehicle)} × {view.racer(vehicle).score}"


def whereabouts(racer: Racer, voice: Voice) -> str:
    if racer.space is None:
        return voice.say("label.presentation")
    words = [voice.say("label.space", space=racer.space)]
    words += [voice.word(racer.lane)] if racer.lane else []
    words += [voice.say("label.skidding")] if racer.skidding else []
    return ", ".join(words)


def stakes(view: View, seat: int, voice: Voice) -> str:
    """Say what the vehicles are worth to a seat, as far as the viewer knows."""
    seen = view.seats[seat]
    if seen.weights:
        return multipliers(seen.weights, voice)
    if seen.favourites:
        return voice.say("label.favourite", favourite=seen.favourites)
    return voice.say("label.secret")


def roles(view: View, seat: int, voice: Voice) -> str:
    if view.result:
        return voice.say("tally.total", points=view.result.points[seat])
    has_bonus = has_zeppelin_bonus(view.players, advanced=view.advanced)
    held = {
        "first": view.turn and seat == view.first_player,
        "mover": view.turn and seat == view.mover,
        "called": has_bonus and view.seats[seat].called_scoring,  # Else it changes nothing.
    }
    return ", ".join(voice.say(f"label.{role}") for role, holds in held.items() if holds)
