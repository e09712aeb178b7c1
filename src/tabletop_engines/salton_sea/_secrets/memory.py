"""What a seat remembers of the cards and tiles that it has seen go out of sight."""

from typing import NamedTuple

from .. import events
from .._model.state import GMI, State
from .._model.view import View
from . import cash
from .ledger import Ledger


class Recollection(NamedTuple):
    """All that a story adds to its last view.

    Attributes:
        first_round: The story's first round. Nothing is known of earlier discards.
        cash: For the $1, $3 and $5 cards.
        research: The cards that lie at the bottom of their deck, in order (SS-101).
        contracts: The same.
        claims: Those that have left the game (SS-100).
        prices: The price tiles that have been covered (SS-28).
        gmi_cards: Those that GMI has shown, which stay in its row (SS-116).
        gmi_recruits: How many cards have joined the end of that row since its shuffle (SS-115).
    """

    first_round: int
    cash: tuple[Ledger, ...] = ()
    research: tuple[int, ...] = ()
    contracts: tuple[int, ...] = ()
    claims: tuple[int, ...] = ()
    prices: tuple[int, ...] = ()
    gmi_cards: frozenset[int | None] = frozenset()
    gmi_recruits: int = 0


def start(view: View) -> Recollection:
    return Recollection(view.round, cash.start(view))


def fold(memory: Recollection, event: events.Event, before: View, after: View) -> Recollection:
    match event:
        case events.ResearchRefreshed():
            return memory._replace(research=_under(memory.research, event))
        case events.ContractsRefreshed():
            return memory._replace(contracts=_under(memory.contracts, event))
        case events.ClaimDiscarded(claim):
            return memory._replace(claims=(*memory.claims, claim))
        case events.PricesChanged(company):
            return memory._replace(prices=(*memory.prices, before.company(company).price_tile))
        case events.RoundEnded() if before.gmi_row:  # By then its whole row is face up.
            return memory._replace(
                cash=cash.fold(memory.cash, event, before, after),
                gmi_cards=frozenset(before.gmi_row),
            )
        case events.GmiRowShuffled():
            return memory._replace(gmi_recruits=0)
        case events.EngineerRecruited(seat) if before.gmi_row and seat == GMI:
            return memory._replace(gmi_recruits=memory.gmi_recruits + 1)
    ledgers = cash.fold(memory.cash, event, before, after)
    return memory if ledgers is memory.cash else memory._replace(cash=ledgers)


def _under(
    known: tuple[int, ...], event: events.ResearchRefreshed | events.ContractsRefreshed
) -> tuple[int, ...]:
    cards = (*known, event.discarded)
    return tuple([card for card in cards if card is not None and card not in event.drawn])


def fits(view: View, memory: Recollection, state: State) -> bool:
    shuffled = state.gmi_row[: len(state.gmi_row) - memory.gmi_recruits]
    recruits = [state.components.gmi.cards[card] for card in state.gmi_row[len(shuffled) :]]
    return (
        _ends_with(state.research.deck, memory.research)
        and _ends_with(state.contracts.deck, memory.contracts)
        and set(state.claims.deck).isdisjoint(memory.claims)
        and all(set(firm.future).isdisjoint(memory.prices) for firm in state.firms)
        and memory.gmi_cards <= {None, *shuffled}
        and all(card.advanced for card in recruits)
        and cash.fits(view, memory.cash, state)
    )


def _ends_with(deck: tuple[int, ...], bottom: tuple[int, ...]) -> bool:
    return deck[len(deck) - len(bottom) :] == bottom
