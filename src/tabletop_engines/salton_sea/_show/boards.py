"""A seat's panels. The viewer has two: where its engineers go, and its works. A rival has one."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, FADED, Drawing, Svg

from .._model.cards import DENOMINATIONS, SPACES, Operation
from .._model.state import GMI
from .._model.view import View
from . import art, cards, emblems, faces, hands, works
from .layout import (
    FINGER,
    SMALL,
    WIDTH,
    Face,
    Sheet,
    area,
    badge,
    group,
    rect,
    text,
)
from .scores import total
from .targets import GMI_ROW, PENDING
from .words import summary

_BELOW_HEADING = 37
_CREW_WIDTH, _BACK_WIDTH, _GMI_LINE = 120, 62, 16


def seat_panels(view: View, seat: int, voice: Voice) -> Iterator[Drawing]:
    name = voice.name(seat)
    lit = seat in view.result.winners if view.result else seat == view.to_act
    points = voice.say("label.total" if view.result else "face.points", points=total(view, seat))
    heading = svg.seat_heading(seat, name, summary(view, seat, points, voice), lit=lit)
    sheet = Sheet(_BELOW_HEADING)
    if seat != view.seat:
        _rival(sheet, view, seat, voice)
        yield sheet.drawing(f"seat-{seat}", name, heading)
        return
    _own(sheet, view, seat, voice)
    yield sheet.drawing(f"seat-{seat}", name, heading)
    title, sheet = voice.say("label.works", seat=name), Sheet(_BELOW_HEADING - 3)
    works.in_full(sheet, view, seat, voice)
    _holdings(sheet, view, seat, voice, FINGER)
    # An id stands once on a table, so this heading is not the seat's target.
    words = text(38, 18, title, size=15, bold=True, room=WIDTH - 34)
    yield sheet.drawing(f"seat-{seat}-works", title, badge(20, 18, seat), words)


def _own(sheet: Sheet, view: View, seat: int, voice: Voice) -> None:
    sheet.add(SMALL, _crew(view, seat, voice), *_pending(view, seat, voice, _CREW_WIDTH))
    sheet.grid([_space(view, seat, space, voice) for space in SPACES], 4)
    hands.own(sheet, view, seat, voice)


def _rival(sheet: Sheet, view: View, seat: int, voice: Voice) -> None:
    seen, gmi = view.seats[seat], bool(view.gmi_row) and seat == GMI
    sheet.add(SMALL, _crew(view, seat, voice), _backs(view, seat, voice))
    for pending in _pending(view, seat, voice, 0):
        sheet.add(SMALL, pending)
    if gmi:
        _gmi_row(sheet, view, voice)
    spaces = [_space(view, seat, space, voice) for space in dict.fromkeys(seen.board.occupied)]
    placed = [space._replace(art=(), art_height=0) for space in spaces]
    played = [face._replace(mark=None) for face in hands.played(view, seat, voice)]
    shown = [face._replace(lines=()) for face in hands.in_hand(view, seat, voice)]
    sheet.grid([*placed, *played, *shown], 3, SMALL)
    works.in_brief(sheet, view, seat, voice)
    _holdings(sheet, view, seat, voice, SMALL)


def _crew(view: View, seat: int, voice: Voice) -> Svg:
    board = view.seats[seat].board
    crew = (
        art.engineer(11 + 16 * n, 12, seat if n < board.idle else None)
        for n in range(board.engineers)
    )
    title = voice.say("label.engineers", idle=board.idle, engineers=board.engineers)
    return group(area(SMALL, _CREW_WIDTH), *crew, title=title, id=f"engineers-{seat}")


def _pending(view: View, seat: int, voice: Voice, left: float) -> Iterator[Svg]:
    """Yield what the deciding seat still owes or is owed, or else the action in hand."""
    pending = view.pending
    if seat != view.to_act or not (pending.owed or pending.income or pending.effect):
        return
    if pending.owed:
        words = voice.say("label.to_pay", amount=pending.owed)
    elif pending.income:
        words = voice.say("label.to_collect", amount=pending.income)
    elif pending.effect:
        words = voice.say("label.in_hand", effect=faces.headline(pending.effect, voice))
    width = WIDTH - left
    yield group(
        rect(0, 0, width, SMALL, rx=5, fill=CARD, stroke=ACCENT),
        text(
            width / 2, 12, words, size=13, anchor="middle", bold=True, fill=ACCENT, room=width - 8
        ),
        at=(left, 0),
        id=PENDING,
    )


def _space(view: View, seat: int, space: Operation, voice: Voice) -> Face:
    effect, placed = view.components.effect(space), view.seats[seat].board.occupied.count(space)
    assert effect is not None
    lines = tuple(faces.details(effect, voice))
    if space is Operation.REPEAT:
        lines = (voice.say("effect.fee", amount=view.repeat_fee),)
    elif space is Operation.FINANCE:
        lines = (voice.say("label.financing"),)
    elif not lines and effect.strength == 1:
        lines = (voice.say(f"hint.{space}"),)
    name = faces.headline(effect, voice) if effect.strength > 1 else voice.word(space)
    crew = (art.engineer(-4 * n, 0, seat) for n in range(placed))
    return Face(
        f"space-{seat}-{space}",
        ", ".join([name, *lines]),
        name,
        lines=() if placed else lines,
        paint=None if placed else art.SAND,
        edge=svg.SEAT_COLOURS[seat] if placed else emblems.PAINT[space],
        art=(emblems.emblem(space, 16, 32, 11),),
        art_height=25,
        mark=group(*crew) if placed else None,
    )


def _backs(view: View, seat: int, voice: Voice) -> Svg:
    """Count a hand by worth, with any cards gained this turn."""
    gained = view.pending.fresh_backs if seat == view.to_act else (0, 0, 0)
    width, parts = _BACK_WIDTH * len(DENOMINATIONS), []
    for n, (dollars, held, fresh) in enumerate(
        zip(DENOMINATIONS, view.seats[seat].backs, gained, strict=True)
    ):
        x, count = _BACK_WIDTH * n, held + fresh
        paint, ink = (art.NOTE_PAINT[dollars], art.DARK_INK) if count else (CARD, FADED)
        words = f"{faces.dollars(dollars, voice)} ×{count}"
        parts.append(rect(x + 3, 1, _BACK_WIDTH - 3, SMALL - 2, rx=4, fill=paint, stroke=svg.EDGE))
        parts.append(text(x + 32, 12, words, size=12, anchor="middle", bold=bool(count), fill=ink))
    title = voice.say("label.hand")
    return group(area(SMALL, width), *parts, at=(WIDTH - width, 0), title=title, id=f"hand-{seat}")


def _gmi_row(sheet: Sheet, view: View, voice: Voice) -> None:
    row, shown = Sheet(), []
    for number in view.gmi_row:
        if number is None:
            back = text(
                41,
                20,
                voice.say("name.automaton"),
                anchor="middle",
                bold=True,
                fill=art.WHITE,
                room=76,
            )
            shown.append(Face(paint=art.GMI_PAINT, art=(back,)))
        else:
            shown.append(_gmi_card(view, number, voice))
    row.grid(shown, 4)
    sheet.add(row.height - 4, *row.parts, id=GMI_ROW, title=voice.say("label.gmi_row"))


def _gmi_card(view: View, number: int, voice: Voice) -> Face:
    names = faces.gmi_actions(view.components, number, voice)
    actions, shapes = dict.fromkeys(view.components.gmi.cards[number].actions), list[Svg]()
    for row, (action, name) in enumerate(zip(actions, names, strict=True)):
        y = 11 + _GMI_LINE * row
        shapes.append(emblems.emblem(action, 9, y, 7))
        shapes.append(text(17, y, name, size=12, room=66, fill=art.DARK_INK))
    height = _GMI_LINE * (len(names) - 1)
    return Face(paint=art.PARCHMENT, edge=art.GMI_PAINT, art=tuple(shapes), art_height=height)


def _holdings(sheet: Sheet, view: View, seat: int, voice: Voice, least: float) -> None:
    """Add a seat's contracts, research and tiles; for the viewer, its free slots too."""
    seen, components = view.seats[seat], view.components
    board, held = seen.board, list[Face]()
    for number in board.contracts:
        face = cards.contract(components, number, voice)
        held.append(_spent(face, seat, "fulfilled", voice) if number in board.fulfilled else face)
    for slot, number in enumerate(board.research, 1):
        face = cards.research(components, number, voice, slot)
        held.append(_spent(face, seat, "used", voice) if number in board.used_research else face)
    sheet.grid(held, 2, least)
    sheet.grid([cards.tile(components, number, voice) for number in board.tiles], 3, least)
    if seat == view.seat:
        free = {
            "contracts": seen.contract_slots - len(board.contracts),
            "research": seen.research_slots - len(board.research),
        }
        slots = [
            Face(f"slots-{seat}-{kind}", head=voice.say(f"label.free_{kind}", count=n), vacant=True)
            for kind, n in free.items()
            if n
        ]
        sheet.grid(slots, 2, SMALL)


def _spent(face: Face, seat: int, how: str, voice: Voice) -> Face:
    return face._replace(lines=(voice.say(f"label.{how}"),), mark=art.engineer(0, 0, seat))
