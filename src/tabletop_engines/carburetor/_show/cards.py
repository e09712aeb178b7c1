"""The fluctuation cards, and the symbols that they share with the markers."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import Svg

from .._model.cards import NAMED_HOLES, NAMED_MARKERS, Card, Marker
from . import art
from .art import CHALK, INK, shape, stroke

_WIDTH, _HEIGHT, _BAND = 100, 70, 22

# The rulebook's colours for the markers, each with one that can be read on it.
MARKER_PAINT = {
    Marker.COAL: (INK, CHALK),
    Marker.OIL: ("#c0392b", CHALK),
    Marker.URANIUM: ("#2266b0", CHALK),
    Marker.SUN: ("#f2c14e", INK),
    Marker.WIND: ("#f0a3b8", INK),
    Marker.RAIN: ("#aab0b5", INK),
}
_SYMBOLS = {
    Marker.COAL: "M-9 0h18l-3 6h-12zM-5 9h1m8 0h1M-6-3l3-5l3 2l3-2l3 5z",
    Marker.OIL: "M0-10q7 9 7 12a7 7 0 0 1-14 0q0-3 7-12z",
    Marker.URANIUM: "M-1-2l-4-7l-5 9zM1-2l4-7l5 9zM0 2l-5 7h10z",
    Marker.SUN: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M0-10v3m0 14v3M-10 0h3m14 0h3"
    "M-7-7l2 2m10 10l2 2M7-7l-2 2m-10 10l-2 2",
    Marker.RAIN: "M-6 1a3.5 3.5 0 0 1 1-7a5 5 0 0 1 10 0a3.5 3.5 0 0 1 1 7z"
    "M-4 5l-2 4m7-4l-2 4m7-4l-2 4",
}
_GUSTS = "M-10-3h11a3 3 0 1 0-3-4M-10 1h17a3 3 0 1 0-2-5M-10 5h11a3 3 0 1 1-3 4"
_OTHERS = {
    Card.UP: ("#2e7d4f", "M0-11l10 11h-6v10h-8v-10h-6z"),
    Card.DOWN: ("#b85a12", "M0 11l10-11h-6v-10h-8v10h-6z"),
    Card.ERA: ("#6a3d9a", "M-7-10h14q0 7-6 10q6 3 6 10h-14q0-7 6-10q-6-3-6-10z"),
}


def symbol(marker: Marker) -> Svg:
    ink = MARKER_PAINT[marker][1]
    return stroke(_GUSTS, ink) if marker is Marker.WIND else shape(_SYMBOLS[marker], ink, ink, 1.5)


def card(face: Card | None, voice: Voice) -> Iterator[Svg]:
    """Draw a card from its top left corner; its back if none is drawn yet."""
    if face is None:
        yield svg.rect(0, 0, _WIDTH, _HEIGHT, rx=7, fill="#1f4468", stroke=svg.INK)
        yield svg.rect(6, 6, _WIDTH - 12, _HEIGHT - 12, rx=4, fill="none", stroke=art.HALO)
        yield shape("M55 14l-17 24h10l-4 18l18-25h-11z", art.HALO)
        return
    paint, picture = _picture(face)
    title, _, detail = voice.word(face, "cap").partition(", ")
    yield svg.rect(0, 0, _WIDTH, _HEIGHT, rx=7, fill=paint, stroke=svg.INK)
    yield svg.group(picture, at=(22 if detail else 50, 25), transform="scale(1.5)")
    if detail:
        yield svg.text(70, 29, detail, size=12, anchor="middle", bold=True, fill=CHALK, room=56)
    yield svg.rect(3, _HEIGHT - _BAND, _WIDTH - 6, _BAND - 3, rx=4, fill=CHALK)
    yield svg.text(50, _HEIGHT - 12, title, size=13, anchor="middle", bold=True, fill=INK, room=90)


def _picture(face: Card) -> tuple[str, Svg]:
    if face in NAMED_MARKERS:
        return MARKER_PAINT[NAMED_MARKERS[face]][0], symbol(NAMED_MARKERS[face])
    if face in NAMED_HOLES:
        return "#8a1c1c", svg.group(art.terrorist(1), at=(0, 2), transform="scale(0.85)")
    paint, outline = _OTHERS[face]
    return paint, shape(outline, CHALK)
