"""What the actions do to boards and companies."""

from tabletop_engines.authoring import Count, Interned, Seat, Tagged, record

from .._model.cards import Amount, Company, Resource
from .._model.components import ClaimId, ContractId, ObjectiveId, PricesId, ResearchId, TileId
from .._model.state import Cause, Level


@record
class ClaimOffered(Tagged):
    """A reward let a seat take a claim for nothing."""

    seat: Seat


@record
class OfferDeclined(Tagged):
    """A seat did without intensifying, or without a free claim."""

    seat: Seat


@record
class ClaimTaken(Tagged, Interned):
    """A seat added a claim to the bottom of its well."""

    seat: Seat
    claim: ClaimId


@record
class ClaimsDealt(Tagged, Interned):
    """The claims slid down, and `drawn` filled the gaps, lowest first."""

    drawn: tuple[ClaimId, ...]


@record
class WellDrilled(Tagged, Interned):
    """A seat's drill went down so many `layers`, and took `damage`."""

    seat: Seat
    layers: Amount
    damage: Amount


@record
class DrillJammed(Tagged):
    """A seat's drill became too damaged to work."""

    seat: Seat


@record
class BrineExtracted(Tagged, Interned):
    """A seat stored brine from its well."""

    seat: Seat
    brine: Amount


@record
class ClaimEmptied(Tagged):
    """A seat took the last brine of a claim; `None` is its starting tile."""

    seat: Seat
    claim: ClaimId | None


@record
class BrineProcessed(Tagged):
    """A seat turned `brine` into products, and its plant took `damage`."""

    seat: Seat
    brine: Amount
    energy: Amount
    lithium: Amount
    damage: Amount


@record
class ProductionIntensified(Tagged):
    """A seat made one more unit of `product`, and its plant took `damage`."""

    seat: Seat
    product: Resource
    damage: Amount


@record
class PlantDamaged(Tagged):
    """A seat's plant took `damage` from an action other than processing."""

    seat: Seat
    damage: Amount


@record
class DamageRepaired(Tagged):
    """A seat removed so much damage from each track."""

    seat: Seat
    drill: Amount
    plant: Amount


@record
class ResourcesSold(Tagged, Interned):
    """A seat sold these resources to a company."""

    seat: Seat
    company: Company
    brine: Amount
    energy: Amount
    lithium: Amount


@record
class AssetAdvanced(Tagged, Interned):
    """A company's asset marker rose to `space`."""

    company: Company
    space: Amount


@record
class PricesChanged(Tagged):
    """A company turned up its next price tile."""

    company: Company
    tile: PricesId


@record
class CompanyClosed(Tagged):
    """A company stopped buying for good."""

    company: Company


@record
class ContractSigned(Tagged, Interned):
    """A seat took a contract from the market."""

    seat: Seat
    contract: ContractId


@record
class ContractFulfilled(Tagged):
    """A seat gave these resources for a contract of its own; GMI, for one in the market."""

    seat: Seat
    contract: ContractId
    brine: Amount
    energy: Amount
    lithium: Amount


@record
class DevelopmentAdvanced(Tagged, Interned):
    """A seat's development marker reached `space`."""

    seat: Seat
    space: Amount


@record
class WarehouseOpened(Tagged, Interned):
    """A seat turned over its next warehouse tile."""

    seat: Seat


@record
class EngineerRecruited(Tagged, Interned):
    """A seat gained an engineer; GMI, the top card of its reserve."""

    seat: Seat


@record
class ResearchAcquired(Tagged, Interned):
    """A seat put a research card in its leftmost empty slot."""

    seat: Seat
    research: ResearchId


@record
class SharesGained(Tagged, Interned):
    """A seat gained so many `shares` in a company."""

    seat: Seat
    company: Company
    shares: Amount


@record
class StackReached(Tagged, Interned):
    """A seat's shares earned it a tile from a company's stack; `level` 0 is the lowest."""

    seat: Seat
    company: Company
    level: Level


@record
class TileTaken(Tagged):
    """A seat took a benefit tile. One that gives points is `spent` at once."""

    seat: Seat
    tile: TileId
    spent: bool


@record
class ObjectiveWon(Tagged):
    """A seat was the first to meet a short-term objective."""

    seat: Seat
    objective: ObjectiveId


@record
class PointsScored(Tagged, Interned):
    """A seat moved up the score track."""

    seat: Seat
    points: Count
    cause: Cause
