"""What a seat remembers of the action cards that it cannot see: a ledger for each worth."""

from collections.abc import Iterable, Iterator
from itertools import chain

from tabletop_engines.authoring import Dice, put, replace

from .. import events
from .._model.cards import DENOMINATIONS, DOLLARS, ROW_OF, Card, in_order
from .._model.state import CashRow, State
from .._model.view import View
from .ledger import Heap, Ledger, UnexplainedError
from .unseen import unseen_pieces

# A ledger's piles are each seat's hand, which stays empty for the viewer's own, and then these.
# The deck is several piles from the top down, since each round puts a shuffled one under it.
FRESH, DISCARDS, DECK = 4, 5, 6


def start(view: View) -> tuple[Ledger, ...]:
    return tuple(_first_ledger(view, row) for row in range(len(DENOMINATIONS)))


def _first_ledger(view: View, row: int) -> Ledger:
    unseen = unseen_pieces(view)
    ledger = Ledger((Heap(),) * (DECK + 1)).add(DECK, unseen.cards[row])
    for seat, hand in enumerate(unseen.starting_hands):
        ledger = ledger.add(seat, _worth(hand, row))
    for pile, size in enumerate(_sizes(view, row)):
        ledger = ledger.move(DECK, pile, size - ledger.heaps[pile].size)
    return ledger


def _sizes(view: View, row: int) -> list[int]:
    """Count the face-down cards in each pile before the deck."""
    hands = [seen.backs[row] if seen.hand is None else 0 for seen in view.seats]
    fresh = view.pending.fresh_backs[row] if view.pending.fresh is None else 0
    return [*hands, *[0] * (FRESH - len(hands)), fresh, view.cash[row].discards]


def _worth(cards: Iterable[Card], row: int) -> list[Card]:
    return [card for card in cards if DOLLARS[card] == DENOMINATIONS[row]]


def fold(
    ledgers: tuple[Ledger, ...], event: events.Event, before: View, after: View
) -> tuple[Ledger, ...]:
    for row in _rows(event, before):
        try:
            ledger = _folded(ledgers[row], row, event, before, after)
        except UnexplainedError:  # A wrong memory is worse than none.
            ledger = _first_ledger(after, row)
        ledgers = put(ledgers, row, ledger)
    return ledgers


def _rows(event: events.Event, before: View) -> Iterable[int]:
    """Return the worths whose cards an event may move."""
    match event:
        case events.TurnBegan():
            return [row for row, count in enumerate(before.pending.fresh_backs) if count]
        case events.CardPaid() | events.DiscardDrawn() | events.CashRefreshed():
            return [ROW_OF[event.dollars]]
        case events.CardPlayed() | events.CardTaken() if event.seat != before.seat:
            return [ROW_OF[DOLLARS[event.card]]]
        case events.FinancingDrawn():
            return [ROW_OF[1]]
        case events.RoundEnded() | events.GameEnded():
            return range(len(DENOMINATIONS))
    return ()


def _folded(ledger: Ledger, row: int, event: events.Event, before: View, after: View) -> Ledger:
    """An event shows the face of a card that is paid or drawn only if it is the viewer's."""
    match event:
        case events.CardPlayed(seat, card):
            return ledger.reveal(seat, card)
        case events.CardTaken(_, card):
            return ledger.add(FRESH, [card])
        case events.CardPaid(seat, _, paid):
            return ledger.add(DISCARDS, [paid]) if paid else ledger.move(seat, DISCARDS)
        case events.DiscardDrawn(card=drawn) | events.FinancingDrawn(card=drawn):
            pile = DISCARDS if isinstance(event, events.DiscardDrawn) else _top(ledger)
            return ledger.reveal(pile, drawn) if drawn else ledger.move(pile, FRESH)
        case events.CashRefreshed():
            return _refreshed(ledger, event)
        case events.GameEnded():
            return _hands_shown(ledger, row, after)
    ledger = ledger.move(FRESH, before.to_act or 0, ledger.heaps[FRESH].size)
    if isinstance(event, events.RoundEnded):
        for seat, seen in enumerate(before.seats):
            if seen.hand is None:
                ledger = ledger.add(seat, _worth(seen.board.played, row))
    return ledger


def _refreshed(ledger: Ledger, event: events.CashRefreshed) -> Ledger:
    """The discards and the row's last card go under the deck, which refills the row (SS-101)."""
    ledger = ledger.add(DISCARDS, [event.discarded] if event.discarded else [])
    ledger = ledger._replace(heaps=(*ledger.heaps, Heap()))
    ledger = ledger.move(DISCARDS, len(ledger.heaps) - 1, ledger.heaps[DISCARDS].size)
    for card in event.drawn:
        ledger = ledger.reveal(_top(ledger), card)
    return ledger


def _top(ledger: Ledger) -> int:
    return next((n for n, heap in enumerate(ledger.heaps) if n >= DECK and heap.size), DECK)


def _hands_shown(ledger: Ledger, row: int, view: View) -> Ledger:
    for seat, seen in enumerate(view.seats):
        for card in _worth(seen.hand or (), row) if seat != view.seat else ():
            ledger = ledger.reveal(seat, card)
    return ledger


def matching(view: View, ledgers: tuple[Ledger, ...]) -> Iterator[Ledger]:
    """Begin afresh any ledger that holds other cards than the view hides."""
    for row, ledger in enumerate(ledgers):
        yield ledger if _hides_the_same(ledger, view, row) else _first_ledger(view, row)


def _hides_the_same(ledger: Ledger, view: View, row: int) -> bool:
    unseen = unseen_pieces(view)
    hidden = [*unseen.cards[row], *_worth(chain(*unseen.starting_hands), row)]
    sizes = [heap.size for heap in ledger.heaps[:DECK]]
    return sizes == _sizes(view, row) and sorted(chain(*ledger.entered)) == sorted(hidden)


def deal(view: View, ledgers: Iterable[Ledger], dice: Dice) -> State:
    """Return what a view shows, with its action cards dealt."""
    dealt = [ledger.deal(dice) for ledger in ledgers]

    def held(pile: int) -> tuple[Card, ...]:
        return in_order(chain(*[piles[pile] for piles in dealt]))

    hands = [held(seat) if seen.hand is None else seen.hand for seat, seen in enumerate(view.seats)]
    fresh = held(FRESH) if view.pending.fresh is None else view.pending.fresh
    ones, threes, fives = [
        CashRow(tuple(chain(*map(dice.shuffled, piles[DECK:]))), row.shown, (*piles[DISCARDS],))
        for piles, row in zip(dealt, view.cash, strict=True)
    ]
    shown = unseen_pieces(view).shown
    return replace(shown, hands=tuple(hands), fresh=fresh, cash=(ones, threes, fives))


def fits(view: View, ledgers: tuple[Ledger, ...], state: State) -> bool:
    held: list[tuple[Card, ...]] = [()] * (FRESH + 1)
    for seat, seen in enumerate(view.seats):
        held[seat] = state.hands[seat] if seen.hand is None else ()
    held[FRESH] = state.fresh if view.pending.fresh is None else ()
    for row, ledger in enumerate(ledgers):
        cash = state.cash[row]
        piles, deck = [*[_worth(cards, row) for cards in held], cash.discards], cash.deck
        for heap in ledger.heaps[DECK:]:
            piles.append(deck[: heap.size])
            deck = deck[heap.size :]
        if not ledger.allows(piles):
            return False
    return True
