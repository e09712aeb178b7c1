"""Where the cards that a seat has seen can be, once they are out of its sight.

A card only ever returns to its own pile (PR-29), so each pile is followed apart from the others.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, filterfalse
from math import gcd
from typing import TypeAlias

from tabletop_engines.authoring import Dice, put, record, replace

from .._model.cards import Card, full_piles
from .._model.view import View

Spot: TypeAlias = int
"""Where an unseen card is: a rival's seat, `SHUFFLED`, or one place under the pile, from -2 on."""
Case: TypeAlias = tuple[Spot, ...]
"""A spot for each traced card."""

SHUFFLED = -1  # Anywhere in the part of the pile that was last shuffled.
_WEIGHT_BITS = 15  # There are at most 8! cases, and one throw of the dice must pick among them.


def unseen_cards(view: View) -> list[tuple[Card, ...]]:
    """Return each pile's cards that are neither laid nor in an open hand."""
    seen = {laid.card for place in view.places for laid in place.stack}
    seen.update(*[seat.hand for seat in view.seats if seat.hand])
    piles = full_piles(beginner=view.beginner)
    return [tuple(filterfalse(seen.__contains__, pile)) for pile in piles]


@record
class Trail:
    """What a seat knows of one pile's unseen cards.

    Attributes:
        pile: The spot of each card in the pile, from the top down.
        traced: The cards that it knows something about. The others are all alike to it.
        cases: Each way in which the traced cards can lie.
        weights: How likely each case is, if rivals put back any card as readily as another.
    """

    pile: tuple[Spot, ...]
    traced: tuple[Card, ...] = ()
    cases: tuple[Case, ...] = ((),)
    weights: tuple[int, ...] = (1,)

    @property
    def bottom(self) -> Spot:
        """The spot of the next card to be put under the pile."""
        return min(self.pile, default=SHUFFLED) - 1


@cache
def untraced(size: int) -> Trail:
    return Trail((SHUFFLED,) * size)


def _weighed(trail: Trail, traced: tuple[Card, ...], cases: Iterable[tuple[Case, int]]) -> Trail:
    """Add up the weights of equal cases, and keep the numbers small."""
    weights: Counter[Case] = Counter()
    for case, weight in cases:
        if weight > 0:
            weights[case] += weight
    if not weights:  # A position that was made up by hand contradicts what was deduced.
        return Trail(trail.pile)
    unit = max(gcd(*weights.values()), max(weights.values()) >> _WEIGHT_BITS)
    scaled = tuple([max(1, each // unit) for each in weights.values()])
    return Trail(trail.pile, traced, tuple(weights), scaled)


def _cases(trail: Trail) -> Iterable[tuple[Case, int]]:
    return zip(trail.cases, trail.weights, strict=True)


def among(trail: Trail, card: Card, spots: tuple[Spot, ...]) -> Trail:
    """Trace a card that is at one of these spots. Each is listed once for each card there."""
    cases = (
        ((*case, spot), weight * (size - case.count(spot)))
        for spot, size in Counter(spots).items()
        for case, weight in _cases(trail)
    )
    return _weighed(trail, (*trail.traced, card), cases)


def _moved(trail: Trail, source: Spot, size: int, goal: Spot) -> Trail:
    """Any one of the `size` cards at a spot has gone to another, unseen."""
    cases = []
    for case, weight in _cases(trail):
        cases.append((case, weight * (size - case.count(source))))
        cases += [(put(case, n, goal), weight) for n, spot in enumerate(case) if spot == source]
    return _weighed(trail, trail.traced, cases)


def shown(trail: Trail, card: Card, source: Spot, size: int) -> Trail:
    """One of the `size` cards at a spot has come into sight, which rules some cases out."""
    if card not in trail.traced:
        fitting = ((case, weight * (size - case.count(source))) for case, weight in _cases(trail))
        return _weighed(trail, trail.traced, fitting)
    n = trail.traced.index(card)
    fitting = ((c[:n] + c[n + 1 :], weight) for c, weight in _cases(trail) if c[n] == source)
    return _weighed(trail, trail.traced[:n] + trail.traced[n + 1 :], fitting)


def drawn(trail: Trail, seat: int, card: Card | None) -> Trail:
    top, rest = trail.pile[0], replace(trail, pile=trail.pile[1:])
    size = trail.pile.count(top)
    return shown(rest, card, top, size) if card else _moved(rest, top, size, seat)


def put_under(trail: Trail, card: Card) -> Trail:
    """A card has gone under the pile in this seat's sight."""
    return among(replace(trail, pile=(*trail.pile, trail.bottom)), card, (trail.bottom,))


def put_under_unseen(trail: Trail, seat: int, held: int) -> Trail:
    """A rival has put back one of the cards that it `held` from this pile."""
    return _moved(replace(trail, pile=(*trail.pile, trail.bottom)), seat, held, trail.bottom)


def shuffled(trail: Trail) -> Trail:
    cases = ((tuple([max(spot, SHUFFLED) for spot in c]), weight) for c, weight in _cases(trail))
    return _weighed(untraced(len(trail.pile)), trail.traced, cases)


def guess(
    trail: Trail, holders: tuple[Spot, ...], unseen: tuple[Card, ...], dice: Dice
) -> tuple[Card, ...]:
    """Return a card for each of the `holders`, and then the pile from the top down."""
    spots = holders + trail.pile
    cards = list(dice.shuffled(unseen))
    free = list(dice.shuffled(range(len(spots))))
    for card, spot in zip(trail.traced, _pick(trail, dice), strict=True):
        there = next(index for index in free if spots[index] == spot)
        free.remove(there)
        cards[cards.index(card)], cards[there] = cards[there], card
    return tuple(cards)


def _pick(trail: Trail, dice: Dice) -> Case:
    totals = list(accumulate(trail.weights))
    return trail.cases[bisect(totals, dice.below(totals[-1]))]


def allows(trail: Trail, pile: tuple[Card, ...], hands: tuple[tuple[Card, ...], ...]) -> bool:
    spots = dict(zip(pile, trail.pile, strict=False))
    spots |= {card: seat for seat, hand in enumerate(hands) for card in hand}
    return tuple(map(spots.get, trail.traced)) in trail.cases
