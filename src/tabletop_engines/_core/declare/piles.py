"""Views, guesses and checks that follow from where a state's piles lie, and how they are marked."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from ..base.copying import replace
from ..base.errors import FormatError, require
from ..base.fields import Mark, marked
from ..base.records import DefinitionError
from ..codec import Codec
from ..codec.containers import Optional, Series, Stack
from ..codec.objects import Record, Union
from ..codec.scalars import Integer, Shape
from ..model.chance import Chance, Dice
from ..model.pile import Pile, Unknown, backs
from ..rules.rules import Checks, Secrets
from .classes import MOST_PLAYERS, State
from .spaces import values

Box: TypeAlias = Iterable[Any] | Mapping[Any, Iterable[Any]]

_NO_CHANCE = Chance()


class Place(NamedTuple):
    """A field of piles. `kind` numbers their box, if they have one."""

    where: str
    shape: Stack
    kind: int | None = None

    def is_seen_by(self, seat: int | None, owner: int | None) -> bool:
        """Say whether a seat may look at the pile that `owner` has here."""
        mark = self.shape.mark
        return mark is None or (mark is Mark.MINE and seat is not None and seat == owner)


_Visit: TypeAlias = Callable[[Pile[Any], Place, int | None], Pile[Any]]
"""What becomes of a pile, given its place and the seat whose record holds it."""
_Walk: TypeAlias = Callable[[Any, _Visit, int | None], Any]


class Piles:
    """The piles of one declared state class."""

    def __init__(self, state: type[State], box: Box | None = None) -> None:
        self._state = state
        self._shape = Codec({}, {}).record(state)
        self._places: dict[str, Place] = {}
        self._walk = self._plan(self._shape, state.__name__, owned=False)
        self._boxes = [Counter(cards) for cards in self._sort_into_boxes(box)]
        self._faces: dict[str, Sequence[Any]] = {}
        self.has_secrets = any(place.shape.mark for place in self._places.values())

    def _plan(self, shape: Shape, where: str, *, owned: bool) -> _Walk | None:
        match shape:
            case Stack():
                return self._plan_pile(shape, where, owned=owned)
            case Optional():
                inner = self._plan(shape.inner, where, owned=owned)
                return inner and (lambda v, *rest: None if v is None else inner(v, *rest))
            case Series():
                return self._plan_series(shape, where, owned=owned)
            case Record():
                return self._plan_record(shape, where, owned=owned)
            case Union():
                members = shape.by_type.items()
                walks = {c: self._plan(s, f"{where}.{c.__name__}", owned=owned) for c, s in members}
                if any(walks.values()):
                    return lambda v, *rest: walk(v, *rest) if (walk := walks[type(v)]) else v
        return None

    def _plan_pile(self, shape: Stack, where: str, *, owned: bool) -> _Walk:
        if shape.mark is Mark.MINE and not owned:
            raise DefinitionError(
                f"{where} is Mine, but whose? Put it in the record that the state's `seats` "
                "holds for each seat, or mark it Hidden"
            )
        if self._plan(shape.item, f"{where}[]", owned=owned):
            raise DefinitionError(f"{where} is a pile of piles: use a tuple of piles")
        self._places[where] = Place(where, shape)
        return lambda pile, visit, owner: visit(pile, self._places[where], owner)

    def _plan_series(self, shape: Series, where: str, *, owned: bool) -> _Walk | None:
        is_seats = where == f"{self._state.__name__}.seats"
        item = self._plan(shape.item, f"{where}[]", owned=owned or is_seats)
        if item is None:
            return None
        if shape.make is not tuple:
            raise DefinitionError(f"{where} holds piles, so it needs an order: use a tuple")
        return lambda items, visit, owner: tuple(
            [item(each, visit, n if is_seats else owner) for n, each in enumerate(items)]
        )

    def _plan_record(self, shape: Record, where: str, *, owned: bool) -> _Walk | None:
        for name in marked(shape.cls, Mark.SECRET) + marked(shape.cls, Mark.SEALED):
            raise DefinitionError(
                f"{where}.{name}: Secret and Sealed mark an event. In a state, write "
                "`Mine[Pile[...]]` or `Hidden[Pile[...]]`"
            )
        plans = {n: self._plan(s, f"{where}.{n}", owned=owned) for n, s in shape.shapes.items()}
        walks = [(name, walk) for name, walk in plans.items() if walk]

        def walk_fields(value: Any, visit: _Visit, owner: int | None) -> Any:
            return replace(value, **{n: walk(getattr(value, n), visit, owner) for n, walk in walks})

        return walk_fields if walks else None

    def _sort_into_boxes(self, box: Box | None) -> list[tuple[Any, ...]]:
        """Return each box's cards, and note its number on the places that hold them."""
        if box is None:
            return []
        if not isinstance(box, Mapping):
            kinds = {place.shape.hint for place in self._places.values()}
            if len(kinds) != 1:
                raise DefinitionError(
                    f"the state has {len(kinds)} kinds of Pile, so say whose cards the box holds, "
                    "as in `box={Card: DECK}`"
                )
            box = {kinds.pop(): box}
        for kind, hint in enumerate(box):
            places = [place for place in self._places.values() if place.shape.hint == hint]
            if not places:
                raise DefinitionError(f"the box has cards of {hint}, but no Pile holds that type")
            self._places |= {place.where: place._replace(kind=kind) for place in places}
        return [tuple(cards) for cards in box.values()]

    def _mapped(self, state: Any, visit: _Visit) -> Any:
        return self._walk(state, visit, None) if self._walk else state

    def _listed(self, state: Any) -> list[tuple[Pile[Any], Place, int | None]]:
        found = []

        def note(pile: Pile[Any], place: Place, owner: int | None) -> Pile[Any]:
            found.append((pile, place, owner))
            return pile

        self._mapped(state, note)
        return found

    def secrets(self) -> Secrets[Any, Any]:
        """Return the way from a state to its views, and back."""
        for place in self._places.values():
            if place.shape.mark and place.kind is None:
                where = f"{place.where} is a secret with no box=, and"
                self._faces[place.where] = values(place.shape.item, MOST_PLAYERS, where)
        return Secrets(self._state, self.view, self._sample, self._make_room)

    def view(self, state: Any, seat: int | None) -> Any:
        """Return the state with every pile that a seat may not see face down."""

        def turned(pile: Pile[Any], place: Place, owner: int | None) -> Pile[Any]:
            return pile if place.is_seen_by(seat, owner) else backs(len(pile))

        seen = self._mapped(state, turned) if self.has_secrets else state
        return replace(seen, chance=_NO_CHANCE, is_view=True, seat=seat)

    def unknown(self, view: Any) -> Any:
        """Return a view whose face-down piles cannot even be compared."""
        return self._mapped(view, lambda p, *_: backs(len(p), Unknown) if p.face_down else p)

    def _unseen(self, piles: Sequence[tuple[Pile[Any], Place, int | None]]) -> list[Counter[Any]]:
        """Return each box less the cards that lie face up. A count is negative if too many do."""
        left = [box.copy() for box in self._boxes]
        for pile, place, _ in piles:
            if place.kind is not None and not pile.face_down:
                left[place.kind].subtract(pile)
        return left

    def _sample(self, view: Any, dice: Dice) -> Any:
        unseen = [list(dice.shuffled(left.elements())) for left in self._unseen(self._listed(view))]

        def dealt(pile: Pile[Any], place: Place, owner: int | None) -> Pile[Any]:
            if not pile.face_down:
                return pile
            if place.kind is None:
                require(place.shape.mark, place.where, "this pile is never face down")
                is_seat = isinstance(item := place.shape.item, Integer) and item.is_seat
                faces = range(view.players) if is_seat else self._faces[place.where]
                return Pile(dice.pick(faces) for _ in range(len(pile)))
            cards = unseen[place.kind]
            require(len(pile) <= len(cards), place.where, "the box has too few unseen cards for it")
            return Pile(cards.pop() for _ in range(len(pile)))

        return replace(self._mapped(view, dealt), is_view=False, seat=None)

    def _make_room(self, before: Any, edited: Any) -> Any:
        """Take what an edit has added from the piles that it left alone, or else from the deck."""
        old, piles = self._listed(before), self._listed(edited)
        alone = {id(pile) for pile, _, _ in old}
        left = self._unseen(piles)

        def vacated(pile: Pile[Any], place: Place, owner: int | None) -> Pile[Any]:
            if place.kind is not None and id(pile) in alone and not pile.face_down:
                for card in tuple(pile):
                    if left[place.kind][card] < 0:
                        left[place.kind][card] += 1
                        pile -= card
            return pile

        edited = self._mapped(edited, vacated)
        for kind, unseen in enumerate(left):
            down = [(p, place) for p, place, _ in piles if place.kind == kind and p.face_down]
            if down:
                deck, _ = max(
                    down, key=lambda each: (each[1].shape.mark is Mark.HIDDEN, len(each[0]))
                )
                size = max(0, len(deck) + unseen.total() - sum(len(pile) for pile, _ in down))
                edited = self._mapped(edited, lambda p, *_: backs(size) if p is deck else p)  # noqa: B023
        return edited

    def checks(self, own: Checks[Any]) -> Checks[Any]:
        """Return the checks that follow from the declarations, and then the author's own."""

        def pieces(state: Any, before: Any) -> None:
            self._check(state)
            if own.pieces:
                own.pieces(state, before)

        return Checks(pieces, own.flow)

    def _check(self, state: Any) -> None:
        require(not state.is_view and state.seat is None, "is_view", "a view is no state")
        require(len(state.seats) == state.players > 0, "seats", "there is one for each player")
        piles = self._listed(state)
        for pile, place, _ in piles:
            require(not pile.face_down, place.where, "only a view has piles face down")
        for box, left in zip(self._boxes, self._unseen(piles), strict=True):
            for card, missing in left.items():
                if missing:
                    found = box[card] - missing
                    raise FormatError(
                        f"the piles hold {found} of {card!r}, and the box {box[card]}"
                    )

    def check_opening(self, state: Any) -> None:
        """Raise `DefinitionError` unless `deal` has made a state that fits its declarations."""
        try:
            self._shape.encode(state, skip="components")
            self._check(state)
        except FormatError as error:
            raise DefinitionError(
                f"{self._state.__name__}.deal made a bad state: {error}"
            ) from None

    def shows_more(self, view: Any) -> bool:
        """Say whether a face-down pile has come to lie where this view's seat may look."""
        piles = self._listed(view)
        return any(p.face_down and place.is_seen_by(view.seat, owner) for p, place, owner in piles)

    def exposed(self, view: Any) -> list[str]:
        """Return the places where a view has face up what its seat may not see."""
        piles = self._listed(view)
        shown = ((place, owner) for pile, place, owner in piles if pile and not pile.face_down)
        return [place.where for place, owner in shown if not place.is_seen_by(view.seat, owner)]
