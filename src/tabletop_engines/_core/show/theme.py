"""The colours and font of a drawing."""

import re
from typing import ClassVar

from ..base.errors import UNPRINTABLE, SetupError, quote
from ..base.records import record

COLOURS = ("ink", "faded", "paper", "card", "edge", "accent", "highlight")

# No quote or bracket can end the attribute, and no url() can fetch anything.
_COLOUR = r"#[0-9a-fA-F]{3,8}|[a-zA-Z]{3,30}|(rgba?|hsla?|oklch|var)\([\w\s.,%/#+-]{1,80}\)"
_LONGEST_FONT = 200


@record(kw_only=True)
class Theme:
    """How drawings look. A colour is written as in CSS, such as `"#26221c"` or `"var(--ink)"`.

    Pieces keep their own colours, as they do in the box.

    Attributes:
        ink: Text and outlines.
        faded: Lesser text.
        paper: The table.
        card: Panels and cards.
        edge: Their borders.
        accent: Warnings, and whose turn it is.
        highlight: The mark on highlighted targets.
        seats: Each seat's colour; they repeat if there are more seats.
        font: A list of font families.
        DARK: A dark theme, on the class.

    Raises:
        SetupError: Something is not a colour, or not a font's name.
    """

    DARK: ClassVar["Theme"]

    ink: str = "#26221c"
    faded: str = "#6b6355"
    paper: str = "#f4ecd8"
    card: str = "#fffdf6"
    edge: str = "#b9ad92"
    accent: str = "#b3400f"
    highlight: str = "#0072e5"
    seats: tuple[str, ...] = (
        *("#0b63a8", "#b8420c", "#0a7752", "#93408a"),
        *("#7d6200", "#44505c", "#b0244a"),
    )
    font: str = "Helvetica, Arial, 'Liberation Sans', sans-serif"

    def __attrs_post_init__(self) -> None:
        if isinstance(self.seats, list):
            object.__setattr__(self, "seats", tuple(self.seats))
        if not isinstance(self.seats, tuple) or not self.seats:
            raise SetupError(f"a theme's seats are a tuple of colours, not {quote(self.seats)}")
        for colour in (*(getattr(self, name) for name in COLOURS), *self.seats):
            if not isinstance(colour, str) or not re.fullmatch(_COLOUR, colour, re.ASCII):
                raise SetupError(f'expected a colour such as "#26221c", found {quote(colour)}')
            if UNPRINTABLE.search(colour):
                raise SetupError(f"a colour is written on one line, unlike {quote(colour)}")
        font = self.font
        if not isinstance(font, str) or len(font) > _LONGEST_FONT or UNPRINTABLE.search(font):
            raise SetupError(f"expected a short list of font families, found {quote(font)}")


Theme.DARK = Theme(
    ink="#ece6d8",
    faded="#b3ab9b",
    paper="#1b1d22",
    card="#292c33",
    edge="#565b66",
    accent="#ff9b66",
    highlight="#5cc8ff",
    seats=("#6db8f5", "#ff9a62", "#5fd0a2", "#e09ad8", "#dcc050", "#aab8c6", "#ff8aa8"),
)
