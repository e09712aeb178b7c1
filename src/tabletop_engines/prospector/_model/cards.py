"""The twelve positions, and the cards that are laid on them."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

CARDS_PER_PILE = 7  # Not counting a joker (PR-2).


class Position(StrEnum):
    """The places on the table, from left to right. Every tuple of twelve keeps this order."""

    MERCURY = "mercury"
    VENUS = "venus"
    EARTH = "earth"
    MARS = "mars"
    ASTEROIDS = "asteroids"
    JUPITER = "jupiter"
    SATURN = "saturn"
    SPACE_1 = "space_1"
    SPACE_2 = "space_2"
    URANUS = "uranus"
    NEPTUNE = "neptune"
    PLUTO = "pluto"


class Card(StrEnum):
    """A card, named by its pile. `Components.cards` has its face.

    An Earth card's number is its rank, C1 to C7. Other numbers only tell cards apart.
    """

    MERCURY_1 = "mercury_1"
    MERCURY_2 = "mercury_2"
    MERCURY_3 = "mercury_3"
    MERCURY_4 = "mercury_4"
    MERCURY_5 = "mercury_5"
    MERCURY_6 = "mercury_6"
    MERCURY_7 = "mercury_7"
    MERCURY_JOKER = "mercury_joker"
    VENUS_1 = "venus_1"
    VENUS_2 = "venus_2"
    VENUS_3 = "venus_3"
    VENUS_4 = "venus_4"
    VENUS_5 = "venus_5"
    VENUS_6 = "venus_6"
    VENUS_7 = "venus_7"
    VENUS_JOKER = "venus_joker"
    EARTH_1 = "earth_1"
    EARTH_2 = "earth_2"
    EARTH_3 = "earth_3"
    EARTH_4 = "earth_4"
    EARTH_5 = "earth_5"
    EARTH_6 = "earth_6"
    EARTH_7 = "earth_7"
    EARTH_JOKER = "earth_joker"
    EARTH_BEGINNER = "earth_beginner"
    MARS_1 = "mars_1"
    MARS_2 = "mars_2"
    MARS_3 = "mars_3"
    MARS_4 = "mars_4"
    MARS_5 = "mars_5"
    MARS_6 = "mars_6"
    MARS_7 = "mars_7"
    MARS_JOKER = "mars_joker"
    ASTEROIDS_1 = "asteroids_1"
    ASTEROIDS_2 = "asteroids_2"
    ASTEROIDS_3 = "asteroids_3"
    ASTEROIDS_4 = "asteroids_4"
    ASTEROIDS_5 = "asteroids_5"
    ASTEROIDS_6 = "asteroids_6"
    ASTEROIDS_7 = "asteroids_7"
    ASTEROIDS_JOKER = "asteroids_joker"
    JUPITER_1 = "jupiter_1"
    JUPITER_2 = "jupiter_2"
    JUPITER_3 = "jupiter_3"
    JUPITER_4 = "jupiter_4"
    JUPITER_5 = "jupiter_5"
    JUPITER_6 = "jupiter_6"
    JUPITER_7 = "jupiter_7"
    JUPITER_JOKER = "jupiter_joker"
    SATURN_1 = "saturn_1"
    SATURN_2 = "saturn_2"
    SATURN_3 = "saturn_3"
    SATURN_4 = "saturn_4"
    SATURN_5 = "saturn_5"
    SATURN_6 = "saturn_6"
    SATURN_7 = "saturn_7"
    SATURN_JOKER = "saturn_joker"
    SPACE_1_1 = "space_1_1"
    SPACE_1_2 = "space_1_2"
    SPACE_1_3 = "space_1_3"
    SPACE_1_4 = "space_1_4"
    SPACE_1_5 = "space_1_5"
    SPACE_1_6 = "space_1_6"
    SPACE_1_7 = "space_1_7"
    SPACE_2_1 = "space_2_1"
    SPACE_2_2 = "space_2_2"
    SPACE_2_3 = "space_2_3"
    SPACE_2_4 = "space_2_4"
    SPACE_2_5 = "space_2_5"
    SPACE_2_6 = "space_2_6"
    SPACE_2_7 = "space_2_7"
    URANUS_1 = "uranus_1"
    URANUS_2 = "uranus_2"
    URANUS_3 = "uranus_3"
    URANUS_4 = "uranus_4"
    URANUS_5 = "uranus_5"
    URANUS_6 = "uranus_6"
    URANUS_7 = "uranus_7"
    NEPTUNE_1 = "neptune_1"
    NEPTUNE_2 = "neptune_2"
    NEPTUNE_3 = "neptune_3"
    NEPTUNE_4 = "neptune_4"
    NEPTUNE_5 = "neptune_5"
    NEPTUNE_6 = "neptune_6"
    NEPTUNE_7 = "neptune_7"
    PLUTO_1 = "pluto_1"
    PLUTO_2 = "pluto_2"
    PLUTO_3 = "pluto_3"
    PLUTO_4 = "pluto_4"
    PLUTO_5 = "pluto_5"
    PLUTO_6 = "pluto_6"
    PLUTO_7 = "pluto_7"

    @property
    def pile(self) -> Position:
        """The pile that it is drawn from and returns to."""
        return PILE_OF[self]

    @property
    def number(self) -> int | None:
        """1 to 7; `None` on a joker and on the beginners' Earth."""
        return NUMBERS.get(self)

    @property
    def joker(self) -> bool:
        """Whether it may stand for any planet, or for the asteroids."""
        return self in JOKERS


POSITIONS = tuple(Position)  # From the Sun outward (PR-1).
COLUMN = {position: index for index, position in enumerate(POSITIONS)}
INNER = POSITIONS[:4]
SPACE = (Position.SPACE_1, Position.SPACE_2)
PLANETS = tuple(position for position in POSITIONS if position not in SPACE)

CARDS = tuple(Card)
ORDER = {card: index for index, card in enumerate(CARDS)}
PILE_OF = {card: Position(card.rpartition("_")[0]) for card in CARDS}
NUMBERS = {card: int(card[-1]) for card in CARDS if card[-1].isdigit()}
JOKERS = frozenset(card for card in CARDS if card.endswith("joker"))
# A joker stands for any position but Space, and any other card for its own (PR-28).
PLACES = {card: PLANETS if card in JOKERS else (PILE_OF[card],) for card in CARDS}

_STANDARD = tuple(card for card in CARDS if card is not Card.EARTH_BEGINNER)
_BEGINNER = tuple(card for card in CARDS if PILE_OF[card] is not Position.EARTH)


def drawn_cards(*, beginner: bool) -> tuple[Card, ...]:
    """Return the cards that make up the piles. Beginners have no Earth pile (PR-20, PR-43)."""
    return _BEGINNER if beginner else _STANDARD


@cache
def full_piles(*, beginner: bool) -> tuple[tuple[Card, ...], ...]:
    """Return each position's pile, before it is shuffled."""
    cards = drawn_cards(beginner=beginner)
    return tuple(tuple(card for card in cards if PILE_OF[card] is each) for each in POSITIONS)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return cards as a hand keeps them."""
    return tuple(sorted(cards, key=ORDER.__getitem__))
