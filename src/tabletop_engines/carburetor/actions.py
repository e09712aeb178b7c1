"""What a seat can decide in Carburetor. A `prospector` is the slot of one of its own."""

from typing import TypeAlias

from tabletop_engines.authoring import Declining, Seat, Tagged, record

from ._model.hexes import Corner, Hex
from ._model.plants import PlantKind
from ._model.state import Slot

__all__ = [
    "Action",
    "Build",
    "BuildFusion",
    "BuyProspector",
    "Clean",
    "Corrupt",
    "Demolish",
    "Dump",
    "DumpRest",
    "EndActions",
    "EndTurn",
    "Exploit",
    "Kidnap",
    "Move",
    "MoveTerrorist",
    "Place",
    "Ransom",
    "Refuel",
    "RefuelAll",
    "Skip",
    "SkipRest",
]


@record
class Place(Tagged):
    """Put the new or ransomed prospector on any land hex without a terrorist."""

    hex: Hex


@record
class MoveTerrorist(Tagged):
    """Move a terrorist from `hex`, one step in the die's direction."""

    hex: Hex


@record
class DumpRest(Tagged):
    """Burn a pastille in every plant of `View.queue` whose waste finds room.

    Waste goes to part-filled hexes, then off the plains, then in the order of hexes.
    """


@record
class Dump(Tagged):
    """Burn a pastille in the plant `View.burning`, and put its waste on `hex`."""

    hex: Hex


@record
class Skip(Declining):
    """Leave the plant `View.burning` idle this turn. It keeps its fuel."""


@record
class SkipRest(Declining):
    """Leave every plant of `View.queue` idle this turn."""


@record
class Move(Tagged):
    """Step to an adjacent land hex."""

    prospector: Slot
    hex: Hex


@record
class Build(Tagged):
    """Build where the prospector stands. Fusion takes `BuildFusion`."""

    prospector: Slot
    kind: PlantKind


@record
class BuildFusion(Tagged):
    """Build a fusion plant on the three hexes that meet at a corner of the prospector's.

    Corner 0 is the top one, and the others follow clockwise.
    """

    prospector: Slot
    corner: Corner


@record
class Demolish(Tagged):
    """Demolish one's own plant where the prospector stands."""

    prospector: Slot


@record
class Clean(Tagged):
    """Clear all the waste from the prospector's hex."""

    prospector: Slot


@record
class Exploit(Tagged):
    """Work the mine or well on the prospector's hex: its fuel costs 1 less this turn."""

    prospector: Slot


@record
class Corrupt(Tagged):
    """Take over the rival plant where the prospector stands, for twice its cost."""

    prospector: Slot


@record
class Kidnap(Tagged):
    """Remove a prospector of `seat` that shares the prospector's space."""

    prospector: Slot
    seat: Seat


@record
class EndActions(Declining):
    """Let the remaining actions go, and pass on to purchases."""


@record
class RefuelAll(Tagged):
    """Fill one's plants of a kind, in the order of hexes, while the cash lasts."""

    kind: PlantKind


@record
class Refuel(Tagged):
    """Buy one pastille for the plant on `hex`."""

    hex: Hex


@record
class BuyProspector(Tagged):
    """Buy a prospector. Placing it is the next step."""


@record
class Ransom(Tagged):
    """Ransom a hostage. Placing it is the next step."""


@record
class EndTurn(Declining):
    """Buy nothing more."""


Action: TypeAlias = (
    Place
    | MoveTerrorist
    | DumpRest
    | Dump
    | Skip
    | SkipRest
    | Move
    | Build
    | BuildFusion
    | Demolish
    | Clean
    | Exploit
    | Corrupt
    | Kidnap
    | EndActions
    | RefuelAll
    | Refuel
    | BuyProspector
    | Ransom
    | EndTurn
)
