"""Symbols and cards. Each thing has its own shape, so that no meaning rests on colour."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, EDGE, FADED, INK, PAPER, SEAT_COLOURS, Svg

from .._model.cards import RESOURCES, Card, Company, Resource
from .._model.components import Claim, Components
from . import faces

CARD_WIDTH, CARD_HEIGHT = 128, 92
NOTE_WIDTH, NOTE_HEIGHT = 80, 56
TILE_WIDTH, TILE_HEIGHT = 100, 34

COMPANY_COLOURS = {Company.RED: "#b5302a", Company.ORANGE: "#b86200", Company.BLUE: "#1f5fa6"}
_NOTE_COLOURS = {1: "#e2efd6", 3: "#d8e9f3", 5: "#f6e2b3"}
_EARTH, _DEEP_EARTH, _DRILLED = "#e6cfa3", "#d0ad78", "#f7f0df"
_COMPANY_SHAPES = {
    Company.RED: "M0-7 7 6H-7Z",
    Company.ORANGE: "M0-7.5 7.5 0 0 7.5-7.5 0Z",
    Company.BLUE: "M-6-6H6V6H-6Z",
}
_RESOURCE_SHAPES = {
    Resource.BRINE: ("M0-8C3-3 6 0 6 3A6 5.5 0 0 1-6 3C-6 0-3-3 0-8Z", "#2b9aa8"),
    Resource.ENERGY: ("M3-9-6 2H-1L-3 9 6-2H1Z", "#f0b400"),
    Resource.LITHIUM: ("M0-8 7-4V4L0 8-7 4V-4ZM-7-4 0 0 7-4M0 0V8", "#c9b8e6"),
}


def _symbol(outline: str, fill: str, x: float, y: float, title: str | None = None) -> Svg:
    shape = svg.path(outline, fill=fill, stroke=INK, stroke_width=0.7, stroke_linejoin="round")
    return svg.group(shape, at=(x, y), title=title)


def resource(kind: Resource, x: float, y: float, title: str | None = None) -> Svg:
    return _symbol(*_RESOURCE_SHAPES[kind], x, y, title)


def company(which: Company, x: float, y: float) -> Svg:
    return _symbol(_COMPANY_SHAPES[which], COMPANY_COLOURS[which], x, y)


def rock(x: float, y: float) -> Svg:
    return _symbol("M-7 5-5-2 0-6 5-3 7 5Z", "#6f6a63", x, y)


def drill(x: float, y: float) -> Svg:
    return _symbol("M-2-13H2V-6H6L0 4-6-6H-2Z", ACCENT, x, y)


def warehouse(x: float, y: float) -> Svg:
    return _symbol("M-7 6V-2L0-7 7-2V6ZM-2 6V1H2V6", EDGE, x, y)


def engineer(x: float, y: float, seat: int | None) -> Svg:
    """Return a seat's engineer; with no seat, an outline."""
    outline = "M-6 8V3Q-6-1-2-1A4 4 0 1 1 2-1Q6-1 6 3V8Z"
    return _symbol(outline, CARD if seat is None else SEAT_COLOURS[seat], x, y)


def gap(width: float, height: float) -> Svg:
    return svg.rect(0, 0, width, height, rx=5, fill="none", stroke=EDGE, stroke_dasharray="4 3")


def plate(width: float, height: float, fill: str = CARD, stroke: str = FADED) -> Svg:
    return svg.rect(0, 0, width, height, rx=5, fill=fill, stroke=stroke)


def paragraph(y: float, words: str, width: float, most: int, size: float = 11) -> Iterable[Svg]:
    """Yield words wrapped to a card's width, in no more than `most` lines."""
    lines = wrap(words, int((width - 10) / (size * 0.5)), break_long_words=False)
    for row, line in enumerate([*lines[: most - 1], " ".join(lines[most - 1 :])]):
        if line:
            yield svg.text(5, y + row * (size + 1.5), line, size=size, room=width - 6)


def strip(items: Sequence[Svg], pitch: float, room: float, at: svg.Point, **more: str) -> Svg:
    """Return items side by side, shrunk if they would outgrow `room`."""
    placed = [svg.group(item, at=(pitch * index, 0)) for index, item in enumerate(items)]
    scale = min(1, room / (pitch * max(1, len(items))))
    return svg.group(*placed, at=at, title=None, transform=f"scale({scale:.3f})", **more)


def note(components: Components, card: Card, voice: Voice) -> Svg:
    """Return an action card, face up."""
    effect, worth = components.effect(card), faces.dollars(card.dollars, voice)
    name = faces.headline(effect, voice) if effect else voice.word(card.operation)
    words = list(faces.details(effect, voice)) if effect else []
    first, *rest = (words if len(words) > 1 else wrap("".join(words), 14)) or [""]
    lines = [first, " ".join(rest)]
    return svg.group(
        plate(NOTE_WIDTH, NOTE_HEIGHT, _NOTE_COLOURS[card.dollars]),
        svg.text(5, 10, worth, size=12, bold=True, fill=FADED),
        svg.text(5, 24, name, size=12, bold=True, room=NOTE_WIDTH - 6),
        *(svg.text(5, 37 + 11 * n, line, size=10, room=76) for n, line in enumerate(lines)),
        title=f"{worth}, {faces.printed_text(components, card, voice)}",
    )


def backs(dollars: int, count: int, voice: Voice) -> Svg:
    """Return a pile of action cards, face down."""
    return svg.group(
        plate(NOTE_WIDTH, NOTE_HEIGHT, _NOTE_COLOURS[dollars])
        if count
        else gap(NOTE_WIDTH, NOTE_HEIGHT),
        svg.circle(28, 28, 18, fill="none", stroke=FADED),
        svg.text(28, 28, faces.dollars(dollars, voice), size=16, anchor="middle", bold=True),
        svg.text(51, 28, f"×{count}", size=13, room=28),
    )


def claim(card: Claim, name: str, brine: Sequence[int], drilled: int | None, voice: Voice) -> Svg:
    """Return a claim with the `brine` left in each layer; `drilled` layers are above the drill."""
    height = (CARD_HEIGHT - 36) / len(brine)
    parts = [plate(CARD_WIDTH, CARD_HEIGHT), svg.text(5, 10, name, size=11, fill=FADED, room=90)]
    for layer, (units, rocks) in enumerate(zip(brine, card.rocks, strict=True)):
        y, reached = 19 + height * layer, drilled is not None and layer < drilled
        earth = _DRILLED if reached else _DEEP_EARTH if card.deep else _EARTH
        parts.append(svg.rect(1, y, CARD_WIDTH - 2, height, fill=earth, stroke=CARD))
        pitch, middle = min(14, 88 / max(1, units + rocks)), y + height / 2
        parts += [resource(Resource.BRINE, 12 + pitch * n, middle) for n in range(units)]
        parts += [rock(100 - pitch * n, middle) for n in range(0 if reached else rocks)]
    if drilled is not None and 0 <= drilled <= len(brine):
        parts.append(drill(118, 15 + height * drilled))
    reward = faces.reward_text(card.reward, voice)
    return svg.group(*parts, svg.text(5, CARD_HEIGHT - 9, reward, size=11, room=CARD_WIDTH - 8))


def contract(components: Components, number: int, voice: Voice) -> Svg:
    card = components.contracts.cards[number]
    name = f"{voice.word(card.company, 'cap')} · {number}"
    parts = [
        plate(CARD_WIDTH, CARD_HEIGHT, stroke=COMPANY_COLOURS[card.company]),
        company(card.company, 12, 11),
        svg.text(24, 11, name, size=11, fill=FADED, room=80),
    ]
    asked = [(each, getattr(card, each)) for each in RESOURCES if getattr(card, each)]
    for column, (each, units) in enumerate(asked):
        parts.append(svg.text(7 + 38 * column, 33, units, size=16, bold=True))
        parts.append(resource(each, 26 + 38 * column, 33))
    parts += paragraph(55, "→ " + faces.reward_text(card.reward, voice), CARD_WIDTH, 3)
    title = faces.contract_text(components, number, voice)
    return svg.group(*parts, title=title, id=f"contract-{number}")


def research(components: Components, number: int, voice: Voice) -> Svg:
    card = components.research.cards[number]
    effect, permanent = card.effect, card.permanent
    gains, words = (
        faces.purchase_reward(card.reward, voice),
        [*faces.details(effect, voice, permanent=permanent)],
    )
    if len(words) > 1:
        lines = [
            svg.text(5, 45 + 12 * n, line, size=11, room=120) for n, line in enumerate(words[:3])
        ]
    else:
        lines = [*paragraph(45, "".join(words), CARD_WIDTH, 3)]
    kind = voice.say("label.permanent" if permanent else "label.immediate", points=card.points)
    return svg.group(
        plate(CARD_WIDTH, CARD_HEIGHT, "#ece7f6" if permanent else CARD),
        svg.text(5, 11, faces.dollars(card.cost, voice), size=12, bold=True),
        svg.text(28, 11, gains, size=10, room=CARD_WIDTH - 30),
        svg.text(5, 29, faces.headline(effect, voice, permanent=permanent), bold=True, room=120),
        *lines,
        svg.text(5, CARD_HEIGHT - 9, kind, size=10, fill=FADED, room=104),
        svg.text(CARD_WIDTH - 4, CARD_HEIGHT - 9, number, size=10, anchor="end", fill=FADED),
        title=faces.research_text(components, number, voice),
        id=f"research-{number}",
    )


def tile(components: Components, number: int, voice: Voice) -> Svg:
    face = components.benefits.tiles[number]
    details = ", ".join(faces.details(face.effect, voice))
    return svg.group(
        plate(TILE_WIDTH, TILE_HEIGHT, PAPER, COMPANY_COLOURS[face.company]),
        svg.text(5, 11, faces.headline(face.effect, voice), size=12, bold=True, room=92),
        svg.text(5, 25, details, size=11, room=76),
        svg.text(TILE_WIDTH - 4, 26, number, size=9, anchor="end", fill=FADED),
        title=faces.tile_text(components, number, voice),
        id=f"tile-{number}",
    )
