"""The flow of turns and rounds."""

from tabletop_engines.authoring import (
    Bookkeeping,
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
class DecisionDue(Bookkeeping, Interned):
    """A seat must answer a question.

    Attributes:
        phase: Which question.
    """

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
    """A seat put an engineer on an immediate research card.

    Attributes:
        research: The card's index in `components.research.cards`.
    """

    seat: Seat
    research: ResearchId


@record
class TileUsed(Tagged):
    """A seat used a benefit tile.

    Attributes:
        tile: The tile's index in `components.benefits.tiles`.
    """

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
    """GMI turned up the next card of its row.

    Attributes:
        card: The card's index in `components.gmi.cards`.
    """

    card: GmiCardId


@record
class GmiPassed(Tagged):
    """GMI could do nothing that its card shows."""


@record
class GmiRowShuffled(ByChance, Bookkeeping):
    """GMI's cards were shuffled and laid face down.

    Attributes:
        row: Their new order; `None` for every seat.
    """

    row: Sealed[tuple[GmiCardId, ...]]


@record
class RoundEnded(Tagged):
    """Engineers and played cards came back; fulfilled contracts and used research left."""

    round: Count


@record
class ClaimDiscarded(Tagged):
    """The lowest claim on offer left the game.

    Attributes:
        claim: The claim's index in `components.claims.cards`.
    """

    claim: ClaimId


@record
class ResearchRefreshed(Tagged):
    """The rightmost research card went under its deck, and the rest slid right.

    Attributes:
        discarded: That card; `None` if the row was empty.
        drawn: The cards that filled the gaps, from the right.
    """

    discarded: ResearchId | None
    drawn: tuple[ResearchId, ...]


@record
class ContractsRefreshed(Tagged):
    """The rightmost contract went under its deck, and the rest slid right.

    Attributes:
        discarded: That card; `None` if the row was empty.
        drawn: The cards that filled the gaps, from the right.
    """

    discarded: ContractId | None
    drawn: tuple[ContractId, ...]


@record
class CashRefreshed(ByChance):
    """A row's rightmost action card and its discards went under its deck; the rest slid right.

    Attributes:
        dollars: The row's worth: 1, 3 or 5.
        discarded: That card; `None` if the row was empty.
        buried: All that went under, shuffled; `None` for every seat.
        drawn: The cards that filled the gaps, from the right.
    """

    dollars: Dollars
    discarded: Card | None
    buried: Sealed[tuple[Card, ...]]
    drawn: tuple[Card, ...]


@record
class GameEnded(Ending):
    """The game was scored."""
