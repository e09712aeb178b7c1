"""Cards that grow to hold their words, grids of them, and panels filled from the top."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop_engines.authoring import svg
from tabletop_engines.authoring.svg import EDGE, FADED, INK, PANEL_WIDTH, PAPER, Drawing, Svg

from .art import DARK_INK, SOFT_INK

MARGIN, GAP, PAD = 8, 4, 5
WIDTH = PANEL_WIDTH - 2 * MARGIN
FINGER = 40
"""The least height of something that its owner clicks."""
SMALL = 24

_HEAD, _MARK = 21, 20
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
    room, parts = width - 2 * PAD, [*face.art]
    if face.corner:
        parts.append(text(width - PAD, 12, face.corner, size=12, anchor="end", bold=True, fill=ink))
    if face.head:
        left = room - svg.text_width(face.corner, 12, bold=True)
        # A long word is lighter rather than cut.
        bold = not face.vacant and svg.text_width(face.head, 12, bold=True) <= left
        colour = soft if face.vacant else ink
        parts.append(text(PAD, 12, face.head, size=12, bold=bold, room=left, fill=colour))
    y = _HEAD - 2 + face.art_height if parts else 3
    for index, line in enumerate(face.lines, 1):
        beside_mark = face.mark is not None and index == len(face.lines)
        words, height = paragraph(PAD, y, line, room + 2 - _MARK * beside_mark, fill=soft)
        parts.append(words)
        y += height
    return tuple(parts), y + 3


@lru_cache(_KEPT)
def _card(face: Face, x: float, width: float, height: float) -> Svg:
    fill, dashes = (svg.CARD, "4 3") if face.vacant else (face.paint or PAPER, None)
    return group(
        rect(0, 0, width, height, rx=5, fill=fill, stroke=face.edge, stroke_dasharray=dashes),
        *_contents(face, width)[0],
        *([group(face.mark, at=(width - 11, height - 12))] if face.mark else []),
        at=(x, 0),
        title=face.title,
        id=face.id,
    )


@lru_cache(_KEPT)
def _row(faces: tuple[Face, ...], columns: int, least: float) -> tuple[Svg, float]:
    width = cell_width(columns)
    height = max([least, *(_contents(face, width)[1] for face in faces)])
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
