"""Why an action of Salton Sea is refused. `tabletop_engines.refusals` has the shared ones."""

from typing import TypeAlias

from tabletop_engines.authoring import Count, Interned, Refusal, record

from ._model.cards import Card, Company, Operation, Resource

__all__ = [
    "AllCompaniesClosed",
    "AllSharesCapped",
    "AlreadyUsed",
    "BeyondStrength",
    "BrineOutOfReach",
    "BuyerClosed",
    "CannotAfford",
    "CardNotHeld",
    "DoesNotAddUp",
    "FeeTooLarge",
    "Jammed",
    "NoFreeSlot",
    "NoRoom",
    "NotCopyable",
    "NotInStock",
    "NotOnOffer",
    "NotOnYourBoard",
    "NotRepeatable",
    "NotThatDamaged",
    "NothingOnOffer",
    "NothingToCopy",
    "NothingToRepeat",
    "NothingToSell",
    "OneCompanyOnly",
    "OneProductOnly",
    "OneTileATurn",
    "PermanentResearch",
    "PlantStopped",
    "SharesCapped",
    "SpaceBlocked",
    "WellTooShallow",
]


@record
class SpaceBlocked(Refusal):
    """An engineer already stands on the space."""

    space: Operation


@record
class CardNotHeld(Refusal):
    """The card is not in the hand, or was gained only this turn."""

    card: Card


@record
class NotOnYourBoard(Refusal):
    """The seat has no such contract, research card or tile."""


@record
class AlreadyUsed(Refusal):
    """The contract, research card or tile has served its one time."""


@record
class PermanentResearch(Refusal):
    """A permanent research card takes no engineer."""


@record
class OneTileATurn(Refusal):
    """The seat has used a benefit tile this turn."""


@record
class CannotAfford(Refusal, Interned):
    """The `cost` is above the money `held` in cards that can be spent now."""

    cost: Count
    held: Count


@record
class BeyondStrength(Refusal):
    """The action handles no more than `strength` units."""

    strength: Count


@record
class NotOnOffer(Refusal):
    """The card or tile is not there to be taken."""


@record
class NothingOnOffer(Refusal):
    """The row that the operation takes from is empty."""

    operation: Operation


@record
class NoFreeSlot(Refusal):
    """The board has no empty slot for the operation's card."""

    operation: Operation


@record
class Jammed(Refusal, Interned):
    """The drill is jammed, or would jam before the last of these layers."""


@record
class WellTooShallow(Refusal):
    """Only so many `layers` lie below the drill."""

    layers: Count


@record
class BrineOutOfReach(Refusal):
    """Only so much `brine` lies at or above the drill."""

    brine: Count


@record
class NoRoom(Refusal, Interned):
    """The warehouse cannot take that much of the resource."""

    resource: Resource


@record
class NotInStock(Refusal, Interned):
    """More of the resource is `needed` than is `held`."""

    resource: Resource
    needed: Count
    held: Count


@record
class PlantStopped(Refusal):
    """The plant is too damaged to process."""


@record
class OneProductOnly(Refusal):
    """This action makes one `product` alone."""

    product: Resource


@record
class NotThatDamaged(Refusal, Interned):
    """There is less damage than that to repair."""


@record
class NothingToSell(Refusal):
    """The warehouse is empty."""


@record
class BuyerClosed(Refusal):
    """The company buys no more."""

    company: Company


@record
class AllCompaniesClosed(Refusal):
    """No company buys any more."""


@record
class SharesCapped(Refusal):
    """The company's asset marker allows a seat no more than `cap` shares."""

    company: Company
    cap: Count


@record
class AllSharesCapped(Refusal):
    """The seat holds every share that the asset markers allow."""


@record
class OneCompanyOnly(Refusal):
    """One purchase holds the shares of one company."""


@record
class NotRepeatable(Refusal):
    """No engineer of the seat stands on the space."""

    space: Operation


@record
class NothingToRepeat(Refusal):
    """No occupied space has an action that could be done after the fee."""


@record
class FeeTooLarge(Refusal):
    """Paying the fee with this card leaves too little for the action."""

    card: Card


@record
class NotCopyable(Refusal):
    """No rival has an engineer there this round."""


@record
class NothingToCopy(Refusal):
    """No rival has done an action this round that the seat could do."""


@record
class DoesNotAddUp(Refusal):
    """With this card, the market could not make exactly the `income` that is due."""

    income: Count


_Refusal: TypeAlias = (
    SpaceBlocked
    | CardNotHeld
    | NotOnYourBoard
    | AlreadyUsed
    | PermanentResearch
    | OneTileATurn
    | CannotAfford
    | BeyondStrength
    | NotOnOffer
    | NothingOnOffer
    | NoFreeSlot
    | Jammed
    | WellTooShallow
    | BrineOutOfReach
    | NoRoom
    | NotInStock
    | PlantStopped
    | OneProductOnly
    | NotThatDamaged
    | NothingToSell
    | BuyerClosed
    | AllCompaniesClosed
    | SharesCapped
    | AllSharesCapped
    | OneCompanyOnly
    | NotRepeatable
    | NothingToRepeat
    | FeeTooLarge
    | NotCopyable
    | NothingToCopy
    | DoesNotAddUp
)
