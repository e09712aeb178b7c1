"""What a seat can decide in Salton Sea. Numbers of cards and tiles index the components."""

from typing import TypeAlias

from tabletop_engines.authoring import Declining, Interned, Tagged, record

from ._model.cards import Amount, Card, Company, Dollars, Operation, Resource
from ._model.components import ClaimId, ContractId, ResearchId, TileId
from ._model.state import Position

__all__ = [
    "Action",
    "BuyResearch",
    "BuyShares",
    "CopyCard",
    "CopySpace",
    "Decline",
    "Drill",
    "EndTurn",
    "Extract",
    "Fulfil",
    "Intensify",
    "Pay",
    "PickTile",
    "Place",
    "PlayCard",
    "Process",
    "Repair",
    "Repeat",
    "Sell",
    "Sign",
    "Start",
    "TakeCard",
    "TakeClaim",
    "TakeDiscard",
    "UseResearch",
    "UseTile",
]


@record
class Start(Tagged, Interned):
    """Let GMI take the first turn of a solo game."""


@record
class Place(Tagged):
    """Put an engineer on a space of one's own board."""

    space: Operation


@record
class PlayCard(Tagged):
    """Put an engineer on an action card from the hand."""

    card: Card


@record
class UseResearch(Tagged):
    """Put an engineer on an immediate research card.

    Attributes:
        research: The card's index in `components.research.cards`.
    """

    research: ResearchId


@record
class Fulfil(Tagged):
    """Put an engineer on a signed contract, and deliver it.

    Attributes:
        contract: The contract's index in `components.contracts.cards`.
    """

    contract: ContractId


@record
class UseTile(Tagged):
    """Use a benefit tile, before or after the turn's action.

    Attributes:
        tile: The tile's index in `components.benefits.tiles`.
    """

    tile: TileId


@record
class Repeat(Tagged):
    """Pay $1 to do an occupied space's action again."""

    space: Operation


@record
class CopySpace(Tagged):
    """Do the action of a space that a rival occupies."""

    space: Operation


@record
class CopyCard(Tagged):
    """Do the action of a card that a rival has played."""

    card: Card


@record
class TakeClaim(Tagged):
    """Add a claim on offer to the bottom of the well.

    Attributes:
        claim: The claim's index in `components.claims.cards`.
    """

    claim: ClaimId


@record
class Drill(Tagged):
    """Drill so many layers."""

    layers: Amount


@record
class Extract(Tagged):
    """Bring up so much brine."""

    brine: Amount


@record
class Process(Tagged, Interned):
    """Turn one brine into each unit of these products.

    Attributes:
        energy: The energy to make.
        lithium: The lithium to make.
    """

    energy: Amount
    lithium: Amount


@record
class Intensify(Tagged):
    """Make one more unit of a product, and damage the plant."""

    product: Resource


@record
class Repair(Tagged, Interned):
    """Remove so much damage from each track.

    Attributes:
        drill: The damage to take off the drill.
        plant: The damage to take off the plant.
    """

    drill: Amount
    plant: Amount


@record
class Sell(Tagged, Interned):
    """Sell resources to one company."""

    company: Company
    brine: Amount = 0
    energy: Amount = 0
    lithium: Amount = 0


@record
class Sign(Tagged):
    """Take a contract from the market.

    Attributes:
        contract: The contract's index in `components.contracts.cards`.
    """

    contract: ContractId


@record
class BuyResearch(Tagged):
    """Buy a research card from the market.

    Attributes:
        research: The card's index in `components.research.cards`.
    """

    research: ResearchId


@record
class BuyShares(Tagged, Interned):
    """Buy so many shares in each company.

    Attributes:
        red: The shares to buy in the red company.
        orange: The shares to buy in the orange company.
        blue: The shares to buy in the blue company.
    """

    red: Amount = 0
    orange: Amount = 0
    blue: Amount = 0


@record
class Pay(Tagged):
    """Discard one card towards what is owed."""

    card: Card


@record
class TakeCard(Tagged):
    """Collect a face-up card.

    Attributes:
        dollars: The card's worth: 1, 3 or 5.
        position: The card's place in its row, from 0 on the left.
    """

    dollars: Dollars
    position: Position


@record
class TakeDiscard(Tagged):
    """Collect a random card from the discards.

    Attributes:
        dollars: The card's worth: 1, 3 or 5.
    """

    dollars: Dollars


@record
class PickTile(Tagged):
    """Take a benefit tile from the stack that has been reached.

    Attributes:
        tile: The tile's index in `components.benefits.tiles`.
    """

    tile: TileId


@record
class Decline(Declining, Interned):
    """Do without intensifying, or without a free claim."""


@record
class EndTurn(Declining, Interned):
    """End the turn without using a benefit tile."""


Action: TypeAlias = (
    Start
    | Place
    | PlayCard
    | UseResearch
    | Fulfil
    | UseTile
    | Repeat
    | CopySpace
    | CopyCard
    | TakeClaim
    | Drill
    | Extract
    | Process
    | Intensify
    | Repair
    | Sell
    | Sign
    | BuyResearch
    | BuyShares
    | Pay
    | TakeCard
    | TakeDiscard
    | PickTile
    | Decline
    | EndTurn
)
