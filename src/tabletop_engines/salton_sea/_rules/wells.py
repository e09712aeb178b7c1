"""Buying claims, drilling and extracting."""

from tabletop_engines.authoring import Refusal, per_set

from .. import events, refusals
from .._model.cards import Effect, Operation, Resource
from .._model.components import CLAIM_SLOTS, CLAIMS, Components
from .._model.state import Board, Cause, State
from .._model.well import shaft
from ..actions import Action, Drill, Extract, TakeClaim
from .costs import incur
from .effects import (
    Ban,
    Bar,
    GameFlow,
    Procedure,
    ban,
    budget,
    capacity,
    refused,
    too_dear,
    too_many,
)
from .rewards import grant, grant_bonus

_MOST_UNITS = 12  # The greatest strength, with all that research may add.

TAKINGS = tuple(map(TakeClaim, range(CLAIMS)))
DRILLINGS = tuple(map(Drill, range(1, _MOST_UNITS + 1)))
EXTRACTIONS = tuple(map(Extract, range(1, _MOST_UNITS + 1)))

_SLOTS = tuple(reversed(range(CLAIM_SLOTS)))  # The least surcharge first.
_NO_CLAIM = ban(refusals.NothingOnOffer, Operation.CLAIM)
_NO_ROOM = ban(refusals.NoRoom, Resource.BRINE)


# Claim


@per_set
def _prices(components: Components) -> list[list[int]]:
    """Return each claim's price in each slot: its own cost, and the slot's surcharge (SS-17)."""
    claims = components.claims
    return [[card.cost + surcharge for surcharge in claims.surcharges] for card in claims.cards]


def claim_price(state: State, claim: int) -> int:
    return _prices(state.components)[claim][state.claims.shown.index(claim)]


def _bar_to_claim(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    prices, shown, least = _prices(state.components), state.claims.shown, None
    for slot in _SLOTS:
        if (claim := shown[slot]) is not None:
            price = prices[claim][slot]
            if price <= cash:
                return None
            if least is None or price < least:
                least = price
    return _NO_CLAIM if least is None else least


def claims_on_offer(state: State) -> list[Action]:
    return [TAKINGS[claim] for claim in state.claims.shown if claim is not None]


def _affordable_claims(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    prices, most = _prices(state.components), budget(effect, cash)
    return [
        TAKINGS[claim]
        for slot, claim in enumerate(state.claims.shown)
        if claim is not None and prices[claim][slot] <= most
    ]


def _why_not_claim(
    state: State, board: Board, effect: Effect, cash: int, action: TakeClaim
) -> Refusal | None:
    if action.claim not in state.claims.shown:
        return refusals.NotOnOffer()
    return too_dear(effect, claim_price(state, action.claim), cash)


def buy_claim(flow: GameFlow, seat: int, effect: Effect, action: TakeClaim) -> None:
    price = claim_price(flow.state, action.claim)
    flow.emit(events.ClaimTaken(seat, action.claim))
    incur(flow, seat, effect, price)
    grant_bonus(flow, seat, effect)


def refill_claims(flow: GameFlow) -> None:
    """The row slides down, and the deck fills its gaps (SS-18, SS-132)."""
    row = flow.state.claims
    gaps = row.shown.count(None)
    drawn = row.deck[:gaps]
    if drawn:
        flow.reveal()
    if drawn or None in row.shown[gaps:]:
        flow.emit(events.ClaimsDealt(drawn))


# Drill


def is_jammed(state: State, damage: int) -> bool:
    """The last two damage spaces jam the drill (SS-20)."""
    return damage >= state.components.damage.jams_at


def drilling_damage(state: State, board: Board, effect: Effect, layers: int) -> int:
    """Each rock that is not ignored is one damage, up to the end of the track (SS-19, SS-138)."""
    rocks = shaft(state.components, board.well).rocks[board.depth : board.depth + layers]
    damage = sum(rocks) - _ignored(effect, layers)
    room = len(state.components.damage.drill) - 1 - board.drill_damage
    return min(room, damage) if damage > 0 else 0


def _ignored(effect: Effect, layers: int) -> int:
    """Count the rocks ignored; some effects ignore one more for a layer fewer (SS-44, SS-137)."""
    return effect.ignore + (effect.trades and layers < effect.strength)


def _bar_to_drilling(state: State, board: Board, effect: Effect, cash: int, layers: int = 1) -> Ban:
    if board.drill_damage and is_jammed(state, board.drill_damage):
        return refusals.Jammed
    # Each claim and the starting tile have a layer at least, so most wells need no closer look.
    if board.depth + layers <= len(board.well) + 1:
        return None
    below = len(shaft(state.components, board.well).rocks) - board.depth
    return None if layers <= below else ban(refusals.WellTooShallow, below)


def drillings(state: State, board: Board, effect: Effect, cash: int) -> list[Drill]:
    if _bar_to_drilling(state, board, effect, cash):
        return []
    found = [DRILLINGS[0]]
    for deeper in DRILLINGS[1 : effect.strength]:
        if _why_not_drill(state, board, effect, cash, deeper) is None:
            found.append(deeper)  # noqa: PERF401 - a comprehension is slower
    return found


def _why_not_drill(
    state: State, board: Board, effect: Effect, cash: int, action: Drill
) -> Refusal | None:
    if refusal := refused(_bar_to_drilling(state, board, effect, cash, action.layers)):
        return refusal
    below = shaft(state.components, board.well).rocks[board.depth :]
    on_the_way = max(0, sum(below[: action.layers - 1]) - _ignored(effect, action.layers))
    if is_jammed(state, board.drill_damage + on_the_way):
        return refusals.Jammed()
    return too_many(effect, action.layers)


def drill(flow: GameFlow, seat: int, effect: Effect, action: Drill) -> None:
    board = flow.state.seats[seat]
    damage = drilling_damage(flow.state, board, effect, action.layers)
    flow.emit(events.WellDrilled(seat, action.layers, damage))
    if is_jammed(flow.state, board.drill_damage + damage):
        flow.emit(events.DrillJammed(seat))
    incur(flow, seat, effect)
    grant_bonus(flow, seat, effect, action.layers)


# Extract


def brine_in_reach(state: State, board: Board) -> int:
    """Only brine down to the drill can be extracted (SS-21)."""
    return shaft(state.components, board.well).brine_above[board.depth] - board.extracted


def _bar_to_extraction(
    state: State, board: Board, effect: Effect, cash: int, brine: int = 1
) -> Ban:
    if board.brine + brine > capacity(state, board):
        return _NO_ROOM
    reach = board.depth and brine_in_reach(state, board)
    return None if brine <= reach else ban(refusals.BrineOutOfReach, reach)


def extractions(state: State, board: Board, effect: Effect, cash: int) -> tuple[Extract, ...]:
    most = effect.strength
    while most and _bar_to_extraction(state, board, effect, cash, most):
        most -= 1
    return EXTRACTIONS[:most]


def _why_not_extract(
    state: State, board: Board, effect: Effect, cash: int, action: Extract
) -> Refusal | None:
    brine = action.brine
    return too_many(effect, brine) or refused(_bar_to_extraction(state, board, effect, cash, brine))


def extract(flow: GameFlow, seat: int, effect: Effect, action: Extract) -> None:
    """A claim gives its reward when its last brine goes (SS-22, SS-139)."""
    board = flow.state.seats[seat]
    flow.emit(events.BrineExtracted(seat, action.brine))
    incur(flow, seat, effect)
    well = shaft(flow.state.components, board.well)
    for place, last in enumerate(well.emptied_at):
        if board.extracted < last <= board.extracted + action.brine:
            flow.emit(events.ClaimEmptied(seat, board.well[place - 1] if place else None))
            grant(flow, seat, well.claims[place].reward, Cause.CLAIMS)
    grant_bonus(flow, seat, effect, action.brine)


CLAIM = Procedure(_bar_to_claim, _affordable_claims, _why_not_claim)
DRILL = Procedure(_bar_to_drilling, drillings, _why_not_drill)
EXTRACT = Procedure(_bar_to_extraction, extractions, _why_not_extract)
