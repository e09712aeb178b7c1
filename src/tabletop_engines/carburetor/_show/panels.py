"""The table as panels: the island, this turn, the conjuncture, a price list, and each seat."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import (
    ACCENT,
    EDGE,
    FADED,
    INK,
    PANEL_WIDTH,
    PAPER,
    Drawing,
    Svg,
)

from .._model.cards import MARKERS
from .._model.facts import KindView
from .._model.hexes import Terrain
from .._model.plants import FUELS, Colour
from .._model.view import View
from . import art, cards, island, scenery
from .targets import CARD, CONJUNCTURE, DIE, SHEET
from .words import last_totals

_LEFT, _RIGHT = 12, PANEL_WIDTH - 12
_ROOM = _RIGHT - _LEFT
_TRACK_LEFT, _TRACK_RIGHT = 112, 338


def panels(view: View, voice: Voice) -> Iterator[Drawing]:
    title, land = voice.say("label.island"), island.island(view, voice)
    yield Drawing("island", title, island.HEIGHT, land, width=island.WIDTH, zoom=True)
    yield _turn(view, voice)
    yield _conjuncture(view, voice)
    yield _legend(view, voice)
    for seat in range(view.players):
        yield _seat(view, seat, voice)


def _turn(view: View, voice: Voice) -> Drawing:
    seat = view.current if view.round else view.to_act or 0
    title = voice.say("label.turn", seat=voice.name(seat))
    rows = [(voice.word(each.reason, "cap"), f"{each.amount:+}") for each in view.totals]
    bottom = 46 + 17 * max(len(rows), 3)
    sheet = [svg.rect(170, 34, 184, bottom - 10, rx=5, fill=PAPER)]
    for row, (reason, amount) in enumerate(rows):
        sheet.append(svg.text(178, 47 + 17 * row, reason, size=13, room=110))
        sheet.append(svg.text(_RIGHT, 47 + 17 * row, amount, size=13, anchor="end", room=56))
    sheet.append(svg.text(178, bottom + 10, voice.say("label.net"), bold=True, room=90))
    sheet.append(svg.text(_RIGHT, bottom + 10, f"{view.net:+} C", anchor="end", bold=True))
    left = voice.say("label.deck", count=len(view.deck))
    return Drawing(
        "turn",
        title,
        bottom + 32,
        svg.seat_badge(22, 18, seat),
        svg.text(40, 18, title, size=15, bold=True, room=_ROOM - 28),
        svg.group(art.die(view.die), at=(33, 71), title=voice.say("label.roll"), id=DIE),
        svg.group(
            *cards.card(view.card, voice), at=(62, 36), title=voice.say("label.fate"), id=CARD
        ),
        svg.text(162, 117, left, size=12, anchor="end", fill=FADED, room=150),
        svg.group(*sheet, title=voice.say("label.sheet"), id=SHEET),
    )


def _conjuncture(view: View, voice: Voice) -> Drawing:
    title, (lowest, highest) = voice.say("label.conjuncture"), view.marker_range

    def across(level: int) -> float:
        return _TRACK_LEFT + (_TRACK_RIGHT - _TRACK_LEFT) * (level - lowest) / (highest - lowest)

    spaces = "".join(f"M{across(level):.1f} 0h0.1" for level in range(lowest, highest + 1))
    parts = [svg.group(svg.heading(title), id=CONJUNCTURE)]
    parts.append(svg.line([(across(0), 34), (across(0), 184)], stroke=FADED))
    for row, marker in enumerate(MARKERS):
        level, (paint, ink) = view.markers.of(marker), cards.MARKER_PAINT[marker]
        track = svg.group(
            svg.rect(6, -12, PANEL_WIDTH - 12, 24, fill=PAPER, fill_opacity=0),
            svg.rect(_LEFT, -11, 22, 22, rx=5, fill=paint, stroke=EDGE),
            svg.group(cards.symbol(marker), at=(_LEFT + 11, 0), transform="scale(0.8)"),
            svg.text(_LEFT + 28, 0, voice.word(marker, "cap"), size=13, room=60),
            art.stroke(spaces, EDGE, 6),
            svg.circle(across(level), 0, 10.5, fill=paint, stroke=INK),
            svg.text(across(level), 0, level, size=12, anchor="middle", bold=True, fill=ink),
            at=(0, 46 + 25 * row),
            title=f"{voice.word(marker, 'cap')} {level}",
            id=f"marker-{marker}",
        )
        parts.append(track)
    prices = ", ".join(f"{voice.word(fuel)} {view.prices.of(fuel)}" for fuel in FUELS)
    parts.append(
        svg.text(_LEFT, 198, voice.say("label.discounted", prices=prices), size=13, room=_ROOM)
    )
    return Drawing(CONJUNCTURE, title, 212, *parts)


def _legend(view: View, voice: Voice) -> Drawing:
    """Draw the price list, and what the other pieces are."""
    title = voice.say("label.prices")
    parts = [svg.heading(title, 200)]
    for x, head in ((276, "cost"), (_RIGHT, "output")):
        parts.append(svg.text(x, 18, voice.say(f"label.{head}"), size=12, anchor="end", fill=FADED))
    parts += [_kind(facts, 44 + 24 * row, voice) for row, facts in enumerate(view.kinds)]
    pieces = [(art.mine(fuel), voice.word(fuel, "mine")) for fuel in FUELS]
    pieces += [(art.pastille(0, 0, each), voice.word(each, "pastille")) for each in Colour]
    pieces.append((art.terrorist(1), voice.say("label.terrorist")))
    for index, (piece, words) in enumerate(pieces):
        x, y = 24 + 156 * (index // 3), 222 + 28 * (index % 3)
        parts.append(svg.rect(x - 14, y - 13, 28, 26, rx=4, fill=scenery.GROUND[Terrain.MOUNTAIN]))
        parts.append(svg.group(piece, at=(x, y)))
        parts.append(svg.text(x + 20, y, words, size=13, room=118 if index < len(FUELS) else 154))
    return Drawing("legend", title, 298, *parts)


def _kind(facts: KindView, y: float, voice: Voice) -> Svg:
    ground = facts.terrains[0]
    stream = svg.line([(-18, 6), (18, -6)], stroke=scenery.RIVER, stroke_width=9)
    swatch = [stream] if ground is Terrain.RIVER else scenery.scene(ground)
    sites = voice.word(ground) + f" ×{facts.size}" * (facts.size > 1)
    return svg.group(
        svg.rect(6, -12, PANEL_WIDTH - 12, 24, fill=PAPER, fill_opacity=0),
        svg.group(art.emblem(facts.kind), at=(24, 0), transform="scale(0.75)"),
        svg.text(42, 0, voice.word(facts.kind, "cap"), size=13, room=84),
        svg.rect(130, -10, 28, 20, rx=3, fill=scenery.GROUND[ground], stroke=EDGE),
        svg.group(*swatch, at=(144, 0), transform="scale(0.55)"),
        svg.text(164, 0, sites, size=13, fill=FADED, room=80),
        svg.text(276, 0, facts.cost, size=13, anchor="end"),
        svg.text(_RIGHT, 0, facts.output, size=13, anchor="end"),
        at=(0, y),
        id=f"kind-{facts.kind}",
    )


def _seat(view: View, seat: int, voice: Voice) -> Drawing:
    name, seen = voice.name(seat), view.seats[seat]
    lit = seat in view.result.winners if view.result else seat == view.to_act
    figures = {
        "cash": seen.cash,
        "plants": seen.plant_value,
        "score": seen.points,
        "output": seen.income,
    }
    remark = f"{voice.say('label.shortfall')} {seen.shortfall}"
    parts = [svg.seat_heading(seat, name, remark, lit=lit)]
    for column, (label, figure) in enumerate(figures.items()):
        x = _LEFT + 86 * column
        parts.append(svg.text(x, 46, voice.say(f"label.{label}"), size=12, fill=FADED, room=80))
        parts.append(
            svg.text(x, 64, figure, size=18 if label == "cash" else 15, bold=True, room=80)
        )
    parts += _crew(view, seat, voice)
    height = 0.0
    if seen.last_totals:
        words, height = svg.paragraph(_LEFT, 106, last_totals(seen, voice), _ROOM, fill=FADED)
        parts.append(words)
    return Drawing(f"seat-{seat}", name, 112 + height, *parts)


def _crew(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    """Draw a seat's prospectors, each with a dot for every action that it has left."""
    seen = view.seats[seat]
    for index, each in enumerate(seen.prospectors):
        x = 23 + 46 * index
        yield svg.group(art.pawn(seat, each.slot), at=(x, 90))
        for dot in range(each.actions_left):
            yield svg.circle(x + 18, 85 + 10 * dot, 4, fill=art.HALO, stroke=art.INK)
    if seen.hostages:
        words = voice.say("label.hostages", count=seen.hostages)
        yield svg.text(_RIGHT, 90, words, size=13, anchor="end", fill=ACCENT, room=100)
