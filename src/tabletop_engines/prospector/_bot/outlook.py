"""What a table of cards is worth to the bot, in resources a turn."""

from math import fsum

from .._model.cards import COLUMN, POSITIONS
from .._model.goods import NOTHING, Goods
from .._model.state import SHIP, Fleet, Vehicle
from .._model.view import View
from .._rules.orbits import EARTH_COLUMN, Sky
from .._rules.upkeep import GOVERNMENT_RATE

_LATER = 0.8  # What next turn's earnings count for, beside this turn's.
_EVENTUALLY = 0.9  # The best planet in reach of Earth counts this much for any ship.
_FRONTIER = 0.55  # Each card of the way to the outer planets, for each spare lane.
_LANES_WANTED = 4
_CLOSE_CONTEST = 15  # A gap this wide halves the urge to lead in a resource.
_SHORT_STOCK = 8


class Prices:
    """What one crew's yield is worth at each position, and what its rations cost."""

    def __init__(self, view: View, seat: int) -> None:
        stock = view.seats[seat].stock or NOTHING
        weights = _weights(view, seat, stock)
        yields = [view.components.yields.at(position).amounts for position in POSITIONS]
        self.gain = [fsum(map(float.__mul__, weights, each)) for each in yields]
        self.cost = [0.0] * len(POSITIONS)
        if view.cost_of_living:
            dear = [GOVERNMENT_RATE if held < _SHORT_STOCK else 1 for held in stock.amounts]
            lacks = ([price for price, n in zip(dear, y, strict=True) if not n] for y in yields)
            self.cost = [float(sum(prices)) for prices in lacks]


def _weights(view: View, seat: int, stock: Goods) -> list[float]:
    """Outside a race, a resource matters most while its lead is in doubt."""
    if view.race:
        return [1.0 for _ in stock.amounts]
    others = [(s.stock or NOTHING).amounts for each, s in enumerate(view.seats) if each != seat]
    gaps = (abs(own - max(theirs)) for own, *theirs in zip(stock.amounts, *others, strict=True))
    return [0.5 + 0.7 * _CLOSE_CONTEST / (_CLOSE_CONTEST + gap) for gap in gaps]


class Outlook:
    """One arrangement of the cards."""

    def __init__(self, sky: Sky, prices: Prices) -> None:
        self.sky, self.prices = sky, prices
        self.tops, self.connected = sky.tops, sky.connected
        self.paying = [
            lanes & top.rendezvous for lanes, top in zip(sky.connected, sky.tops, strict=True)
        ]
        # What a crew nets on the best orbit of each card.
        self.net = [
            gain * bool(lanes) - cost
            for gain, cost, lanes in zip(prices.gain, prices.cost, self.paying, strict=True)
        ]
        self.best = max(net for net, top in zip(self.net, sky.tops, strict=True) if top.present)

    def now(self, level: int, column: int, lane: int) -> float:
        """Return what a vehicle nets by ending this turn on an orbit."""
        gain = self.prices.gain[column] if lane in self.paying[column] else 0
        return level * (gain - self.prices.cost[column])

    def next(self, level: int, column: int, lane: int) -> float:
        """Return the most that it nets after one more move."""
        if level != SHIP:
            return level * self.net[column]
        first, last = self.sky.reach(column, lane)
        flights = (self.now(SHIP, other, lane) for other in range(first, last + 1))
        return max(self.net[column], *flights)

    def staying(self, level: int, column: int, lane: int) -> float:
        """Value an orbit as the place to end this turn."""
        return self.now(level, column, lane) + _LATER * self.next(level, column, lane)

    def leaving(self, vehicle: Vehicle) -> float:
        """Value a vehicle that has its move to come."""
        column = COLUMN[vehicle.position]
        soon = self.next(vehicle.level, column, vehicle.lane)
        if vehicle.level != SHIP:
            return soon * (1 + _EVENTUALLY)
        return soon + _EVENTUALLY * (self.best if self.connected[column] else soon)

    def fleet(self, fleet: Fleet) -> float:
        """Value a fleet. A spare piece is a ship to come."""
        return fsum(self.leaving(each) if each else self.best for each in fleet)

    def frontier(self) -> float:
        """Value the orbits that run outward from Earth, for the planets they may yet reach."""
        outward = zip(self.connected[EARTH_COLUMN:-1], self.tops[EARTH_COLUMN:-1], strict=True)
        open_lanes = (len(lanes & top.right) for lanes, top in outward)
        return _FRONTIER * sum(min(count, _LANES_WANTED) + 2 for count in open_lanes if count)
