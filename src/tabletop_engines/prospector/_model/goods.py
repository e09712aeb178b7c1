"""The four raw materials."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines.authoring import Range, look_up, record

MOST_GOODS = 1_000_000

Amount: TypeAlias = Annotated[int, Range(0, MOST_GOODS)]


class Resource(StrEnum):
    """A raw material."""

    ORE = "ore"
    BIOMASS = "biomass"
    ENERGY = "energy"
    WATER = "water"


RESOURCES = tuple(Resource)


@record
class Goods:
    """So much `ore`, `biomass`, `energy` and `water`. Goods add, subtract and multiply."""

    ore: Amount = 0
    biomass: Amount = 0
    energy: Amount = 0
    water: Amount = 0

    @property
    def total(self) -> int:
        """All four together."""
        return self.ore + self.biomass + self.energy + self.water

    @property
    def amounts(self) -> tuple[int, int, int, int]:
        """The four amounts, in the order of `Resource`."""
        return self.ore, self.biomass, self.energy, self.water

    def of(self, resource: Resource) -> int:
        """Return the amount of one resource."""
        amount: int = look_up("resource", resource, self)
        return amount

    def __add__(self, other: "Goods") -> "Goods":
        if self is NOTHING:
            return other
        return Goods(
            self.ore + other.ore,
            self.biomass + other.biomass,
            self.energy + other.energy,
            self.water + other.water,
        )

    def __sub__(self, other: "Goods") -> "Goods":
        return self + other * -1

    def __mul__(self, times: int) -> "Goods":
        if times == 1:
            return self
        return Goods(*[amount * times for amount in self.amounts])


NOTHING = Goods()


def only(resource: Resource, amount: int) -> Goods:
    """Return so much of one resource."""
    return Goods(**{resource.value: amount})
