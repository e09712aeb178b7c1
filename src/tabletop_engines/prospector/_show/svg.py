"""The whole table: the solar system, with the hand and the score sheet below."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, FADED, Svg

from .._model.cards import EARTH, Card
from .._model.components import LANES, Face, Segment
from .._model.goods import RESOURCES, Resource
from .._model.state import FACTORY, SHIP, STATION, Vehicle
from .._model.view import View
from . import art, system
from .art import DUSK, MIST, NIGHT, STARLIGHT
from .text import debt_line, heading, role, short_name, tag, vehicle_name
from .words import card_name, goods_list, stock_id, trade_terms

_MARGIN = 16
_WIDTH = system.WIDTH + 2 * _MARGIN
_SKY_TOP = 66
_LEGEND_TOP = _SKY_TOP + system.HEIGHT + 6
_LOWER_TOP = _LEGEND_TOP + 46
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 96, 166, 8
_SHEET_LEFT, _SHEET_WIDTH, _ROW = 440, 844, 42
_STOCK_LEFT, _STOCK_PITCH = 200, 62
_TOTAL_X, _EARNED_X, _FLEET_LEFT, _BACKS_LEFT = 478, 540, 584, 734


def panels(view: View, voice: Voice) -> Iterator[svg.Drawing]:
    hand = _CARD_HEIGHT + view.beginner * (_CARD_GAP + _CARD_HEIGHT)
    lower = max(hand, _ROW * view.players)
    yield svg.Drawing(
        "table",
        voice.say("label.table"),
        _LOWER_TOP + 24 + lower + _MARGIN,
        svg.text(_MARGIN, 22, heading(view, voice), size=20, bold=True, room=660),
        *_debt(view, voice),
        svg.group(*system.system(view, voice), at=(_MARGIN, _SKY_TOP)),
        svg.group(*_legend(voice), at=(_MARGIN, _LEGEND_TOP)),
        svg.group(*_hand(view, voice), at=(_MARGIN, _LOWER_TOP)),
        svg.group(*_sheet(view, voice), at=(_SHEET_LEFT, _LOWER_TOP)),
        width=_WIDTH,
        zoom=True,
    )


def _debt(view: View, voice: Voice) -> Iterator[Svg]:
    if view.debt is None:
        return
    words = debt_line(view, voice)
    if (trade := view.trade) and trade.payment:
        key = "label.trade.counter" if trade.countered else "label.trade"
        words = voice.say(key, partner=voice.name(trade.partner), **trade_terms(trade, voice))
    yield svg.group(
        svg.panel(0, 0, 590, 28, lit=True),
        svg.text(10, 14, words, fill=ACCENT, room=570),
        at=(_WIDTH - _MARGIN - 590, 8),
        title=words,
        id="debt",
    )


def _legend(voice: Voice) -> Iterator[Svg]:
    yield svg.rect(0, 0, system.WIDTH, 36, rx=10, fill=NIGHT)
    orbits = {
        "connected": art.orbit(Segment.THROUGH, 5, 44, ring=8),
        "cut_off": art.orbit(Segment.THROUGH, 5, 44, ring=8, live=False),
        "rendezvous": art.orbit(Segment.THROUGH_RENDEZVOUS, 5, 44, ring=8),
    }
    for index, (key, sample) in enumerate(orbits.items()):
        words = svg.text(54, 0, voice.say(f"label.{key}"), size=13, fill=STARLIGHT, room=160)
        yield svg.group(*sample, words, at=(32 + 225 * index, 18))
    for index, level in enumerate((SHIP, STATION, FACTORY)):
        piece = Vehicle(level, EARTH, 1)
        words = svg.text(24, 0, voice.word(piece.kind), size=13, fill=STARLIGHT, room=130)
        yield svg.group(*art.vehicle(piece, 0, tag(0, index)), words, at=(780 + 165 * index, 18))


def _hand(view: View, voice: Voice) -> Iterator[Svg]:
    hand = None if view.seat is None else view.seats[view.seat].hand
    yield svg.text(0, 10, voice.say("label.no_hand" if hand is None else "label.hand"), fill=FADED)
    for index, card in enumerate(hand or ()):
        yield svg.group(
            *_card(view, card, voice),
            at=((_CARD_WIDTH + _CARD_GAP) * index, 24),
            title=card_name(card, voice),
            id=f"card-{card}",
        )


def _card(view: View, card: Card, voice: Voice) -> Iterator[Svg]:
    face = view.components.cards.face(card)
    yield from _face(face, short_name(card, voice))
    if view.beginner:
        turned = _face(face.upside_down(), voice.say("label.upside_down"))
        yield svg.group(*turned, at=(0, _CARD_HEIGHT + _CARD_GAP))


def _face(face: Face, name: str) -> Iterator[Svg]:
    middle = _CARD_WIDTH / 2
    yield svg.rect(0, 0, _CARD_WIDTH, _CARD_HEIGHT, rx=7, fill=DUSK, stroke=NIGHT)
    yield svg.text(middle, 14, name, size=13, anchor="middle", fill=STARLIGHT, room=_CARD_WIDTH - 6)
    for lane in LANES:
        parts = art.orbit(face.segment(lane), lane, _CARD_WIDTH, ring=6, weight=3)
        yield svg.group(*parts, svg.text(3, -8, lane, size=9, fill=MIST), at=(0, 20 + 19 * lane))


def _sheet(view: View, voice: Voice) -> Iterator[Svg]:
    def head(x: float, words: str, room: float, anchor: str | None = "middle") -> Svg:
        return svg.text(x, 10, words, size=12, anchor=anchor, fill=FADED, room=room)

    for index, each in enumerate(RESOURCES):
        yield head(_STOCK_LEFT + _STOCK_PITCH * (index + 0.5), voice.word(each), _STOCK_PITCH - 2)
    yield head(_TOTAL_X, voice.say("label.total"), 50)
    yield head(_EARNED_X, voice.say("label.earned"), 72)
    yield head(_FLEET_LEFT, voice.say("label.fleet"), 140, None)
    yield head(_BACKS_LEFT, voice.say("label.cards"), 100, None)
    for seat in range(view.players):
        yield _seat(view, seat, voice)


def _seat(view: View, seat: int, voice: Voice) -> Svg:
    seen, middle = view.seats[seat], (_ROW - 4) / 2
    winner = view.result is not None and seat in view.result.winners
    notes = [role(view, seat, voice)]
    if seen.upkeep.total and view.result is None:
        notes.append(voice.say("label.upkeep", goods=seen.upkeep.total))
    note = ", ".join(filter(None, notes))
    total = seen.stock.total if seen.stock else "?"
    return svg.group(
        svg.panel(0, 0, _SHEET_WIDTH, _ROW - 4, lit=winner or seat == view.to_act),
        svg.seat_badge(20, middle, seat),
        svg.text(38, middle - 6 * bool(note), voice.name(seat), size=15, bold=True, room=158),
        svg.text(38, middle + 10, note, size=11, fill=FADED, room=160),
        *(_stock(view, seat, each, voice) for each in RESOURCES),
        svg.text(_TOTAL_X, middle, total, size=18, anchor="middle", bold=True, room=54),
        svg.group(
            svg.text(_EARNED_X, middle, f"+{seen.earned.total}", anchor="middle", room=54),
            title=goods_list(seen.earned, voice),
        ),
        *_fleet(view, seat, voice),
        *_backs(view, seat, voice),
        at=(0, 24 + _ROW * seat),
        title=voice.name(seat),
        id=f"seat-{seat}",
    )


def _stock(view: View, seat: int, resource: Resource, voice: Voice) -> Svg:
    """Draw one amount. The lead in a resource is underlined, where leads decide the game."""
    amounts = [seen.stock.of(resource) if seen.stock else 0 for seen in view.seats]
    leads = not view.race and amounts[seat] == max(amounts) > 0
    shown = amounts[seat] if view.seats[seat].stock else "?"
    return svg.group(
        svg.rect(2, 4, _STOCK_PITCH - 4, _ROW - 12, fill=CARD),
        art.resource(resource, 14, 19, 1.2),
        svg.text(25, 19, shown, size=min(15, 56 / len(str(shown))), bold=leads),
        *([svg.line([(7, 31), (54, 31)], stroke=ACCENT, stroke_width=2)] if leads else []),
        at=(_STOCK_LEFT + _STOCK_PITCH * RESOURCES.index(resource), 0),
        title=voice.say("label.lot", amount=shown, resource=resource),
        id=stock_id(seat, resource),
    )


def _fleet(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    seen = view.seats[seat]
    pitch = (_BACKS_LEFT - _FLEET_LEFT - 6) / len(seen.fleet)
    for slot, vehicle in enumerate(seen.fleet):
        at = (_FLEET_LEFT + 10 + pitch * slot, 19)
        if vehicle is None:
            yield svg.circle(*at, 7, fill="none", stroke=FADED, stroke_dasharray="2 3")
            continue
        hull = svg.group(*art.vehicle(vehicle, seat, tag(seat, slot)), transform="scale(0.8)")
        earning = svg.text(13, 0, seen.prospects[slot].total, size=12, room=pitch - 26)
        yield svg.group(hull, earning, at=at, title=vehicle_name(vehicle, voice))


def _backs(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    for index, pile in enumerate(view.seats[seat].backs):
        yield svg.group(
            svg.rect(0, 4, 24, 30, rx=3, fill="#33427e"),
            art.planet(pile, 12, 15, 0.45),
            svg.text(12, 28, voice.word(pile, "tiny"), size=8.5, anchor="middle", fill=STARLIGHT),
            at=(_BACKS_LEFT + 26 * index, 0),
            title=voice.word(pile),
        )
