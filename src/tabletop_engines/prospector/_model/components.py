"""What comes in the box, as `components.toml` lists it."""

import reprlib
from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines import FormatError, Source
from tabletop_engines.authoring import ComponentSet, Range, look_up, record

from .cards import CARDS_PER_PILE, COLUMN, Card, Position
from .goods import NOTHING, Goods

LANE_COUNT = 7  # One for each orbit colour (PR-26).
LANES = range(1, LANE_COUNT + 1)
MOST_VEHICLES = 5

Lane: TypeAlias = Annotated[int, Range(1, LANE_COUNT)]

# What word processors and habit make of the notation's three signs.
_TYPED = str.maketrans({"–": "-", "−": "-", "—": "--", "…": "...", "0": "o", "O": "o"})


class Segment(StrEnum):
    """What a card shows in one lane. The value draws it: left edge, middle, right edge."""

    EMPTY = "..."
    THROUGH = "---"
    LEFT = "--."
    RIGHT = ".--"
    MIDDLE = ".-."
    THROUGH_RENDEZVOUS = "-o-"
    LEFT_RENDEZVOUS = "-o."
    RIGHT_RENDEZVOUS = ".o-"
    MIDDLE_RENDEZVOUS = ".o."

    @property
    def present(self) -> bool:
        """Whether there is an orbit to stand on."""
        return self[1] != "."

    @property
    def left(self) -> bool:
        """Whether the orbit reaches the card's left edge."""
        return self[0] == "-"

    @property
    def right(self) -> bool:
        """Whether the orbit reaches the card's right edge."""
        return self[2] == "-"

    @property
    def rendezvous(self) -> bool:
        """Whether the orbit has a rendezvous point."""
        return self[1] == "o"


_SEGMENTS = {segment.value: segment for segment in Segment}


_INDEX_OF_LANE = {index + 1: index for index in range(LANE_COUNT)}
_CARDS = {card: card for card in Card}


@record
class Face:
    """The orbits on a card: `lanes` has the segments of lanes 1 to 7, from the top down.

    Attributes:
        lanes: What each lane shows. `segment` counts them from 1.
    """

    lanes: Annotated[tuple[Segment, ...], Range(LANE_COUNT, LANE_COUNT)]

    def segment(self, lane: int) -> Segment:
        """Return what is in a lane, 1 to 7."""
        return self.lanes[look_up("lane", lane, _INDEX_OF_LANE)]

    def upside_down(self) -> "Face":
        """Return the face turned half round: lane n becomes 8 - n, and its edges swap."""
        return Face(tuple([_SEGMENTS[segment[::-1]] for segment in reversed(self.lanes)]))

    @staticmethod
    def from_text(text: str) -> "Face":
        """Read seven segments, such as `"--- -o- ... --. .o- --- ---"`.

        Raises:
            FormatError: It is written some other way.
        """
        words = text.translate(_TYPED).split()
        if len(words) != LANE_COUNT:
            reason = (
                f'a card has {LANE_COUNT} lanes, not {len(words)}; write "..." for an empty one'
            )
            raise FormatError(reason)
        for lane, word in enumerate(words, 1):
            if word not in _SEGMENTS:
                known = " ".join(_SEGMENTS)
                raise FormatError(
                    f"lane {lane}: expected one of {known}, found {reprlib.repr(word)}"
                )
        return Face(tuple([_SEGMENTS[word] for word in words]))

    def __str__(self) -> str:
        return " ".join(self.lanes)


Pile: TypeAlias = Annotated[tuple[Face, ...], Range(CARDS_PER_PILE, CARDS_PER_PILE)]


@record
class Deck:
    """The cards' faces. Each position has a field with its cards 1 to 7.

    Attributes:
        source: Where these facts come from.
        jokers: The jokers that hide in the piles of Mercury to Saturn, in that order.
        beginner_earth: The Earth that the beginners' variant starts with.
    """

    source: Source
    mercury: Pile
    venus: Pile
    earth: Pile
    mars: Pile
    asteroids: Pile
    jupiter: Pile
    saturn: Pile
    space_1: Pile
    space_2: Pile
    uranus: Pile
    neptune: Pile
    pluto: Pile
    jokers: Pile
    beginner_earth: Face

    def face(self, card: Card) -> Face:
        """Return a card's face, upright."""
        card = look_up("card", card, _CARDS)
        if card.number is None:
            return self.jokers[COLUMN[card.pile]] if card.joker else self.beginner_earth
        pile: Pile = getattr(self, card.pile)
        return pile[card.number - 1]


@record
class Yields:
    """What one ship earns in a turn. Each position but Space has a field.

    Attributes:
        source: Where these facts come from.
    """

    source: Source
    mercury: Goods
    venus: Goods
    earth: Goods
    mars: Goods
    asteroids: Goods
    jupiter: Goods
    saturn: Goods
    uranus: Goods
    neptune: Goods
    pluto: Goods

    def at(self, position: Position) -> Goods:
        """Return a position's yield, which is nothing in Space."""
        return getattr(self, position, NOTHING)


@record
class Pieces:
    """The `vehicles` that a seat can have at once, and the `source` of that number.

    Attributes:
        source: Where this fact comes from.
        vehicles: How many pieces each seat has. A ship, a station and a factory each take one.
    """

    source: Source
    vehicles: Annotated[int, Range(1, MOST_VEHICLES)]


@record(eq=False)
class Components(ComponentSet):
    """A set of `cards`, `yields` and `pieces`. `GAME.load_components` reads one from a file.

    Attributes:
        cards: The face of every card.
        yields: What one ship earns at each position.
        pieces: How many vehicles a seat can have.
    """

    cards: Deck
    yields: Yields
    pieces: Pieces
