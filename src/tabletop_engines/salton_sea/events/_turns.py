"""The flow of turns and rounds."""

from tabletop_engines.authoring import (
    ByChance,
    Count,
    Ending,
    Interned,
    NewTurn,
    Sealed,
    Seat,
    Tagged,
    record,
)

from .._model.cards import Card, Dollars, Operation
from .._model.components import ClaimId, ContractId, GmiCardId, ResearchId, TileId
from .._model.state import Phase


@record
class RoundBegan(Tagged):
    """A round began, with a new first player."""

    round: Count
    first_player: Seat


@record
class TurnBegan(NewTurn, Interned):
    """A seat's turn began. The cards gained in the last one joined their hand."""

    seat: Seat


@record
class DecisionDue(Tagged, Interned):
    """A seat must answer the question of `phase`."""

    seat: Seat
    phase: Phase


@record
class EngineerPlaced(Tagged, Interned):
    """A seat put an engineer on a space of its board."""

    seat: Seat
    space: Operation


@record
class CardPlayed(Tagged, Interned):
    """A seat put an engineer on an action card."""

    seat: Seat
    card: Card


@record
class ResearchUsed(Tagged):
    """A seat put an engineer on an immediate research card."""

    seat: Seat
    research: ResearchId


@record
class TileUsed(Tagged):
    """A seat used a benefit tile."""

    seat: Seat
    tile: TileId


@record
class SpaceRepeated(Tagged):
    """A seat chose the space whose action it does again."""

    seat: Seat
    space: Operation


@record
class SpaceCopied(Tagged):
    """A seat copied a space that a rival occupies."""

    seat: Seat
    space: Operation


@record
class CardCopied(Tagged):
    """A seat copied a card that a rival has played."""

    seat: Seat
    card: Card


@record
class GmiCardRevealed(Tagged):
    """GMI turned up the next card of its row."""

    card: GmiCardId


@record
class GmiPassed(Tagged):
    """GMI could do nothing that its card shows."""


@record
class GmiRowShuffled(ByChance):
    """GMI's cards were shuffled and laid face down. Nobody sees `row`."""

    row: Sealed[tuple[GmiCardId, ...]]


@record
class RoundEnded(Tagged):
    """Engineers and played cards came back; fulfilled contracts and used research left."""

    round: Count


@record
class ClaimDiscarded(Tagged):
    """The lowest claim on offer left the game."""

    claim: ClaimId


@record
class ResearchRefreshed(Tagged):
    """The rightmost card went under the deck, the rest slid right, and `drawn` came up."""

    discarded: ResearchId | None
    drawn: tuple[ResearchId, ...]


@record
class ContractsRefreshed(Tagged):
    """The same, for the contracts."""

    discarded: ContractId | None
    drawn: tuple[ContractId, ...]


@record
class CashRefreshed(ByChance):
    """The same, for the row worth `dollars`; its discards went under as `buried`, unseen."""

    dollars: Dollars
    discarded: Card | None
    buried: Sealed[tuple[Card, ...]]
    drawn: tuple[Card, ...]


@record
class GameEnded(Ending):
    """The game was scored."""
