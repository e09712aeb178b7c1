"""What a seat remembers of a declared game's piles: where each card out of sight may lie."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from ..codec.walks import Site
from ..model.agenda import AnswerDue, PileShown, TasksChanged, TurnPassed
from ..model.pile import Pile
from ..rules.flow import Folder
from .matching import bits
from .piles import Listed, Piles, card_shape
from .tracing import FIRST_SLOT, OPEN, Back, Tracer, UntraceableError, Way, is_from_anywhere

Kind: TypeAlias = object
"""The number of a box; for values that come from none, such as dice, their type."""

Known: TypeAlias = tuple[tuple[Kind, Any, int], ...]
"""Each card out of sight, with its kind and the slots where it may lie.

Of values that come from no box, it has only those that the seat has seen.
"""

_UNKNOWN: Any = object()


class Laid(NamedTuple):
    """One of a view's piles. Its `slots` are empty unless it is face down."""

    pile: Pile[Any]
    site: Site
    owner: int | None
    kind: Kind
    slots: int


def laid_out(piles: Piles, listed: Listed) -> list[Laid]:
    """Number the slots of a view's face-down piles, in order."""
    found, first = [], FIRST_SLOT
    for pile, site, owner in listed:
        size, box = len(pile) if pile and pile.face_down else 0, piles.kinds[site.where]
        kind = card_shape(site).hint if box is None else box
        found.append(Laid(pile, site, owner, kind, (first << size) - first))
        first <<= size
    return found


def is_boxed(kind: Kind) -> bool:
    """Say whether a kind's cards are counted, so that each is always somewhere."""
    return type(kind) is int


def slots_by_kind(found: list[Laid]) -> dict[Kind, int]:
    """Return all the slots of each kind."""
    slots: dict[Kind, int] = defaultdict(int)
    for laid in found:
        slots[laid.kind] |= laid.slots
    return slots


def from_view(piles: Piles, view: Any, *, by_the_rules: bool) -> Known:
    """Return what one view tells: any unseen card may lie in any slot, but for `must_hold`."""
    listed = piles.walk.listed(view)
    found, unseen, known = laid_out(piles, listed), piles.unseen(listed, view.players), []
    for seat in range(view.players) if by_the_rules else ():
        own = [laid for laid in found if laid.owner == seat]
        face_up = Counter(card for each in own if not each.slots for card in each.pile or ())
        slots = slots_by_kind(own)
        for card in (Counter(view.must_hold(seat)) - face_up).elements():
            for kind in (n for n, left in enumerate(unseen) if left[card] > 0 and slots[n]):
                unseen[kind][card] -= 1
                known.append((kind, card, slots[kind]))
                break
    slots = slots_by_kind(found)
    return (*known, *((n, c, slots[n]) for n, left in enumerate(unseen) for c in left.elements()))


class _ContradictionError(Exception):
    """The event cannot have gone this way, if the memory is true."""


class Follower:
    """Keeps one game's memories up with its events. When it cannot tell, it forgets."""

    def __init__(self, piles: Piles, folder: Folder[Any, Any]) -> None:
        self._piles = piles
        self._tracer = Tracer(piles, folder)

    def fold(self, known: Known, event: Any, before: Any, after: Any) -> Known:
        """Return the memory after a redacted event."""
        piles = self._piles
        earlier, listed = piles.walk.listed(before), piles.walk.listed(after)
        if isinstance(event, TurnPassed | AnswerDue | TasksChanged) and earlier == listed:
            return known
        old, new = laid_out(piles, earlier), laid_out(piles, listed)
        try:
            if type(event) is PileShown:
                return _after_showing(known, event, old[event.pile])
            lies: dict[Any, int] = defaultdict(int)
            for kind, card, slots in known:
                lies[card] |= slots if is_boxed(kind) else -1
            for laid in old:  # Any slot without a box may hold any value.
                if not is_boxed(laid.kind):
                    lies = {card: slots | laid.slots for card, slots in lies.items()}
            return _after(known, self._tracer.ways(event, before, listed, lies), old, new)
        except (UntraceableError, _ContradictionError):
            return from_view(piles, after, by_the_rules=False)


class _Cards:
    """A memory being changed, in the slots of the view before the event."""

    def __init__(self, known: Known) -> None:
        self.masks: dict[tuple[Kind, Any], list[int]] = defaultdict(list)
        for kind, card, slots in known:
            self.masks[kind, card].append(slots)

    def claim(self, kind: Kind, card: Any, sources: int) -> int:
        """Take away a card that has turned up from some slots, and return where it lay.

        Any copy of it there may be the one, so each may now lie where the one taken did.
        """
        masks = self.masks[kind, card]
        if not (fitting := [mask for mask in masks if mask & sources]):
            if is_boxed(kind):
                raise _ContradictionError
            return sources
        masks.remove(taken := min(fitting, key=int.bit_count))
        masks[:] = [mask | taken if mask & sources else mask for mask in masks]
        return taken & sources if len(fitting) == 1 else sources

    def each(self) -> Iterator[tuple[Kind, Any, int]]:
        for (kind, card), masks in self.masks.items():
            yield from ((kind, card, mask) for mask in masks)


def _after_showing(known: Known, event: PileShown, laid: Laid) -> Known:
    if event.cards is None or not laid.slots:
        return known
    cards, slots, found = _Cards(known), list(bits(laid.slots)), []
    places = [slots[place] for place in event.places] or [laid.slots]
    for card, place in zip(event.cards, places, strict=True):
        found.append((laid.kind, card, cards.claim(laid.kind, card, place)))
    pinned = sum(places) if event.places else 0
    rest = ((kind, card, mask & ~pinned) for kind, card, mask in cards.each())
    return *found, *(each for each in rest if each[2] or is_boxed(each[0]))


def _after(known: Known, ways: list[Way], old: list[Laid], new: list[Laid]) -> Known:
    """Move each card to the slots that may have taken it, by any of the ways."""
    kept = frozenset.intersection(*(way.kept for way in ways))
    if len({(way.kept, tuple(pile is None for pile in way.piles)) for way in ways}) > 1:
        kept = frozenset()  # The ways disagree on which piles were touched, so follow them all.
    cards = _Cards(known)
    for n, laid in enumerate(old):
        for card in laid.pile if laid.pile and not laid.slots and n not in kept else ():
            cards.masks[laid.kind, card].append(OPEN)
    every = sum(laid.slots for laid in old)
    moves = [_Moves(way, every) for way in ways]
    arrivals: dict[int, int] = defaultdict(int)  # The new slots, by where they may be from.
    found = []
    for n, laid in enumerate(new):
        if kept and ways[0].piles[n] is None:
            continue
        slots = list(bits(laid.slots)) or [0] * len(laid.pile or ())
        for index, slot in enumerate(slots):
            sources, card = _origin(moves, n, index, _UNKNOWN if slot else laid.pile[index])
            if card is _UNKNOWN:
                arrivals[sources] |= slot
            else:
                if is_boxed(laid.kind):
                    cards.claim(laid.kind, card, sources)
                found += [(laid.kind, card, slot)] * bool(slot)
    return *found, *_moved(cards, arrivals, slots_by_kind(new))


def _moved(
    cards: _Cards, arrivals: dict[int, int], slots: dict[Kind, int]
) -> Iterator[tuple[Kind, Any, int]]:
    """Yield the cards that are still out of sight, in the slots of the new view."""
    reach: dict[int, int] = {}
    exact = sum(sources for sources in arrivals if sources.bit_count() == 1 and sources != OPEN)
    for kind, card, mask in cards.each():
        if mask not in reach:
            reach[mask] = sum([each for sources, each in arrivals.items() if sources & mask])
        now = reach[mask] & slots[kind]
        if is_boxed(kind) and not now:
            raise _ContradictionError
        # A value from no box may be gone for good, unless each of its slots has just moved.
        if is_boxed(kind) or (now and not mask & ~exact):
            yield kind, card, now


class _Moves:
    """One way of an event, with where the cards may be from that its backs do not say."""

    def __init__(self, way: Way, every: int) -> None:
        self.way = way
        backs = [card for pile in way.piles for card in pile or () if isinstance(card, Back)]
        placed = exact = 0
        for back in backs:
            placed |= back.slots
            exact |= back.slots if back.slots.bit_count() == 1 else 0
        self._vanished, self._loose = every & ~placed, every & ~exact

    def sources(self, card: Any) -> int:
        if isinstance(card, Back):
            return card.slots | (self._loose | OPEN if is_from_anywhere(card) else 0)
        return OPEN | self._vanished | self.way.taken.get(card, 0)


def _origin(moves: list[_Moves], pile: int, index: int, seen: Any) -> tuple[int, Any]:
    """Return where the card at a place may be from, and the card if it is known."""
    sources, values = 0, []
    for each in moves:
        cards = each.way.piles[pile]
        card = seen if cards is None else cards[index]
        sources |= OPEN if cards is None else each.sources(card)
        values.append(_UNKNOWN if isinstance(card, Back) else card)
    if seen is _UNKNOWN and all(value is values[0] or value == values[0] for value in values):
        seen = values[0]
    return sources, seen
