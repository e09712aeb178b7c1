"""Why an action of Carburetor is refused. `tabletop_engines.refusals` has the shared ones."""

from typing import TypeAlias

from tabletop_engines.authoring import Count, Refusal, Seat, record

from ._model.hexes import Hex, Terrain
from ._model.plants import Colour, PlantKind
from ._model.state import Cash, Slot

__all__ = [
    "AlreadyHired",
    "AlreadyYours",
    "CannotAfford",
    "DeepWater",
    "HexFull",
    "HexGuarded",
    "MineThere",
    "NoActionsLeft",
    "NoHostage",
    "NoMineThere",
    "NoPlantThere",
    "NoRoomForFuel",
    "NoSuchProspector",
    "NoTerroristThere",
    "NoWasteThere",
    "NobodyToKidnap",
    "NotAdjacent",
    "NotYourPlant",
    "NothingToRefuel",
    "OutOfReach",
    "PlantThere",
    "TerroristThere",
    "TooManyProspectors",
    "WasteThere",
    "WrongTerrain",
]


@record
class CannotAfford(Refusal):
    """The `cost` is more than the cash `held`."""

    cost: Cash
    held: Cash


@record
class DeepWater(Refusal):
    """Neither a prospector nor waste may go on deep water, or off the map."""

    hex: Hex


@record
class TerroristThere(Refusal):
    """Neither a prospector nor a fusion plant may go where a terrorist stands."""

    hex: Hex


@record
class NoTerroristThere(Refusal):
    """No terrorist stands on the hex."""

    hex: Hex


@record
class OutOfReach(Refusal):
    """The hex is neither in the plant's plain nor in a zone next to it that takes waste."""

    hex: Hex


@record
class PlantThere(Refusal):
    """A plant stands on the hex."""

    hex: Hex


@record
class WasteThere(Refusal):
    """The hex holds waste of a `colour`, which bars building and the other colour."""

    hex: Hex
    colour: Colour


@record
class HexFull(Refusal):
    """The hex already holds its `limit` of waste."""

    hex: Hex
    limit: Count


@record
class HexGuarded(Refusal):
    """A rival prospector stands on the hex, and none of the seat's own."""

    hex: Hex


@record
class NoSuchProspector(Refusal):
    """The seat has no prospector on the island in this slot."""

    prospector: Slot


@record
class NoActionsLeft(Refusal):
    """The prospector has used both of its actions."""

    prospector: Slot


@record
class NotAdjacent(Refusal):
    """The hex does not border the prospector's space."""

    hex: Hex


@record
class WrongTerrain(Refusal):
    """This kind of plant cannot stand on this terrain."""

    kind: PlantKind
    terrain: Terrain


@record
class MineThere(Refusal):
    """Nothing is built on a mine or a well."""

    hex: Hex


@record
class NoPlantThere(Refusal):
    """No plant stands on the hex."""

    hex: Hex


@record
class NotYourPlant(Refusal):
    """The plant belongs to `owner`."""

    owner: Seat


@record
class AlreadyYours(Refusal):
    """Only a rival's plant can be corrupted."""


@record
class NoWasteThere(Refusal):
    """The hex is clean."""

    hex: Hex


@record
class NoMineThere(Refusal):
    """The hex has no mine or well."""

    hex: Hex


@record
class NobodyToKidnap(Refusal):
    """No rival prospector of `seat` shares the prospector's space."""

    seat: Seat


@record
class NoRoomForFuel(Refusal):
    """The plant is full, or burns nothing."""

    hex: Hex


@record
class NothingToRefuel(Refusal):
    """The seat has no plant of this kind with room for fuel."""

    kind: PlantKind


@record
class TooManyProspectors(Refusal):
    """A seat has six prospectors at most, hostages included."""


@record
class NoHostage(Refusal):
    """None of the seat's prospectors waits for a ransom."""


@record
class AlreadyHired(Refusal):
    """A seat buys one prospector a turn at most."""


_Refusal: TypeAlias = (
    CannotAfford
    | DeepWater
    | TerroristThere
    | NoTerroristThere
    | OutOfReach
    | PlantThere
    | WasteThere
    | HexFull
    | HexGuarded
    | NoSuchProspector
    | NoActionsLeft
    | NotAdjacent
    | WrongTerrain
    | MineThere
    | NoPlantThere
    | NotYourPlant
    | AlreadyYours
    | NoWasteThere
    | NoMineThere
    | NobodyToKidnap
    | NoRoomForFuel
    | NothingToRefuel
    | TooManyProspectors
    | NoHostage
    | AlreadyHired
)
