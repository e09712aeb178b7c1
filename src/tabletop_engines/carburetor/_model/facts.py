"""What the rulebook prints, as a view hands it to a screen."""

from tabletop_engines.authoring import Count, record

from .cards import Marker
from .hexes import Terrain
from .plants import Colour, Fuel, PlantKind


@record
class KindView:
    """One kind of plant, as a price list would show it.

    Attributes:
        kind: Which it is.
        terrains: Where it may be built.
        size: How many hexes it covers.
        cost: The price of building it, which is also what it scores.
        demolition: The price of demolishing it.
        corruption: The price of taking it from a rival.
        output: What it pays a turn in normal conditions.
        weather: The marker that adds to its output, if any.
        fuel: What it must burn to pay, if anything.
        colour: The colour of that fuel's pastilles, and so of its waste.
        capacity: How many pastilles it holds.
    """

    kind: PlantKind
    terrains: tuple[Terrain, ...]
    size: Count
    cost: Count
    demolition: Count
    corruption: Count
    output: Count
    weather: Marker | None
    fuel: Fuel | None
    colour: Colour | None
    capacity: Count


@record
class Fees:
    """The prices that never change.

    Attributes:
        black_cleaning: For clearing a hex of black waste.
        white_cleaning: For clearing a hex of white waste.
        kidnapping: For removing a rival's prospector.
        prospector: For a new prospector.
        ransom: For a hostage's freedom.
    """

    black_cleaning: Count
    white_cleaning: Count
    kidnapping: Count
    prospector: Count
    ransom: Count


CLEANING_COSTS = {Colour.BLACK: 2, Colour.WHITE: 5}  # For clearing a hex, by its waste (CA-30).
KIDNAP_COST = 500  # For removing a rival's prospector (CA-33).
PROSPECTOR_COST = 500  # For a new prospector (CA-35).
RANSOM = 200  # For a hostage's freedom (CA-13).
FEES = Fees(
    CLEANING_COSTS[Colour.BLACK], CLEANING_COSTS[Colour.WHITE], KIDNAP_COST, PROSPECTOR_COST, RANSOM
)
