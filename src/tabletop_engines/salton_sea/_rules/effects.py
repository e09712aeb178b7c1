"""What every action has in common: an effect, research that improves it, and a price."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Any, TypeAlias

from tabletop_engines.authoring import Flow, Refusal, record, replace

from .. import events, refusals
from .._model.cards import RESOURCES, Effect
from .._model.components import Components
from .._model.meaning import WORK
from .._model.state import Board, State
from ..actions import Action

GameFlow: TypeAlias = Flow[State, events.Event]

_EFFECTS_KEPT, _BANS_KEPT = 512, 64


Ban: TypeAlias = Callable[[], Refusal] | None
"""A rule that forbids something. Listing needs no reasons, so it makes one only if asked."""
Bar: TypeAlias = Ban | int
"""What keeps a seat from one unit of an operation: a rule, a price that is too high, or nothing."""
FindBar: TypeAlias = Callable[[State, Board, Effect, int], Bar]
Ways: TypeAlias = Callable[[State, Board, Effect, int], Sequence[Action]]


@record
class Procedure:
    """How one operation goes. The questions take the state, board, effect and money to spend.

    Build all three from the same predicates and prices, so that they cannot disagree.

    Attributes:
        bar: What keeps the seat from doing even one unit (SS-130). The money is net of any
            fee or discount, and a price is the least there is, before them.
        ways: Every way to do it that `why_not` allows.
        why_not: What keeps the seat from one way.
    """

    bar: FindBar
    ways: Ways
    why_not: Callable[[State, Board, Effect, int, Any], Refusal | None]


def improved(components: Components, held: tuple[int, ...], effect: Effect) -> Effect:
    """SS-141, SS-142: the permanent research `held` applies however the action arises."""
    cards = components.research.cards
    for card in held:
        research = cards[card]
        if research.permanent and research.effect.operation is effect.operation and not effect.only:
            effect = _added(effect, research.effect)
    return effect


def effect_in_hand(state: State, board: Board) -> Effect:
    effect = state.effect
    assert effect is not None
    return improved(state.components, board.research, effect) if board.research else effect


@lru_cache(_EFFECTS_KEPT)
def _added(effect: Effect, extra: Effect) -> Effect:
    points = range(1, 1 + max(len(effect.points), len(extra.points)))
    money = range(1, 1 + max(len(effect.money), len(extra.money)))
    return replace(
        effect,
        strength=effect.strength + extra.strength,
        discount=effect.discount + extra.discount,
        ignore=effect.ignore + extra.ignore,
        damage_spared=effect.damage_spared + extra.damage_spared,
        brine_spared=effect.brine_spared + extra.brine_spared,
        mixes=effect.mixes or extra.mixes,
        points=tuple([effect.bonus_points(n) + extra.bonus_points(n) for n in points]),
        money=tuple([effect.bonus_money(n) + extra.bonus_money(n) for n in money]),
    )


ban: Callable[..., Callable[[], Refusal]] = lru_cache(_BANS_KEPT)(partial)
"""Given a refusal's class and fields, return the ban that makes it."""


def refused(ban: Ban) -> Refusal | None:
    return None if ban is None else ban()


def rebate(effect: Effect) -> int:
    """SS-133, SS-156: what an effect takes off its total price, less what it adds."""
    return effect.discount - effect.fee if effect.operation in WORK else 0


def budget(effect: Effect, cash: int) -> int:
    """Return the highest price, before any fee or discount, that some cash can pay."""
    return cash + rebate(effect)


def too_dear(effect: Effect, price: int, cash: int) -> Refusal | None:
    if price <= budget(effect, cash):
        return None
    return refusals.CannotAfford(price - rebate(effect), cash)


def too_many(effect: Effect, units: int) -> Refusal | None:
    """An action does no more units than its strength (SS-11)."""
    return refusals.BeyondStrength(effect.strength) if units > effect.strength else None


def splits(most: int, kinds: int) -> list[tuple[int, ...]]:
    """Return every way to choose from 1 to `most` units of some kinds: the fewest units first."""
    every = product(range(most, -1, -1), repeat=kinds)
    return sorted([each for each in every if 0 < sum(each) <= most], key=sum)


def in_stock(board: Board, goods: tuple[int, ...]) -> bool:
    """Say whether a board stores so much brine, energy and lithium."""
    brine, energy, lithium = goods
    return brine <= board.brine and energy <= board.energy and lithium <= board.lithium


def lacking(board: Board, brine: int, energy: int = 0, lithium: int = 0) -> Refusal | None:
    """Name the first resource that is not `in_stock`."""
    goods = brine, energy, lithium
    if in_stock(board, goods):
        return None
    amounts = zip(RESOURCES, goods, map(board.stored, RESOURCES), strict=True)
    return next(refusals.NotInStock(each, n, held) for each, n, held in amounts if n > held)


def capacity(state: State, board: Board) -> int:
    """Return how many units of each resource the open warehouses hold (SS-139)."""
    return state.components.warehouse.capacity[board.warehouses]
