"""The table as panels: the solar system, each seat, any debt, and a legend."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, EDGE, FADED, PANEL_WIDTH, PAPER, Drawing, Svg

from .._model.cards import Position
from .._model.components import LANES, Face, Segment
from .._model.goods import RESOURCES, Resource
from .._model.state import FACTORY, SHIP, STATION, Vehicle
from .._model.view import SeatView, View
from . import art, system
from .art import DUSK, MIST, NIGHT, STARLIGHT
from .pieces import card_name, short_name, tag, vehicle_name, whereabouts
from .targets import DEBT, stock_id
from .words import debt_lines, role

_MARGIN = 10
_ROOM = PANEL_WIDTH - 2 * _MARGIN
_STOCK_PITCH = 70
_FLEET_TOP, _FLEET_ROW = 104, 30
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 80, 118, 6
_FACES_KEPT = 512


def panels(view: View, voice: Voice) -> Iterator[Drawing]:
    title, sky = voice.say("label.system"), system.system(view, voice)
    yield Drawing("system", title, system.HEIGHT, *sky, width=system.WIDTH, zoom=True)
    if view.debt:
        yield _debt(view, voice)
    yield _legend(voice)
    for seat in range(view.players):
        yield _seat(view, seat, voice)


def _debt(view: View, voice: Voice) -> Drawing:
    words, height = svg.paragraph(16, 12, " ".join(debt_lines(view, voice)), _ROOM - 12, size=14)
    frame = svg.mat(4, 4, PANEL_WIDTH - 8, max(40, height + 16), lit=True)
    title = voice.say("label.cost_of_living")
    return Drawing(DEBT, title, max(48, height + 24), svg.group(frame, words, id=DEBT))


def _legend(voice: Voice) -> Drawing:
    orbits = {
        "connected": art.orbit(Segment.THROUGH, 5, 36, ring=7),
        "cut_off": art.orbit(Segment.THROUGH, 5, 36, ring=7, live=False),
        "rendezvous": art.orbit(Segment.THROUGH_RENDEZVOUS, 5, 36, ring=7),
    }
    parts = [svg.rect(4, 4, PANEL_WIDTH - 8, 104, rx=6, fill=NIGHT)]
    for row, (key, sample) in enumerate(orbits.items()):
        words = svg.text(44, 0, voice.say(f"label.{key}"), size=13, fill=STARLIGHT, room=150)
        parts.append(svg.group(*sample, words, at=(14, 24 + 32 * row)))
    for row, level in enumerate((SHIP, STATION, FACTORY)):
        piece = Vehicle(level, Position.EARTH, 1)
        words = svg.text(22, 0, f"{voice.word(piece.kind)} ×{level}", size=13, fill=STARLIGHT)
        parts.append(svg.group(*art.vehicle(piece, 0, tag(0, row)), words, at=(236, 24 + 32 * row)))
    parts.append(svg.star(32, 122, 7, fill=ACCENT))
    parts.append(svg.text(58, 122, voice.say("label.star"), size=13, room=290))
    return Drawing("legend", voice.say("label.key"), 136, *parts)


def _seat(view: View, seat: int, voice: Voice) -> Drawing:
    name, seen = voice.name(seat), view.seats[seat]
    lit = seat in view.result.winners if view.result else seat == view.to_act
    total = seen.stock.total if seen.stock else "?"
    fleet = [_vehicle(seen, seat, slot, voice) for slot, each in enumerate(seen.fleet) if each]
    rows = (svg.group(each, at=(0, _FLEET_TOP + _FLEET_ROW * n)) for n, each in enumerate(fleet))
    top = _FLEET_TOP + _FLEET_ROW * len(fleet) + 4
    cards, height = _backs(seen, voice) if seen.hand is None else _hand(seen, voice)
    return Drawing(
        f"seat-{seat}",
        name,
        top + height + 4,
        svg.seat_heading(seat, name, role(view, seat, voice), lit=lit),
        *(_stock(seen, seat, each, voice) for each in RESOURCES),
        svg.text(322, 52, total, size=18, anchor="middle", bold=True, room=58),
        svg.text(322, 70, voice.say("label.total"), size=12, anchor="middle", fill=FADED),
        svg.text(_MARGIN, 93, _accounts(seen, voice), size=12, fill=FADED, room=_ROOM),
        *rows,
        svg.group(cards, at=(_MARGIN, top)),
    )


def _accounts(seen: SeatView, voice: Voice) -> str:
    parts = [f"{voice.say('label.earned')} +{seen.earned.total}"]
    if seen.last_earned is not None:
        parts.append(f"{voice.say('label.last_earned')} +{seen.last_earned.total}")
    if seen.upkeep.total:
        parts.append(voice.say("label.upkeep", goods=seen.upkeep.total))
    return " · ".join(parts)


def _stock(seen: SeatView, seat: int, resource: Resource, voice: Voice) -> Svg:
    """Draw one amount. A star marks the lead in it, where leads decide the game."""
    shown = seen.stock.of(resource) if seen.stock else "?"
    name = voice.word(resource, "narrow")
    return svg.group(
        svg.rect(0, 0, _STOCK_PITCH - 4, 42, rx=5, fill=PAPER, stroke=EDGE),
        art.resource(resource, 12, 14, 1.15),
        svg.text(23, 14, shown, size=15, bold=True, room=40),
        svg.text(33, 33, name, size=12, anchor="middle", fill=FADED, room=64),
        *([svg.star(62, 3, 7, fill=ACCENT)] if resource in seen.leads else []),
        at=(_MARGIN + _STOCK_PITCH * RESOURCES.index(resource), 40),
        title=voice.say("label.lot", amount=shown, resource=resource),
        id=stock_id(seat, resource),
    )


def _vehicle(seen: SeatView, seat: int, slot: int, voice: Voice) -> Svg:
    """List a vehicle with what it would earn, or why it would not. Its target is on the map."""
    vehicle, idle = seen.fleet[slot], seen.idle[slot]
    assert vehicle is not None
    outcome = voice.word(idle, "short") if idle else f"+{seen.prospects[slot].total}"
    return svg.group(
        svg.group(*art.vehicle(vehicle, seat, tag(seat, slot)), at=(24, 15)),
        svg.text(46, 15, whereabouts(vehicle, voice), size=13, room=140),
        svg.text(
            350, 15, outcome, size=13, anchor="end", fill=ACCENT if idle else svg.INK, room=160
        ),
        title=f"{vehicle_name(vehicle, voice)} {tag(seat, slot)}",
    )


def _hand(seen: SeatView, voice: Voice) -> tuple[Svg, float]:
    """Beginners see each card both ways up, one above the other."""
    cards, pitch = [], _CARD_HEIGHT + _CARD_GAP
    for column, (card, faces) in enumerate(zip(seen.hand or (), seen.faces, strict=True)):
        names = (short_name(card, voice), voice.say("label.upside_down"))
        sides = (_face(face, names[n], pitch * n) for n, face in enumerate(faces))
        at = ((_CARD_WIDTH + _CARD_GAP) * column, 0)
        cards.append(svg.group(*sides, at=at, title=card_name(card, voice), id=f"card-{card}"))
    return svg.group(*cards), pitch * max(map(len, seen.faces), default=0)


@lru_cache(_FACES_KEPT)
def _face(face: Face, name: str, top: float) -> Svg:
    lanes = (
        svg.group(
            *art.orbit(face.segment(n), n, _CARD_WIDTH, ring=5, weight=2.5), at=(0, 15 + 13.5 * n)
        )
        for n in LANES
    )
    return svg.group(
        svg.rect(0, 0, _CARD_WIDTH, _CARD_HEIGHT, rx=6, fill=DUSK, stroke=MIST),
        svg.text(_CARD_WIDTH / 2, 12, name, size=12, anchor="middle", fill=STARLIGHT, room=78),
        *lanes,
        at=(0, top),
    )


def _backs(seen: SeatView, voice: Voice) -> tuple[Svg, float]:
    backs = (
        svg.group(
            svg.rect(0, 0, _CARD_WIDTH, 24, rx=4, fill=art.CARD_BACK),
            art.planet(pile, 12, 12, 0.42),
            svg.text(23, 12, voice.word(pile, "short"), size=12, fill=STARLIGHT, room=56),
            at=((_CARD_WIDTH + _CARD_GAP) * column, 0),
            title=voice.word(pile),
        )
        for column, pile in enumerate(seen.backs)
    )
    return svg.group(*backs), 28
