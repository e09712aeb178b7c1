"""What can happen in Carburetor. No event has a secret. A `prospector` is a seat's slot."""

from typing import TypeAlias

from tabletop_engines.authoring import (
    Bookkeeping,
    ByChance,
    Ending,
    Harmed,
    Helped,
    Interned,
    NewTurn,
    Seat,
    Tagged,
    record,
)

from ._model.cards import Card, Era, Face, Level, Marker
from ._model.hexes import Hex
from ._model.plants import Colour, Fuel, PlantKind
from ._model.state import Amount, Arrival, Footprint, Reason, Round, Slot

__all__ = [
    "ActionsDue",
    "CardDrawn",
    "CardHadNoEffect",
    "DeckShuffled",
    "DieRolled",
    "EraBegan",
    "Event",
    "FuelBought",
    "FuelBurnt",
    "GameEnded",
    "HostageRansomed",
    "HostageTaken",
    "MarkerMoved",
    "MineExploited",
    "MonopolyReached",
    "PaymentMade",
    "PlacementDue",
    "PlantBuilt",
    "PlantCorrupted",
    "PlantDemolished",
    "PlantDestroyed",
    "PlantsIdled",
    "ProductionDue",
    "ProspectorBought",
    "ProspectorKidnapped",
    "ProspectorMoved",
    "ProspectorPlaced",
    "PurchasesDue",
    "RoundsRanOut",
    "TerroristAppeared",
    "TerroristDue",
    "TerroristLeft",
    "TerroristMoved",
    "TerroristStayed",
    "TurnBegan",
    "TurnEnded",
    "WasteCleaned",
]


@record
class PlacementDue(Bookkeeping):
    """A seat must place a prospector; `arrival` says why."""

    seat: Seat
    arrival: Arrival


@record
class ProspectorPlaced(Tagged):
    """A seat put a prospector on the island.

    Attributes:
        prospector: The slot that it takes: the seat's lowest free one.
    """

    seat: Seat
    prospector: Slot
    hex: Hex


@record
class TurnBegan(NewTurn, Interned):
    """A seat's turn began, with a blank accounts sheet."""

    round: Round
    seat: Seat


@record
class DieRolled(ByChance, Interned):
    """A seat rolled the die, which serves both the terrorist and the card.

    Attributes:
        die: The face that came up, from 1 to 6.
    """

    seat: Seat
    die: Face


@record
class TerroristDue(Bookkeeping, Interned):
    """A seat must pick the terrorist that moves."""

    seat: Seat


@record
class TerroristMoved(Tagged):
    """A seat moved a terrorist from `origin` to `hex`."""

    seat: Seat
    origin: Hex
    hex: Hex


@record
class TerroristStayed(Tagged):
    """The terrorist that a seat picked faced deep water."""

    seat: Seat
    hex: Hex


@record
class PlantDestroyed(Tagged):
    """A terrorist destroyed a plant of `seat`, with its fuel.

    Attributes:
        seat: Who owned it. The seat whose turn it is moved the terrorist.
        hex: The plant's hex; the first of a fusion plant's three.
    """

    seat: Harmed
    kind: PlantKind
    hex: Hex


@record
class HostageTaken(Tagged):
    """A terrorist caught a prospector of `seat`, which now waits for a ransom.

    Attributes:
        seat: Whose prospector it is.
        prospector: The slot that it leaves empty.
    """

    seat: Harmed
    prospector: Slot


@record
class TerroristLeft(Tagged):
    """A terrorist left the island after its attack."""

    hex: Hex


@record
class DeckShuffled(Tagged):
    """The deck had run out, so all the cards were gathered again."""


@record
class CardDrawn(ByChance, Interned):
    """A seat drew a card, face up."""

    seat: Seat
    card: Card


@record
class MarkerMoved(Tagged, Interned):
    """A marker moved by `change`, to `level`."""

    marker: Marker
    change: int
    level: Level


@record
class CardHadNoEffect(Tagged):
    """The card did nothing: a marker at its limit, ten terrorists out, or no era left."""

    card: Card


@record
class TerroristAppeared(Tagged):
    """A terrorist came out of a hole."""

    hex: Hex


@record
class EraBegan(Tagged):
    """The next era began. New prospectors and new prices follow."""

    era: Era


@record
class PaymentMade(Tagged, Interned):
    """Money passed between a seat and the bank. No other event changes cash.

    Attributes:
        seat: Whose accounts it enters.
        amount: What came in; negative for what went out. Never 0.
        reason: What it was for.
        kind: The kind of plant concerned, if any.
    """

    seat: Seat
    amount: Amount
    reason: Reason
    kind: PlantKind | None


@record
class ProductionDue(Bookkeeping, Interned):
    """A seat must say whether its `plant` burns a pastille, and where the waste goes."""

    seat: Seat
    plant: Hex


@record
class FuelBurnt(Tagged):
    """A seat's `plant` burnt a pastille, which went to `hex` as waste of a `colour`."""

    seat: Seat
    plant: Hex
    hex: Hex
    colour: Colour


@record
class PlantsIdled(Tagged):
    """Fuelled `plants` burnt nothing: by choice, or `blocked` for want of room for waste."""

    seat: Seat
    plants: tuple[Hex, ...]
    blocked: bool


@record
class ActionsDue(Bookkeeping, Interned):
    """A seat may use its prospectors."""

    seat: Seat


@record
class ProspectorMoved(Tagged, Interned):
    """A prospector stepped to `hex`."""

    seat: Seat
    prospector: Slot
    hex: Hex


@record
class PlantBuilt(Tagged):
    """A prospector built a plant on `hexes`."""

    seat: Seat
    prospector: Slot
    kind: PlantKind
    hexes: Footprint


@record
class PlantDemolished(Tagged):
    """A prospector demolished its seat's plant, with any fuel in it.

    Attributes:
        hex: The plant's hex; the first of a fusion plant's three.
    """

    seat: Seat
    prospector: Slot
    kind: PlantKind
    hex: Hex


@record
class WasteCleaned(Tagged):
    """A prospector cleared a hex of its waste."""

    seat: Seat
    prospector: Slot
    colour: Colour
    hex: Hex


@record
class MineExploited(Tagged):
    """A prospector worked a mine or a well.

    Attributes:
        fuel: What now costs the seat 1 less, until its turn ends.
    """

    seat: Seat
    prospector: Slot
    fuel: Fuel


@record
class PlantCorrupted(Tagged):
    """A prospector took a plant, with its fuel, from `victim`.

    Attributes:
        seat: The new owner.
        victim: The former owner.
        hex: The plant's hex; the first of a fusion plant's three.
    """

    seat: Seat
    prospector: Slot
    victim: Harmed
    kind: PlantKind
    hex: Hex


@record
class ProspectorKidnapped(Tagged):
    """A prospector removed the one in slot `captive` of seat `victim`, beyond any ransom."""

    seat: Seat
    prospector: Slot
    victim: Harmed
    captive: Slot


@record
class PurchasesDue(Bookkeeping, Interned):
    """A seat may make purchases."""

    seat: Seat


@record
class FuelBought(Tagged, Interned):
    """A seat bought a pastille for each entry of `plants`.

    Attributes:
        plants: The hex of the plant that each pastille went into.
    """

    seat: Seat
    fuel: Fuel
    plants: tuple[Hex, ...]


@record
class ProspectorBought(Tagged):
    """A seat bought a prospector, yet to be placed."""

    seat: Seat


@record
class HostageRansomed(Tagged):
    """A seat freed a hostage, yet to be placed."""

    seat: Seat


@record
class TurnEnded(Tagged, Interned):
    """A seat's turn ended; `net` is the sum of its accounts sheet."""

    seat: Seat
    net: int


@record
class MonopolyReached(Tagged):
    """As the round ended, a seat could buy out all its rivals."""

    seat: Helped


@record
class RoundsRanOut(Tagged):
    """The last round ended with no monopoly."""


@record
class GameEnded(Ending):
    """The game was scored."""


Event: TypeAlias = (
    PlacementDue
    | ProspectorPlaced
    | TurnBegan
    | DieRolled
    | TerroristDue
    | TerroristMoved
    | TerroristStayed
    | PlantDestroyed
    | HostageTaken
    | TerroristLeft
    | DeckShuffled
    | CardDrawn
    | MarkerMoved
    | CardHadNoEffect
    | TerroristAppeared
    | EraBegan
    | PaymentMade
    | ProductionDue
    | FuelBurnt
    | PlantsIdled
    | ActionsDue
    | ProspectorMoved
    | PlantBuilt
    | PlantDemolished
    | WasteCleaned
    | MineExploited
    | PlantCorrupted
    | ProspectorKidnapped
    | PurchasesDue
    | FuelBought
    | ProspectorBought
    | HostageRansomed
    | TurnEnded
    | MonopolyReached
    | RoundsRanOut
    | GameEnded
)
