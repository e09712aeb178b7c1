"""How long the game is likely to last."""

from functools import lru_cache

from .._model.cards import ORDER, RESOURCES
from .._model.components import Components, Prices
from .._model.state import Board, State
from .._rules.rounds import CLOSURES_TO_END
from .features import Context

TURNS_A_ROUND = 6

_CLAIMS_A_ROUND, _SALES_A_ROUND = 0.6, 1.15  # By one seat.
_KEPT = 256


def context_of(state: State) -> Context:
    """Return the table as it will be once a sale in hand has moved its buyer's marker."""
    assets = [firm.asset for firm in state.firms]
    if state.buyer is not None:
        assets[ORDER[state.buyer]] += 1
    idle = engineers = 0
    for board in state.seats:
        idle, engineers = idle + board.idle, engineers + board.engineers
    return _table(
        state.components,
        len(state.seats),
        len(state.claims.deck) - state.claims.shown.count(None),
        tuple(assets),
        tuple([firm.prices for firm in state.firms]),
        idle / engineers,
    )


def turns_left(rounds: float, board: Board) -> float:
    """Count later rounds alike for all, so that the weights tell what an engineer is worth."""
    return board.idle + rounds * TURNS_A_ROUND


@lru_cache(_KEPT)
def _table(
    box: Components,
    seats: int,
    claims: int,
    assets: tuple[int, ...],
    tiles: tuple[int, ...],
    round_left: float,
) -> Context:
    sales = [t.last - asset for t, asset in zip(box.companies.tracks, assets, strict=True)]
    offers = [box.prices.tiles[tile] for tile, left in zip(tiles, sales, strict=True) if left]
    brine, energy, lithium = [max([getattr(p, r) for p in offers], default=0) for r in RESOURCES]
    turns = round(TURNS_A_ROUND * _rounds_left(seats, claims, sorted(sales), round_left))
    return Context(box, seats, turns / TURNS_A_ROUND, assets, Prices(brine, energy, lithium))


def _rounds_left(seats: int, claims: int, sales: list[int], round_left: float) -> float:
    """SS-102, SS-129: guess how many rounds follow this one, of which `round_left` is to come."""
    if claims <= 1 or not sales[CLOSURES_TO_END - 1]:
        return 0
    buying, selling = _CLAIMS_A_ROUND * seats, _SALES_A_ROUND * seats
    by_claims = (claims - 1.5 - buying * round_left) / (1 + buying) + 0.5
    by_sales = (sales[0] + sales[1] + sales[2] / 3 - 0.5) / selling - round_left + 0.5
    return max(1 - round_left, min(by_claims, by_sales))
