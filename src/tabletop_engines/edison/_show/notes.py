"""What each thing on the table is, and what it does now."""

from collections.abc import Iterable, Iterator

from tabletop_engines import Note
from tabletop_engines.authoring import Voice

from .._model.cards import CARDS, Card
from .._model.components import LANES, SPACES
from .._model.state import Lane, Racer
from .._model.view import View
from .._rules.cards import SCORING_CARD
from .._rules.movement import PRESENTATION_POINTS
from .._rules.scoring import has_zeppelin_bonus
from .targets import PLAYED, SCORES, card_id, lane_id, space_id, vehicle_id
from .words import multipliers, place


def explain(target: str, view: View, voice: Voice) -> Note | None:
    def note(title: str, sentences: Iterable[str]) -> Note:
        return Note(voice.word(title, "cap"), " ".join(sentences))

    for space in range(SPACES):
        if target == space_id(space):
            return note(place(space, None, view, voice), _space(space, view, voice))
        for lane in Lane if space in view.components.track.barrier else ():
            if target == lane_id(space, lane):
                return note(place(space, lane, view, voice), _space(space, view, voice))
    for racer in view.racers:
        if target == vehicle_id(racer.vehicle):
            return note(voice.word(racer.vehicle), _racer(racer, view, voice))
    for seat in range(view.players):
        if target == f"seat-{seat}":
            return Note(voice.name(seat), " ".join(_seat(seat, view, voice)))
        for card in CARDS:
            if target == card_id(seat, card):
                return note(voice.word(card), _card(card, view, voice))
    if target == space_id(None):
        taken = [voice.say("refusal.presentation_taken")] * len(view.racers_on(None))
        prize = voice.say("note.presentation", points=PRESENTATION_POINTS)
        return note(voice.say("label.presentation"), [prize, *taken])
    if target == PLAYED:
        return note(
            voice.say("label.played"), [voice.say("note.played", mover=voice.name(view.mover))]
        )
    if target in (SCORES, "step", "ramp"):
        return note(voice.say(f"label.{target}"), [voice.say(f"note.{target}")])
    return None


def _space(space: int, view: View, voice: Voice) -> Iterator[str]:
    track, token = view.components.track, view.layout[space]
    if token is None:
        yield voice.say("note.start")
    else:
        yield voice.say("note.oil" if token.oil else "note.manhole", value=token.value)
    if space in track.barrier:
        yield voice.say("note.barrier")
    if space == track.step_space:
        yield voice.say("note.step")
    if space == track.ramp_space:
        yield voice.say("note.ramp")
    if len(view.racers_on(space)) >= LANES:
        yield voice.say("note.full")


def _racer(racer: Racer, view: View, voice: Voice) -> Iterator[str]:
    yield voice.say("note.vehicle", vehicle=racer.vehicle, score=racer.score)
    if racer.space is None:
        yield voice.say("refusal.already_presented", vehicle=racer.vehicle)
    elif racer.skidding:
        yield voice.say("note.skidding")
    else:
        where = place(racer.space, racer.lane, view, voice)
        yield voice.say("note.standing", place=where, worth=view.worth_of(racer.vehicle))
    if view.seat is not None and (weights := view.seats[view.seat].weights):
        yield voice.say("note.stake", weight=weights.of(racer.vehicle))


def _card(card: Card, view: View, voice: Voice) -> Iterator[str]:
    if card.vehicles:
        yield voice.say("note.choice", first=card.vehicles[0], second=card.vehicles[1])
    elif card.distance:
        yield voice.say("note.distance", distance=card.distance)
    else:
        yield voice.say(f"note.{card}")
    if card is SCORING_CARD:
        yield voice.say("note.scoring_card")
    if card.type not in view.permitted:
        yield voice.say("refusal.type_already_played", card_type=card.type)


def _seat(seat: int, view: View, voice: Voice) -> Iterator[str]:
    seen = view.seats[seat]
    yield voice.say("note.seat", seat=voice.name(seat), count=seen.hand_size)
    if seen.weights:
        yield voice.say("note.weights", weights=multipliers(seen.weights, voice))
    else:
        yield voice.say("note.secret_weights")
    if has_zeppelin_bonus(view.players, advanced=view.advanced):
        yield voice.say("note.bonus_lost" if seen.called_scoring else "note.bonus")
