"""The whole table: the island, the boards beside it, and the seats below."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import CARD, EDGE, FADED, INK, PAPER, Svg

from .._model.cards import HIGHEST, LOWEST, MARKERS, Marker
from .._model.hexes import Terrain
from .._model.plants import BLUEPRINTS, FUELS, KINDS, Colour, PlantKind
from .._model.view import View
from . import art, island
from .text import accounts, heading, income

_WIDTH, _MARGIN, _TOP, _GAP = 1280, 16, 48, 8
_SIDE_LEFT = _MARGIN + island.WIDTH + _GAP
_SIDE = _WIDTH - _MARGIN - _SIDE_LEFT
_SEATS_TOP, _SEAT_HEIGHT = _TOP + island.HEIGHT + _GAP, 104
_TRACK_LEFT, _TRACK_PITCH = 92, 18.7
_PALE_MARKERS = (Marker.SUN, Marker.WIND, Marker.RAIN)


def panels(view: View, voice: Voice) -> Iterator[svg.Drawing]:
    columns = 2 if view.players in (2, 4) else 3
    rows = -(-view.players // columns)
    title = f"Carburetor · {heading(view, voice)}"
    yield svg.Drawing(
        "table",
        voice.say("label.table"),
        _SEATS_TOP + _SEAT_HEIGHT * rows + _MARGIN / 2,
        svg.text(_MARGIN, 26, title, size=19, bold=True, room=600),
        svg.group(island.island(view, voice), at=(_MARGIN, _TOP)),
        svg.group(*_conjuncture(view, voice), at=(_SIDE_LEFT, _TOP), id="conjuncture"),
        svg.group(*_turn(view, voice), at=(_SIDE_LEFT, _TOP + 236), id="sheet"),
        svg.group(*_key(voice), at=(_SIDE_LEFT, _TOP + 462)),
        *(_seat(view, seat, columns, voice) for seat in range(view.players)),
        width=_WIDTH,
        zoom=True,
    )


def _conjuncture(view: View, voice: Voice) -> Iterator[Svg]:
    yield svg.panel(0, 0, _SIDE, 228)
    yield svg.text(12, 18, voice.say("label.conjuncture"), size=15, bold=True, room=_SIDE - 24)
    for level in range(LOWEST, HIGHEST + 1):
        x = _track(level)
        yield svg.text(x, 38, level, size=10, anchor="middle", fill=FADED)
        yield svg.line([(x, 46), (x, 196)], stroke=FADED if level == 0 else PAPER)
    for row, marker in enumerate(MARKERS):
        level, ink = view.markers.of(marker), INK if marker in _PALE_MARKERS else "#fff"
        yield svg.group(
            svg.rect(6, -12, _SIDE - 12, 24, fill=CARD, fill_opacity=0),
            svg.text(12, 0, voice.word(marker, "cap"), size=13, room=66),
            svg.line([(_track(LOWEST), 0), (_track(HIGHEST), 0)], stroke=EDGE),
            svg.circle(_track(level), 0, 10.5, fill=art.MARKER_PAINT[marker], stroke=INK),
            svg.text(_track(level), 0, level, size=12, anchor="middle", bold=True, fill=ink),
            at=(0, 58 + 25 * row),
            title=f"{voice.word(marker, 'cap')} {level}",
            id=f"marker-{marker}",
        )
    prices = ", ".join(f"{voice.word(fuel)} {view.prices.of(fuel)}" for fuel in FUELS)
    yield svg.text(12, 212, voice.say("label.discounted", prices=prices), size=13, room=_SIDE - 24)


def _track(level: int) -> float:
    return _TRACK_LEFT + _TRACK_PITCH * (level - LOWEST)


def _turn(view: View, voice: Voice) -> Iterator[Svg]:
    yield svg.panel(0, 0, _SIDE, 218)
    seat = view.current if view.round else view.to_act or 0
    yield svg.seat_badge(23, 20, seat)
    whose = voice.say("label.turn", seat=voice.name(seat))
    yield svg.text(42, 20, whose, size=15, bold=True, room=_SIDE - 54)
    yield svg.group(art.die(view.die), at=(68, 64))
    yield svg.rect(12, 96, 112, 86, rx=6, fill=PAPER if view.card else EDGE, stroke=INK)
    face = voice.word(view.card, "cap").split(", ") if view.card else []
    for index, words in enumerate(face):
        y = 139 + 20 * index - 10 * (len(face) - 1)
        yield svg.text(68, y, words, size=15, anchor="middle", bold=True, room=106)
    left = voice.say("label.deck", count=len(view.deck))
    yield svg.text(68, 199, left, size=12, anchor="middle", fill=FADED, room=120)
    yield svg.text(144, 48, voice.say("label.sheet"), size=12, fill=FADED, room=210)
    totals = accounts(view)
    pitch = min(20, 126 / max(1, len(totals)))
    for row, (reason, total) in enumerate(totals.items()):
        yield svg.text(144, 67 + pitch * row, voice.word(reason, "cap"), size=13, room=140)
        yield svg.text(_SIDE - 14, 67 + pitch * row, f"{total:+}", size=13, anchor="end")
    yield svg.line([(144, 188), (_SIDE - 14, 188)], stroke=EDGE)
    yield svg.text(144, 202, voice.say("label.net"), bold=True, room=120)
    yield svg.text(_SIDE - 14, 202, f"{view.net:+} C", anchor="end", bold=True)


def _key(voice: Voice) -> Iterator[Svg]:
    """Draw the price list, and what the other pieces are."""
    yield svg.panel(0, 0, _SIDE, 286)
    for x, head in ((292, "cost"), (358, "output")):
        words = voice.say(f"label.{head}")
        yield svg.text(x, 16, words, size=12, anchor="end", fill=FADED, room=60)
    for row, kind in enumerate(KINDS):
        plan, y = BLUEPRINTS[kind], 38 + 24 * row
        ground = plan.terrains[0]
        yield svg.group(art.emblem(kind, INK), at=(24, y), transform="scale(0.9)")
        yield svg.text(44, y, voice.word(kind, "cap"), size=13, room=86)
        yield svg.rect(136, y - 10, 28, 20, rx=3, fill=art.GROUND[ground], stroke=EDGE)
        yield svg.group(*_swatch(ground), at=(150, y), transform="scale(0.7)")
        sites = voice.word(ground) + " ×3" * (kind is PlantKind.FUSION)
        yield svg.text(170, y, sites, size=13, fill=FADED, room=80)
        yield svg.text(292, y, plan.cost, size=13, anchor="end")
        yield svg.text(358, y, plan.output, size=13, anchor="end")
    yield svg.line([(12, 200), (_SIDE - 12, 200)], stroke=EDGE)
    pieces = [(art.mine(fuel), voice.word(fuel, "mine")) for fuel in FUELS]
    pieces += [(art.pastille(0, 0, each), voice.word(each, "pastille")) for each in Colour]
    pieces.append((art.terrorist(1), voice.say("label.terrorist")))
    for index, (piece, words) in enumerate(pieces):
        x, y = 24 + 172 * (index // 3), 218 + 24 * (index % 3)
        yield svg.group(piece, at=(x, y), transform="scale(0.85)")
        yield svg.text(x + 20, y, words, size=13, room=146)


def _swatch(ground: Terrain) -> list[Svg]:
    stream = svg.line([(-18, 6), (18, -6)], stroke=art.RIVER, stroke_width=6, stroke_opacity=0.55)
    return [stream] if ground is Terrain.RIVER else art.mark(ground)


def _seat(view: View, seat: int, columns: int, voice: Voice) -> Svg:
    seen, pitch = view.seats[seat], (_WIDTH - 2 * _MARGIN + _GAP) / columns
    width = pitch - _GAP
    winner = view.result is not None and seat in view.result.winners
    figures = {
        "plants": seen.plant_value,
        "score": seen.cash + seen.plant_value,
        "output": income(view, seat),
        "shortfall": seen.shortfall,
    }
    parts = [
        svg.panel(0, 0, width, _SEAT_HEIGHT - _GAP, lit=winner or seat == view.to_act),
        svg.seat_badge(21, 19, seat),
        svg.text(40, 19, voice.name(seat), size=15, bold=True, room=width - 160),
        svg.text(width - 12, 19, f"{seen.cash} C", size=20, anchor="end", bold=True, room=100),
        *_crew(view, seat, width, voice),
    ]
    for column, (label, figure) in enumerate(figures.items()):
        x, room = 12 + width * 0.21 * column, width * (0.33 if label == "shortfall" else 0.2)
        parts.append(svg.text(x, 40, voice.say(f"label.{label}"), size=11, fill=FADED, room=room))
        parts.append(svg.text(x, 55, figure, bold=True, room=room))
    at = (_MARGIN + pitch * (seat % columns), _SEATS_TOP + _SEAT_HEIGHT * (seat // columns))
    return svg.group(*parts, at=at, title=voice.name(seat), id=f"seat-{seat}")


def _crew(view: View, seat: int, width: float, voice: Voice) -> Iterator[Svg]:
    """Draw a seat's prospectors, each with a dot for every action that it has left."""
    seen = view.seats[seat]
    for index, each in enumerate(seen.prospectors):
        x = 22 + 46 * index
        yield svg.group(art.pawn(seat, each.slot), at=(x, 79))
        for dot in range(each.actions_left):
            yield svg.circle(x + 17, 74 + 10 * dot, 4, fill="#ffd21f", stroke=INK)
    if seen.hostages:
        words = voice.say("label.hostages", count=seen.hostages)
        yield svg.text(width - 12, 79, words, size=13, anchor="end", fill=art.DANGER, room=110)
