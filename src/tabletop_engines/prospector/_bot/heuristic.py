"""An opponent that pushes the orbits outward, gathers its ships and builds factories.

It prices each choice by what its fleet would earn this turn and the next, less a share of
what its rivals' fleets would.
"""

from math import fsum
from random import Random

from tabletop_engines.authoring import put

from .._model.cards import COLUMN, JOKERS, PILE_OF, SPACE, Card, Position
from .._model.faces import card_orbits
from .._model.state import FACTORY, SHIP, Vehicle
from .._model.view import View
from .._rules.orbits import EARTH_COLUMN, Sky, sky_in
from ..actions import Action, Build, ChangeOrbit, Draw, Exchange, Fly, Lay, Merge, Shift
from .bargaining import Bargainer
from .outlook import Outlook, Prices

_RIVALRY = 0.6  # What the average rival's loss is worth to us.
_JOKER_RESERVE = 4.0  # A joker is kept until it gains this much.
_COMPANY = 0.45  # The share of a planet's yield that it is worth to wait for a merger there.
_GOOD_ENOUGH = 0.7  # A station or factory never leaves, so it needs this share of the best yield.


def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action:
    """Pick the action with the best outlook; ties fall at random."""
    if len(actions) == 1:
        return actions[0]
    plan = Bargainer(view) if view.debt else _Plan(view)
    return max(actions, key=lambda action: (plan.value(action), rng.random()))


class _Plan:
    """One decision's sums. Passing is worth 0."""

    def __init__(self, view: View) -> None:
        self.view, self.seat = view, view.seat or 0
        self.own = view.seats[self.seat]
        self.outlook = Outlook(sky_in(view), Prices(view, self.seat))
        self.standing: float | None = None

    def value(self, action: Action) -> float:
        match action:
            case Lay():
                return self._lay(action)
            case Exchange(card):
                return 0.01 - 0.001 * self._use_of(card)
            case Draw(pile):
                return self._need_of(pile) - 4 * self.own.backs.count(pile)
            case Shift(slot, lane):
                return self._shift(slot, lane)
            case Build(lane):
                return 100 + self.outlook.leaving(Vehicle(SHIP, Position.EARTH, lane))
            case Merge(slots):
                return self._merge(slots)
            case Fly(slot, position):
                return self._move(slot, position, self._vehicle(slot).lane)
            case ChangeOrbit(slot, lane):
                return self._move(slot, self._vehicle(slot).position, lane)
        return 0

    def _vehicle(self, slot: int) -> Vehicle:
        vehicle = self.own.fleet[slot]
        assert vehicle is not None
        return vehicle

    def _standing(self, outlook: Outlook) -> float:
        fleets = [outlook.fleet(seen.fleet) for seen in self.view.seats]
        own = fleets.pop(self.seat)
        return own - _RIVALRY * fsum(fleets) / len(fleets) + outlook.frontier()

    def _lay(self, lay: Lay) -> float:
        if self.standing is None:
            self.standing = self._standing(self.outlook)
        top = card_orbits(self.view.components)[lay.card][lay.flipped]
        sky = Sky(put(self.outlook.tops, COLUMN[lay.position], top))
        gain = self._standing(Outlook(sky, self.outlook.prices)) - self.standing
        return gain - _JOKER_RESERVE * (lay.card in JOKERS)

    def _use_of(self, card: Card) -> float:
        """Say how much a card that is no good now may be of use later."""
        if card in JOKERS:
            return 100
        pile = PILE_OF[card]
        return 0 if self.view.place(pile).stack else max(0, self._need_of(pile))

    def _need_of(self, pile: Position) -> float:
        """Want the card that mends or extends the way out, then the ones after it."""
        column, outlook = COLUMN[pile], self.outlook
        if column < EARTH_COLUMN:
            return -5
        end = max(each for each, lanes in enumerate(outlook.connected) if lanes)
        if not outlook.connected[end] & outlook.tops[end].right and column == end:
            return 10
        if column > end:
            return 10 - (column - end)
        if not outlook.paying[column] and pile not in SPACE:
            return 3 + outlook.prices.gain[column] / 3
        return 3 + len(outlook.connected[column - 1]) - len(outlook.connected[column])

    def _company(self, slot: int, position: Position, lane: int) -> float:
        """Value ending beside own vehicles that this one could merge with next turn."""
        column, level = COLUMN[position], self._vehicle(slot).level
        if lane not in self.outlook.tops[column].rendezvous or not self._worth_settling(column):
            return 0
        beside = sum(
            (other.position, other.lane) == (position, lane) and level + other.level <= FACTORY
            for each, other in enumerate(self.own.fleet)
            if other and each != slot
        )
        return _COMPANY * beside * self.outlook.net[column]

    def _worth_settling(self, column: int) -> bool:
        net = self.outlook.net[column]
        return net > 0 and net >= _GOOD_ENOUGH * self.outlook.best

    def _move(self, slot: int, position: Position, lane: int) -> float:
        vehicle = self._vehicle(slot)

        def worth(position: Position, lane: int) -> float:
            staying = self.outlook.staying(vehicle.level, COLUMN[position], lane)
            return staying + self._company(slot, position, lane)

        return worth(position, lane) - worth(vehicle.position, vehicle.lane) - 0.01

    def _shift(self, slot: int, lane: int) -> float:
        vehicle = self._vehicle(slot)
        gain = self.outlook.leaving(Vehicle(vehicle.level, vehicle.position, lane))
        gain -= self.outlook.leaving(vehicle)
        return gain - 2 * self._company(slot, vehicle.position, vehicle.lane) - 0.01

    def _merge(self, slots: tuple[int, ...]) -> float:
        """Merge to free pieces for more ships, where the yield is worth staying for."""
        if not self._worth_settling(COLUMN[self._vehicle(slots[0]).position]):
            return -1
        return sum(self._vehicle(slot).level for slot in slots)
