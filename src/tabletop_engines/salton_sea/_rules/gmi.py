"""The solo opponent, Green Minerals Incorporated. Each action says whether it could be done."""

from collections.abc import Callable

from .. import events
from .._model.cards import COMPANIES, DOLLARS, ORDER, Effect, Operation, Resource, worth
from .._model.components import GmiCard
from .._model.state import GMI, State
from ..actions import Sell
from . import commerce, money, plant, wells
from .costs import plant_damage
from .effects import GameFlow, capacity, lacking
from .management import has_research_slot
from .objectives import award_short_term
from .rewards import develop, gain_shares, scores_at_once, share_room, stack_in_hand, take_tile
from .scoring import share_points

EXTRACTION = Effect(Operation.EXTRACT, strength=3)  # GMI extracts up to three (SS-119).
LONE_BRINE_DAMAGE = 2  # For making both products from one brine (SS-120).
DEVELOPMENT_COST = 3  # In dollars, for one step (SS-125).


def take_turn(flow: GameFlow) -> None:
    """GMI shows its next card, and does the first action on it that it can (SS-114)."""
    state = flow.state
    number = state.gmi_row[-state.seats[GMI].idle]
    flow.reveal()
    flow.emit(events.GmiCardRevealed(number))
    card = state.components.gmi.cards[number]
    if any(_ACTIONS[operation](flow, card) for operation in card.actions):
        _settle(flow)
    else:
        flow.emit(events.GmiPassed())


def _settle(flow: GameFlow) -> None:
    """Make the choices that a player would be asked for."""
    while flow.state.income:  # It collects the dearest cards, from the right (SS-123, SS-154).
        money.collect(flow, GMI, money.collectable(flow.state)[0])
    if flow.state.buyer is not None:
        commerce.advance_asset(flow, flow.state.buyer)
    while flow.state.picks:  # It takes the VP tile, or else the first (SS-128).
        stack = stack_in_hand(flow.state)
        take_tile(flow, GMI, max(stack, key=lambda tile: scores_at_once(flow.state, tile)))
    if flow.state.free_claim and not _claim(flow):
        flow.emit(events.OfferDeclined(GMI))
    award_short_term(flow, GMI)  # It wins objectives like a player (SS-117).


def _by_priority(state: State) -> list[int]:
    """Return the companies in the order that breaks GMI's ties, as `max` reads it (SS-155)."""
    return [ORDER[company] for company in state.components.gmi.priority]


def _claim(flow: GameFlow, card: GmiCard | None = None) -> bool:
    """GMI takes the lowest claim, for nothing (SS-118)."""
    claims = [claim for claim in flow.state.claims.shown if claim is not None]
    if claims:
        flow.emit(events.ClaimTaken(GMI, claims[-1]))
        wells.refill_claims(flow)
    return bool(claims)


def _drill(flow: GameFlow, card: GmiCard) -> bool:
    """GMI drills like a player, as deep as it can (SS-119, SS-153)."""
    effect = Effect(Operation.DRILL, strength=card.layers)
    if found := wells.drillings(flow.state, flow.state.seats[GMI], effect, 0):
        wells.drill(flow, GMI, effect, found[-1])
    return bool(found)


def _extract(flow: GameFlow, card: GmiCard) -> bool:
    """GMI extracts like a player, as much as it can (SS-119)."""
    if found := wells.extractions(flow.state, flow.state.seats[GMI], EXTRACTION, 0):
        wells.extract(flow, GMI, EXTRACTION, found[-1])
    return bool(found)


def _process(flow: GameFlow, card: GmiCard) -> bool:
    """GMI makes one energy and one lithium, for nothing (SS-120, SS-153)."""
    state, board = flow.state, flow.state.seats[GMI]
    full = max(board.energy, board.lithium) >= capacity(state, board)
    if not board.brine or full or plant.is_stopped(state, board):
        return False
    lone = board.brine == 1
    damage = plant_damage(state, board, LONE_BRINE_DAMAGE) if lone else 0
    flow.emit(events.BrineProcessed(GMI, 1 if lone else 2, 1, 1, damage))
    return True


def _repair(flow: GameFlow, card: GmiCard) -> bool:
    """GMI repairs one damage on each track, for nothing (SS-121)."""
    board = flow.state.seats[GMI]
    mended = min(1, board.drill_damage), min(1, board.plant_damage)
    if any(mended):
        flow.emit(events.DamageRepaired(GMI, *mended))
    return any(mended)


def _sell(flow: GameFlow, card: GmiCard) -> bool:
    """GMI sells the product that it has more of, to the best payer (SS-122, SS-153)."""
    state, board = flow.state, flow.state.seats[GMI]
    product = max(Resource.LITHIUM, Resource.ENERGY, key=board.stored)
    buyers = [index for index in _by_priority(state) if commerce.is_open(state, index)]
    if not board.stored(product) or not buyers:
        return False

    def appeal(index: int) -> tuple[int, int]:
        return getattr(commerce.prices(state, index), product), -state.firms[index].asset

    company = COMPANIES[max(buyers, key=appeal)]
    units = min(board.stored(product), state.components.gmi.units_sold)
    sale = Sell(company, 0, units, 0) if product is Resource.ENERGY else Sell(company, 0, 0, units)
    commerce.sell(flow, GMI, Effect(Operation.SELL), sale)
    return True


def _fulfil(flow: GameFlow, card: GmiCard) -> bool:
    """GMI fulfils the market's contract with the most VP that it can (SS-124, SS-155)."""
    state, effect = flow.state, commerce.FULFILLING
    cards, priority = state.components.contracts.cards, state.components.gmi.priority
    shown = [contract for contract in reversed(state.contracts.shown) if contract is not None]
    board = state.seats[GMI]
    able = [each for each in shown if not lacking(board, *commerce.needs(cards[each], effect))]
    if able:
        best = max(able, key=lambda c: (cards[c].reward.points, -priority.index(cards[c].company)))
        commerce.fulfil(flow, GMI, effect, best)
    return bool(able)


def _develop(flow: GameFlow, card: GmiCard) -> bool:
    """SS-125, SS-154: three $1 cards, or else the smallest card that is enough."""
    hand = flow.state.hands[GMI]
    if worth(hand) < DEVELOPMENT_COST:
        return False
    develop(flow, GMI, 1)
    money.charge(flow, GMI, DEVELOPMENT_COST)
    ones = [each for each in hand if DOLLARS[each] == 1]
    for paid in ones[:DEVELOPMENT_COST] if len(ones) >= DEVELOPMENT_COST else [hand[len(ones)]]:
        money.pay(flow, GMI, paid)
    return True


def _research(flow: GameFlow, card: GmiCard) -> bool:
    """With a free slot, GMI takes the permanent research with the most VP (SS-126)."""
    state, cards = flow.state, flow.state.components.research.cards
    shown = [each for each in reversed(state.research.shown) if each is not None]
    permanent = [each for each in shown if cards[each].permanent]
    if not permanent or not has_research_slot(state, state.seats[GMI]):
        return False
    best = max(permanent, key=lambda each: cards[each].points)
    flow.emit(events.ResearchAcquired(GMI, best))
    if (company := cards[best].reward.company) is not None:
        gain_shares(flow, GMI, company, 1)
    return True


def _shares(flow: GameFlow, card: GmiCard) -> bool:
    """GMI takes one free share of the company whose shares score most (SS-127, SS-155)."""
    state, board = flow.state, flow.state.seats[GMI]
    within = [index for index in _by_priority(state) if share_room(state, board, index) > 0]
    if within:
        best = max(within, key=lambda index: share_points(state, index))
        gain_shares(flow, GMI, COMPANIES[best], 1)
    return bool(within)


_ACTIONS: dict[Operation, Callable[[GameFlow, GmiCard], bool]] = {
    Operation.CLAIM: _claim,
    Operation.DRILL: _drill,
    Operation.EXTRACT: _extract,
    Operation.PROCESS: _process,
    Operation.REPAIR: _repair,
    Operation.SELL: _sell,
    Operation.FULFIL: _fulfil,
    Operation.DEVELOP: _develop,
    Operation.RESEARCH: _research,
    Operation.SHARES: _shares,
}
