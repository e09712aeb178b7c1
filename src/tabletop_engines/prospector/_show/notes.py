"""What each thing on the table is, and what it does now."""

from collections.abc import Iterable, Iterator

from tabletop_engines import Note
from tabletop_engines.authoring import Voice

from .._model.cards import CARDS, SPACE, Card
from .._model.components import LANES, Segment
from .._model.faces import card_orbits
from .._model.goods import RESOURCES, Resource
from .._model.view import Place, View
from .._rules.upkeep import GOVERNMENT_RATE
from .pieces import card_name, face_name, goods_list, tag, vehicle_name, whereabouts
from .targets import DEBT, face_id, orbit_id, stock_id, vehicle_id
from .words import debt_lines


def explain(target: str, view: View, voice: Voice) -> Note | None:
    def note(title: str, sentences: Iterable[str]) -> Note:
        return Note(voice.word(title, "cap"), " ".join(sentences))

    for place in view.places:
        position = place.position
        if target == f"position-{position}":
            return note(voice.word(position), _position(place, view, voice))
        if target == f"pile-{position}":
            title = voice.say("label.pile", pile=position, count=place.pile_size)
            return note(title, [voice.say("note.pile")])
        for lane in LANES:
            if target == orbit_id(position, lane):
                title = voice.say("label.orbit", position=position, lane=lane)
                return note(title, _orbit(place, lane, view, voice))
    for seat, seen in enumerate(view.seats):
        if target == f"seat-{seat}":
            return Note(voice.name(seat), " ".join(_seat(seat, view, voice)))
        for slot in range(len(seen.fleet)):
            if target == vehicle_id(seat, slot):
                title = voice.say("label.piece", tag=tag(seat, slot), seat=voice.name(seat))
                return note(title, _vehicle(seat, slot, view, voice))
        for resource in RESOURCES:
            if target == stock_id(seat, resource):
                return note(voice.word(resource), _stock(seat, resource, view, voice))
    for card in CARDS:
        if target == f"card-{card}":
            return note(card_name(card, voice), _card(card, False, view, voice))
        for flipped in (False, True) if view.beginner else ():
            if target == face_id(card, flipped):
                return note(face_name(card, flipped, voice), _card(card, flipped, view, voice))
    if target == DEBT:
        rule = voice.say("note.debt", rate=GOVERNMENT_RATE)
        return note(voice.say("label.cost_of_living"), [*debt_lines(view, voice), rule])
    return None


def _position(place: Place, view: View, voice: Voice) -> Iterator[str]:
    if place.position in SPACE:
        yield voice.say("note.space")
    else:
        goods = goods_list(view.components.yields.at(place.position), voice)
        yield voice.say("note.yield", goods=goods)
    if not place.stack:
        yield voice.say("note.no_card")
    elif place.connected:
        yield voice.say("note.connected_lanes", lanes=place.connected)
    else:
        yield voice.say("note.no_connected_lane")


def _orbit(place: Place, lane: int, view: View, voice: Voice) -> Iterator[str]:
    segment = place.face.segment(lane) if place.face else Segment.EMPTY
    if not segment.present:
        yield voice.say("refusal.no_such_orbit", position=place.position, lane=lane)
        return
    yield voice.say("note.connected" if lane in place.connected else "note.cut_off")
    goods = goods_list(view.components.yields.at(place.position), voice)
    yield voice.say("note.rendezvous" if segment.rendezvous else "note.no_rendezvous", goods=goods)


def _card(card: Card, flipped: bool, view: View, voice: Voice) -> Iterator[str]:
    face = card_orbits(view.components)[card][flipped].face
    yield voice.say("note.joker" if card.joker else "note.card", position=card.pile)
    segments = list(zip(LANES, face.lanes, strict=True))
    crossing = [lane for lane, each in segments if each.left and each.right]
    points = [lane for lane, each in segments if each.rendezvous]
    yield from [voice.say("note.crossing", lanes=crossing)] if crossing else ()
    yield from [voice.say("note.points", lanes=points)] if points else ()
    yield from [voice.say("note.either_way")] if view.beginner and not flipped else ()


def _vehicle(seat: int, slot: int, view: View, voice: Voice) -> Iterator[str]:
    seen = view.seats[seat]
    if (vehicle := seen.fleet[slot]) is None:
        yield voice.say("note.spare")
        return
    yield f"{voice.word(vehicle_name(vehicle, voice), 'cap')} ({whereabouts(vehicle, voice)})."
    if idle := seen.idle[slot]:
        yield voice.say("note.idle", reason=idle)
    else:
        yield voice.say("note.earns", goods=goods_list(seen.prospects[slot], voice))
    yield voice.say(f"note.{vehicle.kind}")


def _stock(seat: int, resource: Resource, view: View, voice: Voice) -> Iterator[str]:
    seen, name = view.seats[seat], voice.name(seat)
    if seen.stock is None:
        yield voice.say("note.hidden_stock", seat=name)
    else:
        lot = voice.say("label.lot", amount=seen.stock.of(resource), resource=resource)
        yield voice.say("note.stock", seat=name, lot=lot)
    if view.race_target is not None:
        yield voice.say("note.race", target=view.race_target)
    else:
        yield voice.say("note.leads" if resource in seen.leads else "note.trails")


def _seat(seat: int, view: View, voice: Voice) -> Iterator[str]:
    seen = view.seats[seat]
    yield voice.say("note.earned", seat=voice.name(seat), goods=goods_list(seen.earned, voice))
    if seen.last_earned is not None:
        yield voice.say("note.last_earned", goods=goods_list(seen.last_earned, voice))
    if seen.upkeep.total:
        yield voice.say("note.upkeep", goods=goods_list(seen.upkeep, voice))
    if seen.backs:
        yield voice.say("note.backs", piles=seen.backs)
