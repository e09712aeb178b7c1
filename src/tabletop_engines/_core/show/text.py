"""Laying out text in a fixed-width font."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from unicodedata import combining, east_asian_width


def width(text: str) -> int:
    """Count the columns that `text` takes."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)


def clip(text: str, columns: int) -> str:
    """Cut `text` to fit, with an ellipsis if anything is lost."""
    if width(text) <= columns:
        return text
    text = text[:columns]
    while text and width(text) >= columns:
        text = text[:-1]
    return text + "…"


def table(rows: Iterable[Sequence[object]], align: str = "", gap: str = "  ") -> list[str]:
    """Return rows as aligned lines. `align` has `<` or `>` for each column; `<` is assumed."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip_longest(*cells, fillvalue="")]

    def padded(column: int, cell: str) -> str:
        room = " " * (widths[column] - width(cell))
        return room + cell if align[column : column + 1] == ">" else cell + room

    return [gap.join(padded(*cell) for cell in enumerate(row)).rstrip() for row in cells]
