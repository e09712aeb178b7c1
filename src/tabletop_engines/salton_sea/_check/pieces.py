"""What holds after every event: ranges, and every piece in one place."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import chain
from operator import attrgetter
from typing import TypeAlias

from tabletop_engines.authoring import per_set, require

from .._model.cards import DENOMINATIONS, DOLLARS, Card, Effect, in_order
from .._model.components import CLAIM_SLOTS, CLAIMS, CONTRACTS, Components, census, in_play, printed
from .._model.state import GMI, SPARE_CARDS, Board, Row, State
from .boards import check_board, check_engineers

_SEAT_PATHS = [f"seats[{seat}]" for seat in range(4)]
_WORTH = [{None, *(card for card in DOLLARS if DOLLARS[card] == each)} for each in DENOMINATIONS]
_GMI_CARDS = 7

_Pile: TypeAlias = tuple[Card | None, ...]

_ENGINEERS = ("engineers", "idle", "occupied", "played")
_all_but_engineers = attrgetter(*[name for name in Board.__match_args__ if name not in _ENGINEERS])
_purses = attrgetter("hands", "cash", "fresh")
_table = attrgetter("claims", "contracts", "research", "objectives", "firms")
_holdings = attrgetter(
    "well",
    "contracts",
    "fulfilled",
    "research",
    "used_research",
    "objectives",
    "tiles",
    "used_tiles",
)


def check_pieces(state: State, last: State | None) -> None:
    """Look again only at what `state` does not share with `last`."""
    seats = len(state.seats)
    require(len(state.hands) == seats, "hands", "each seat has a hand")
    require(max(state.first_player, state.to_act or 0) < seats, "seats", "no such seat")
    if last is None:
        for board, path in zip(state.seats, _SEAT_PATHS, strict=False):
            check_engineers(board, path)
            check_board(state.components, board, path)
        _check_action_cards(state, None)
        for _, check in _KINDS:
            check(state)
    else:
        _check_changes(state, last)
    if state.gmi_row or state.gmi_reserve:
        _check_gmi(state)
    if state.effect is not None and (last is None or state.effect is not last.effect):
        check_effect(state, "effect")


def _check_changes(state: State, last: State) -> None:
    played, held = False, []
    if state.seats is not last.seats:
        for board, old, path in zip(state.seats, last.seats, _SEAT_PATHS, strict=False):
            if board is not old:
                check_engineers(board, path)
                played |= board.played != old.played
                if _all_but_engineers(board) != _all_but_engineers(old):
                    check_board(state.components, board, path)
                    if _holdings(board) != _holdings(old):
                        held.append((board, old))
    if played or _purses(state) != _purses(last):
        _check_action_cards(state, last)
    if held or _table(state) != _table(last):
        for (on_table, on_board), check in _KINDS:
            moved = on_table(state) is not on_table(last)
            if moved or any(on_board(board) != on_board(old) for board, old in held):
                check(state)


def _distinct(pieces: Collection[object], field: str, what: str) -> None:
    require(len(set(pieces)) == len(pieces), field, f"{what} is in two places")


def _check_action_cards(state: State, last: State | None) -> None:
    for seat, hand in enumerate(state.hands):
        if last is None or hand is not last.hands[seat]:
            require(hand == in_order(hand), "hands", "hands keep the order of Card")
    for index, row in enumerate(state.cash):
        if last is None or row is not last.cash[index]:
            require(
                len(row.shown) == len(state.seats) + SPARE_CARDS,
                "cash",
                "a row has the wrong length for this many seats",
            )
            alike = _WORTH[index].issuperset(row.deck + row.shown + row.discards)
            require(alike, "cash", "a card lies in the row of another denomination")
    if last is None:
        whole = Counter(filter(None, chain(*_piles(state)))) == Counter(census(state.components))
    else:
        whole = _same_cards(_piles(state), _piles(last))
    require(whole, "cash", "each of the 114 action cards is in exactly one place")


def _piles(state: State) -> list[_Pile]:
    piles: list[_Pile] = [state.fresh, *state.hands]
    for board in state.seats:
        piles.append(board.played)  # noqa: PERF401 - a comprehension is slower
    for row in state.cash:
        piles += row.deck, row.shown, row.discards
    return piles


def _same_cards(piles: list[_Pile], old_piles: list[_Pile]) -> bool:
    now: _Pile = ()
    before: _Pile = ()
    for pile, old in zip(piles, old_piles, strict=True):
        if pile is not old:
            now, before = now + pile, before + old
    return in_order(filter(None, now)) == in_order(filter(None, before))


def _in_row(row: Row, width: int, field: str) -> list[int]:
    require(len(row.shown) == width, field, f"the row has {width} places")
    return [*row.deck, *[card for card in row.shown if card is not None]]


def _check_claims(state: State) -> None:
    claims = _in_row(state.claims, CLAIM_SLOTS, "claims")
    for board in state.seats:
        claims += board.well
    _distinct(claims, "claims", "a claim")
    require(max(claims, default=0) < CLAIMS, "claims", "there is no such claim")


def _check_contracts(state: State) -> None:
    contracts = _in_row(state.contracts, len(state.seats) + SPARE_CARDS, "contracts")
    for board in state.seats:
        contracts += [each for each in board.contracts if each not in board.fulfilled]
        contracts += board.fulfilled
    whole = sorted(contracts) == list(range(CONTRACTS))
    require(whole, "contracts", "each contract is in exactly one place")


def _check_research(state: State) -> None:
    research = _in_row(state.research, len(state.seats) + SPARE_CARDS, "research")
    for board in state.seats:
        research += [each for each in board.research if each not in board.used_research]
        research += board.used_research
    box, solo = state.components.research.cards, bool(state.gmi_row)
    dealt = [n for n, card in enumerate(box) if not solo or in_play(card.effect, solo=solo)]
    require(sorted(research) == dealt, "research", "each research card is in exactly one place")


def _check_objectives(state: State) -> None:
    won = [objective for board in state.seats for objective in board.objectives]
    _distinct(state.objectives, "objectives", "an objective")
    _distinct(won, "objectives", "an objective")
    require(
        set(won) <= set(state.objectives),
        "objectives",
        "a seat has won an objective that is not in play",
    )


def _check_companies(state: State) -> None:
    prices: list[int] = []
    tiles = [tile for board in state.seats for tile in board.tiles + board.used_tiles]
    for firm, tracks in zip(state.firms, state.components.companies.tracks, strict=True):
        require(firm.asset <= tracks.last, "firms", "an asset marker is off its track")
        prices += (firm.prices, *firm.future)
        for stack in firm.stacks:
            tiles += stack
    _distinct(prices, "firms", "a price tile")
    _distinct(tiles, "firms", "a benefit tile")


def _check_gmi(state: State) -> None:
    require(state.gmi_row and len(state.seats) == 2, "gmi_row", "GMI plays against one seat")
    board, cards = state.seats[GMI], state.gmi_row + state.gmi_reserve
    _distinct(cards, "gmi_row", "a GMI card")
    require(len(state.gmi_row) == board.engineers, "gmi_row", "GMI has a card for each engineer")
    require(len(cards) == _GMI_CARDS, "gmi_reserve", "GMI's row and reserve hold seven cards")
    placed = board.occupied or board.played or board.contracts
    require(not placed, "seats", "GMI places no engineer and signs no contract")


def check_effect(state: State, field: str) -> None:
    components, effect = state.components, state.effect
    require(effect in _effects(components), field, "no space, card or tile has this effect")


@per_set
def _effects(components: Components) -> frozenset[Effect]:
    research = [card.effect for card in components.research.cards if not card.permanent]
    tiles = [tile.effect for tile in components.benefits.tiles]
    return frozenset([*printed(components).values(), *research, *tiles])


def _places(
    on_table: str, *on_board: str
) -> tuple[Callable[[State], object], Callable[[Board], object]]:
    return attrgetter(on_table), attrgetter(*on_board)


_KINDS = (
    (_places("claims", "well"), _check_claims),
    (_places("contracts", "contracts", "fulfilled"), _check_contracts),
    (_places("research", "research", "used_research"), _check_research),
    (_places("objectives", "objectives"), _check_objectives),
    (_places("firms", "tiles", "used_tiles"), _check_companies),
)
"""Where each other kind of piece may lie, on the table and on a board, and its check."""
