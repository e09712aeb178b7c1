"""An opponent that sends each prospector to the job that pays best for the walk.

A job is worth what it should earn over the next few rounds, less the interest on the cash
that it ties up. The bot always keeps enough for this turn's fuel.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from .._model.facts import CLEANING_COSTS
from .._model.hexes import Hex, distance
from .._model.plants import BLUEPRINTS, FUEL_OF, WASTE_LIMITS, WASTE_OF, PlantKind
from .._model.state import Phase
from .._model.view import PlantView, Prospector, View
from .._rules.production import output
from .._rules.prospectors import bribe
from ..actions import (
    Action,
    Build,
    BuildFusion,
    Clean,
    Corrupt,
    Demolish,
    DumpRest,
    EndActions,
    EndTurn,
    Exploit,
    Move,
    Place,
    RefuelAll,
)
from .survey import FUSION_PLAN, WASTE_COST, Survey, first_listed, havoc, recruits, sites, triangles

_HORIZON = 14  # Rounds; beyond them, too much will have changed.
_INTEREST = 0.8  # What cash would earn elsewhere over the horizon, while it is scarce.
_WEALTH = 600  # From here on, cash lies idle.
_PLANTS_PER_CLEANER = 2


class _Job(NamedTuple):
    value: float
    hex: Hex
    order: Callable[[int], Action]
    """From a prospector's slot to what it does on arrival."""


def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action:
    """Pick the action with the best outlook; ties fall at random."""
    if view.phase is Phase.PRODUCTION:
        return first_listed([DumpRest()], actions)
    if view.phase is Phase.TERRORIST:
        return max(actions, key=lambda action: (havoc(view, action), rng.random()))
    if view.phase is Phase.PURCHASES:
        return first_listed(_shopping(view), actions)
    outlook = _Outlook(view)
    if view.phase is Phase.PLACEMENT:
        listed = {action.hex for action in actions if type(action) is Place} - outlook.manned
        jobs = [job for job in outlook.jobs() if job.hex in listed]
        best = max(jobs, key=lambda job: (job.value, rng.random()), default=None)
        return Place(best.hex) if best else rng.choice(actions)
    return _command(outlook, actions, rng)


def _shopping(view: View) -> Iterator[Action]:
    """Yield the purchases worth making, the best first."""
    rounds_left = view.max_rounds - view.round
    for kind in (PlantKind.NUCLEAR, PlantKind.OIL, PlantKind.COAL):
        if rounds_left and view.prices.of(FUEL_OF[kind]) < BLUEPRINTS[kind].output - 1:
            yield RefuelAll(kind)
    yield from recruits(view, _HORIZON)
    yield EndTurn()


def _command(outlook: "_Outlook", actions: tuple[Action, ...], rng: Random) -> Action:
    jobs = sorted(outlook.jobs(), key=lambda job: -job.value)
    # The freshest goes first, so that one who has cleaned can still build.
    for each in sorted(outlook.me.prospectors, key=lambda each: -each.actions_left):
        if each.actions_left and (action := _errand(outlook, each, jobs, actions, rng)):
            return action
    return first_listed([EndActions()], actions)


def _errand(
    outlook: "_Outlook", who: Prospector, jobs: list[_Job], actions: tuple[Action, ...], rng: Random
) -> Action | None:
    for kidnap in outlook.orders[who.slot].kidnaps if outlook.can_bully(_HORIZON) else ():
        if kidnap in actions:
            return kidnap
    best, most = None, 0.0
    for job in jobs:
        if job.value <= most:
            break
        here = job.hex == who.hex
        if job.order(who.slot) in actions if here else job.hex not in outlook.manned:
            rate = job.value / (1 + distance(who.hex, job.hex))
            if rate > most:
                best, most = job, rate
    if best and best.hex == who.hex:
        return best.order(who.slot)
    if best is None and who.hex not in outlook.perilous:
        return None
    goal = best.hex if best else who.hex
    moves = [move for move in actions if type(move) is Move and move.prospector == who.slot]
    # It may hurry past a terrorist, but does not stop beside one.
    peril = outlook.perilous if who.actions_left == 1 else set()
    return min(
        moves, key=lambda m: (m.hex in peril, distance(m.hex, goal), rng.random()), default=None
    )


class _Outlook(Survey):
    """One decision's sums. Every value is in C gained on the average rival."""

    def __init__(self, view: View) -> None:
        margins = {
            kind: max(0, BLUEPRINTS[kind].output - max(0, view.markers.of(fuel)) - WASTE_COST[kind])
            for kind, fuel in FUEL_OF.items()
        }
        super().__init__(view, margins)
        self.manned = {each.hex for each in self.me.prospectors}
        self.horizon = min(_HORIZON, view.max_rounds - view.round)
        self.interest = _INTEREST * max(0, 1 - self.me.cash / _WEALTH) * self.horizon / _HORIZON
        self._room: dict[frozenset[Hex], int] = {}

    def jobs(self) -> list[_Job]:
        """Return what is worth doing and can be paid for."""
        found = [*self._building(), *self._corruption(), *self._cleaning(), *self._mining()]
        if self.budget >= FUSION_PLAN.cost:
            found += self._fusion()
        return [job for job in found if job.value > 0 and job.hex not in self.perilous]

    def _room_near(self, plain: Hex) -> int:
        """Count the clean hexes that a plain's waste can reach."""
        zone = self.land.zones[plain]
        if zone not in self._room:
            self._room[zone] = len(set(self.land.reach[plain]).difference(self.built, self.waste))
        return self._room[zone]

    def _earnings(self, kind: PlantKind, hex: Hex) -> float:
        if kind not in FUEL_OF:
            return output(self.view, self.built, kind, hex) * self.horizon
        if len(self.burners) < _PLANTS_PER_CLEANER * len(self.me.prospectors):
            return self.margins[kind] * self.horizon
        return self.margins[kind] * min(self.horizon, self._room_near(hex) / 3)

    def _building(self) -> Iterator[_Job]:
        for (kind, _), hexes in sites(self.view.components).items():
            cost = BLUEPRINTS[kind].cost
            if self.outlay(kind, cost) <= self.budget:
                free = [hex for hex in hexes if hex not in self.built and hex not in self.waste]
                value = self._earnings(kind, hexes[0]) - cost * self.interest if free else 0
                if value > 0:
                    order = partial(Build, kind=kind)
                    yield from [_Job(value, hex, order) for hex in free]

    def _corruption(self) -> Iterator[_Job]:
        rivals = self.view.players - 1
        for plant in self.view.plants:
            price = bribe(plant.kind)
            if plant.owner != self.seat and self.outlay(plant.kind, price) <= self.budget:
                cost, earnings = (
                    BLUEPRINTS[plant.kind].cost,
                    self._earnings(plant.kind, plant.hexes[0]),
                )
                value = earnings + (earnings + cost) / rivals - cost - price * self.interest
                if value > 0 and not self._is_watched(plant):
                    yield from (_Job(value, hex, Corrupt) for hex in plant.hexes)

    def _is_watched(self, plant: PlantView) -> bool:
        """Say whether its owner could buy it straight back."""
        owner = self.view.seats[plant.owner]
        near = (distance(each.hex, hex) <= 1 for each in owner.prospectors for hex in plant.hexes)
        return owner.cash >= bribe(plant.kind) and any(near)

    def _cleaning(self) -> Iterator[_Job]:
        best: dict[frozenset[Hex], tuple[float, Hex]] = {}
        for plant in self.burners if self.horizon else ():
            hex, zone = plant.hexes[0], self.land.zones[plant.hexes[0]]
            if self._room_near(hex) <= len(self.me.prospectors):
                gain = self.margins[plant.kind] * WASTE_LIMITS[WASTE_OF[plant.kind]]
                best[zone] = max(best.get(zone, (0, hex)), (gain, hex))
        for gain, plain in best.values():
            piles = [self.waste[hex] for hex in self.land.reach[plain] if hex in self.waste]
            yield from [
                _Job(gain, pile.hex, Clean)
                for pile in piles
                if CLEANING_COSTS[pile.colour] <= self.me.cash
            ]

    def _mining(self) -> Iterator[_Job]:
        for hex, fuel in self.land.mines.items():
            if self.view.prices.of(fuel):
                yield _Job(self.empty[fuel], hex, Exploit)

    def _fusion(self) -> Iterator[_Job]:
        """Yield the sites that are ready, and the clearing of those that could be."""
        worth = FUSION_PLAN.output * self.horizon - FUSION_PLAN.cost * self.interest
        barred = {*self.perilous}
        barred.update(
            h for h, p in self.built.items() if p.kind is PlantKind.FUSION or p.owner != self.seat
        )
        for site, corners in triangles(self.view.components).items():
            if not barred.isdisjoint(site):
                continue
            plants = [hex for hex in site if hex in self.built]
            piles = [hex for hex in site if hex in self.waste]
            lost = sum(2 * BLUEPRINTS[self.built[hex].kind].cost for hex in plants)
            value = (worth - lost) / (1 + len(plants) + len(piles))
            yield from (_Job(value, hex, Demolish) for hex in plants)
            yield from (_Job(value, hex, Clean) for hex in piles)
            if not plants and not piles:
                for hex, corner in corners.items():
                    yield _Job(value, hex, partial(BuildFusion, corner=corner))
