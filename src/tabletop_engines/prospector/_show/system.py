"""The solar system: twelve positions side by side, with their orbits, vehicles and piles.

A card may go anywhere, so a phone shows the board whole. Its text is sized for that.
"""

from collections.abc import Iterator
from functools import cache
from math import ceil, sqrt

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import Svg

from .._model.cards import COLUMN
from .._model.components import LANE_COUNT, LANES, Segment
from .._model.goods import RESOURCES
from .._model.view import Place, View
from . import art, hulls
from .art import DIM, GOLD, MIST, NIGHT, STARLIGHT
from .pieces import goods_list, letter, tag, vehicle_name
from .planets import JOKER, LOOKS, emblem, planet
from .targets import orbit_id, vehicle_id

_LEFT, _COLUMN, _LANE = 20, 58, 48
_TEXT = 22
_PLANETS = 47  # The height of the row of planets.
_YIELD_TOP, _CARD_TOP = 94, 140
_CARD_HEIGHT = LANE_COUNT * _LANE + 4
_PILE_TOP, _PILE_HEIGHT = _CARD_TOP + _CARD_HEIGHT + 10, 34
_ALONE = 1.7  # How much larger a vehicle is drawn when it has an orbit to itself.
_STARS = 70

WIDTH, HEIGHT = 720, _PILE_TOP + _PILE_HEIGHT + 6


def system(view: View, voice: Voice) -> Iterator[Svg]:
    yield _backdrop()
    for place in view.places:
        parts = (_position(view, place, voice), _pile(place, voice))
        yield svg.group(*parts, at=(_LEFT + _COLUMN * COLUMN[place.position], 0))


@cache
def _backdrop() -> Svg:
    """Draw the night sky, the Sun's rim, and the orbits' numbers."""
    # Squares modulo the sides scatter the stars with no pattern, and the same each time.
    spots = ((n * n * 37 % (WIDTH - 8), n * n * n * 11 % (HEIGHT - 8)) for n in range(_STARS))
    stars = "".join(f"M{x + 4} {y + 4}h.1" for x, y in spots)
    return svg.group(
        svg.rect(0, 0, WIDTH, HEIGHT, rx=8, fill=NIGHT),
        svg.path(stars, stroke=MIST, stroke_width=1.8, stroke_linecap="round", opacity=0.6),
        svg.path(f"M0 {_PLANETS - 22}a54 54 0 0 1 0 92z", fill="#ff9d3c", opacity=0.25),
        svg.path(f"M0 {_PLANETS - 10}a42 42 0 0 1 0 68z", fill="#ffc34d"),
        *(
            svg.text(11, _height(lane), lane, size=_TEXT, anchor="middle", bold=True, fill=colour)
            for lane, colour in zip(LANES, art.LANE_COLOURS, strict=True)
        ),
    )


def _height(lane: int) -> float:
    return _CARD_TOP + _LANE * (lane - 0.5) + 2


def _position(view: View, place: Place, voice: Voice) -> Svg:
    position, middle = place.position, _COLUMN / 2
    goods, look = view.components.yields.at(position), LOOKS[position]
    # A name is wider than its column, so they go above and below the planets in turn.
    at = (middle, _PLANETS + (34 if COLUMN[position] % 2 else -33))
    name, room = voice.word(position), 2 * _COLUMN
    return svg.group(
        # A highlight follows this outline, which keeps clear of the names.
        _ground(0, _YIELD_TOP, _COLUMN, _CARD_TOP + _CARD_HEIGHT - _YIELD_TOP),
        planet(position, middle, _PLANETS, look.size),
        svg.text(*at, name, size=_TEXT, anchor="middle", fill=look.bright, room=room),
        *_yield(view, place),
        *_card(view, place, voice),
        title=voice.say("label.position", position=position, goods=goods_list(goods, voice)),
        id=f"position-{position}",
    )


def _ground(x: float, y: float, width: float, height: float) -> Svg:
    """Return an unseen outline for a target, so that a click near it counts."""
    return svg.rect(x, y, width, height, rx=6, fill=NIGHT, fill_opacity=0)


def _yield(view: View, place: Place) -> Iterator[Svg]:
    goods = view.components.yields.at(place.position)
    found = [each for each in RESOURCES if goods.of(each)]
    abreast = 2 if len(found) > 2 else 1
    for index, each in enumerate(found):
        row, column = divmod(index, abreast)
        x, y = (10 + 26 * column if abreast > 1 else 19), _YIELD_TOP + 12 + 21 * row
        yield art.resource(each, x, y, 1.1 if abreast > 1 else 1.35)
        left = x + (6 if abreast > 1 else 10)
        yield svg.text(left, y, goods.of(each), size=_TEXT, fill=STARLIGHT, room=_COLUMN / 2)


def _card(view: View, place: Place, voice: Voice) -> Iterator[Svg]:
    outline = (1.5, _CARD_TOP, _COLUMN - 3, _CARD_HEIGHT)
    if place.face is None:
        yield svg.rect(*outline, rx=7, fill="none", stroke=DIM, stroke_dasharray="3 5")
        return
    is_joker = place.stack[-1].card.joker
    look = JOKER if is_joker else LOOKS[place.position]
    if len(place.stack) > 1:  # The edge of a covered card shows.
        yield svg.rect(4, _CARD_TOP + 4, _COLUMN - 8, _CARD_HEIGHT, rx=7, fill=MIST)
    is_fresh = place.position is view.laid_at and view.result is None
    rim, weight = (GOLD, 3) if is_fresh else (look.bright, 1)
    yield svg.rect(*outline, rx=7, fill=look.deep, stroke=rim, stroke_width=weight)
    middle = (_height(1) + _height(2)) / 2
    for y in (middle, middle + _LANE * (LANE_COUNT - 2)):
        yield emblem(None if is_joker else place.position, _COLUMN / 2, y, 0.65)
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
            _ground(1, 1 - _LANE / 2, _COLUMN - 2, _LANE - 2),
            *art.orbit(segment, lane, _COLUMN, ring=8, live=live, weight=5),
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
        2, 1.5 - _LANE / 2, _COLUMN - 4, _LANE - 3, rx=12, fill=NIGHT, stroke=rim, stroke_width=3
    )


def _vehicles(view: View, place: Place, lane: int, voice: Voice) -> Iterator[Svg]:
    """In a crowd there is room for one sign each: a letter on your own, else the seat's number."""
    here = view.vehicles_on(place.position, lane)
    abreast = ceil(sqrt(len(here)))
    for index, (seat, slot, vehicle) in enumerate(here):
        is_alone, rows = len(here) == 1, ceil(len(here) / abreast)
        scale = _ALONE if is_alone else min(1, 2 / abreast)
        row, column = divmod(index, abreast)
        x = _COLUMN / 2 + hulls.WIDTH * scale * (column - (abreast - 1) / 2)
        sign = tag(seat, slot) if is_alone else letter(slot) if seat == view.seat else str(seat + 1)
        goods = view.seats[seat].prospects[slot]
        title = f"{voice.name(seat)}, {vehicle_name(vehicle, voice)} {tag(seat, slot)}"
        yield svg.group(
            _ground(-hulls.WIDTH / 2, -hulls.HEIGHT / 2, hulls.WIDTH, hulls.HEIGHT),
            hulls.hull(vehicle.level, seat, sign),
            at=(x, hulls.HEIGHT * scale * (row - (rows - 1) / 2)),
            transform=f"scale({scale:.2f})",
            title=voice.say("label.earning", choice=title, total=goods.total),
            id=vehicle_id(seat, slot),
        )


def _pile(place: Place, voice: Voice) -> Svg:
    size, look = place.pile_size, LOOKS[place.position]
    fill, dashes = (look.deep, None) if size else (NIGHT, "3 5")
    style = {"fill": fill, "stroke": look.bright, "stroke_dasharray": dashes}
    lifts = range(min(max(size, 1), 3))  # A thick pile stands higher.
    top = -2 * lifts[-1] + _PILE_HEIGHT / 2
    return svg.group(
        _ground(1, -5, _COLUMN - 2, _PILE_HEIGHT + 7),
        *(svg.rect(3, -2 * n, _COLUMN - 6, _PILE_HEIGHT, rx=5, **style) for n in lifts),
        planet(place.position, 19, top, 0.45),
        svg.text(43, top, size, size=_TEXT, anchor="middle", bold=True, fill=STARLIGHT),
        at=(0, _PILE_TOP),
        title=voice.say("label.pile", pile=place.position, count=size),
        id=f"pile-{place.position}",
    )
