"""What promises a seat points beyond those that it would score now, as named numbers.

`weights.toml` gives each name its worth. Amounts come from the components, so the weights serve
an owner's set too; a name that they lack is worth nothing.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from .._model.cards import COMPANIES, DOLLARS, Card, Effect, Operation, Resource, Reward, worth
from .._model.components import FIRST_ENGINEERS, Components, Prices, printed
from .._model.state import Board
from .._model.well import shaft
from .._rules import commerce, scoring
from .._rules.effects import improved
from .._rules.plant import INTENSIFYING_DAMAGE

Features: TypeAlias = dict[str, float]
Hand: TypeAlias = tuple[Card, ...]

DOLLAR = scoring.MONEY_POINTS / scoring.PER_DOLLARS
OPERATION = {card: card.operation for card in Card}
SPARE = {operation: f"spare_{operation}" for operation in Operation}

_INTENSIFYING = INTENSIFYING_DAMAGE[Resource.ENERGY]
_SALES_A_ROUND = 0.45  # To one company, by one seat.
_NEAR, _IN_SIGHT = 4, 12  # The work, in brine, that halves a claim's worth: soon, and in time.
_LAYER = 2  # The work of drilling one, in brine.
_KEPT = 512


class Context(NamedTuple):
    """All that the features need from beyond a seat's own board and cards."""

    box: Components
    seats: int
    rounds: float
    """How many are likely to follow this one."""
    assets: tuple[int, ...]
    best_prices: Prices
    """Among the open companies."""


def by_operation(cards: Iterable[Card]) -> dict[Operation, list[Card]]:
    """Group cards by their action, the dearest first, which is also the strongest."""
    groups: dict[Operation, list[Card]] = {}
    for card in sorted(cards, key=DOLLARS.__getitem__, reverse=True):
        groups.setdefault(OPERATION[card], []).append(card)
    return groups


def features(context: Context, board: Board, hand: Hand, due: int) -> Features:
    """`due` is income that the seat has yet to collect."""
    box, cash = context.box, worth(hand) + due
    money = cash + worth(board.played)
    cards, best = _cards(hand + board.played)
    found: Features = {
        "idle": board.idle,
        "money": money,
        "money_to_4": min(money, 4),
        "money_to_10": min(money, 10),
        "money_to_22": min(money, 22),
        "cash_this_round": min(cash, 4 * board.idle, 12),
        **cards,
        **_well(box, board.well, board.depth, board.extracted),
        **_development(box, board.development),
        **_shares(context, board.shares),
    }
    _add_production(found, context, board, best, hand, money)
    _add_damage(found, box, board)
    _add_contracts(found, box, board)
    _add_research_and_tiles(found, box, board)
    return found


@lru_cache(_KEPT)
def _cards(owned: Hand) -> tuple[Features, dict[Operation, Card]]:
    """Return the features of a seat's cards, and its best card for each action."""
    found: Features = {"small_change": min(3, [DOLLARS[card] for card in owned].count(1))}
    best = {}
    for operation, cards in by_operation(owned).items():
        best[operation], found[cards[0]] = cards[0], 1
        if len(cards) > 1:
            found[SPARE[operation]] = 1
    return found, best


def _add_production(
    found: Features,
    context: Context,
    board: Board,
    best: dict[Operation, Card],
    hand: Hand,
    money: int,
) -> None:
    """Add the stock, and how much the seat's best cards could extract, process and sell."""
    box, prices, effects = context.box, context.best_prices, printed(context.box)
    brine, energy, lithium = board.brine, board.energy, board.lithium
    reach = shaft(box, board.well).brine_above[board.depth] - board.extracted

    def effect(operation: Operation) -> Effect:
        return improved(box, board.research, effects[best.get(operation, operation)])

    def add_next(operation: Operation, name: str, amount: float) -> None:
        found[name] = amount
        if board.idle and best.get(operation) in hand:
            found[name + "_this_round"] = amount

    if brine:
        found["brine"], found["some_brine"] = brine, 1
        if board.plant_damage < box.damage.stops_at:
            spare = money - DOLLARS[best[Operation.PROCESS]] if Operation.PROCESS in best else money
            add_next(
                Operation.PROCESS,
                "batch",
                _margin(effect(Operation.PROCESS), prices, brine, spare) / 5,
            )
    if energy or lithium:
        found["energy"], found["lithium"], found["some_product"] = energy, lithium, 1
        found["stock_price"] = prices.of(0, energy, lithium) / 10
    if brine or energy or lithium:
        units = effect(Operation.SELL).strength
        dear = min(units, lithium)
        middling = min(units - dear, energy)
        add_next(
            Operation.SELL,
            "sale",
            prices.of(min(units - dear - middling, brine), middling, dear) / 10,
        )
    if reach:
        room = box.warehouse.capacity[board.warehouses] - brine
        add_next(
            Operation.EXTRACT, "extraction", min(reach, room, effect(Operation.EXTRACT).strength)
        )
    found["supply_to_3"], found["supply_to_7"] = min(reach + brine, 3), min(reach + brine, 7)


def _margin(effect: Effect, prices: Prices, brine: int, money: int) -> int:
    """Return the dollars that the best batch would add to the brine's price."""
    best = 0
    for cost, price in (effect.energy_cost, prices.energy), (effect.lithium_cost, prices.lithium):
        units = min(brine, effect.strength, money // max(1, cost))
        best = max(best, units * (price - cost - prices.brine))
    return best


def _add_damage(found: Features, box: Components, board: Board) -> None:
    plant, drill, damage = board.plant_damage, board.drill_damage, box.damage
    if plant:
        found["plant_damage"], found["plant_penalty"] = plant, damage.plant[plant]
        found["plant_stopped"] = plant >= damage.stops_at
        found["plant_fragile"] = plant + _INTENSIFYING >= damage.stops_at
    if drill:
        found["drill_damage"], found["drill_penalty"] = drill, damage.drill[drill]
        found["drill_jammed"] = drill >= damage.jams_at


@lru_cache(_KEPT)
def _well(box: Components, claims: tuple[int, ...], depth: int, extracted: int) -> Features:
    """What lies deeper counts for less: a well is emptied from the top."""
    well = shaft(box, claims)
    reach, left = well.brine_above[depth] - extracted, well.brine_above[-1] - extracted
    found: Features = {"in_reach_to_4": min(reach, 4), "in_reach_to_9": min(reach, 9)}
    for most in (4, 8, 14):
        found[f"in_well_to_{most}"] = min(left, most)
    for layer in range(depth, len(well.rocks)):
        share = _share(well.brine_above[layer] - extracted, _IN_SIGHT)
        _add(found, layers=share, rocks=share * well.rocks[layer])
    layers = 0
    for claim, last in zip(well.claims, well.emptied_at, strict=True):
        layers += len(claim.rocks)
        if last > extracted:
            work = last - extracted + _LAYER * max(0, layers - depth)
            near, far = _share(work, _NEAR), _share(work, _IN_SIGHT)
            points = claim.reward.points + claim.reward.money * DOLLAR
            steps = claim.reward.development
            _add(found, claim_points_near=points * near, claim_points=points * far)
            _add(found, claim_steps_near=steps * near, claim_steps=steps * far)
    return found


def _share(work: int, half: int) -> float:
    return half * half / (half * half + work * work)


def _add(found: Features, **amounts: float) -> None:
    for name, amount in amounts.items():
        found[name] = found.get(name, 0) + amount


@lru_cache(_KEPT)
def _development(box: Components, at: int) -> Features:
    track = box.development
    recruits: float = track.engineers_at(at) - FIRST_ENGINEERS
    found: Features = {"development": at, f"recruits_{recruits}": 1}
    for last, following in pairwise((0, *track.engineers)):
        if last < at < following:
            recruits += (at - last) / (following - last)
    found["recruiting"], found[f"warehouses_{track.warehouses_at(at)}"] = recruits, 1
    found["warehouse_near"] = at + 1 in track.warehouses
    found["recruit_near"] = at + 1 in track.engineers
    found["fully_developed"] = at == track.last
    return found


@lru_cache(_KEPT)
def _shares(context: Context, shares: tuple[int, ...]) -> Features:
    rise = round(context.rounds * context.seats * _SALES_A_ROUND)
    found: Features = {}
    for company, held, asset, tracks in zip(
        COMPANIES, shares, context.assets, context.box.companies.tracks, strict=True
    ):
        points, room = tracks.share_points, tracks.share_cap[asset] - held
        likely = points[min(tracks.last, asset + rise)]
        _add(found, share_rise=held * (likely - points[asset]))
        _add(found, share_ceiling=held * (points[-1] - points[asset]))
        found[f"{company}_shares"] = held
        found[f"{company}_room"] = min(room, 3)
        found[f"{company}_tile_near"] = _nearness(held, tracks.stacks) * (1 if room > 0 else 0.5)
        _add(found, share_step_near=_nearness(held, tracks.development))
    return found


def _nearness(held: int, marks: tuple[int, ...]) -> float:
    return 1 if held + 1 in marks else 0.5 if held + 2 in marks else 0


def _add_contracts(found: Features, box: Components, board: Board) -> None:
    """Grade each contract by what is missing. The second finds only what the first leaves."""
    stock = board.brine, board.energy, board.lithium
    for number in board.contracts:
        if number in board.fulfilled:
            continue
        card = box.contracts.cards[number]
        needs = commerce.needs(card, improved(box, board.research, commerce.FULFILLING))
        brine, energy, lithium = [need - held for need, held in zip(needs, stock, strict=True)]
        products = max(0, energy) + max(0, lithium)
        raw = max(0, brine + products)
        stock = max(0, -brine - products), max(0, -energy), max(0, -lithium)
        if max(needs) > box.warehouse.capacity[board.warehouses]:
            stage = "too_large"
        else:
            stage = ("ready", "a_step_away", "far")[(products > 0) + (raw > 0)]
        gain = _worth(card.reward) + scoring.penalty(card) - scoring.stock(*needs)
        _add(found, contracts=1, contract_products=products, contract_brine=raw)
        _add(found, contract_steps=card.reward.development, **{f"contract_{stage}": gain / 4})


def _worth(reward: Reward) -> float:
    extras = reward.development + reward.shares + reward.claim
    return reward.points + reward.money * DOLLAR + 2 * extras


def _add_research_and_tiles(found: Features, box: Components, board: Board) -> None:
    found["research_slots"] = box.warehouse.slots[board.warehouses] - len(board.research)
    names: list[str] = []
    for number in board.research:
        card = box.research.cards[number]
        if card.permanent:
            names += "permanent", f"permanent_{card.effect.operation}"
        elif number not in board.used_research:
            names += "immediate", f"immediate_{card.effect.operation}"
    for number in board.tiles:
        effect = box.benefits.tiles[number].effect
        names += "tile", *[f"tile_{effect.operation}"] * max(effect.strength, effect.discount)
    for name in names:
        found[name] = found.get(name, 0) + 1
