"""Laying out text in a fixed-width font."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from unicodedata import category, east_asian_width

_SOFT_HYPHEN = "\xad"
_FILLER = "\0"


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


def wrap(text: str, columns: int, indent: str = "") -> list[str]:
    """Break `text` into lines that fit, with `indent` before all but the first."""
    if width(text) <= columns:
        return [text] if text else []
    # `textwrap` counts characters, so a wide one gets a filler, which a break may part it from.
    filled = "".join(char + _FILLER * (_columns(char) - 1) for char in text)
    lines = textwrap.wrap(filled, columns - (filled != text), subsequent_indent=indent)
    return [line.replace(_FILLER, "") for line in lines]


def page(*blocks: Iterable[str]) -> str:
    """Join blocks of lines, with a blank line between those that are not empty."""
    return "\n\n".join(filter(None, ("\n".join(block).rstrip() for block in blocks))) + "\n"


def table(rows: Iterable[Sequence[object]], align: str = "", gap: str = "  ") -> list[str]:
    """Return rows as aligned lines. `align` has `<` or `>` for each column; `<` is assumed."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip_longest(*cells, fillvalue="")]

    def padded(column: int, cell: str) -> str:
        room = " " * (widths[column] - width(cell))
        return room + cell if align[column : column + 1] == ">" else cell + room

    return [gap.join(padded(*cell) for cell in enumerate(row)).rstrip() for row in cells]
