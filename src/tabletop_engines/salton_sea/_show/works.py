"""A seat's warehouse, tracks and well: in full for the viewer, and in brief for its rivals."""

from functools import lru_cache

from tabletop_engines.authoring import Voice
from tabletop_engines.authoring.svg import ACCENT, CARD, EDGE, FADED, INK, PAPER, SEAT_COLOURS, Svg

from .._model.cards import RESOURCES
from .._model.components import Development
from .._model.view import View
from . import art, cards
from .layout import (
    GAP,
    SMALL,
    WIDTH,
    Face,
    Sheet,
    badge,
    cell_width,
    group,
    rect,
    text,
    window,
)
from .well import layers_left

_PARTS = ("drill", "plant")
_MOST_DAMAGE_SPACES = 7
_CELL = 20
_BRIEF_LAYER, _BRIEF_DRILL = 60, 18


def in_full(sheet: Sheet, view: View, seat: int, voice: Voice) -> None:
    seen = view.seats[seat]
    stock = [
        Face(
            f"stock-{seat}-{each}",
            head=voice.word(each, "cap"),
            art=(art.counted(each, f"{seen.board.stored(each)}/{seen.capacity}", 13, 29),),
        )
        for each in RESOURCES
    ]
    sheet.grid(stock, len(stock))
    sheet.grid([_damage(view, seat, part, voice) for part in _PARTS], len(_PARTS))
    _development(sheet, view, seat, voice, named=True)
    _well(sheet, view, seat, voice)


def in_brief(sheet: Sheet, view: View, seat: int, voice: Voice) -> None:
    seen = view.seats[seat]
    chips = [
        Face(
            f"stock-{seat}-{each}",
            voice.word(each),
            art=(art.counted(each, f"{seen.board.stored(each)}/{seen.capacity}", 13, 12),),
        )
        for each in RESOURCES
    ]
    for part in _PARTS:
        damage, out = _state_of(view, seat, part)
        count = art.counted(part, damage, 13, 12, art.DARK_INK if out else INK)
        title, paint = voice.say(f"repair.{part}", count=damage), art.DANGER_PAINT if out else None
        shapes = (count, art.bar(56, 6, 12)) if out else (count,)
        chips.append(Face(f"damage-{seat}-{part}", title, paint=paint, art=shapes))
    sheet.grid(chips, len(chips), SMALL)
    _development(sheet, view, seat, voice, named=False)
    _brief_well(sheet, view, seat, voice)


def _state_of(view: View, seat: int, part: str) -> tuple[int, bool]:
    """Return the drill's or the plant's damage, and whether it is out of order."""
    seen = view.seats[seat]
    if part == "drill":
        return seen.board.drill_damage, seen.jammed
    return seen.board.plant_damage, seen.plant_stopped


def _damage(view: View, seat: int, part: str, voice: Voice) -> Face:
    damage, out = _state_of(view, seat, part)
    limit = view.jams_at if part == "drill" else view.stops_at
    return Face(
        f"damage-{seat}-{part}",
        voice.say(f"repair.{part}", count=damage),
        voice.say(f"label.{part}_out" if out else f"label.{part}"),
        edge=ACCENT if out else EDGE,
        art=(_damage_track(getattr(view.components.damage, part), damage, limit, seat),),
        art_height=_CELL + 4,
    )


@lru_cache(128)
def _damage_track(penalties: tuple[int, ...], damage: int, limit: int, seat: int) -> Svg:
    spaces = window(len(penalties), damage, _MOST_DAMAGE_SPACES)
    width, parts = (cell_width(2) - 6) / len(spaces), []
    for column, space in enumerate(spaces):
        x, here = width * column, space == damage
        fill, ink = (art.DANGER_PAINT, art.DARK_INK) if space >= limit else (CARD, INK)
        if here:
            fill, ink = SEAT_COLOURS[seat], CARD
        lost = f"−{penalties[space]}" if penalties[space] else "0"
        parts.append(rect(x, 0, width, _CELL, fill=fill, stroke=EDGE))
        parts.append(
            text(x + width / 2, _CELL / 2, lost, size=12, anchor="middle", bold=here, fill=ink)
        )
        if space == limit:
            parts.append(art.bar(x, 0, _CELL))
    return group(*parts, at=(3, 22))


def _development(sheet: Sheet, view: View, seat: int, voice: Voice, *, named: bool) -> None:
    track, reached = view.components.development, view.seats[seat].board.development
    title = voice.say("label.development", space=reached, last=track.last)
    top, name = 0, []
    if named:
        top, name = 20, [text(4, 10, voice.word(title, "cap"), size=12, bold=True, room=WIDTH)]
    cells = group(_development_track(track, reached, seat), at=(0, top))
    sheet.add(top + SMALL, *name, cells, id=f"development-{seat}", title=title)


@lru_cache(128)
def _development_track(track: Development, reached: int, seat: int) -> Svg:
    width, y, parts = WIDTH / (track.last + 1), SMALL / 2, []
    for space in range(track.last + 1):
        x, fill = width * (space + 0.5), PAPER if space < reached else CARD
        parts.append(rect(x - width / 2, 0, width, SMALL, fill=fill, stroke=EDGE))
        if space == reached:
            parts.append(badge(x, y, seat, 9))
        elif space > reached:
            prizes = [art.symbol("warehouse", 0, y)] * (space in track.warehouses)
            prizes += [art.engineer(0, y, None)] * (space in track.engineers)
            prizes += [art.star(0, y)] * (space == track.last)
            pitch = width / (len(prizes) + 1)
            parts += [
                group(each, at=(width * space + pitch * n, 0)) for n, each in enumerate(prizes, 1)
            ]
    return group(*parts)


def _well(sheet: Sheet, view: View, seat: int, voice: Voice) -> None:
    """Draw the claims that still hold something, from the top one on the left."""
    seen, claims, shown = view.seats[seat], view.components.claims, list[Face]()
    for number, top, brine in layers_left(view, seat):
        card = claims.start if number is None else claims.cards[number]
        name = voice.say("label.start_short" if number is None else "label.number", number=number)
        depth = seen.board.depth - top
        # The drill is drawn once: where two claims meet, at the bottom of the upper one.
        here = 0 < depth <= len(brine) or (depth == 0 and not shown)
        shown.append(cards.claim(card, name, brine, voice, depth if here else None, depth))
    well, title = Sheet(), voice.say("label.well")
    well.caption(title, _reach(view, seat, voice))
    well.grid(shown, cards.CLAIM_COLUMNS)
    sheet.add(well.height - GAP, *well.parts, id=f"well-{seat}", title=title)


def _reach(view: View, seat: int, voice: Voice) -> str:
    seen = view.seats[seat]
    return voice.say(
        "label.reach", depth=seen.board.depth, layers=seen.layers, brine=seen.brine_in_reach
    )


def _brief_well(sheet: Sheet, view: View, seat: int, voice: Voice) -> None:
    """Lay the layers on their side, the top one first, with the drill among them."""
    depth, claims = view.seats[seat].board.depth, view.components.claims
    above, below = list[Svg](), list[Svg]()
    for number, top, brine in layers_left(view, seat):
        card = claims.start if number is None else claims.cards[number]
        for level, layer in enumerate(cards.layers(card, brine, depth - top, _BRIEF_LAYER), top):
            (above if level < depth else below).append(layer)
    drill = art.symbol("drill", _BRIEF_DRILL / 2, cards.LAYER / 2)
    x, y, parts = 0, 0, []
    for shape in (*above, drill, *below):
        width = _BRIEF_DRILL if shape is drill else _BRIEF_LAYER
        if x + width > WIDTH:
            x, y = 0, y + cards.LAYER + 2
        parts.append(group(shape, at=(x, y)))
        x += width
    if not above and not below:
        parts.append(text(x + 4, 10, voice.say("label.dry"), size=12, fill=FADED, room=300))
    sheet.add(y + cards.LAYER, *parts, id=f"well-{seat}", title=_reach(view, seat, voice))
