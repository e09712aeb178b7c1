"""What comes in the box, as `components.toml` lists it."""

import re
import reprlib
from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines import FormatError, Source
from tabletop_engines.authoring import ComponentSet, Range, record

from .cards import Card, Weights

SPACES = 23  # The start and 22 more make the loop (ED-1).
START = 0
HOLES = SPACES - 1  # Every space but the start takes a token.
LANES = 2
BARRIER_SPACES = 5  # Lanes cannot be changed along them (ED-9).
TOKENS = 30
DECK_SIZE = 18  # Each seat's cards (ED-3).

Space: TypeAlias = Annotated[int, Range(0, SPACES - 1)]


class Colour(StrEnum):
    """A token's colour. It matters only to the random layout."""

    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    RED = "red"


LAYOUT_COLOURS = (
    Colour.YELLOW,
    Colour.GREEN,
    Colour.BLUE,
)  # In the order laid (ED-28).


@record
class Token:
    """A manhole or an oil slick.

    Attributes:
        colour: Its colour.
        value: What the manhole is worth; `None` for oil.
    """

    colour: Colour
    value: Annotated[int, Range(-99, 99)] | None

    @property
    def oil(self) -> bool:
        """Whether a vehicle that stops here skids."""
        return self.value is None

    @staticmethod
    def from_text(text: str) -> "Token":
        """Read a token written as `"yellow +3"` or `"green oil"`.

        Raises:
            FormatError: It is written some other way.
        """
        found = re.fullmatch(r"(\w+) (oil|[+-]?[0-9]{1,2})", str(text).lower().replace("−", "-"))
        if not found:
            raise FormatError(
                f'expected a token like "blue -3" or "red oil", found {reprlib.repr(text)}'
            )
        colour, face = found.groups()
        if colour not in tuple(Colour):
            raise FormatError(f"unknown word {reprlib.repr(colour)}; use {', '.join(Colour)}")
        return Token(Colour(colour), None if face == "oil" else int(face))

    def __str__(self) -> str:
        return f"{self.colour} {'oil' if self.value is None else format(self.value, '+')}"


@record
class Track:
    """Where the loop's features lie. Spaces count forward from the start, which is 0.

    Attributes:
        source: Where these facts come from.
        barrier: The consecutive spaces whose lanes the barrier divides.
        step_space: The space just after the step, where reversing vehicles halt.
        ramp_space: The space that leads to the presentation space.
    """

    source: Source
    barrier: Annotated[tuple[Space, ...], Range(BARRIER_SPACES, BARRIER_SPACES)]
    step_space: Space
    ramp_space: Space


@record
class Tokens:
    """The tokens.

    Attributes:
        source: Where these facts come from.
        supply: All that the box holds.
        standard_layout: The tokens on spaces 1 to 22 in the standard game.
    """

    source: Source
    supply: Annotated[tuple[Token, ...], Range(TOKENS, TOKENS)]
    standard_layout: Annotated[tuple[Token, ...], Range(HOLES, HOLES)]


@record
class Deck:
    """The `cards` that each seat starts with."""

    source: Source
    cards: Annotated[tuple[Card, ...], Range(DECK_SIZE, DECK_SIZE)]


@record
class Rankings:
    """The ranking cards for `four_players` and for `three_players`."""

    source: Source
    four_players: Annotated[tuple[Weights, ...], Range(4, 4)]
    three_players: Annotated[tuple[Weights, ...], Range(3, 3)]


@record(eq=False)
class Components(ComponentSet):
    """A component set. `GAME.load_components` reads one from a file."""

    track: Track
    tokens: Tokens
    deck: Deck
    rankings: Rankings
