"""The solar system: twelve positions side by side, with their orbits, vehicles and piles."""

from collections.abc import Iterator
from math import ceil

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import Svg

from .._model.components import LANE_COUNT, LANES, Segment
from .._model.goods import RESOURCES
from .._model.view import Place, View
from . import art
from .art import DUSK, MIST, NIGHT, STARLIGHT
from .text import short_name, tag, vehicle_name
from .words import goods_list, orbit_id, vehicle_id

WIDTH, HEIGHT = 1268, 518

_LEFT, _COLUMN, _LANE = 32, 102, 50
_CARD_TOP = 98
_CARD_BOTTOM = _CARD_TOP + LANE_COUNT * _LANE + 20
_HULL = 30  # The room that one vehicle takes at full size.
_ABREAST = 3
_GOLD = "#ffd76a"


def system(view: View, voice: Voice) -> Iterator[Svg]:
    yield svg.rect(0, 0, WIDTH, HEIGHT, rx=10, fill=NIGHT)
    for lane, colour in zip(LANES, art.LANE_COLOURS, strict=True):
        yield svg.text(16, _height(lane), lane, size=16, anchor="middle", bold=True, fill=colour)
    for column, place in enumerate(view.places):
        parts = (_position(view, place, voice), _pile(place, voice))
        yield svg.group(*parts, at=(_LEFT + _COLUMN * column, 0))


def _height(lane: int) -> float:
    return _CARD_TOP + _LANE * (lane - 0.5) + 2


def _position(view: View, place: Place, voice: Voice) -> Svg:
    name, middle = voice.word(place.position), _COLUMN / 2
    goods = view.components.yields.at(place.position)
    return svg.group(
        svg.rect(0, 4, _COLUMN, _CARD_TOP - 4, fill=NIGHT),  # A click near the planet counts.
        art.planet(place.position, middle, 30),
        svg.text(middle, 62, name, anchor="middle", bold=True, fill=STARLIGHT, room=_COLUMN - 6),
        *_yield(view, place),
        *_card(view, place, voice),
        title=voice.say("label.position", position=place.position, goods=goods_list(goods, voice)),
        id=f"position-{place.position}",
    )


def _yield(view: View, place: Place) -> Iterator[Svg]:
    goods = view.components.yields.at(place.position)
    found = [each for each in RESOURCES if goods.of(each)]
    pitch = min(30, (_COLUMN - 8) / max(1, len(found)))
    for index, each in enumerate(found):
        x = _COLUMN / 2 + pitch * (index - len(found) / 2)
        yield art.resource(each, x + 7, 83)
        yield svg.text(x + 14, 83, goods.of(each), size=13, fill=STARLIGHT, room=pitch - 12)


def _card(view: View, place: Place, voice: Voice) -> Iterator[Svg]:
    outline = (2, _CARD_TOP, _COLUMN - 4, _CARD_BOTTOM - _CARD_TOP)
    if place.face is None:
        yield svg.rect(*outline, rx=7, fill=NIGHT, stroke="#39467a", stroke_dasharray="3 5")
        return
    fresh = place.position is view.laid_at and view.result is None
    yield svg.rect(*outline, rx=7, fill=DUSK, stroke=_GOLD if fresh else "#4b5a96")
    top = place.stack[-1]
    name = voice.say("label.joker") if top.card.joker else short_name(top.card, voice)
    name = voice.say("label.flipped", card=name) if top.flipped else name
    where = (_COLUMN / 2, _CARD_BOTTOM - 10)
    yield svg.text(*where, name, size=11, anchor="middle", fill=MIST, room=_COLUMN - 8)
    for lane in LANES:
        yield from _orbit(view, place, lane, place.face.segment(lane), voice)


def _orbit(view: View, place: Place, lane: int, segment: Segment, voice: Voice) -> Iterator[Svg]:
    vehicles, at = list(_vehicles(view, place, lane, voice)), (0, _height(lane))
    if segment.present:
        live = lane in place.connected
        facts = [voice.say("label.orbit", position=place.position, lane=lane)]
        facts += [voice.say("label.rendezvous")] * segment.rendezvous
        facts.append(voice.say("label.connected" if live else "label.cut_off"))
        yield svg.group(
            svg.rect(4, 2 - _LANE / 2, _COLUMN - 8, _LANE - 4, fill=DUSK),  # Easier to click.
            *art.orbit(segment, lane, _COLUMN, ring=10, live=live),
            *([_berth(lane)] if segment.rendezvous and vehicles else []),
            at=at,
            title=", ".join(facts),
            id=orbit_id(place.position, lane),
        )
    if vehicles:
        yield svg.group(*vehicles, at=at)


def _berth(lane: int) -> Svg:
    """Draw a rendezvous point large enough to show round the vehicles on it."""
    rim: dict[str, str | float | None] = {
        "fill": NIGHT,
        "stroke": art.LANE_COLOURS[lane - 1],
        "stroke_width": 2,
    }
    return svg.rect(6, 2 - _LANE / 2, _COLUMN - 12, _LANE - 4, rx=14, **rim)


def _vehicles(view: View, place: Place, lane: int, voice: Voice) -> Iterator[Svg]:
    here = view.vehicles_on(place.position, lane)
    rows = 1 if len(here) <= _ABREAST + 1 else 2 if len(here) <= 12 else 3
    abreast = max(1, ceil(len(here) / rows))
    pitch = min(_HULL, (_COLUMN - 16) / abreast, (_LANE - 6) / rows)
    for index, (seat, slot, vehicle) in enumerate(here):
        row, column = divmod(index, abreast)
        goods = view.seats[seat].prospects[slot]
        title = f"{voice.name(seat)}, {vehicle_name(vehicle, voice)} {tag(seat, slot)}"
        yield svg.group(
            *art.vehicle(vehicle, seat, tag(seat, slot)),
            at=(_COLUMN / 2 + pitch * (column - (abreast - 1) / 2), pitch * (row - (rows - 1) / 2)),
            transform=f"scale({pitch / _HULL:.2f})",
            title=voice.say("label.earning", choice=title, total=goods.total),
            id=vehicle_id(seat, slot),
        )


def _pile(place: Place, voice: Voice) -> Svg:
    size = place.pile_size
    backs = [
        svg.rect(16 + 2 * depth, 2 * depth, 66, 28, rx=4, fill="#33427e", stroke=MIST)
        for depth in reversed(range(min(size, 3)))
    ]
    gap = svg.rect(16, 0, 66, 28, rx=4, fill=NIGHT, stroke="#39467a", stroke_dasharray="3 5")
    return svg.group(
        *(backs or [gap]),
        art.planet(place.position, 36, 14, 0.55),
        svg.text(66, 14, size, size=15, anchor="middle", bold=True, fill=STARLIGHT),
        at=(0, _CARD_BOTTOM + 9),
        title=voice.say("label.pile", pile=place.position, count=size),
        id=f"pile-{place.position}",
    )
