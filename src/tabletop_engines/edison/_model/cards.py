"""The vehicles, and the cards that drive them."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines.authoring import Range, look_up, record

WEIGHT_POINTS = 10

Weight: TypeAlias = Annotated[int, Range(0, WEIGHT_POINTS)]


class Vehicle(StrEnum):
    """The four vehicles, in the order that every tuple of them keeps. Nobody owns one."""

    ZEPPELIN = "zeppelin"
    ROCKET = "rocket"
    SAILER = "sailer"
    ROLLER = "roller"


class CardType(StrEnum):
    """A turn takes one card of each type."""

    CHOICE = "choice"
    DISTANCE = "distance"
    DIRECTION = "direction"


class Card(StrEnum):
    """A card's face."""

    ZEPPELIN_ROCKET = "zeppelin_rocket"
    ZEPPELIN_SAILER = "zeppelin_sailer"
    ZEPPELIN_ROLLER = "zeppelin_roller"
    ROCKET_SAILER = "rocket_sailer"
    ROCKET_ROLLER = "rocket_roller"
    SAILER_ROLLER = "sailer_roller"
    DISTANCE_1 = "distance_1"
    DISTANCE_2 = "distance_2"
    DISTANCE_3 = "distance_3"
    DISTANCE_4 = "distance_4"
    DISTANCE_5 = "distance_5"
    DISTANCE_6 = "distance_6"
    FORWARD = "forward"
    BACKWARD = "backward"

    @property
    def type(self) -> CardType:
        """Choice, distance or direction."""
        return TYPE_OF[self]

    @property
    def vehicles(self) -> tuple[Vehicle, ...]:
        """The two vehicles that a choice card names; none on other cards."""
        return PAIRS.get(self, ())

    @property
    def distance(self) -> int | None:
        """The number on a distance card."""
        return DISTANCES.get(self)


VEHICLES = tuple(Vehicle)
ORDER = {vehicle: index for index, vehicle in enumerate(VEHICLES)}
CARDS = tuple(Card)
CARD_TYPES = tuple(CardType)

PAIRS = {Card(f"{a}_{b}"): (a, b) for a in VEHICLES for b in VEHICLES[ORDER[a] + 1 :]}
DISTANCES = {Card(f"distance_{distance}"): distance for distance in range(1, 7)}
HEADINGS = {Card.FORWARD: 1, Card.BACKWARD: -1}
TYPE_OF = (
    dict.fromkeys(PAIRS, CardType.CHOICE)
    | dict.fromkeys(DISTANCES, CardType.DISTANCE)
    | dict.fromkeys(HEADINGS, CardType.DIRECTION)
)


@record
class Weights:
    """What each vehicle's score is multiplied by: a ranking card, or a seat's own split."""

    zeppelin: Weight
    rocket: Weight
    sailer: Weight
    roller: Weight

    def of(self, vehicle: Vehicle) -> int:
        """Return one vehicle's multiplier."""
        weight: int = look_up("vehicle", vehicle, self)
        return weight
