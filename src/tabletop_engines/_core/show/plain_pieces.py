"""Cards and dice, drawn from their top left corners. They keep their colours in any theme."""

from . import svg
from .plain_words import Face
from .svg import Point, Svg

CARD, SMALL_CARD, NAMED_CARD, WORDY_CARD = (44, 60), (33, 38), (80, 44), 108
DIE, SMALL_DIE = (44, 44), (28, 28)

_WHITE, _BLACK, _BACK, _RIM = "#fffefa", "#26221c", "#35557f", "#8b8474"
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # On a 3 by 3 grid.
# Each suit fits a box from -10 to 10.
_STEM = "M0 2L-3.5 10H3.5Z"
_LEAF = "m-4.6 0a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0"
_SUITS = {
    "diamonds": ["M0-10L7.5 0L0 10L-7.5 0Z"],
    "hearts": ["M0 9.5L-8.2-.4A5 5 0 1 1 0-6A5 5 0 1 1 8.2-.4Z"],
    "spades": ["M0-10L7.8-1.2A4.6 4.6 0 1 1 0 3.6A4.6 4.6 0 1 1-7.8-1.2Z", _STEM],
    "clubs": [f"M0-5.2{_LEAF}M-4.9 2{_LEAF}M4.9 2{_LEAF}", "M0-3L-3.2 10H3.2Z", "M-3-2H3V3H-3Z"],
}


def _blank(size: Point, fill: str = _WHITE, stroke: str = _RIM, weight: float = 1) -> Svg:
    return svg.rect(0, 0, *size, rx=5, fill=fill, stroke=stroke, stroke_width=weight)


def card_size(faces: list[Face], *, small: bool) -> Point:
    """Return the size of a pile's cards: the least that all their faces fit."""
    if any(each.text for each in faces) and not small:
        return WORDY_CARD, 32 + max(_card_text(each)[1] for each in faces)
    size = SMALL_CARD if small else CARD
    spans = [max(svg.text_width(x.title, 14, bold=True), svg.text_width(x.more, 12)) for x in faces]
    if max(spans, default=0) <= size[0] - 3:
        return size
    if any(each.more for each in faces) and max(spans) <= CARD[0]:
        return CARD[0], size[1]
    return (NAMED_CARD[0] if max(spans) < NAMED_CARD[0] else WORDY_CARD), NAMED_CARD[1] - 10 * small


def _card_text(face: Face) -> tuple[Svg, float]:
    return svg.paragraph(7, 26, face.text, WORDY_CARD - 12, fill=_BLACK)


def card(face: Face, size: Point, *, wordy: bool) -> list[Svg]:
    """Draw a card's face; a `wordy` one has its text too."""
    (wide, high), ink = size, face.colour or _BLACK
    is_tinted = face.colour is not None and not face.suit
    parts = [_blank(size, stroke=ink, weight=2.5) if is_tinted else _blank(size)]
    if wordy:
        title = f"{face.more} {face.title}".strip()
        heading = svg.text(7, 14, title, bold=True, room=wide - 30, fill=ink)
        return [*parts, heading, _card_text(face)[0]]
    is_tall, has_more = high >= CARD[1], bool(face.suit or face.more)
    points = 22 if is_tall and len(face.title) <= 2 else 14
    x, y, room = wide / 2, high * (0.32 if has_more else 0.5), wide - 4
    parts.append(
        svg.text(x, y, face.title, size=points, anchor="middle", bold=True, room=room, fill=ink)
    )
    if face.suit:
        symbol = (svg.path(outline, fill=ink) for outline in _SUITS[face.suit])
        scale = f"scale({1.05 if is_tall else 0.7})"
        parts.append(svg.group(*symbol, at=(wide / 2, high * 0.72), transform=scale))
    elif face.more:
        below = high * 0.74
        parts.append(svg.text(wide / 2, below, face.more, size=12, anchor="middle", fill=ink))
    return parts


def back(size: Point, words: object = "") -> list[Svg]:
    """Draw a card's back, with a count or a place on it."""
    wide, high = size
    parts = [
        _blank(size, _BACK),
        svg.rect(4, 4, wide - 8, high - 8, rx=3, fill="none", stroke=_WHITE),
    ]
    x, y = wide / 2, high / 2
    if words == "":
        return [*parts, svg.circle(x, y, 5, fill="none", stroke=_WHITE, stroke_width=2)]
    return [*parts, svg.text(x, y, words, size=16, anchor="middle", bold=True, fill=_WHITE)]


def stack(size: Point, count: int) -> list[Svg]:
    """Draw a face-down pile, with how many cards it has."""
    under = [svg.group(_blank(size, _BACK, _WHITE), at=(n, n)) for n in (4, 2)[3 - min(count, 3) :]]
    return [_blank(size, _BACK), *under, *back(size, count)]


def slot(size: Point) -> Svg:
    """Draw the place of an empty pile."""
    return svg.rect(0, 0, *size, rx=5, fill="none", stroke=svg.EDGE, stroke_dasharray="4 3")


def die(value: int | None, size: Point) -> list[Svg]:
    """Draw a die, or a hidden one."""
    side = size[0]
    if value is None:
        mark = svg.text(side / 2, side / 2, "?", size=16, anchor="middle", bold=True, fill=_WHITE)
        return [_blank(size, _BACK), mark]
    places = (divmod(int(pip), 3) for pip in _PIPS[value])
    pips = (
        svg.circle(side * (column + 1) / 4, side * (row + 1) / 4, side * 0.09, fill=_BLACK)
        for row, column in places
    )
    return [_blank(size), *pips]


def copies(count: int, size: Point) -> list[Svg]:
    """Draw how many copies of a card lie together, on its top right corner."""
    if count == 1:
        return []
    words = f"×{count}"
    wide = svg.text_width(words, 12, bold=True) + 6
    left = size[0] - wide + 2
    return [
        svg.rect(left, -4, wide, 15, rx=7, fill=svg.INK),
        svg.text(left + wide / 2, 3.5, words, size=12, anchor="middle", bold=True, fill=svg.CARD),
    ]
