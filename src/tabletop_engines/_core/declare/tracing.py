"""Following face-down cards through an event, by folding it on a view whose backs are marked.

Each face-down card of a view lies in a slot, and a set of slots is a bit mask. The bit `OPEN`
stands for all that lies face up.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any, NamedTuple, NoReturn

from ..base.copying import replace
from ..base.records import DefinitionError
from ..codec.containers import Series
from ..codec.scalars import Shape
from ..codec.values import values
from ..codec.walks import Site
from ..model.pile import Pile
from ..rules.flow import Folder
from ..rules.redaction import secrets_of
from .piles import Listed, Piles, card_shape

OPEN = 1
_ANYWHERE = 2  # On a back: it may also be any card that has left its place.
FIRST_SLOT = 4

_MOST_GUESSES = 256  # At an event's hidden fields.


class UntraceableError(BaseException):
    """A fold looks at a card that the seat cannot see, so where cards go cannot be told."""


class Back:
    """A card that the seat cannot see, and the slots that it may have come from.

    One from a hidden field of the event starts with none: it may be any card that is missing.
    """

    __slots__ = ("_trace", "slots")

    def __init__(self, slots: int, trace: "Trace") -> None:
        self.slots, self._trace = slots, trace

    def _unknown(self, *_: object) -> NoReturn:
        raise UntraceableError

    __bool__ = __hash__ = __index__ = __iter__ = __len__ = __str__ = __call__ = _unknown
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __floordiv__ = _unknown

    def __eq__(self, other: object) -> bool:
        return self is other or self._unknown()

    # Many games keep hands sorted. Any order will do, once the cards compared count as mixed.

    def __getattr__(self, name: str) -> "Back":
        return self

    def __lt__(self, other: object) -> bool:
        self._trace.mix(self, other if isinstance(other, Back) else self)
        return False

    __gt__ = __lt__


class Trace:
    """What one fold did, beyond what its result shows.

    Attributes:
        lies: The slots where each card may lie, in any pile.
        taken: For a known card that was taken from among backs, the slots that it may have left.
        mixed: By the `id` of each back that was sorted, all those that it may have swapped with.
    """

    def __init__(self, lies: Mapping[Any, int]) -> None:
        self.lies = lies
        self.taken: dict[Any, int] = {}
        self.mixed: dict[int, list[Back]] = {}

    def mix(self, one: Back, other: Back) -> None:
        """Note that two backs were compared, and so may lie in either order."""
        ours, theirs = (self.mixed.setdefault(id(back), [back]) for back in (one, other))
        if ours is not theirs:
            ours += theirs
            self.mixed |= dict.fromkeys(map(id, theirs), ours)


class _Marked(Pile[Any]):
    """A pile that may hold backs, from which a card can be taken without seeing where it lay."""

    __slots__ = ("_trace",)

    def __init__(self, cards: Sequence[Any], trace: Trace) -> None:
        super().__init__(cards)
        self._trace = trace

    @property
    def face_down(self) -> bool:
        return False

    def __add__(self, more: Any) -> Pile[Any]:
        return _Marked(tuple(super().__add__(more)), self._trace)

    def __getitem__(self, place: Any) -> Any:
        found = self._read()[place]
        return _Marked(found, self._trace) if isinstance(place, slice) else found

    def __sub__(self, card: Any) -> Pile[Any]:
        cards, trace, places = list(self), self._trace, []
        for place in reversed(range(len(cards))):  # The topmost equal card is the one that goes.
            each = cards[place]
            if isinstance(card, Back):
                places.append(place)
            elif not isinstance(each, Back):
                if each == card:
                    places.append(place)
                    break
            elif not each.slots or each.slots & (trace.lies.get(card, -1) | OPEN):
                places.append(place)
        if not places:
            raise ValueError("that card is not in this pile")
        low, high = places[-1], places[0]
        sources = _sources(cards[low : high + 1])
        if not isinstance(card, Back):
            trace.taken[card] = trace.taken.get(card, 0) | sources
        elif not card.slots:
            card.slots = sources
        cards[low : high + 1] = [Back(sources, trace) for _ in range(high - low)]
        return _Marked(cards, trace)


def _sources(cards: Sequence[Any]) -> int:
    """Return where any of some cards may have come from."""
    masks = [each.slots if isinstance(each, Back) else 0 for each in cards]
    found = 0
    for mask in masks:
        found |= mask
    # A known card may have come into this pile within the same fold, from anywhere.
    return found if all(masks) else found | OPEN | _ANYWHERE


class Way(NamedTuple):
    """One way that an event may have gone.

    Attributes:
        piles: For each pile after it, its known cards and its backs; `None` if the pile lay face up
            and has not changed.
        taken: As in a `Trace`.
        kept: Which of the piles before it those unchanged ones are.
    """

    piles: list[tuple[Any, ...] | None]
    taken: Mapping[Any, int]
    kept: frozenset[int]


def is_from_anywhere(back: Back) -> bool:
    """Say whether a back may be any card that has left its place."""
    return not back.slots or bool(back.slots & _ANYWHERE)


class Tracer:
    """Folds one game's events on views."""

    def __init__(self, piles: Piles, folder: Folder[Any, Any]) -> None:
        self._piles = piles
        self._folder = folder
        self._card_hints = [card_shape(site).hint for site in piles.walk.sites]

    def ways(self, event: Any, before: Any, after: Listed, lies: Mapping[Any, int]) -> list[Way]:
        """Return each way that a redacted event may lead to piles like those of the next view.

        Raises:
            UntraceableError: That cannot be told.
        """
        hidden = [site for value, site, _ in secrets_of(type(event)).listed(event) if value is None]
        longest = sum(len(pile or ()) for pile, _, _ in after)
        options = [self._guesses(site.shape.parts[0], before.players, longest) for site in hidden]
        guesses = list(islice(product(*options), _MOST_GUESSES + 1))
        if len(guesses) > _MOST_GUESSES:
            raise UntraceableError
        found = [way for guess in guesses if (way := self._way(event, guess, before, after, lies))]
        if not found:
            raise UntraceableError
        return found

    def _guesses(self, shape: Shape, players: int, longest: int) -> Sequence[Any]:
        """Return functions that each make one guess at a hidden field. A card is just a back."""
        if shape.hint in self._card_hints:
            return [lambda trace: Back(0, trace)]
        if isinstance(shape, Series) and shape.item.hint in self._card_hints:
            make, sizes = shape.make, range(shape.low, min(shape.high, longest) + 1)
            return [lambda trace, n=n: make(Back(0, trace) for _ in range(n)) for n in sizes]
        try:
            return [lambda _, x=x: x for x in values(shape, players, "", _MOST_GUESSES)]
        except DefinitionError:
            return [lambda trace: Back(0, trace)]  # That will do, if the fold only stores it.

    def _way(
        self, event: Any, guess: Sequence[Any], before: Any, after: Listed, lies: Mapping[Any, int]
    ) -> Way | None:
        trace, fillers, slots, marked = Trace(lies), iter(guess), _slots(), list[Pile[Any]]()

        def mark(pile: Pile[Any], site: Site, owner: int | None) -> Pile[Any]:
            if pile is not None:
                backs = (Back(next(slots), trace) for _ in range(len(pile)))
                pile = _Marked(tuple(backs if pile.face_down else pile), trace)
            marked.append(pile)
            return pile

        def filled(value: object, site: Site, owner: int | None) -> object:
            return next(fillers)(trace) if value is None else value

        state = replace(self._piles.walk(before, mark), is_view=False, seat=None)
        try:
            state = self._folder.fold(state, secrets_of(type(event))(event, filled))
        except (LookupError, ValueError):  # This guess does not fit.
            return None
        except Exception:  # A back will not pass for a card here.
            raise UntraceableError from None
        piles = [pile for pile, _, _ in self._piles.walk.listed(state)]
        if [len(pile or ()) for pile in piles] != [len(pile or ()) for pile, _, _ in after]:
            return None
        return _as_way(piles, marked, after, trace)


def _as_way(piles: list[Pile[Any]], marked: list[Pile[Any]], after: Listed, trace: Trace) -> Way:
    places = {id(pile): n for n, pile in enumerate(marked)}
    for n, pile in enumerate(piles if trace.mixed else ()):
        if mixed := [back for card in pile or () for back in trace.mixed.get(id(card), ())]:
            piles[n] = Pile([Back(_sources((*mixed, *pile)), trace)] * len(pile))
    found: list[tuple[Any, ...] | None] = []
    kept = set()
    for pile, (seen, _, _) in zip(piles, after, strict=True):
        cards, place = tuple(pile or ()), places.get(id(pile))
        is_open = not (seen and seen.face_down) and not (cards and isinstance(cards[0], Back))
        if is_kept := place is not None and is_open and place not in kept:
            kept.add(place)
        found.append(None if is_kept else cards)
    return Way(found, trace.taken, frozenset(kept))


def _slots() -> Iterator[int]:
    slot = FIRST_SLOT
    while True:
        yield slot
        slot <<= 1
