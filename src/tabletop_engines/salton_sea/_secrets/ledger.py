"""Cards of one worth that pass face down between piles, and what can be known of them.

Each pile is cut into lots: a new one begins whenever a pile gains a card after it has lost one. A
face-down move then goes from one lot to another, and the story is a flow network. Each card that
was later turned up has a trail through it, back to where such a face went in. Whatever the
trails leave may have gone any way, so replaying the moves at random denies nothing that was seen.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop_engines.authoring import Dice, put, without

from .._model.cards import Card

_TAKEN = 100  # What a trail pays for a move or a card that another trail must then give up.
_GRUDGE = 60  # What that adds to its price from then on, so that two trails do not swap for ever.
_MOST_RETRIES = 500


class UnexplainedError(ValueError):
    """No way was found by which a card could have come to where it was turned up."""


class Heap(NamedTuple):
    """A pile's present `lot`, which is `closed` once a card has left it."""

    lot: int = -1
    size: int = 0
    closed: bool = True


class Move(NamedTuple):
    """So many `cards` went from one lot to another. No trail takes the `spare` ones."""

    source: int
    target: int
    cards: int
    spare: int


class Trail(NamedTuple):
    """How a card may have gone from the lot that it was seen to enter to the one that it left."""

    card: Card
    origin: int
    moves: tuple[int, ...]
    end: int


class Ledger(NamedTuple):
    """The story of some numbered piles.

    Attributes:
        heaps: Each pile as it is now.
        entered: For each lot, the faces that were seen to go in, less those that have a trail.
        moves: In order of time, so a lot's gains come before its losses.
        trails: One for each card that has been turned up.
    """

    heaps: tuple[Heap, ...]
    entered: tuple[tuple[Card, ...], ...] = ()
    moves: tuple[Move, ...] = ()
    trails: tuple[Trail, ...] = ()

    def add(self, pile: int, cards: Sequence[Card]) -> "Ledger":
        """Put cards whose faces are known into a pile."""
        if not cards:
            return self
        heaps, entered, moves, trails = self._growing(pile, len(cards))
        lot = heaps[pile].lot
        return Ledger(heaps, put(entered, lot, (*entered[lot], *cards)), moves, trails)

    def move(self, source: int, target: int, count: int = 1) -> "Ledger":
        """Pass cards unseen from one pile to another."""
        if not count:
            return self
        heap = self.heaps[source]
        if count == heap.size and not self.heaps[target].size:
            return self._replace(heaps=put(put(self.heaps, source, Heap()), target, heap))
        heaps, entered, moves, trails = self._shrinking(source, count)._growing(target, count)
        move = Move(heap.lot, heaps[target].lot, count, count)
        if moves and moves[-1][:2] == move[:2]:
            *earlier, last = moves
            moves = tuple(earlier)
            move = move._replace(cards=last.cards + count, spare=last.spare + count)
        return Ledger(heaps, entered, (*moves, move), trails)

    def reveal(self, pile: int, card: Card) -> "Ledger":
        """Take a card out of a pile, face up."""
        return _Tracer(self._shrinking(pile, 1)).explaining(card, self.heaps[pile].lot)

    def _growing(self, pile: int, count: int) -> "Ledger":
        heaps, entered, moves, trails = self
        lot, size, closed = heaps[pile]
        if closed:
            if size:
                moves = (*moves, Move(lot, len(entered), size, size))
            lot, entered = len(entered), (*entered, ())
        return Ledger(put(heaps, pile, Heap(lot, size + count, False)), entered, moves, trails)

    def _shrinking(self, pile: int, count: int) -> "Ledger":
        lot, size, _ = self.heaps[pile]
        if count > size:
            raise UnexplainedError
        return self._replace(heaps=put(self.heaps, pile, Heap(lot, size - count, True)))

    def deal(self, dice: Dice) -> list[list[Card]]:
        """Return what each pile may hold now, in no particular order."""
        lots = list(map(list, self.entered))
        for source, target, _, spare in self.moves:
            cards = lots[source]
            if spare == len(cards):
                lots[target] += cards
            else:
                for _ in range(spare):
                    lots[target].append(cards.pop(dice.below(len(cards))))
        return [lots[lot] if size else [] for lot, size, _ in self.heaps]

    def allows(self, piles: Sequence[Sequence[Card]]) -> bool:
        """Say whether each kind of card, taken alone, could have come to lie as in these piles."""
        if [len(pile) for pile in piles] != [heap.size for heap in self.heaps]:
            return False
        ends = defaultdict(list)
        for heap, pile in zip(self.heaps, piles, strict=True):
            for card in pile:
                ends[card].append(heap.lot)
        touching: list[list[int]] = [[] for _ in self.entered]
        for index, move in enumerate(self.moves):
            touching[move.source].append(index)
            touching[move.target].append(index)
        return all(self._can_flow(card, lots, touching) for card, lots in ends.items())

    def _can_flow(self, card: Card, ends: list[int], touching: list[list[int]]) -> bool:
        """Find an augmenting path for each end, as Ford and Fulkerson do."""
        flow = Counter(move for each in self.trails if each.card is card for move in each.moves)
        left = [cards.count(card) for cards in self.entered]

        def supplied(lot: int, visited: set[int]) -> bool:
            if left[lot]:
                left[lot] -= 1
                return True
            visited.add(lot)
            for index in touching[lot]:
                source, target, cards, _ = self.moves[index]
                other, change = (source, 1) if target == lot else (target, -1)
                has_room = 0 <= flow[index] + change <= cards
                if has_room and other not in visited and supplied(other, visited):
                    flow[index] += change
                    return True
            return False

        return all(supplied(end, set()) for end in ends)


class _Tracer:
    """Finds a new trail. Those in its way are ripped up and rerouted, as a circuit's wires are."""

    def __init__(self, ledger: Ledger) -> None:
        self._heaps = ledger.heaps
        self._entered = list(ledger.entered)
        self._moves = list(ledger.moves)
        self._trails = list(ledger.trails)
        self._grudges: dict[int | tuple[int, Card], int] = {}

    def explaining(self, card: Card, end: int) -> Ledger:
        waiting = deque([(card, end)])
        for _ in range(_MOST_RETRIES):
            trail = self._cheapest(*waiting.popleft())
            waiting += [(each.card, each.end) for each in self._make_way(trail)]
            self._lay(trail)
            if not waiting:
                return Ledger(
                    self._heaps, tuple(self._entered), tuple(self._moves), tuple(self._trails)
                )
        raise UnexplainedError

    def _cheapest(self, card: Card, end: int) -> Trail:
        grudges, entered = self._grudges, self._entered
        if card in entered[end] and not grudges:
            return Trail(card, end, (), end)
        ways: dict[int, tuple[int, tuple[int, ...]]] = {end: (0, ())}
        for index in reversed(range(len(self._moves))):
            source, target, _, spare = self._moves[index]
            if target in ways:
                price, moves = ways[target]
                price += 1 + grudges.get(index, 0) + (0 if spare else _TAKEN)
                if source not in ways or price < ways[source][0]:
                    ways[source] = price, (index, *moves)
        taken = {each.origin for each in self._trails if each.card is card}
        offers = [
            (price + grudges.get((lot, card), 0) + (0 if card in entered[lot] else _TAKEN), lot)
            for lot, (price, _) in ways.items()
            if card in entered[lot] or lot in taken
        ]
        if not offers:
            raise UnexplainedError
        _, origin = min(offers)
        return Trail(card, origin, ways[origin][1], end)

    def _make_way(self, trail: Trail) -> Iterator[Trail]:
        """Lift the oldest trail from each thing that this one needs and that is all taken."""
        card, origin = trail.card, trail.origin
        for index in trail.moves:
            if not self._moves[index].spare:
                yield self._lift(next(t for t in self._trails if index in t.moves), index)
        if card not in self._entered[origin]:
            rivals = (t for t in self._trails if (t.origin, t.card) == (origin, card))
            yield self._lift(next(rivals), (origin, card))

    def _lift(self, trail: Trail, wanted: int | tuple[int, Card]) -> Trail:
        self._grudges[wanted] = self._grudges.get(wanted, 0) + _GRUDGE
        self._trails.remove(trail)
        self._entered[trail.origin] += (trail.card,)
        self._spare(trail, 1)
        return trail

    def _lay(self, trail: Trail) -> None:
        self._trails.append(trail)
        self._entered[trail.origin] = without(self._entered[trail.origin], trail.card)
        self._spare(trail, -1)

    def _spare(self, trail: Trail, change: int) -> None:
        for index in trail.moves:
            source, target, cards, spare = self._moves[index]
            self._moves[index] = Move(source, target, cards, spare + change)
