"""The fluctuation cards, and the conjuncture markers that they move."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines.authoring import Range, look_up, record

from .hexes import HOLES
from .plants import Fuel

DECK_SIZE = 27
ERAS = 6
FACES = 6
LOWEST, HIGHEST = -2, 12  # The ends of every marker's track (CA-10).

Era: TypeAlias = Annotated[int, Range(1, ERAS)]
Face: TypeAlias = Annotated[int, Range(1, FACES)]
Level: TypeAlias = Annotated[int, Range(LOWEST, HIGHEST)]


class Marker(StrEnum):
    """A conjuncture piece: a fuel's price, or the weather."""

    COAL = "coal"
    OIL = "oil"
    URANIUM = "uranium"
    SUN = "sun"
    WIND = "wind"
    RAIN = "rain"


class Card(StrEnum):
    """A card's face: the next era, a hole, a marker, or a rise or fall that the die aims."""

    ERA = "era"
    TERRORIST_2 = "terrorist_2"
    TERRORIST_4 = "terrorist_4"
    TERRORIST_6 = "terrorist_6"
    COAL = "coal"
    OIL = "oil"
    URANIUM = "uranium"
    SUN = "sun"
    WIND = "wind"
    RAIN = "rain"
    UP = "up"
    DOWN = "down"


MARKERS = tuple(Marker)
CARDS = tuple(Card)
NAMED_MARKERS = {Card(marker.value): marker for marker in MARKERS}
NAMED_HOLES = dict(zip((Card.TERRORIST_2, Card.TERRORIST_4, Card.TERRORIST_6), HOLES, strict=True))
SWINGS = {Card.UP: 1, Card.DOWN: -1}


@record
class Markers:
    """Where the six markers stand, from -2 to 12: three prices, then the weather.

    Attributes:
        coal: The price of coal, before discounts. Below 0, it is free.
        oil: The same for oil.
        uranium: The same for uranium.
        sun: What is added to each solar plant's yield.
        wind: What is added to each wind plant's yield.
        rain: What is added to each hydro plant's yield.
    """

    coal: Level
    oil: Level
    uranium: Level
    sun: Level
    wind: Level
    rain: Level

    def of(self, marker: Marker | Fuel) -> int:
        """Return one marker's level."""
        level: int = look_up("marker", marker, self)
        return level
