"""Which cards to pay with and to collect, given what each is worth for its action."""

from collections.abc import Mapping, Sequence
from itertools import product

from .._model.cards import DENOMINATIONS, DOLLARS, ROW_OF, Card
from .._model.state import State, hand_of
from ..actions import Action, TakeCard
from .features import OPERATION, SPARE, Hand, by_operation

_WASTE = 1.0  # Points lost with each dollar paid over the price.
_CHANGE, _FEW = 0.2, 2  # What a $1 card is worth for paying exactly, to a seat with so few.
_BACKED_UP = 0.5  # The share of the next best card's worth that softens the loss of the best.


def payment(state: State, seat: int, weights: Mapping[str, float]) -> Hand:
    """Return the cards that cover what is owed at the least loss, dearest first."""
    groups, hand = by_operation(_owned(state, seat)), state.hands[seat]
    piles: list[list[tuple[float, Card]]] = [[] for _ in DENOMINATIONS]
    for card in dict.fromkeys(hand):
        peers, copies = groups[OPERATION[card]], hand.count(card)
        last = peers.index(card) + peers.count(card)  # A copy already played stays.
        for rank in range(last - copies, last):
            piles[ROW_OF[DOLLARS[card]]].append((_use(peers, rank, weights), card))
    ones, threes, fives = map(sorted, piles)
    offers = []
    for large, middling in product(range(len(fives) + 1), range(len(threes) + 1)):
        rest = state.owed - 5 * large - 3 * middling
        if (-3 if middling else -5) < rest <= len(ones):
            paid = fives[:large] + threes[:middling] + ones[: max(0, rest)]
            loss = _WASTE * max(0, -rest) + _CHANGE * max(0, rest)
            for lost, _ in paid:
                loss += lost
            offers.append((loss, tuple([card for _, card in paid])))
    return min(offers)[1] if offers else hand


def _use(peers: list[Card], rank: int, weights: Mapping[str, float]) -> float:
    """Return what one of a seat's cards for an action is worth beyond its dollars."""
    if rank == 0:
        backing = weights.get(peers[1], 0) if peers[1:] and peers[1] is not peers[0] else 0
        return max(0, weights.get(peers[0], 0) - _BACKED_UP * backing)
    return max(0, weights.get(SPARE[OPERATION[peers[0]]], 0)) if rank == 1 else 0


def pick(
    state: State, seat: int, actions: Sequence[Action], weights: Mapping[str, float]
) -> Action:
    """Return the card to collect that adds the most. Of equals, the first listed is dearest."""
    owned = _owned(state, seat)
    groups, few = by_operation(owned), [DOLLARS[card] for card in owned].count(1) < _FEW

    def gain(action: Action) -> float:
        if not isinstance(action, TakeCard):
            return 0
        card = state.cash[ROW_OF[action.dollars]].shown[action.position]
        assert card is not None
        peers = groups.get(OPERATION[card], [])
        added = weights.get(SPARE[OPERATION[card]], 0) if len(peers) == 1 else 0
        if not peers or DOLLARS[peers[0]] < action.dollars:
            added += weights.get(card, 0) - (weights.get(peers[0], 0) if peers else 0)
        return max(0, added) + _CHANGE * (few and action.dollars == 1)

    return max(actions, key=gain)


def _owned(state: State, seat: int) -> Hand:
    return hand_of(state, seat) + state.seats[seat].played
