"""The seven plants, their fuels and their waste."""

from enum import StrEnum

from tabletop_engines.authoring import record

from .hexes import Terrain


class Fuel(StrEnum):
    """What a plant burns, and what a mine or a well makes cheaper."""

    COAL = "coal"
    OIL = "oil"
    URANIUM = "uranium"

    @property
    def colour(self) -> "Colour":
        """The colour of its pastilles, and so of its waste."""
        return Colour.WHITE if self is Fuel.URANIUM else Colour.BLACK


class Colour(StrEnum):
    """A pastille's colour: black for coal and oil, white for uranium."""

    BLACK = "black"
    WHITE = "white"


class PlantKind(StrEnum):
    """A kind of power plant."""

    COAL = "coal"
    OIL = "oil"
    NUCLEAR = "nuclear"
    SOLAR = "solar"
    WIND = "wind"
    HYDRO = "hydro"
    FUSION = "fusion"

    @property
    def blueprint(self) -> "Blueprint":
        """What the rulebook prints about it."""
        return BLUEPRINTS[self]


@record
class Blueprint:
    """What the rulebook prints about a kind of plant.

    Attributes:
        terrains: Where it may be built.
        cost: The price of building it, which is also what it scores.
        demolition: The price of demolishing it.
        output: What it pays a turn in normal conditions.
        fuel: What it must burn to pay, if anything.
    """

    terrains: tuple[Terrain, ...]
    cost: int
    demolition: int
    output: int
    fuel: Fuel | None


# The rulebook's table of plants (CA-18).
BLUEPRINTS = {
    PlantKind.COAL: Blueprint((Terrain.PLAIN,), 5, 2, 5, Fuel.COAL),
    PlantKind.OIL: Blueprint((Terrain.PLAIN,), 12, 2, 10, Fuel.OIL),
    PlantKind.NUCLEAR: Blueprint((Terrain.PLAIN,), 50, 5, 15, Fuel.URANIUM),
    PlantKind.SOLAR: Blueprint((Terrain.DESERT,), 10, 3, 1, None),
    PlantKind.WIND: Blueprint((Terrain.COAST, Terrain.PENINSULA), 20, 2, 2, None),
    PlantKind.HYDRO: Blueprint((Terrain.RIVER,), 40, 4, 6, None),
    PlantKind.FUSION: Blueprint((Terrain.PLAIN,), 300, 15, 50, None),
}

FUELS = tuple(Fuel)
KINDS = tuple(PlantKind)
FUEL_OF = {kind: plan.fuel for kind, plan in BLUEPRINTS.items() if plan.fuel}
WASTE_OF = {kind: fuel.colour for kind, fuel in FUEL_OF.items()}
WASTE_LIMITS = {Colour.BLACK: 2, Colour.WHITE: 3}  # The most pastilles on one hex (CA-23).
