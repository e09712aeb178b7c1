"""Taking a piece from where it was, once an edit of a view has put it somewhere else."""

from collections import Counter
from collections.abc import Callable, Iterable

from tabletop_engines.authoring import put, replace, without

from .._model.cards import DENOMINATIONS, DOLLARS
from .._model.components import CLAIMS, census
from .._model.view import View
from . import locations
from .locations import Location, with_value
from .unseen import developed
from .view import backs_of

_NUMBERED = (
    locations.claims,
    locations.contracts,
    locations.research,
    locations.tiles,
    locations.won_objectives,
)


def make_room(before: View, view: View) -> View:
    if len(view.seats) != len(before.seats):
        return view  # There is no telling what went where.
    edited = view
    for kind in _NUMBERED:
        view = _vacate(before, view, kind)
    view = _refill_claims(before, edited, view)
    view = _swap_price_tiles(before, view)
    view = _swap_objectives(before, view)
    view = _take_action_cards(before, view)
    return _follow_on_boards(before, view)


def _unmoved(old: Location, new: Location) -> list[bool]:
    return [old.pieces[at : at + 1] == (piece,) for at, piece in enumerate(new.pieces)]


def _vacate(before: View, view: View, kind: Callable[[View], Iterable[Location]]) -> View:
    """A row is left with a gap, and a pile closes up."""
    pairs = [(new, _unmoved(old, new)) for old, new in zip(kind(before), kind(view), strict=True)]
    spots = [
        pair for location, unmoved in pairs for pair in zip(location.pieces, unmoved, strict=True)
    ]
    arrived = {piece for piece, unmoved in spots if not unmoved}
    for location, unmoved in pairs:
        gone = [stays and p in arrived for p, stays in zip(location.pieces, unmoved, strict=True)]
        if any(gone):
            left = [
                None if out else piece for piece, out in zip(location.pieces, gone, strict=True)
            ]
            in_row = location.path[-1] == "shown"
            view = with_value(
                view, location.path, tuple(p for p in left if in_row or p is not None)
            )
    return view


def _refill_claims(before: View, edited: View, view: View) -> View:
    """SS-18: a claim that leaves the row is replaced at once."""
    seen = {claim for location in locations.claims(view) for claim in location.pieces}
    spare = [claim for claim in range(CLAIMS) if claim not in seen]
    shown = tuple(
        spare.pop(0) if now is None and was is not None and spare else now
        for now, was in zip(view.claims.shown, edited.claims.shown, strict=True)
    )
    size = view.claims.deck_size
    if size == before.claims.deck_size:
        size = min(size, len(spare))
    return replace(view, claims=replace(view.claims, shown=shown, deck_size=size))


def _swapped(before: tuple[int, ...], after: tuple[int, ...]) -> tuple[int, ...]:
    """Give each place whose piece an edit took one of those that the edit put out."""
    spare = [piece for piece in before if piece not in after]
    for at, (was, now) in enumerate(zip(before, after, strict=False)):
        if was == now and after.count(now) > 1 and spare:
            after = put(after, at, spare.pop(0))
    return after


def _swap_price_tiles(before: View, view: View) -> View:
    old, new = (tuple(each.price_tile for each in table.companies) for table in (before, view))
    for index, tile in enumerate(_swapped(old, new)):
        view = with_value(view, ("companies", index, "price_tile"), tile)
    return view


def _swap_objectives(before: View, view: View) -> View:
    """One that is won comes into play, in the place of the last that nobody has won."""
    in_play = _swapped(before.objectives, view.objectives)
    won = [
        objective for location in locations.won_objectives(view) for objective in location.pieces
    ]
    open_ = [each for each in in_play if each not in won and each in before.objectives]
    for objective in won:
        if objective not in in_play and open_:
            in_play = put(in_play, in_play.index(open_.pop()), objective)
    return replace(view, objectives=in_play)


def _take_action_cards(before: View, view: View) -> View:
    """Like cards are interchangeable, so one in sight is taken only when no unseen one is left."""
    shown = list(locations.action_cards(view))
    left = Counter(census(view.components))
    left.subtract(card for location in shown for card in location.pieces if card)
    for old, (path, cards) in zip(locations.action_cards(before), shown, strict=True):
        kept = cards
        for card in cards if cards == old.pieces else ():
            if card and left[card] < 0:
                left[card] += 1
                in_row = path[-1] == "shown"
                kept = put(kept, kept.index(card), None) if in_row else without(kept, card)
        if kept != cards:
            view = with_value(view, path, kept)
    for index, dollars in enumerate(DENOMINATIONS):
        unseen = sum(count for card, count in left.items() if DOLLARS[card] == dollars)
        unseen -= sum(seen.backs[index] for seen in view.seats if seen.hand is None)
        if 0 <= unseen < view.cash[index].discards == before.cash[index].discards:
            view = with_value(view, ("cash", index, "discards"), unseen)
    return view


def _follow_on_boards(before: View, view: View) -> View:
    """Unless they were edited too, backs follow the hand, and idle engineers the board."""
    for seat, (was, now) in enumerate(zip(before.seats, view.seats, strict=True)):
        if now.hand is not None and now.backs == was.backs:
            view = with_value(view, ("seats", seat, "backs"), backs_of(now.hand))
        old, new = was.board, developed(now.board, view.components.development)
        if new.idle == old.idle:
            placed = len(new.occupied + new.played) - len(old.occupied + old.played)
            idle = max(0, old.idle + new.engineers - old.engineers - placed)
            view = with_value(view, ("seats", seat, "board", "idle"), idle)
    return view
