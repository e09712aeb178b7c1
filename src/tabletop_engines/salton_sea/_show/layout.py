"""Cards that grow to hold their words, grids of them, and panels filled from the top."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import EDGE, FADED, INK, PANEL_WIDTH, PAPER, Drawing, Svg

from .art import DARK_INK, SOFT_INK, WHITE

MARGIN, GAP, PAD = 8, 4, 5
WIDTH = PANEL_WIDTH - 2 * MARGIN
FINGER = 40
"""The least height of something that its owner clicks."""
SMALL = 24

_HEAD, _MARK, _EMBLEM = 21, 20, 27
_KEPT = 1024

# Little changes from one step to the next, so elements are kept by what they are made of.
group, paragraph = lru_cache(_KEPT)(svg.group), lru_cache(_KEPT)(svg.paragraph)
text, rect = lru_cache(_KEPT)(svg.text), lru_cache(_KEPT)(svg.rect)
badge = lru_cache(_KEPT)(svg.seat_badge)


class Face(NamedTuple):
    """What is on a card, a tile or a space. Equal faces are drawn once.

    Attributes:
        id: Its target, if it is one.
        title: Its name in full, for a tooltip.
        head: Its first line, in bold.
        corner: What stands at the right of that line.
        lines: Lesser lines, each wrapped.
        paint: Its own colour, if it has one.
        edge: Its border's colour.
        art: Shapes, placed from its top left corner.
        art_height: The room that they take below the first line.
        mark: A number or an engineer, for its bottom right corner.
        vacant: Whether it is only the place for something.
        band: The colour behind its first line, if it has one.
        emblem: A symbol to the left of its lesser lines.
        coin: A symbol for its top right corner.
    """

    id: str | None = None
    title: str | None = None
    head: str = ""
    corner: str = ""
    lines: tuple[str, ...] = ()
    paint: str | None = None
    edge: str = EDGE
    art: tuple[Svg, ...] = ()
    art_height: float = 0
    mark: Svg | None = None
    vacant: bool = False
    band: str | None = None
    emblem: Svg | None = None
    coin: Svg | None = None


def cell_width(columns: int) -> float:
    return (WIDTH + GAP) / columns - GAP


def figure(words: object, paint: str | None = None, *, bold: bool = False) -> Svg:
    """Return a number as a face's mark."""
    ink = (DARK_INK if bold else SOFT_INK) if paint else FADED
    return text(6, 2, words, size=12, anchor="end", bold=bold, fill=ink)


def area(height: float, width: float = WIDTH) -> Svg:
    """Return the outline of a target that has no card of its own."""
    return rect(0, 0, width, height, rx=5, fill=svg.CARD)


@lru_cache(_KEPT)
def _contents(face: Face, width: float) -> tuple[tuple[Svg, ...], float]:
    ink, soft = (DARK_INK, SOFT_INK) if face.paint else (INK, FADED)
    parts = [*face.art, *_first_line(face, width, WHITE if face.band else ink, soft)]
    top = y = _HEAD - 2 + face.art_height + 3 * bool(face.band) if parts else 3
    left = PAD + (_EMBLEM if face.emblem else 0)
    for index, line in enumerate(face.lines, 1):
        beside_mark = face.mark is not None and index == len(face.lines)
        words, height = paragraph(left, y, line, width - left - 3 - _MARK * beside_mark, fill=soft)
        parts.append(words)
        y += height
    if face.emblem:
        parts.append(group(face.emblem, at=(PAD + 11, top + 14)))
        y = max(y, top + _EMBLEM)
    return tuple(parts), y + 3


def _first_line(face: Face, width: float, ink: str, soft: str) -> Iterator[Svg]:
    y = 10.5 if face.band else 12
    room = width - 2 * PAD - svg.text_width(face.corner, 12, bold=True)
    if face.corner:
        yield text(width - PAD, y, face.corner, size=12, anchor="end", bold=True, fill=ink)
    if face.coin:
        room -= _MARK + 2
        yield group(face.coin, at=(width - 13, 10.5))
    if face.head:
        # A long word is lighter rather than cut.
        bold = not face.vacant and svg.text_width(face.head, 12, bold=True) <= room
        colour = soft if face.vacant else ink
        yield text(PAD, y, face.head, size=12, bold=bold, room=room, fill=colour)


def height_of(faces: Iterable[Face], columns: int) -> float:
    """Return the height of a row that could hold any of these faces."""
    return max(_contents(face, cell_width(columns))[1] for face in faces)


def band(width: float, paint: str, height: float = _HEAD - 1) -> Svg:
    """Return a coloured strip for the top of a card."""
    outline = f"M0 {height}V5Q0 0 5 0H{width - 5:.1f}q5 0 5 5V{height}Z"
    return svg.path(outline, fill=paint)


@lru_cache(_KEPT)
def _card(face: Face, x: float, width: float, height: float) -> Svg:
    fill, dashes = (svg.CARD, "4 3") if face.vacant else (face.paint or PAPER, None)
    return group(
        rect(0, 0, width, height, rx=5, fill=fill, stroke=face.edge, stroke_dasharray=dashes),
        *([band(width, face.band)] if face.band else []),
        *_contents(face, width)[0],
        *([group(face.mark, at=(width - 11, height - 12))] if face.mark else []),
        at=(x, 0),
        title=face.title,
        id=face.id,
    )


@lru_cache(_KEPT)
def _row(faces: tuple[Face, ...], columns: int, least: float) -> tuple[Svg, float]:
    width, height = cell_width(columns), max(least, height_of(faces, columns))
    cards = (_card(face, n * (width + GAP), width, height) for n, face in enumerate(faces))
    return group(*cards), height


class Sheet:
    """Blocks laid one below another, `WIDTH` wide."""

    def __init__(self, top: float = 0) -> None:
        self.parts: list[Svg] = []
        self.height = top

    def add(
        self, height: float, *parts: Svg, id: str | None = None, title: str | None = None
    ) -> None:
        """Add a block. One that is a target begins with its outline."""
        outline = [area(height)] if id else []
        self.parts.append(group(*outline, *parts, at=(0, self.height), id=id, title=title))
        self.height += height + GAP

    def grid(self, faces: Sequence[Face], columns: int, least: float = FINGER) -> None:
        """Add faces in rows, each as high as its fullest."""
        for first in range(0, len(faces), columns):
            row, height = _row(tuple(faces[first : first + columns]), columns, least)
            self.add(height, row)

    def caption(
        self,
        words: str,
        aside: str = "",
        *,
        id: str | None = None,
        size: int = 12,
        ink: str = FADED,
    ) -> None:
        """Add a line that names what follows, with a remark at its right."""
        taken = min(svg.text_width(aside, 12), WIDTH * 0.65)
        middle = size / 2 + 4
        self.add(
            2 * middle,
            text(4, middle, words, size=size, bold=True, room=WIDTH - 14 - taken),
            text(WIDTH - 4, middle, aside, size=12, anchor="end", room=taken + 1, fill=ink),
            id=id,
        )

    def drawing(self, id: str, title: str, *heading: Svg) -> Drawing:
        body = group(*self.parts, at=(MARGIN, 0))
        return Drawing(id, title, self.height + MARGIN - GAP, *heading, body)


def headed(title: str, aside: str = "", *, id: str | None = None, ink: str = FADED) -> Sheet:
    """Begin a shared panel."""
    sheet = Sheet(6)
    sheet.caption(title, aside, id=id, size=15, ink=ink)
    return sheet


def window(spaces: int, marker: int, most: int) -> range:
    """Return the spaces of a track that are drawn. A long one is shown from its marker on."""
    first = max(0, min(marker, spaces - most))
    return range(first, min(spaces, first + most))
