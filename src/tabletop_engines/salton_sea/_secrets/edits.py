"""What a view must hold to be sampled. It may have been edited, so errors name its own paths.

All of this also holds between two events of one step.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from .._check.boards import check_board, check_engineers
from .._check.flow import check_dues
from .._check.pieces import check_effect
from .._model.cards import DENOMINATIONS, DOLLARS, Card, worth
from .._model.components import CLAIM_SLOTS, census, in_play
from .._model.state import GMI, SPARE_CARDS, State
from .._model.view import View
from .._rules.setup import OBJECTIVES
from . import locations
from .locations import Location, spelt
from .unseen import shown_state, unseen_pieces
from .view import backs_of

_SEATS = range(2, 5)
# These keep their slots until the round ends (SS-99).
_SPENT_IN_PLACE = {("contracts", "fulfilled"), ("research", "used_research")}


def check(view: View) -> None:
    _check_seats(view)
    _check_table(view, shown_state(view))
    _check_action_cards(view)
    left, size = len(unseen_pieces(view).claims), view.claims.deck_size
    reason = f"only {left} claims are nowhere else: expected no more, not {size}"
    require(size <= left, "claims.deck_size", reason)


def _check_seats(view: View) -> None:
    seats = len(view.seats)
    require(seats in _SEATS, "seats", f"expected 2 to 4 seats, with any GMI, not {seats}")
    require(seats == 2 or not view.gmi_row, "gmi_row", "GMI plays against one seat: expected ()")
    for field, seat in (("first_player", view.first_player), ("to_act", view.to_act or 0)):
        require(seat < seats, field, f"expected a seat from 0 to {seats - 1}, not {seat}")


def _check_table(view: View, state: State) -> None:
    """Check all but the action cards. `state` is what the view shows, with its boards mended."""
    _check_rows(view)
    _check_numbered_pieces(view)
    for index, tracks in enumerate(view.components.companies.tracks):
        if (asset := view.companies[index].asset) > tracks.last:
            reason = f"the track ends at {tracks.last}: expected no more, not {asset}"
            raise FormatError(reason, field=f"companies[{index}].asset")
    for seat, board in enumerate(state.seats):
        path = f"seats[{seat}].board"
        check_engineers(board, path)
        check_board(view.components, board, path)
        _check_share_caps(view, board.shares, path)
    if view.gmi_row:
        for name in ("occupied", "played", "contracts"):
            reason = "GMI places no engineer and signs no contract: expected ()"
            require(not getattr(state.seats[GMI], name), f"seats[{GMI}].board.{name}", reason)
    if state.effect is not None:
        check_effect(state, "pending.printed")
    acting = view.seats[view.to_act or 0]
    held = _worth_of(acting.backs) if acting.hand is None else worth(acting.hand)
    liquid = [len(row.shown) - row.shown.count(None) + row.discards for row in view.cash]
    check_dues(state, held, liquid, "pending.")


def _worth_of(backs: Sequence[int]) -> int:
    return sum([dollars * cards for dollars, cards in zip(DENOMINATIONS, backs, strict=True)])


def _check_share_caps(view: View, shares: Sequence[int], path: str) -> None:
    """SS-38. A stored state is not held to this, since `sample` once let such states be."""
    for index, tracks in enumerate(view.components.companies.tracks):
        asset = view.companies[index].asset
        if shares[index] > tracks.share_cap[asset]:
            reason = (
                f"with companies[{index}].asset at {asset}, the cap is {tracks.share_cap[asset]}: "
                f"expected no more shares, not {shares[index]}"
            )
            raise FormatError(reason, field=f"{path}.shares[{index}]")


def _check_rows(view: View) -> None:
    width = len(view.seats) + SPARE_CARDS
    rows: list[tuple[str, Sequence[object], int]] = [
        ("claims", view.claims.shown, CLAIM_SLOTS),
        ("research", view.research.shown, width),
        ("contracts", view.contracts.shown, width),
        *[(f"cash[{index}]", row.shown, width) for index, row in enumerate(view.cash)],
    ]
    for name, shown, wanted in rows:
        if len(shown) != wanted:
            reason = f"expected {wanted} places, with None for a gap, not {len(shown)}"
            raise FormatError(reason, field=f"{name}.shown")
    for index, dollars in enumerate(DENOMINATIONS):
        for card in view.cash[index].shown:
            if card and DOLLARS[card] != dollars:
                reason = f"expected ${dollars} cards, not {card}"
                raise FormatError(reason, field=f"cash[{index}].shown")


def _check_numbered_pieces(view: View) -> None:
    box, solo = view.components, bool(view.gmi_row)
    research = [n for n, card in enumerate(box.research.cards) if in_play(card.effect, solo=solo)]
    prices = [
        Location(("companies", index, "price_tile"), (company.price_tile,))
        for index, company in enumerate(view.companies)
    ]
    _check_kind("claim", locations.claims(view))
    _check_kind("contract", locations.contracts(view), range(len(box.contracts.cards)))
    _check_kind("research card", locations.research(view), research)
    _check_kind("benefit tile", locations.tiles(view))
    _check_kind("price tile", prices)
    _check_kind("objective", [Location(("objectives",), view.objectives)])
    _check_kind("objective", locations.won_objectives(view), view.objectives)
    _check_kind("GMI card", [Location(("gmi_row",), view.gmi_row)])
    count = len(view.objectives)
    require(count == OBJECTIVES, "objectives", f"expected {OBJECTIVES} objectives, not {count}")


def _check_kind(kind: str, found: Iterable[Location], in_game: Sequence[int] | None = None) -> None:
    """Check that each piece of a kind is in the game, and in one place."""
    where: dict[int, locations.Path] = {}
    for path, pieces in found:
        for piece in pieces:
            if piece is None:
                continue
            if in_game is not None and piece not in in_game:
                numbers = ", ".join(map(str, in_game))
                reason = f"{kind} {piece} is not in this game: expected one of {numbers}"
                raise FormatError(reason, field=spelt(path))
            if (other := where.get(piece)) and not _is_spent_in_place(other, path):
                twice = "here twice" if other == path else f"also in {spelt(other)}"
                reason = f"{kind} {piece} is {twice}: expected it in one place"
                raise FormatError(reason, field=spelt(path))
            where[piece] = path


def _is_spent_in_place(slot: locations.Path, pile: locations.Path) -> bool:
    return slot[:-1] == pile[:-1] and (slot[-1], pile[-1]) in _SPENT_IN_PLACE


def _check_action_cards(view: View) -> None:
    """Refuse more faces or backs than the set has."""
    copies = census(view.components)
    left = dict(copies)
    for path, cards in locations.action_cards(view):
        for card in cards:
            if card is not None:
                if not left.get(card):
                    raise FormatError(_too_many(view, card, copies.get(card, 0)), field=spelt(path))
                left[card] -= 1
    unseen = backs_of(tuple(Counter(left).elements()))
    _check_own_backs(view, _deck_sizes(view, unseen))


def _too_many(view: View, card: Card, copies: int) -> str:
    held = Counter({path: cards.count(card) for path, cards in locations.action_cards(view)})
    where = ", ".join(f"{count} in {spelt(path)}" for path, count in held.items() if count)
    return f"the set has {copies} of {card}: expected no more, not {held.total()} ({where})"


def _deck_sizes(view: View, unseen: Sequence[int]) -> list[int]:
    """Return what is left for the decks once the face-down hands and discards are dealt."""
    face_down = [(f"seats[{n}].backs", s.backs) for n, s in enumerate(view.seats) if s.hand is None]
    if view.pending.fresh is None:
        face_down.append(("pending.fresh_backs", view.pending.fresh_backs))
    sizes = []
    for index in range(len(DENOMINATIONS)):
        left = unseen[index]
        wanted = [(f"{path}[{index}]", backs[index]) for path, backs in face_down]
        for path, cards in (*wanted, (f"cash[{index}].discards", view.cash[index].discards)):
            if cards > left:
                reason = f"only {left} ${DENOMINATIONS[index]} cards are nowhere else"
                raise FormatError(f"{reason}: expected no more, not {cards}", field=path)
            left -= cards
        sizes.append(left)
    return sizes


def _check_own_backs(view: View, deck_sizes: list[int]) -> None:
    """Refuse backs that were edited though the faces are shown.

    Stale backs are no fault. They come from an edit of the faces, which also leaves the
    decks' sizes or the seat's money stale.
    """
    if deck_sizes != [row.deck_size for row in view.cash]:
        return
    pending = view.pending
    gained = _worth_of(pending.fresh_backs) if pending.fresh is None else worth(pending.fresh)
    for seat, seen in enumerate(view.seats):
        acting = seat == view.to_act
        if seen.hand is not None and seen.money == worth(seen.hand) + gained * acting:
            _check_backs(seen.hand, seen.backs, f"seats[{seat}].backs", f"seats[{seat}].hand")
            if acting and pending.fresh is not None:
                _check_backs(
                    pending.fresh, pending.fresh_backs, "pending.fresh_backs", "pending.fresh"
                )


def _check_backs(cards: tuple[Card, ...], backs: Sequence[int], path: str, faces: str) -> None:
    if backs != backs_of(cards):
        reason = f"they follow from {faces}, so edit that: expected {backs_of(cards)}, not {backs}"
        raise FormatError(reason, field=path)
