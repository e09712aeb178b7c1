"""Dealing a view's face-down piles afresh, within what the rules and a seat's memory allow."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from inspect import signature
from typing import Any

from ..base.copying import replace
from ..base.errors import FormatError, require
from ..base.fields import MOST_PLAYERS, Mark
from ..base.memo import latest
from ..codec.values import values
from ..codec.walks import Site
from ..model.chance import Dice
from ..model.pile import Pile
from ..rules.flow import Folder
from ..rules.rules import Memory, Secrets
from .classes import State, overridden
from .foresight import foresee
from .matching import Matching, bits, matched
from .memory import Follower, Kind, Known, Laid, from_view, is_boxed, laid_out, slots_by_kind
from .piles import Piles, card_shape

_MOST_TRIES = 2000  # To deal secrets that fit `State.sees` and `State.is_possible`.
_ANY_FACE: Any = object()


def derived_secrets(piles: Piles, folder: Folder[Any, Any]) -> Secrets[Any, Any]:
    """Return the way from a state to its views and back, as the marks on its piles have it."""
    guesser = _Guesser(piles)
    secrets = Secrets(piles.state, piles.view, guesser.sample, piles.make_room)
    if not piles.marks:
        return secrets
    memory = Memory(guesser.start, Follower(piles, folder).fold, guesser.recall, guesser.fits)
    return replace(secrets, memory=memory, foresee=partial(foresee, piles))


class _Guesser:
    """Samples one game's views and stories."""

    def __init__(self, piles: Piles) -> None:
        self._piles = piles
        self._must_hold = bool(overridden(piles.state, State, "must_hold"))
        self._is_possible = overridden(piles.state, State, "is_possible") or State.is_possible
        may_hold = overridden(piles.state, State, "may_hold")
        self._may_hold: Any = may_hold
        if may_hold and "index" not in signature(may_hold).parameters:
            self._may_hold = lambda view, seat, card, index: may_hold(view, seat, card)
        self._faces: dict[tuple[str, int], Sequence[Any]] = {}
        for site in piles.walk.sites:
            if site.shape.secrecy and piles.kinds[site.where] is None:
                self.faces(site, MOST_PLAYERS)  # Too many are refused now.
        self._plain = latest(lambda view: self._dealer(view, self.start(view)))
        self._last: tuple[Any, Known, Callable[[Dice], Any]] | None = None

    def faces(self, site: Site, players: int) -> Sequence[Any]:
        """Return what a pile with no box may hold."""
        if (key := (site.where, players)) not in self._faces:
            where = f"{site.where} is a secret with no box=, and"
            self._faces[key] = values(card_shape(site), players, where)
        return self._faces[key]

    def start(self, view: Any) -> Known:
        return from_view(self._piles, view, by_the_rules=self._must_hold)

    def sample(self, view: Any, dice: Dice) -> Any:
        return self._plain(view)(dice)

    def recall(self, view: Any, known: Known, dice: Dice) -> Any:
        last = self._last  # Read once: another thread may replace it.
        if last is None or last[0] is not view or last[1] is not known:
            last = self._last = view, known, self._dealer(view, known)
        return last[2](dice)

    def _dealer(self, view: Any, known: Known) -> Callable[[Dice], Any]:
        """Work out once what may lie where, and return a function that deals."""
        piles = self._piles
        down = [each for each in laid_out(piles, piles.walk.listed(view)) if each.slots]
        for each in down:
            require(each.site.shape.secrecy, each.site.where, "this pile is never face down")
        kinds = slots_by_kind(down)
        matchings = [self._matching(view, known, kind, down) for kind in kinds]
        places = [(each, list(bits(each.slots))) for each in down]

        def deal(dice: Dice) -> Any:
            cards: dict[int, Any] = {}
            for matching in matchings:
                cards.update(matching.deal(dice))
            dealt = iter([self._filled(view, *place, cards, dice) for place in places])
            state = piles.walk(view, lambda p, *_: next(dealt) if p and p.face_down else p)
            return replace(state, is_view=False, seat=None)

        def deal_until_it_fits(dice: Dice) -> Any:
            for _ in range(_MOST_TRIES):
                if self._is_possible(state := deal(dice)) and self._shows_as(view, state):
                    return state
            raise FormatError("no deal was found that fits this view, `sees` and `is_possible`")

        is_free = Mark.SHARED not in piles.marks and self._is_possible is State.is_possible
        return deal if is_free else deal_until_it_fits

    def _shows_as(self, view: Any, state: Any) -> bool:
        """Say whether a state has the same piles face down for a view's seat."""
        listed = map(self._piles.walk.listed, (view, self._piles.view(state, view.seat)))
        ours, theirs = ([bool(pile and pile.face_down) for pile, _, _ in x] for x in listed)
        return ours == theirs

    def _matching(self, view: Any, known: Known, kind: Kind, down: list[Laid]) -> Matching:
        down = [each for each in down if each.kind == kind]
        slots, where = sum(each.slots for each in down), down[0].site.where
        cards = [(card, mask) for each, card, mask in known if each == kind]
        if not is_boxed(kind):
            cards += [(_ANY_FACE, slots)] * (slots.bit_count() - len(cards))
        elif self._may_hold:
            allowed = {card: self._allowed(view, card, down) for card, _ in cards}
            cards = [(card, mask & allowed[card]) for card, mask in cards]
        require(len(cards) >= slots.bit_count(), where, "the box has too few unseen cards for it")
        require(len(cards) == slots.bit_count(), where, "the piles hold fewer cards than the box")
        matching = Matching(cards, slots)
        reason = "no deal fits all that is known: is `may_hold` or `must_hold` too strict?"
        require(matching.is_possible, where, reason)
        return matching

    def _allowed(self, view: Any, card: Any, down: list[Laid]) -> int:
        return sum(
            slot
            for each in down
            for index, slot in enumerate(bits(each.slots))
            if each.owner is None or self._may_hold(view, each.owner, card, index)
        )

    def _filled(
        self, view: Any, laid: Laid, slots: list[int], cards: dict[int, Any], dice: Dice
    ) -> Pile[Any]:
        dealt = [cards[slot] for slot in slots]
        for index, card in enumerate(dealt) if not is_boxed(laid.kind) else ():
            if card is _ANY_FACE:
                faces = self.faces(laid.site, view.players)
                if self._may_hold and laid.owner is not None:
                    faces = [x for x in faces if self._may_hold(view, laid.owner, x, index)]
                    require(faces, laid.site.where, "`may_hold` allows nothing here")
                dealt[index] = dice.pick(faces)
        return Pile(dealt)

    def fits(self, view: Any, known: Known, state: Any) -> bool:
        piles, holding = self._piles, defaultdict[tuple[Kind, Any], int](int)
        real = [pile for pile, _, _ in piles.walk.listed(state)]
        for laid, pile in zip(laid_out(piles, piles.walk.listed(view)), real, strict=True):
            for index, slot in enumerate(bits(laid.slots)):
                holding[laid.kind, pile[index]] |= slot
                asked = self._may_hold and laid.owner is not None
                if asked and not self._may_hold(view, laid.owner, pile[index], index):
                    return False
        places = [list(bits(mask & holding[kind, card])) for kind, card, mask in known]
        return matched(places) is not None and bool(self._is_possible(state))
