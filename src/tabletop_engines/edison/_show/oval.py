"""The oval: its spaces, barrier, step and ramp, and the vehicles on it."""

from collections.abc import Iterator
from math import cos, pi, sin

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, EDGE, FADED, INK, PAPER, Point, Svg

from .._model.cards import VEHICLES
from .._model.components import LANES, SPACES, Colour, Token
from .._model.state import Lane, Racer
from .._model.view import View
from .._rules.movement import PRESENTATION_POINTS
from . import art
from .targets import lane_id, space_id, vehicle_id
from .words import multipliers, token_face, whereabouts

WIDTH, HEIGHT = 920, 524

_LEFT, _RIGHT, _MIDDLE, _RADIUS = 262, 658, 262, 172  # The bends' centres; the centre line.
_HALF_WIDTH, _LANE_OFFSET, _TOKEN = 60, 42, 24
_FIRST_BEND, _TOP, _SECOND_BEND, _BOTTOM = 3, 8, 14, 19  # The space that begins each stretch.
_PRESENTATION = (250, 240)
_STAKES = (430, 220)
_OIL, _GRASS = "#15130f", "#5aa04c"
_DROP = "M0-15c5 8 10 13 10 19a10 10 0 0 1-20 0c0-6 5-11 10-19z"
_RIMS = {
    Colour.YELLOW: "#d9a800",
    Colour.GREEN: "#3d9150",
    Colour.BLUE: "#3473b7",
    Colour.RED: "#c43c2b",
}


def _point(along: float, out: float = 0) -> Point:
    """Place a point so many spaces from the back edge of the start, `out` of the centre line."""
    along = (along - _FIRST_BEND) % SPACES + _FIRST_BEND
    radius, length = _RADIUS + out, _RIGHT - _LEFT
    if along < _TOP:
        angle = pi * (along - _FIRST_BEND) / (_TOP - _FIRST_BEND)
        return _LEFT - radius * sin(angle), _MIDDLE + radius * cos(angle)
    if along < _SECOND_BEND:
        return _LEFT + length * (along - _TOP) / (_SECOND_BEND - _TOP), _MIDDLE - radius
    if along < _BOTTOM:
        angle = pi * (along - _SECOND_BEND) / (_BOTTOM - _SECOND_BEND)
        return _RIGHT + radius * sin(angle), _MIDDLE - radius * cos(angle)
    share = (along - _BOTTOM) / (SPACES + _FIRST_BEND - _BOTTOM)
    return _RIGHT - length * share, _MIDDLE + radius


def _arc(space: int, out: float) -> list[Point]:
    return [_point(space + sixth / 6, out) for sixth in range(7)]


def oval(view: View, voice: Voice) -> Iterator[Svg]:
    infield = [point for space in range(SPACES) for point in _arc(space, -_HALF_WIDTH)]
    yield svg.polygon(infield, fill=_GRASS, fill_opacity=0.25)
    for space in range(SPACES):
        yield _space(view, space, voice)
    for space in view.components.track.barrier:
        yield from (_lane(space, lane, voice) for lane in Lane)
    yield _step(view.components.track.step_space, voice)
    yield _ramp(view.components.track.ramp_space, voice)
    yield _presentation(view, voice)
    yield from _stakes(view, voice)
    for racer in view.racers:
        yield _racer(view, racer, voice)


def _space(view: View, space: int, voice: Voice) -> Svg:
    outline = _arc(space, _HALF_WIDTH) + _arc(space, -_HALF_WIDTH)[::-1]
    token = view.layout[space]
    parts = [svg.polygon(outline, fill=PAPER if token else CARD, stroke=FADED)]
    title = voice.say("place.space", space=space, token=token_face(token, voice))
    if space in view.components.track.barrier:
        parts.append(_barrier(_arc(space, 0)))
        title += ", " + voice.say("label.barrier")
    number = _point(space + 0.5, _HALF_WIDTH + 15)
    parts.append(svg.text(*number, space, size=24, anchor="middle", fill=FADED))
    parts.append(svg.group(*_token(token, voice), at=_point(space + 0.5)))
    return svg.group(*parts, title=title, id=space_id(space))


def _lane(space: int, lane: Lane, voice: Voice) -> Svg:
    """One side of the barrier, for a player to point at. The token between them stays clear."""
    side = 1 if lane is Lane.OUTER else -1
    outline = _arc(space, side * _HALF_WIDTH) + _arc(space, side * (_TOKEN + 2))[::-1]
    shape = svg.polygon(outline, fill=EDGE, fill_opacity=0.45, stroke=FADED)
    return svg.group(shape, title=voice.word(lane, "cap"), id=lane_id(space, lane))


def _token(token: Token | None, voice: Voice) -> Iterator[Svg]:
    face = token_face(token, voice).replace("-", "−")
    if token is None:
        yield svg.text(0, -7, face, size=20, anchor="middle", bold=True, room=62)
        yield svg.path("M18 12h-34m7-5l-7 5l7 5", fill="none", stroke=INK, stroke_width=2)
        return
    fill = _OIL if token.oil else CARD
    yield svg.circle(0, 0, _TOKEN, fill=fill, stroke=_RIMS[token.colour], stroke_width=3)
    if token.oil:
        yield svg.path(_DROP, fill="#fff")
        return
    ink = ACCENT if face.startswith("−") else INK
    yield svg.text(0, 0, face, size=26, anchor="middle", bold=True, fill=ink, room=2 * _TOKEN - 3)


def _stakes(view: View, voice: Voice) -> Iterator[Svg]:
    """Every card and move hangs on the viewer's multipliers, so they lie in the infield too."""
    if view.seat is None or (weights := view.seats[view.seat].weights) is None:
        return
    parts = []
    for n, vehicle in enumerate(VEHICLES):
        x, y = 170 * (n % 2), 84 * (n // 2)
        parts.append(art.vehicle(vehicle, x, y, 2))
        parts.append(svg.text(x + 40, y, f"×{weights.of(vehicle)}", size=40, bold=True))
    yield svg.group(*parts, at=_STAKES, title=multipliers(weights, voice))


def legend(voice: Voice) -> svg.Drawing:
    signs = {
        "manhole": svg.group(*_token(Token(Colour.GREEN, 4), voice), transform="scale(0.56)"),
        "oil": svg.group(*_token(Token(Colour.GREEN, None), voice), transform="scale(0.56)"),
        "barrier": _barrier([(-14, 0), (14, 0)]),
        "step": svg.line([(0, -12), (0, 12)], stroke=ACCENT, stroke_width=8),
    }
    rows = (
        svg.group(
            sign, svg.text(24, 0, voice.say(f"legend.{name}"), size=13, room=300), at=(0, 30 * n)
        )
        for n, (name, sign) in enumerate(signs.items())
    )
    return svg.Drawing("legend", voice.say("label.key"), 134, svg.group(*rows, at=(26, 22)))


def _barrier(way: list[Point]) -> Svg:
    stripes = svg.line(way, stroke=CARD, stroke_width=4, stroke_dasharray=7)
    return svg.group(svg.line(way, stroke_width=7), stripes)


def _step(space: int, voice: Voice) -> Svg:
    edge = [_point(space, -_HALF_WIDTH), _point(space, _HALF_WIDTH)]
    return svg.group(
        svg.line(edge, stroke=ACCENT, stroke_width=8),
        title=voice.say("label.step"),
        id="step",
    )


def _ramp(space: int, voice: Voice) -> Svg:
    way = [_point(space + 0.5, -_HALF_WIDTH), _point(space + 0.5, -_HALF_WIDTH - 8), _PRESENTATION]
    return svg.group(
        svg.line(way, stroke=EDGE, stroke_width=24, stroke_linejoin="round"),
        svg.line(way, stroke=CARD, stroke_width=2, stroke_dasharray=5),
        title=voice.say("label.ramp"),
        id="ramp",
    )


def _presentation(view: View, voice: Voice) -> Svg:
    name = voice.word(voice.say("label.presentation"), "cap")
    prize = "" if view.racers_on(None) else f"+{PRESENTATION_POINTS}"
    return svg.group(
        svg.circle(0, 0, 34, fill=CARD, stroke=FADED, stroke_width=2),
        svg.text(0, 0, prize, size=28, anchor="middle", bold=True),
        svg.text(0, 54, name, size=24, anchor="middle", room=170),
        at=_PRESENTATION,
        title=name,
        id=space_id(None),
    )


def _racer(view: View, racer: Racer, voice: Voice) -> Svg:
    company = view.racers_on(racer.space)
    place, crowded = company.index(racer), len(company) > LANES
    outer = racer.lane is Lane.OUTER if racer.lane else place % LANES == 0
    along = 0.25 + 0.5 * (place // LANES) if crowded else 0.5
    out = _LANE_OFFSET if outer else -_LANE_OFFSET
    at = _PRESENTATION if racer.space is None else _point(racer.space + along, out)
    skid = svg.circle(0, 0, 21, fill=CARD, stroke=ACCENT, stroke_width=3, stroke_dasharray=4)
    return svg.group(
        skid if racer.skidding else svg.circle(0, 0, 21, fill=CARD, fill_opacity=0),
        art.vehicle(racer.vehicle, scale=0.95 if crowded else 1.3),
        at=at,
        transform="rotate(-35)" if racer.skidding else None,
        title=f"{voice.word(racer.vehicle, 'cap')}, {whereabouts(racer, voice)}",
        id=vehicle_id(racer.vehicle),
    )
