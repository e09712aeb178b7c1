"""Buying claims, drilling and extracting."""

from ..._core.records import interned
from ..._core.refusals import Refusal
from .. import events, refusals
from .._model.cards import Effect, Operation, Resource
from .._model.components import CLAIM_SLOTS, OUT_OF_ORDER
from .._model.state import Board, Cause, State
from .._model.well import shaft
from ..actions import Action, Drill, Extract, TakeClaim
from .effects import NOT_ON_OFFER, Procedure, Turn, capacity, no_room, too_dear, too_many
from .money import charge
from .rewards import grant, grant_bonus

take_claim = interned(TakeClaim)
drill_action = interned(Drill)
extract_action = interned(Extract)

_too_shallow = interned(refusals.WellTooShallow)
_out_of_reach = interned(refusals.BrineOutOfReach)
_JAMMED, _AT_BOTTOM = refusals.Jammed(), refusals.WellTooShallow(0)
_NO_CLAIMS = refusals.NothingOnOffer(Operation.CLAIM)
_BRINE = Resource.BRINE
_LOWEST_FIRST = tuple(reversed(range(CLAIM_SLOTS)))


# Claim


def claim_price(state: State, claim: int) -> int:
    """SS-17."""
    claims = state.components.claims
    return claims.cards[claim].cost + claims.surcharges[state.claims.shown.index(claim)]


def _claim_obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    claims, shown, prices = state.components.claims, state.claims.shown, []
    for slot in _LOWEST_FIRST:
        if (claim := shown[slot]) is not None:
            price = claims.cards[claim].cost + claims.surcharges[slot]
            if price - effect.discount <= cash:
                return None
            prices.append(price)
    return too_dear(effect, min(prices), cash) if prices else _NO_CLAIMS


def claims_on_offer(state: State, *_: object) -> list[Action]:
    return [take_claim(claim) for claim in state.claims.shown if claim is not None]


def _why_not_claim(
    state: State, board: Board, effect: Effect, cash: int, action: TakeClaim
) -> Refusal | None:
    if action.claim not in state.claims.shown:
        return NOT_ON_OFFER
    return too_dear(effect, claim_price(state, action.claim), cash)


def buy_claim(flow: Turn, seat: int, effect: Effect, action: TakeClaim) -> None:
    cost = effect.net(claim_price(flow.state, action.claim))
    flow.emit(events.ClaimTaken(seat, action.claim))
    charge(flow, seat, cost)
    grant_bonus(flow, seat, effect)


def refill_claims(flow: Turn) -> None:
    """SS-18, SS-132."""
    row = flow.state.claims
    gaps = row.shown.count(None)
    drawn = row.deck[:gaps]
    if drawn or None in row.shown[gaps:]:
        flow.emit(events.ClaimsDealt(drawn))
    if drawn:
        flow.reveal()


# Drill


def is_jammed(state: State, damage: int) -> bool:
    """SS-20."""
    return damage >= len(state.components.damage.drill) - OUT_OF_ORDER


def drilling_damage(state: State, board: Board, effect: Effect, layers: int) -> int:
    """SS-19, SS-44, SS-137, SS-138."""
    rocks = shaft(state.components, board.well).rocks[board.depth : board.depth + layers]
    ignored = effect.ignore + (effect.trades and layers < effect.strength)
    room = len(state.components.damage.drill) - 1 - board.drill_damage
    return min(room, max(0, sum(rocks) - ignored))


def _drill_obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    if is_jammed(state, board.drill_damage):
        return _JAMMED
    return None if board.depth < len(shaft(state.components, board.well).rocks) else _AT_BOTTOM


def _drillings(state: State, board: Board, effect: Effect) -> list[Action]:
    return [drill_action(layers) for layers in range(1, effect.strength + 1)]


def _why_not_drill(
    state: State, board: Board, effect: Effect, cash: int, action: Drill
) -> Refusal | None:
    below = shaft(state.components, board.well).rocks[board.depth :]
    if action.layers > len(below):
        return _too_shallow(len(below))
    ignored = effect.ignore + (effect.trades and action.layers < effect.strength)
    on_the_way = max(0, sum(below[: action.layers - 1]) - ignored)
    if is_jammed(state, board.drill_damage + on_the_way):
        return _JAMMED
    return too_many(effect, action.layers)


def drill(flow: Turn, seat: int, effect: Effect, action: Drill) -> None:
    board = flow.state.seats[seat]
    damage = drilling_damage(flow.state, board, effect, action.layers)
    flow.emit(events.WellDrilled(seat, action.layers, damage))
    if is_jammed(flow.state, board.drill_damage + damage):
        flow.emit(events.DrillJammed(seat))
    grant_bonus(flow, seat, effect, action.layers)


# Extract


def brine_in_reach(state: State, board: Board) -> int:
    """SS-21."""
    return shaft(state.components, board.well).brine_above[board.depth] - board.extracted


def _extraction_limit(state: State, board: Board, brine: int) -> Refusal | None:
    if board.brine + brine > capacity(state, board):
        return no_room(_BRINE)
    reach = brine_in_reach(state, board)
    return _out_of_reach(reach) if brine > reach else None


def _extract_obstacle(state: State, board: Board, effect: Effect, cash: int) -> Refusal | None:
    return _extraction_limit(state, board, 1)


def _extractions(state: State, board: Board, effect: Effect) -> list[Action]:
    return [extract_action(brine) for brine in range(1, effect.strength + 1)]


def _why_not_extract(
    state: State, board: Board, effect: Effect, cash: int, action: Extract
) -> Refusal | None:
    return too_many(effect, action.brine) or _extraction_limit(state, board, action.brine)


def extract(flow: Turn, seat: int, effect: Effect, action: Extract) -> None:
    """SS-22, SS-139."""
    board = flow.state.seats[seat]
    flow.emit(events.BrineExtracted(seat, action.brine))
    well = shaft(flow.state.components, board.well)
    for name, claim, last in zip((None, *board.well), well.claims, well.emptied_at, strict=True):
        if board.extracted < last <= board.extracted + action.brine:
            flow.emit(events.ClaimEmptied(seat, name))
            grant(flow, seat, claim.reward, Cause.CLAIMS)
    grant_bonus(flow, seat, effect, action.brine)


CLAIM = Procedure(_claim_obstacle, claims_on_offer, _why_not_claim)
DRILL = Procedure(_drill_obstacle, _drillings, _why_not_drill)
EXTRACT = Procedure(_extract_obstacle, _extractions, _why_not_extract)
