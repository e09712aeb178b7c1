"""The table as panels: the solar system, each seat, any debt, and a legend."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, EDGE, FADED, PANEL_WIDTH, PAPER, Drawing, Svg

from .._model.components import Segment
from .._model.goods import RESOURCES, Resource
from .._model.state import FACTORY, KIND_OF, SHIP, STATION
from .._model.view import SeatView, View
from . import art, cards, system
from .art import NIGHT, STARLIGHT
from .hulls import hull
from .pieces import tag, vehicle_name, whereabouts
from .targets import DEBT, stock_id
from .words import debt_lines, role

_MARGIN = 10
_ROOM = PANEL_WIDTH - 2 * _MARGIN
_STOCK_PITCH = 70
_HAND_TOP, _FLEET_ROW = 106, 30
_GOODS_ROW = 26


def panels(view: View, voice: Voice) -> Iterator[Drawing]:
    title, sky = voice.say("label.system"), system.system(view, voice)
    yield Drawing("system", title, system.HEIGHT, *sky, width=system.WIDTH, zoom=True)
    if view.debt:
        yield _debt(view, voice)
    yield _legend(voice)
    for seat in range(view.players):
        yield _seat(view, seat, voice)


def _debt(view: View, voice: Voice) -> Drawing:
    """Draw the debt with the goods of those who bargain over it, so that both can weigh a price."""
    words, height = svg.paragraph(16, 12, " ".join(debt_lines(view, voice)), _ROOM - 12, size=14)
    parties = [view.active, view.trade.partner] if view.trade else [view.active]
    rows = [
        svg.group(*_goods(view.seats[seat], seat, voice), at=(0, height + 30 + _GOODS_ROW * row))
        for row, seat in enumerate(parties)
    ]
    height += 20 + _GOODS_ROW * len(parties)
    frame = svg.mat(4, 4, PANEL_WIDTH - 8, height, lit=True)
    title = voice.say("variant.cost_of_living")
    return Drawing(DEBT, title, height + 8, svg.group(frame, words, *rows, id=DEBT))


def _goods(seen: SeatView, seat: int, voice: Voice) -> Iterator[Svg]:
    yield svg.seat_badge(26, 0, seat, 10)
    yield svg.text(42, 0, voice.name(seat), size=13, room=100)
    for column, each in enumerate(RESOURCES):
        shown = seen.stock.of(each) if seen.stock else "?"
        yield svg.group(
            art.resource(each, 0, 0, 1.15),
            svg.text(10, 0, shown, bold=True, room=32),
            at=(156 + 50 * column, 0),
            title=voice.say("label.lot", amount=shown, resource=each),
        )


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
        words = svg.text(22, 0, f"{voice.word(KIND_OF[level])} ×{level}", size=13, fill=STARLIGHT)
        parts.append(svg.group(hull(level, 0, tag(0, row)), words, at=(236, 24 + 32 * row)))
    parts.append(svg.star(32, 122, 7, fill=ACCENT))
    parts.append(svg.text(58, 122, voice.say("label.star"), size=13, room=290))
    return Drawing("legend", voice.say("label.key"), 136, *parts)


def _seat(view: View, seat: int, voice: Voice) -> Drawing:
    name, seen = voice.name(seat), view.seats[seat]
    lit = seat in view.result.winners if view.result else seat == view.to_act
    total = seen.stock.total if seen.stock else "?"
    fleet = [_vehicle(seen, seat, slot, voice) for slot, each in enumerate(seen.fleet) if each]
    held, height = cards.backs(seen, voice) if seen.hand is None else cards.hand(view, seen, voice)
    top = _HAND_TOP + height  # The hand comes first, to be in sight on a short screen.
    rows = (svg.group(each, at=(0, top + _FLEET_ROW * n)) for n, each in enumerate(fleet))
    return Drawing(
        f"seat-{seat}",
        name,
        top + _FLEET_ROW * len(fleet) + 4,
        svg.seat_heading(seat, name, role(view, seat, voice), lit=lit),
        *(_stock(seen, seat, each, voice) for each in RESOURCES),
        svg.text(322, 52, total, size=18, anchor="middle", bold=True, room=58),
        svg.text(322, 70, voice.say("label.total"), size=12, anchor="middle", fill=FADED),
        svg.text(_MARGIN, 93, _accounts(seen, voice), size=12, fill=FADED, room=_ROOM),
        svg.group(held, at=(_MARGIN, _HAND_TOP)),
        *rows,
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
    depot = f" (×{vehicle.level})" * (vehicle.level >= FACTORY)
    return svg.group(
        svg.rect(_MARGIN - 1, 1, 34, 28, rx=7, fill=NIGHT),
        svg.group(hull(vehicle.level, seat, tag(seat, slot)), at=(_MARGIN + 16, 15)),
        svg.text(50, 15, whereabouts(vehicle, voice) + depot, size=13, room=160),
        svg.text(
            350, 15, outcome, size=13, anchor="end", fill=ACCENT if idle else svg.INK, room=138
        ),
        title=f"{vehicle_name(vehicle, voice)} {tag(seat, slot)}",
    )
