"""The jobs that the planner could send a prospector to, each with its worth and its price."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from .._model.facts import CLEANING_COSTS
from .._model.hexes import Hex
from .._model.plants import BLUEPRINTS, PlantKind
from .._model.state import ACTIONS_EACH
from .._rules.prospectors import bribe
from ..actions import Action, Build, Clean, Corrupt, Exploit
from .appraisal import HEXES_A_TURN, Appraisal
from .survey import FUSION_PLAN, sites, triangles

FRAIL = 30  # With fewer points, a seat may not survive the loss of a plant.

_LONGEST_SAVING = 2  # Turns.
_ODDS_OF_BUILDING = 0.6  # That a rival builds where its prospector stands.


class Job(NamedTuple):
    value: float
    hexes: tuple[Hex, ...]
    order: Callable[[int], Action] | None
    """From a prospector's slot to what it does on arrival; `None` to raise a fusion plant."""
    price: int
    labour: int = 1
    """The actions that it takes, once there."""


def jobs(table: Appraisal) -> list[Job]:
    """Return what is worth doing, now or after some saving, the best first."""
    means = table.budget + table.income * _LONGEST_SAVING
    found = [*_building(table, means), *_corruption(table, means), *_stalking(table)]
    if table.horizon:
        found += [*_cleaning(table), *_mining(table)]
    if FUSION_PLAN.cost <= means and PlantKind.FUSION in table.kinds:
        found += _fusion(table)
    worthy = [job for job in found if job.value > 0 and job.hexes[0] not in table.perilous]
    return sorted(worthy, key=lambda job: -job.value)


def _building(table: Appraisal, means: float) -> Iterator[Job]:
    prices = {kind: table.outlay(kind, BLUEPRINTS[kind].cost) for kind in table.kinds}
    within_means = {kind for kind, price in prices.items() if price <= means}
    for (kind, _), hexes in sites(table.view.components).items():
        if kind in within_means and (value := table.gain(kind, hexes[0])) > 0:
            order, safety = partial(Build, kind=kind), table.safety(kind)
            yield from [
                Job(value * safety.get(hex, 1), (hex,), order, prices[kind])
                for hex in hexes
                if hex not in table.built and hex not in table.waste
            ]


def _corruption(table: Appraisal, means: float) -> Iterator[Job]:
    for plant in table.view.plants:
        if plant.owner != table.seat and (price := bribe(plant.kind)) <= means:
            swing = table.worth(plant) * (1 + table.harm(plant.owner))
            value = swing - price * (1 + table.interest)
            safety = table.safety(plant.kind).get(plant.hexes[0], 1)
            price = price if plant.fuel else table.outlay(plant.kind, price)
            yield Job(value * safety, plant.hexes, Corrupt, price)


def _stalking(table: Appraisal) -> Iterator[Job]:
    """Yield the plains where a frail rival stands. What it builds next may be all that it has."""
    coal, manned = PlantKind.COAL, {each.hex for each in table.me.prospectors}
    worth = table.margins[coal] * table.horizon * _ODDS_OF_BUILDING / table.rivals
    for seat, seen in enumerate(table.view.seats):
        if seat != table.seat and BLUEPRINTS[coal].cost <= seen.points < FRAIL:
            for hex in [each.hex for each in seen.prospectors if each.hex not in manned]:
                if hex in table.land.reach and hex not in table.built:
                    yield Job(worth * (1 + table.harm(seat)), (hex,), Corrupt, bribe(coal))


def _cleaning(table: Appraisal) -> Iterator[Job]:
    """Yield the piles in reach of our plants that have no room left."""
    gains: dict[tuple[Hex, ...], float] = {}
    for plant in table.burners:
        if table.plain(plant.hexes[0]).is_full:
            reach = table.land.reach[plant.hexes[0]]
            gain = table.margins[plant.kind] / HEXES_A_TURN[plant.kind]
            gains[reach] = max(gains.get(reach, 0), gain)
    for reach, gain in gains.items():
        for pile in filter(None, map(table.waste.get, reach)):
            cost = CLEANING_COSTS[pile.colour]
            yield Job(gain - cost, (pile.hex,), Clean, cost)


def _mining(table: Appraisal) -> Iterator[Job]:
    for hex, fuel in table.land.mines.items():
        if table.empty[fuel] and table.view.prices.of(fuel):
            yield Job(table.empty[fuel], (hex,), Exploit, 0)


def _fusion(table: Appraisal) -> Iterator[Job]:
    """Yield the sites that are ready, or that could be cleared."""
    built, safety = table.built, table.safety(PlantKind.FUSION)
    worth = FUSION_PLAN.output * table.horizon - FUSION_PLAN.cost * table.interest
    fixed = [h for h, p in built.items() if p.kind is PlantKind.FUSION or p.owner != table.seat]
    for site in filter(table.perilous.union(fixed).isdisjoint, triangles(table.view.components)):
        value, price, labour = worth * safety.get(site[0], 1), FUSION_PLAN.cost, 1
        for hex in site:
            if plant := built.get(hex):
                value -= table.worth(plant)
                price, labour = price + BLUEPRINTS[plant.kind].demolition, labour + ACTIONS_EACH
            elif pile := table.waste.get(hex):
                price, labour = price + CLEANING_COSTS[pile.colour], labour + ACTIONS_EACH
        yield Job(value, site, None, price, labour)
