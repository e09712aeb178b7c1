"""The table in a fixed-width font, within 100 columns."""

from collections.abc import Iterator
from itertools import zip_longest

from tabletop_engines.authoring import Voice
from tabletop_engines.authoring.text import clip, page, table, wrap

from .._model.components import LANES, Face, Segment
from .._model.goods import RESOURCES
from .._model.view import Place, View
from .pieces import goods_list, short_name, tag, vehicle_name
from .words import debt_lines, role

_WIDTH = 100
_CELL = 7
_TAGS_TO_A_LINE = 2
_LONGEST_NAME = 18
_INDENT = " " * 7


def render_text(view: View, voice: Voice, status: str) -> str:
    signs, more_signs = voice.say("label.legend"), voice.say("label.more_legend")
    return page(
        [*_sky(view, voice), *wrap(signs, _WIDTH), *wrap(more_signs, _WIDTH)],
        _seats(view, voice),
        _hand(view, voice),
        [*wrap(" ".join(debt_lines(view, voice)), _WIDTH), *wrap(status, _WIDTH)],
    )


def _row(label: object, cells: list[str], gap: str = " ") -> str:
    return f"{label:<2} {gap.join(clip(cell, _CELL).center(_CELL) for cell in cells)}".rstrip()


def _sky(view: View, voice: Voice) -> Iterator[str]:
    """Draw the positions side by side. Each lane has its vehicles on the lines beneath it."""
    places = view.places
    yield _row("", [voice.word(place.position, "short") for place in places])
    yields = [_yield_lines(view, place, voice) for place in places]
    for cells in zip_longest(*yields, fillvalue=""):
        yield _row("", list(cells))
    yield _row("", ["┄" * _CELL] * len(places))
    for lane in LANES:
        yield _lane(view, lane)
        for cells in zip_longest(*(_tags(view, place, lane) for place in places), fillvalue=""):
            yield _row("", list(cells))
    yield _row("", ["┄" * _CELL] * len(places))
    yield _row("", [f"[{place.pile_size}]" for place in places])


def _yield_lines(view: View, place: Place, voice: Voice) -> list[str]:
    goods = view.components.yields.at(place.position)
    lots = [f"{goods.of(each)}{voice.word(each, 'short')}" for each in RESOURCES if goods.of(each)]
    return wrap(" ".join(lots), _CELL)


def _lane(view: View, lane: int) -> str:
    line, before = f"{lane} ", Segment.EMPTY
    for place in view.places:
        segment = place.face.segment(lane) if place.face else Segment.EMPTY
        stroke = "═" if lane in place.connected else "─"
        line += stroke if before.right and segment.left else " "
        line += _segment(segment, stroke) if place.face else " " * _CELL
        before = segment
    return line.rstrip()


def _segment(segment: Segment, stroke: str = "─") -> str:
    if not segment.present:
        return "·".center(_CELL)
    left = stroke * 3 if segment.left else "  " + ("╞" if stroke == "═" else "├")
    right = stroke * 3 if segment.right else ("╡" if stroke == "═" else "┤") + "  "
    return left + ("O" if segment.rendezvous else stroke) + right


def _tags(view: View, place: Place, lane: int) -> list[str]:
    tags = [tag(seat, slot) for seat, slot, _ in view.vehicles_on(place.position, lane)]
    starts = range(0, len(tags), _TAGS_TO_A_LINE)
    return [" ".join(tags[start : start + _TAGS_TO_A_LINE]) for start in starts]


def _seats(view: View, voice: Voice) -> Iterator[str]:
    totals = [voice.say("label.total"), voice.say("label.earned"), voice.say("label.before")]
    resources = [
        f"{voice.word(each, 'narrow')} ({voice.word(each, 'short')})" for each in RESOURCES
    ]
    rows: list[list[object]] = [["", "", *resources, *totals]]
    for seat, seen in enumerate(view.seats):
        stock = [*seen.stock.amounts, seen.stock.total] if seen.stock else ["?"] * 5
        number = f"{'>' if seat == view.to_act else ' '} {seat + 1}"
        name = clip(voice.name(seat), _LONGEST_NAME)
        before = "" if seen.last_earned is None else f"+{seen.last_earned.total}"
        rows.append([number, name, *stock, f"+{seen.earned.total}", before])
    head, *lines = table(rows, "<<>>>>>>>")
    yield head
    for seat, line in enumerate(lines):
        yield line
        yield from _belongings(view, seat, voice)


def _belongings(view: View, seat: int, voice: Voice) -> Iterator[str]:
    seen, parts = view.seats[seat], [role(view, seat, voice)]
    for slot, (vehicle, goods) in enumerate(zip(seen.fleet, seen.prospects, strict=True)):
        if vehicle:
            idle = seen.idle[slot]
            outcome = f"({voice.word(idle, 'short')})" if idle else f"+{goods.total}"
            parts.append(f"{tag(seat, slot)} {vehicle_name(vehicle, voice)} {outcome}")
    if seen.upkeep.total:
        parts.append(voice.say("label.upkeep", goods=goods_list(seen.upkeep, voice)))
    if seen.hand is None and seen.backs:
        backs = ", ".join(voice.word(pile, "short") for pile in seen.backs)
        parts.append(voice.say("label.backs", piles=backs))
    for line in _fill(parts, _WIDTH - len(_INDENT)):
        yield _INDENT + line


def _fill(parts: list[str], columns: int) -> list[str]:
    """Run parts together into lines, breaking only between them."""
    lines: list[str] = []
    for part in filter(None, parts):
        if lines and len(joined := f"{lines[-1]} · {part}") <= columns:
            lines[-1] = joined
        else:
            lines.append(part)
    return lines


def _hand(view: View, voice: Voice) -> Iterator[str]:
    hand = () if view.seat is None else view.seats[view.seat].hand or ()
    if hand:
        faces = [view.components.cards.face(card) for card in hand]
        rows = [["", *(short_name(card, voice) for card in hand)]]
        rows += [[str(lane), *(_in_hand(view, face, lane) for face in faces)] for lane in LANES]
        yield voice.say("label.hand.beginner" if view.beginner else "label.hand")
        yield from table(rows, gap="   ")


def _in_hand(view: View, face: Face, lane: int) -> str:
    ways_up = (face, face.upside_down()) if view.beginner else (face,)
    return " ¦ ".join(_segment(each.segment(lane)) for each in ways_up)
