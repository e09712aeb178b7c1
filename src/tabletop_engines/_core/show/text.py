"""Laying out text in a fixed-width font."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from unicodedata import category, east_asian_width

_SOFT_HYPHEN = "\xad"


def width(text: str) -> int:
    """Count the columns that `text` takes in a terminal."""
    return len(text) if text.isascii() else sum(map(_columns, text))


def _columns(char: str) -> int:
    # Accents, most Thai and Indic vowels, joiners and the tail of a spelt-out Hangul syllable.
    if category(char) in ("Mn", "Me", "Cf") or "\u1160" <= char <= "\u11ff":
        return int(char == _SOFT_HYPHEN)
    return 2 if east_asian_width(char) in "WF" else 1


def clip(text: str, columns: int) -> str:
    """Cut `text` to fit, with an ellipsis if anything is lost. A letter keeps its marks."""
    if width(text) <= columns:
        return text
    cut = used = 0
    for index, char in enumerate(text):
        if used >= columns:
            break
        if _columns(char) and not category(char).startswith("M"):
            cut = index
        used += _columns(char)
    return text[:cut] + "…"


def table(rows: Iterable[Sequence[object]], align: str = "", gap: str = "  ") -> list[str]:
    """Return rows as aligned lines. `align` has `<` or `>` for each column; `<` is assumed."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip_longest(*cells, fillvalue="")]

    def padded(column: int, cell: str) -> str:
        room = " " * (widths[column] - width(cell))
        return room + cell if align[column : column + 1] == ">" else cell + room

    return [gap.join(padded(*cell) for cell in enumerate(row)).rstrip() for row in cells]
