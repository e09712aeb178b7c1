"""What a seat remembers: where the cards that it has seen went, and what rivals have gathered."""

from collections.abc import Iterator

from tabletop_engines.authoring import latest, put, record, replace

from .. import events
from .._model.cards import COLUMN, PILE_OF, POSITIONS, Card, Position
from .._model.goods import Goods, only
from .._model.state import State
from .._model.view import View
from .._rules.orbits import EARTH_COLUMN
from .._rules.upkeep import GOVERNMENT_RATE
from . import piles, stocks
from .piles import Trail
from .stocks import Tally


@record
class Recall:
    """All that a seat remembers.

    Attributes:
        trails: What it knows of each pile's unseen cards.
        tallies: What it knows of each seat's stock; none unless totals are hidden.
        last_earned: Each seat's yields in the round before, if they are hidden and it saw them.
    """

    trails: tuple[Trail, ...]
    tallies: tuple[Tally, ...]
    last_earned: tuple[Goods, ...] = ()


def holders(view: View) -> list[tuple[int, ...]]:
    """Return, for each pile, the seat of each of its cards that is in a hidden hand."""
    found: list[tuple[int, ...]] = [()] * len(POSITIONS)
    for seat, seen in enumerate(view.seats):
        for pile in seen.backs if seen.hand is None else ():
            found[COLUMN[pile]] += (seat,)
    return found


@latest
def start(view: View) -> Recall:
    unseen, held = piles.unseen_cards(view), holders(view)
    trails = [piles.untraced(len(a) - len(b)) for a, b in zip(unseen, held, strict=True)]
    if view.round == 1:
        earth = EARTH_COLUMN
        trails[earth] = _after_the_deal(view, trails[earth], unseen[earth], held[earth])
    is_hidden = view.hidden_totals or any(seen.stock is None for seen in view.seats)
    hidden = range(view.players) if is_hidden else ()
    return Recall(tuple(trails), tuple([stocks.first_tally(view, seat) for seat in hidden]))


def _after_the_deal(
    view: View, trail: Trail, unseen: tuple[Card, ...], held: tuple[int, ...]
) -> Trail:
    """The highest Earth card opens the game (PR-4), so a seat yet to play has none higher."""
    stack, first = view.places[EARTH_COLUMN].stack, view.first_player
    opener = stack[0].card.number if stack else None
    turns = (view.active - first) % view.players
    have_played = tuple([seat for seat in held if (seat - first) % view.players <= turns])
    if opener and have_played != held:
        for card in unseen:
            if (card.number or 0) > opener:
                trail = piles.among(trail, card, trail.pile + have_played)
    return trail


def fold(recall: Recall, event: events.Event, before: View, after: View) -> Recall:
    if (trails := _trails_after(recall.trails, event, before)) is not recall.trails:
        return replace(recall, trails=trails)
    if not recall.tallies:
        return recall
    if isinstance(event, events.RoundBegan) and before.round:
        return replace(recall, last_earned=tuple([seen.earned for seen in before.seats]))
    for seat, tally in _tallies_after(recall.tallies, event, before):
        recall = replace(recall, tallies=put(recall.tallies, seat, tally))
    return recall


def _trails_after(
    trails: tuple[Trail, ...], event: events.Event, before: View
) -> tuple[Trail, ...]:
    def of(pile: Position) -> Trail:
        return trails[COLUMN[pile]]

    match event:
        case events.CardDrawn(seat, pile, card):
            trail = piles.drawn(of(pile), seat, card)
        case events.CardExchanged(seat, pile, None):
            trail = piles.put_under_unseen(of(pile), seat, before.seats[seat].backs.count(pile))
        case events.CardExchanged(_, pile, Card() as card):
            trail = piles.put_under(of(pile), card)
        case events.CardLaid(seat, card) if seat != before.seat:
            pile = PILE_OF[card]
            trail = piles.shown(of(pile), card, seat, before.seats[seat].backs.count(pile))
        case events.PileShuffled(pile):
            trail = piles.shuffled(of(pile))
        case events.CardsSwept(_, cards):
            for card in cards:
                trails = put(trails, COLUMN[card.pile], piles.put_under(of(card.pile), card))
            return trails
        case _:
            return trails
    return put(trails, COLUMN[pile], trail)


def _tallies_after(
    tallies: tuple[Tally, ...], event: events.Event, before: View
) -> Iterator[tuple[int, Tally]]:
    """Every gain and payment is announced, and a seat may only offer what it has."""
    match event:
        case events.VehicleEarned(seat, goods=goods):
            yield seat, stocks.gained(tallies[seat], goods)
        case events.UpkeepPaid(seat, paid, owed):
            yield seat, stocks.lacking(stocks.paid(tallies[seat], paid), owed)
        case events.GovernmentPaid(seat, _, payment, price):
            yield seat, stocks.paid(tallies[seat], only(payment, price))
        case events.PartnerAsked(seat):
            yield seat, stocks.not_empty(tallies[seat])
        case events.OfferMade(seat, _, payment, price):
            yield seat, stocks.holding(tallies[seat], only(payment, price))
        case events.CounterMade(seat) if trade := before.trade:
            yield seat, stocks.holding(tallies[seat], only(trade.wanted, trade.amount))
        case events.OfferAccepted(seat, buyer, gave, took):
            yield seat, stocks.gained(stocks.paid(tallies[seat], gave), took)
            yield buyer, stocks.paid(tallies[buyer], took)
        case events.DebtAbandoned(seat):  # PR-48. After a sale that wins, nothing stays hidden.
            yield seat, stocks.below(tallies[seat], GOVERNMENT_RATE)
        case events.DebtDue() | events.TurnBegan():  # The race goes on (PR-44, PR-51).
            for seat, tally in enumerate(tallies):
                is_judged = isinstance(event, events.TurnBegan) or seat != event.seat
                if is_judged and (judged := stocks.short_of_the_target(tally)) is not tally:
                    yield seat, judged


def fits(view: View, recall: Recall, state: State) -> bool:
    lots = zip(recall.trails, state.piles, strict=True)
    hidden = [seat for seat, seen in enumerate(view.seats) if seen.stock is None]
    return (
        all(piles.allows(trail, pile, state.hands) for trail, pile in lots)
        and all(stocks.allows(recall.tallies[seat], state.stocks[seat]) for seat in hidden)
        and recall.last_earned in ((), state.last_earned)
    )
