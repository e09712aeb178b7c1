"""What the actions do to boards and companies."""

from tabletop_engines.authoring import Count, Harmed, Helped, Interned, Seat, Tagged, record

from .._model.cards import Amount, Company, Resource
from .._model.components import ClaimId, ContractId, ObjectiveId, PricesId, ResearchId, TileId
from .._model.state import Cause, Level


@record
class ClaimOffered(Tagged):
    """A reward let a seat take a claim for nothing."""

    seat: Helped


@record
class OfferDeclined(Tagged):
    """A seat did without intensifying, or without a free claim."""

    seat: Seat


@record
class ClaimTaken(Tagged, Interned):
    """A seat added a claim to the bottom of its well.

    Attributes:
        claim: The claim's index in `components.claims.cards`.
    """

    seat: Seat
    claim: ClaimId


@record
class ClaimsDealt(Tagged, Interned):
    """The claims slid down, and the deck filled the gaps.

    Attributes:
        drawn: The new claims, lowest first.
    """

    drawn: tuple[ClaimId, ...]


@record
class WellDrilled(Tagged, Interned):
    """A seat's drill went down.

    Attributes:
        layers: How far.
        damage: The damage that it took from rock.
    """

    seat: Seat
    layers: Amount
    damage: Amount


@record
class DrillJammed(Tagged):
    """A seat's drill became too damaged to work."""

    seat: Harmed


@record
class BrineExtracted(Tagged, Interned):
    """A seat stored brine from its well."""

    seat: Seat
    brine: Amount


@record
class ClaimEmptied(Tagged):
    """A seat took the last brine of a claim.

    Attributes:
        claim: The claim's index in `components.claims.cards`; `None` for the starting tile.
    """

    seat: Helped
    claim: ClaimId | None


@record
class BrineProcessed(Tagged):
    """A seat turned brine into products.

    Attributes:
        brine: The brine used.
        energy: The energy made.
        lithium: The lithium made.
        damage: The damage that its plant took.
    """

    seat: Seat
    brine: Amount
    energy: Amount
    lithium: Amount
    damage: Amount


@record
class ProductionIntensified(Tagged):
    """A seat made one more unit of a product.

    Attributes:
        damage: The damage that its plant took.
    """

    seat: Seat
    product: Resource
    damage: Amount


@record
class PlantDamaged(Tagged):
    """A seat's plant took `damage` from an action other than processing."""

    seat: Harmed
    damage: Amount


@record
class DamageRepaired(Tagged):
    """A seat removed so much damage from each track.

    Attributes:
        drill: The damage taken off the drill.
        plant: The damage taken off the plant.
    """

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
    """A company's asset marker rose.

    Attributes:
        space: Where it now stands, counted from 0.
    """

    company: Company
    space: Amount


@record
class PricesChanged(Tagged):
    """A company turned up its next price tile.

    Attributes:
        tile: The tile's index in `components.prices.tiles`.
    """

    company: Company
    tile: PricesId


@record
class CompanyClosed(Tagged):
    """A company stopped buying for good."""

    company: Company


@record
class ContractSigned(Tagged, Interned):
    """A seat took a contract from the market.

    Attributes:
        contract: The contract's index in `components.contracts.cards`.
    """

    seat: Seat
    contract: ContractId


@record
class ContractFulfilled(Tagged):
    """A seat gave these resources for a contract of its own; GMI, for one in the market.

    Attributes:
        contract: The contract's index in `components.contracts.cards`.
        brine: The brine given.
        energy: The energy given.
        lithium: The lithium given.
    """

    seat: Seat
    contract: ContractId
    brine: Amount
    energy: Amount
    lithium: Amount


@record
class DevelopmentAdvanced(Tagged, Interned):
    """A seat's development marker advanced.

    Attributes:
        space: Where it now stands, counted from 0.
    """

    seat: Seat
    space: Amount


@record
class WarehouseOpened(Tagged, Interned):
    """A seat turned over its next warehouse tile."""

    seat: Helped


@record
class EngineerRecruited(Tagged, Interned):
    """A seat gained an engineer; GMI, the top card of its reserve."""

    seat: Helped


@record
class ResearchAcquired(Tagged, Interned):
    """A seat put a research card in its leftmost empty slot.

    Attributes:
        research: The card's index in `components.research.cards`.
    """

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
    """A seat's shares earned it a tile from a company's stack.

    Attributes:
        level: 0 for the lowest stack, up to 2 for the top one.
    """

    seat: Helped
    company: Company
    level: Level


@record
class TileTaken(Tagged):
    """A seat took a benefit tile.

    Attributes:
        tile: The tile's index in `components.benefits.tiles`.
        spent: Whether it gives points, and so is used at once.
    """

    seat: Seat
    tile: TileId
    spent: bool


@record
class ObjectiveWon(Tagged):
    """A seat was the first to meet a short-term objective.

    Attributes:
        objective: The card's index in `components.objectives.cards`.
    """

    seat: Helped
    objective: ObjectiveId


@record
class PointsScored(Tagged, Interned):
    """A seat moved up the score track.

    Attributes:
        points: How far.
        cause: What they are for.
    """

    seat: Helped
    points: Count
    cause: Cause
