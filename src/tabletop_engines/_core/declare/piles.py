"""Views and checks that follow from where a state's piles lie, and how they are marked."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from ..base.copying import replace
from ..base.errors import FormatError, require
from ..base.fields import Mark
from ..base.memo import per_class
from ..base.records import DefinitionError
from ..codec import shape_of
from ..codec.containers import Optional, Stack
from ..codec.scalars import Shape
from ..codec.walks import Site, Walker
from ..model.chance import Chance
from ..model.pile import Pile, backs
from ..rules.redaction import is_for

Cards: TypeAlias = Iterable[Any] | Mapping[Any, Iterable[Any]]
Box: TypeAlias = Cards | Callable[[int], Cards]
Listed: TypeAlias = list[tuple[Pile[Any], Site, int | None]]
"""Each pile of a state, with its site and its owner."""

_NO_CHANCE = Chance()
_RESUMES = "a seat is named just when tasks are waiting"


@per_class
def piles_of(state: type) -> Walker:
    """Return the walk over a state's piles, or raise if a mark on it cannot be honoured."""
    shape = shape_of(state)
    for site in Walker(shape, _is_marked, is_state=True).sites:
        _check_mark(site)
    return Walker(shape, _is_pile, is_state=True)


def _is_pile(shape: Shape) -> bool:
    return isinstance(
        shape.inner if isinstance(shape, Optional) and shape.secrecy else shape, Stack
    )


def _is_marked(shape: Shape) -> bool:
    return shape.secrecy is not None


def _check_mark(site: Site) -> None:
    where, shape, is_owned = site
    assert shape.secrecy is not None
    word = shape.secrecy.name.title()
    if shape.secrecy in (Mark.SECRET, Mark.SEALED):
        raise DefinitionError(
            f"{where}: Secret and Sealed mark an event. In a state, write "
            "`Mine[Pile[...]]` or `Hidden[Pile[...]]`"
        )
    if not _is_pile(shape):
        raise DefinitionError(
            f"{where}: only a Pile can be {word}: write `{word}[Pile[...]]`, even for a single "
            "value. In an event, use Secret or Sealed"
        )
    if shape.secrecy is not Mark.HIDDEN and not is_owned:
        raise DefinitionError(
            f"{where} is {word}, but whose? Put it in the record that the state's `seats` "
            "holds for each seat, or mark it Hidden"
        )


def card_shape(site: Site) -> Shape:
    """Return the shape of what a site's piles hold."""
    return site.shape.parts[0].parts[0] if isinstance(site.shape, Optional) else site.shape.parts[0]


def sees(state: Any, viewer: int | None, site: Site, owner: int | None) -> bool:
    """Say whether a viewer may look at the pile that `owner` has at a site."""
    if (mark := site.shape.secrecy) is Mark.SHARED:
        return viewer is not None and bool(state.sees(viewer, owner))
    return is_for(mark, viewer, owner)


class Piles:
    """The piles of one declared state class, and the boxes that their cards come from.

    Attributes:
        walk: Visits each pile.
        kinds: The number of each site's box, by its path; `None` where it has none.
    """

    def __init__(self, state: type, box: Box | None = None, counts: Iterable[int] = ()) -> None:
        self.state = state
        self.walk = piles_of(state)
        self.kinds: dict[str, int | None] = {site.where: None for site in self.walk.sites}
        if box is None or isinstance(box, Iterable):
            self._boxes, self._by_count = self._sort_into_boxes(box), {}
        else:
            self._by_count = {n: self._sort_into_boxes(box(n)) for n in counts}
            self._boxes = max(self._by_count.values(), key=len)
        self.marks = {site.shape.secrecy for site in self.walk.sites} - {None}

    def _sort_into_boxes(self, box: Cards | None) -> list[Counter[Any]]:
        """Return each box's cards, and note its number on the sites that hold them."""
        hints = {site.where: card_shape(site).hint for site in self.walk.sites}
        if box is None:
            return []
        if not isinstance(box, Mapping):
            if len(kinds := set(hints.values())) != 1:
                raise DefinitionError(
                    f"the state has {len(kinds)} kinds of Pile, so say whose cards the box holds, "
                    "as in `box={Card: DECK}`"
                )
            box = {kinds.pop(): box}
        for kind, hint in enumerate(box):
            if not isinstance(box[hint], Iterable):
                raise DefinitionError(
                    f"the box needs the cards of {hint}; if they depend on the number of "
                    "players, write `box=lambda players: {Card: cards(players)}`"
                )
            if hint not in hints.values():
                raise DefinitionError(f"the box has cards of {hint}, but no Pile holds that type")
            self.kinds |= {where: kind for where, held in hints.items() if held == hint}
        return [Counter(tuple(cards)) for cards in box.values()]

    def boxes(self, players: int) -> list[Counter[Any]]:
        """Return the cards of each kind that so many seats play with."""
        return self._by_count.get(players, self._boxes)

    def view(self, state: Any, seat: int | None) -> Any:
        """Return the state with every pile that a seat may not see face down."""

        def turned(pile: Pile[Any], site: Site, owner: int | None) -> Pile[Any]:
            return pile if not pile or sees(state, seat, site, owner) else backs(len(pile))

        seen = self.walk(state, turned) if self.marks else state
        return replace(seen, chance=_NO_CHANCE, is_view=True, seat=seat)

    def unseen(self, piles: Listed, players: int) -> list[Counter[Any]]:
        """Return each box less the cards that lie face up. A count is negative if too many do."""
        left = [box.copy() for box in self.boxes(players)]
        for pile, site, _ in piles:
            if pile and (kind := self.kinds[site.where]) is not None and not pile.face_down:
                cards = left[kind]
                for card in pile:
                    cards[card] -= 1
        return left

    def make_room(self, before: Any, edited: Any) -> Any:
        """Take what an edit has added from the piles that it left alone, or else from the deck."""
        piles = self.walk.listed(edited)
        alone = {id(pile) for pile, _, _ in self.walk.listed(before)}
        left = self.unseen(piles, edited.players)

        def vacated(pile: Pile[Any], site: Site, owner: int | None) -> Pile[Any]:
            kind = self.kinds[site.where]
            if pile and kind is not None and id(pile) in alone and not pile.face_down:
                for card in tuple(pile):
                    if left[kind][card] < 0:
                        left[kind][card] += 1
                        pile -= card
            return pile

        edited = self.walk(edited, vacated)
        for kind, unseen in enumerate(left):
            down = [
                (p, s) for p, s, _ in piles if p and self.kinds[s.where] == kind and p.face_down
            ]
            if down:
                deck, _ = max(down, key=lambda x: (x[1].shape.secrecy is Mark.HIDDEN, len(x[0])))
                size = max(0, len(deck) + unseen.total() - sum(len(pile) for pile, _ in down))
                edited = self.walk(edited, lambda p, *_: backs(size) if p is deck else p)  # noqa: B023
        return edited

    def check(self, state: Any) -> None:
        """Check that a state is no view, and that each card of a box is in one pile."""
        require(not state.is_view and state.seat is None, "is_view", "a view is no state")
        require(len(state.seats) == state.players > 0, "seats", "there is one for each player")
        agenda = state.agenda_
        asked = [getattr(task, "seat", state.players) for x in agenda.tasks[:1] for task in x]
        named = max([*asked, *agenda.out, agenda.resume or 0])
        require(named < state.players, "agenda_", "there is no such player")
        require(all(agenda.tasks), "agenda_.tasks", "a group has at least one task")
        require(bool(agenda.tasks) == (agenda.resume is not None), "agenda_.resume", _RESUMES)
        piles = self.walk.listed(state)
        for pile, site, _ in piles:
            require(not (pile and pile.face_down), site.where, "only a view has piles face down")
        boxes = self.boxes(state.players)
        for box, left in zip(boxes, self.unseen(piles, state.players), strict=True):
            for card, missing in left.items():
                if missing:
                    found = f"the piles hold {box[card] - missing} of {card!r}"
                    raise FormatError(f"{found}, and the box {box[card]}")

    def exposed(self, state: Any, view: Any) -> list[str]:
        """Return the sites where a state's view has face up what its seat may not see."""
        shown = ((s, owner) for p, s, owner in self.walk.listed(view) if p and not p.face_down)
        return [site.where for site, owner in shown if not sees(state, view.seat, site, owner)]
