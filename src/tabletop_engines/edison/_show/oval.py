"""The oval: its spaces, barrier, step and ramp, and the vehicles on it."""

from collections.abc import Iterator
from math import cos, pi, sin

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, EDGE, FADED, INK, Point, Svg

from .._model.components import LANES, SPACES, Colour, Token
from .._model.state import Lane, Racer
from .._model.view import View
from .._rules.movement import PRESENTATION_POINTS
from . import art
from .text import whereabouts
from .words import space_id, token_face, vehicle_id

_LEFT, _RIGHT, _MIDDLE, _RADIUS = 262, 738, 305, 172  # The bends' centres; the centre line.
_HALF_WIDTH, _LANE_OFFSET = 60, 39
_FIRST_BEND, _TOP, _SECOND_BEND, _BOTTOM = 3, 8, 14, 19  # The space that begins each stretch.
_PRESENTATION = (262, 275)
_PAVING, _LIT = "#ddd3ba", "#fbe3a1"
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
    reachable = [landing.space for landing in view.landings]
    for space in range(SPACES):
        yield _space(view, space, voice, lit=space in reachable)
    yield _step(view.components.track.step_space, voice)
    yield _ramp(view.components.track.ramp_space, voice)
    yield _presentation(view, voice, lit=None in reachable)
    for racer in view.racers:
        yield _racer(view, racer, voice)


def _space(view: View, space: int, voice: Voice, *, lit: bool) -> Svg:
    outline = _arc(space, _HALF_WIDTH) + _arc(space, -_HALF_WIDTH)[::-1]
    token = view.layout[space]
    fill = _LIT if lit else _PAVING if token else CARD
    parts = [svg.polygon(outline, fill=fill, stroke=FADED)]
    title = voice.say("place.space", space=space, token=token_face(token, voice))
    if space in view.components.track.barrier:
        parts.append(svg.line(_arc(space, 0), stroke_width=7))
        parts.append(svg.line(_arc(space, 0), stroke=CARD, stroke_width=4, stroke_dasharray=7))
        title += ", " + voice.say("label.barrier")
    number = _point(space + 0.5, _HALF_WIDTH + 12)
    parts.append(svg.text(*number, space, size=13, anchor="middle", fill=FADED))
    parts.append(svg.group(*_token(token, voice), at=_point(space + 0.5)))
    return svg.group(*parts, title=title, id=space_id(space))


def _token(token: Token | None, voice: Voice) -> Iterator[Svg]:
    face = token_face(token, voice).replace("-", "−")
    if token is None:
        yield svg.text(0, -7, face, size=14, anchor="middle", bold=True, room=58)
        yield svg.path("M18 9h-34m7-5l-7 5l7 5", fill="none", stroke=INK, stroke_width=2)
        return
    dark = token.value is None
    yield svg.circle(
        0, 0, 18, fill=INK if dark else CARD, stroke=_RIMS[token.colour], stroke_width=3
    )
    ink = CARD if dark else ACCENT if face.startswith("−") else INK
    yield svg.text(0, 0, face, size=12 if dark else 16, anchor="middle", bold=True, fill=ink)


def _step(space: int, voice: Voice) -> Svg:
    edge = [_point(space, -_HALF_WIDTH), _point(space, _HALF_WIDTH)]
    name = voice.say("label.step")
    label = _point(space, -_HALF_WIDTH - 26)
    return svg.group(
        svg.line(edge, stroke=ACCENT, stroke_width=8),
        svg.text(*label, name, size=12, anchor="middle", fill=ACCENT, bold=True),
        title=voice.say("label.step_rule"),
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


def _presentation(view: View, voice: Voice, *, lit: bool) -> Svg:
    name = voice.word(voice.say("label.presentation"), "cap")
    prize = "" if view.racers_on(None) else f"+{PRESENTATION_POINTS}"
    return svg.group(
        svg.circle(0, 0, 34, fill=_LIT if lit else CARD, stroke=FADED, stroke_width=2),
        svg.text(0, 0, prize, size=20, anchor="middle", bold=True),
        svg.text(0, 47, name, size=13, anchor="middle", fill=FADED, room=150),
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
        skid if racer.skidding else svg.circle(0, 0, 17, fill=CARD, fill_opacity=0),
        art.vehicle(racer.vehicle, scale=0.95 if crowded else 1.3),
        at=at,
        transform="rotate(-35)" if racer.skidding else None,
        title=f"{voice.word(racer.vehicle, 'cap')}, {whereabouts(racer, voice)}",
        id=vehicle_id(racer.vehicle),
    )
