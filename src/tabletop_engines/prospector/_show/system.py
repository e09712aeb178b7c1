"""The solar system: twelve positions side by side, with their orbits, vehicles and piles."""

from collections.abc import Iterator
from math import ceil

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import Svg

from .._model.components import LANE_COUNT, LANES, Segment
from .._model.goods import RESOURCES
from .._model.view import Place, View
from . import art
from .art import CARD_BACK, DIM, DUSK, MIST, NIGHT, STARLIGHT
from .pieces import goods_list, tag, vehicle_name
from .targets import orbit_id, vehicle_id

WIDTH, HEIGHT = 896, 452

_LEFT, _COLUMN, _LANE = 26, 72, 42
_CARD_TOP = 106
_CARD_BOTTOM = _CARD_TOP + LANE_COUNT * _LANE + 4
_HULL = 30  # The room that one vehicle takes at full size.
_ABREAST = 2
_GOLD = "#ffd76a"


def system(view: View, voice: Voice) -> Iterator[Svg]:
    yield svg.rect(0, 0, WIDTH, HEIGHT, rx=8, fill=NIGHT)
    for lane, colour in zip(LANES, art.LANE_COLOURS, strict=True):
        yield svg.text(14, _height(lane), lane, size=16, anchor="middle", bold=True, fill=colour)
    for column, place in enumerate(view.places):
        parts = (_position(view, place, voice), _pile(place, voice))
        yield svg.group(*parts, at=(_LEFT + _COLUMN * column, 0))


def _height(lane: int) -> float:
    return _CARD_TOP + _LANE * (lane - 0.5) + 2


def _position(view: View, place: Place, voice: Voice) -> Svg:
    name, middle = voice.word(place.position, "short"), _COLUMN / 2
    goods = view.components.yields.at(place.position)
    return svg.group(
        svg.rect(2, 4, _COLUMN - 4, _CARD_BOTTOM - 4, fill=NIGHT),  # A click near it counts.
        art.planet(place.position, middle, 26, 0.9),
        svg.text(middle, 55, name, anchor="middle", bold=True, fill=STARLIGHT, room=_COLUMN - 2),
        *_yield(view, place),
        *_card(view, place, voice),
        title=voice.say("label.position", position=place.position, goods=goods_list(goods, voice)),
        id=f"position-{place.position}",
    )


def _yield(view: View, place: Place) -> Iterator[Svg]:
    goods = view.components.yields.at(place.position)
    found = [each for each in RESOURCES if goods.of(each)]
    for index, each in enumerate(found):
        x, y = 8 + 30 * (index % 2) + 15 * (len(found) == 1), 75 + 18 * (index // 2)
        yield art.resource(each, x + 5, y)
        yield svg.text(x + 13, y, goods.of(each), fill=STARLIGHT, room=17)


def _card(view: View, place: Place, voice: Voice) -> Iterator[Svg]:
    outline = (2, _CARD_TOP, _COLUMN - 4, _CARD_BOTTOM - _CARD_TOP)
    if place.face is None:
        yield svg.rect(*outline, rx=7, fill=NIGHT, stroke=DIM, stroke_dasharray="3 5")
        return
    fresh = place.position is view.laid_at and view.result is None
    yield svg.rect(*outline, rx=7, fill=DUSK, stroke=_GOLD if fresh else "#4b5a96")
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
            *art.orbit(segment, lane, _COLUMN, ring=8, live=live),
            *([_berth(lane)] if segment.rendezvous and vehicles else []),
            at=at,
            title=", ".join(facts),
            id=orbit_id(place.position, lane),
        )
    if vehicles:
        yield svg.group(*vehicles, at=at)


def _berth(lane: int) -> Svg:
    """Draw a rendezvous point large enough to show round the vehicles on it."""
    rim = art.LANE_COLOURS[lane - 1]
    return svg.rect(
        4, 3 - _LANE / 2, _COLUMN - 8, _LANE - 6, rx=12, fill=NIGHT, stroke=rim, stroke_width=2
    )


def _vehicles(view: View, place: Place, lane: int, voice: Voice) -> Iterator[Svg]:
    here = view.vehicles_on(place.position, lane)
    rows = 1 if len(here) <= _ABREAST + 1 else 2 if len(here) <= 8 else 3
    abreast = max(1, ceil(len(here) / rows))
    pitch = min(_HULL, (_COLUMN - 10) / abreast, (_LANE - 6) / rows)
    for index, (seat, slot, vehicle) in enumerate(here):
        row, column = divmod(index, abreast)
        goods = view.seats[seat].prospects[slot]
        title = f"{voice.name(seat)}, {vehicle_name(vehicle, voice)} {tag(seat, slot)}"
        yield svg.group(
            svg.circle(0, 0, _HULL / 2, fill=NIGHT, fill_opacity=0),
            *art.vehicle(vehicle, seat, tag(seat, slot)),
            at=(_COLUMN / 2 + pitch * (column - (abreast - 1) / 2), pitch * (row - (rows - 1) / 2)),
            transform=f"scale({pitch / _HULL:.2f})",
            title=voice.say("label.earning", choice=title, total=goods.total),
            id=vehicle_id(seat, slot),
        )


def _pile(place: Place, voice: Voice) -> Svg:
    size = place.pile_size
    fill, dashes = (CARD_BACK, None) if size else (NIGHT, "3 5")
    return svg.group(
        svg.rect(4, 0, _COLUMN - 8, 34, rx=5, fill=fill, stroke=MIST, stroke_dasharray=dashes),
        art.planet(place.position, 22, 17, 0.55),
        svg.text(52, 17, size, size=16, anchor="middle", bold=True, fill=STARLIGHT),
        at=(0, _CARD_BOTTOM + 7),
        title=voice.say("label.pile", pile=place.position, count=size),
        id=f"pile-{place.position}",
    )
