"""What one fleet can still bring in. Its ships make for one planet, and new ones for another."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple, TypeAlias

from tabletop_engines.authoring import per_set

from .._model.cards import COLUMN, POSITIONS
from .._model.components import Components
from .._model.state import FACTORY, SHIP, Fleet, Vehicle
from .._rules.orbits import EARTH_COLUMN
from .._rules.upkeep import rations
from .growth import Levels, growth
from .routes import Routes

Stock: TypeAlias = tuple[float, float, float, float]

_GROWTH = 0.8  # What a ship yet to be built counts for.
_MEANWHILE = 0.5  # The share of the turns on its way in which a ship earns where it is.
_TO_GET_THERE = 0.5  # Turns that a ship loses once a planet that it waits for pays.
_NONE: Stock = (0, 0, 0, 0)


class Outset(NamedTuple):
    """A fleet with so many yields `left`, and what it has spent of the turn for the next."""

    components: Components
    cost_of_living: bool
    routes: Routes
    fleet: Fleet
    left: int
    built: bool
    moved: tuple[int, ...]


class Goal(NamedTuple):
    """A planet: what the `ships` bring from it, the `growth` that allows, and a `new_yield`."""

    ships: Stock
    growth: float
    new_yield: Stock

    @property
    def whole(self) -> Stock:
        return plus(self.ships, self.new_yield, self.growth)


@per_set
def _yields(components: Components) -> tuple[list[Stock], list[Stock]]:
    """Return each column's yield and a crew's rations there."""
    return (
        [components.yields.at(each).amounts for each in POSITIONS],
        [rations(components, each).amounts for each in POSITIONS],
    )


class Future:
    """What a fleet is bound to bring, `settled`, and the `goals` that it can choose from."""

    def __init__(self, outset: Outset) -> None:
        self._outset, self._routes = outset, outset.routes
        self._yields, self._rations = _yields(outset.components)
        self._ships: list[tuple[Vehicle, int]] = []  # Each with the moves that it has left.
        self._levels = tuple(sorted([each.crews for each in outset.fleet if each]))
        self.settled = _NONE
        for slot, vehicle in enumerate(outset.fleet):
            if vehicle:
                self._settle(vehicle, moved=slot in outset.moved)
        self.goals = [self._goal(column) for column in self._routes.goals or [EARTH_COLUMN]]

    def _stay(self, goods: Stock, column: int, yields: float, crews: float) -> Stock:
        goods = plus(goods, self._yields[column], yields)
        return plus(goods, self._rations[column], -crews) if self._outset.cost_of_living else goods

    def _earning_turns(self, column: int, left: int, delay: float) -> float:
        """The very next yield is sure, if nothing delays it."""
        if delay or not left:
            return max(0, left - delay) * self._routes.sure[column]
        return 1 + (left - 1) * self._routes.sure[column]

    def _settle(self, vehicle: Vehicle, *, moved: bool) -> None:
        column, left = COLUMN[vehicle.position], self._outset.left
        level, crews = vehicle.level, vehicle.crews
        if moved:  # This turn's yield is fixed.
            earns = vehicle.lane in self._routes.paying[column]
            self.settled = self._stay(self.settled, column, level * earns, crews)
            left, level = left - 1, crews if earns else level
        if level == SHIP:
            self._ships.append((vehicle, left))
        elif left:
            earning = self._earning_turns(column, left, self._routes.wait[column])
            depot = (level - crews) * min(1, earning)
            self.settled = self._stay(self.settled, column, crews * earning + depot, crews * left)

    def _goal(self, goal: int) -> Goal:
        outset, routes = self._outset, self._routes
        goods, wait = _NONE, routes.wait[goal]
        for ship, left in self._ships:
            delay = min(left, wait + _TO_GET_THERE if wait else routes.moves_to(ship, goal) - 1)
            goods = self._stay(goods, goal, self._earning_turns(goal, left, delay), left - delay)
            if delay:
                column = COLUMN[ship.position]
                meanwhile = _MEANWHILE * delay * bool(routes.paying[column])
                goods = self._stay(goods, column, meanwhile, delay)
        turns = outset.left - outset.built
        in_time = max(0, 1 - wait / turns) if turns > 0 else 0
        return Goal(
            goods,
            _GROWTH * growth(self._levels, self._gathered(goal), len(outset.fleet), turns),
            self._stay(_NONE, goal, routes.sure[goal] * in_time, in_time),
        )

    def _gathered(self, goal: int) -> Levels:
        """Return the most vehicles that could merge at a goal, at the seat's next chance."""
        outset, routes = self._outset, self._routes
        points: dict[int, list[int]] = {}
        coming = []
        for slot, each in enumerate(outset.fleet):
            if each is None or each.level >= FACTORY:
                continue
            here = COLUMN[each.position] == goal
            if outset.built and slot not in outset.moved:
                if here or (each.level == SHIP and routes.moves_to(each, goal) == 1):
                    coming.append(each.level)
            elif here and each.lane in routes.sky.tops[goal].rendezvous:
                points.setdefault(each.lane, []).append(each.level)
        return tuple(sorted(max(points.values(), key=len, default=[]) + coming))


@lru_cache(64)
def expected(outset: Outset) -> Stock:
    """Return what a rival's fleet will bring: a blend of its goals, mostly the richest."""
    future = Future(outset)
    plans = [goal.whole for goal in future.goals]
    worths = [max(0, fsum(plan)) for plan in plans]
    weights = [worth * worth * worth * worth for worth in worths]
    goods, whole = future.settled, fsum(weights) or 1
    for plan, weight in zip(plans, weights, strict=True):
        goods = plus(goods, plan, weight / whole)
    return goods


def plus(one: Stock, other: Stock, times: float = 1) -> Stock:
    a, b, c, d = one
    w, x, y, z = other
    return a + w * times, b + x * times, c + y * times, d + z * times
