"""What plants and cash are worth to the planner. Every value is in C gained on the average rival.

Two things run short: room for waste, which all the plants of a plain share, and cash, which
doubles every few rounds while a seat is poor. The weights were tuned by play against `quick`.
"""

from collections.abc import Collection
from math import fsum

from tabletop_engines.authoring import per_set

from .._model.components import Components
from .._model.geography import geography
from .._model.hexes import Hex
from .._model.plants import BLUEPRINTS, FUEL_OF, WASTE_LIMITS, WASTE_OF, PlantKind
from .._model.view import PlantView, View
from .._rules.production import output
from .._rules.prospectors import bribe
from .roads import roads
from .survey import Survey

HORIZON = 14  # Rounds; beyond them, too much will have changed.
HEXES_A_TURN = {kind: 1 / WASTE_LIMITS[colour] for kind, colour in WASTE_OF.items()}

_INTEREST = 0.9  # What 1C would earn elsewhere over the horizon, while cash is scarce.
_WEALTH = 1200  # From here on, cash lies idle.
_HUNGER, _PITTANCE = 3, 10  # The interest that a penniless seat adds; the means that halve it.
_BY_CLEANING = 0.3  # The share of its margin that a plant keeps once the dumps are full.
_HARM = 0.8  # What a rich rival's loss of 1C is worth.
_HARM_TO_THE_POOR, _PURSE = 3.5, 60  # What a penniless one's adds; the points that halve it.
# What is left of a plant's worth, by the steps to a rival who can pay for it, or to a terrorist.
_SAFE_FROM_RIVAL = (0.8, 0.8)
_SAFE_FROM_TERRORIST = (0, 0, 0.7, 0.85)


class Plain:
    """A plain's clean hexes in reach, how many its plants fill a turn, and who earns what by it."""

    def __init__(self, room: int) -> None:
        self.room, self.filled, self.ours, self.theirs = room, 0.0, 0.0, 0.0

    @property
    def is_full(self) -> bool:
        return self.room <= self.filled

    def turns(self, rounds: int, more: float = 0) -> float:
        """Return in how many of the coming rounds its plants will burn."""
        life = self.room / (self.filled + more) if self.filled + more else rounds
        return rounds if life >= rounds else life + _BY_CLEANING * (rounds - life)


@per_set
def _dumps(components: Components) -> dict[frozenset[Hex], frozenset[Hex]]:
    land = geography(components)
    return {land.zones[hex]: reach for hex, reach in land.in_reach.items()}


class Appraisal(Survey):
    """One position's sums, for a seat that builds some `kinds` of plant."""

    def __init__(self, view: View, kinds: Collection[PlantKind]) -> None:
        margins = {
            kind: max(0.0, BLUEPRINTS[kind].output - max(0, view.markers.of(fuel)))
            for kind, fuel in FUEL_OF.items()
        }
        super().__init__(view, margins)
        self.kinds, self.roads, self.rivals = kinds, roads(view.components), view.players - 1
        self.horizon = min(HORIZON, view.max_rounds - view.round)
        self._plains = {
            zone: Plain(len(reach.difference(self.built, self.waste)))
            for zone, reach in _dumps(view.components).items()
        }
        for plant in view.plants:
            if margin := margins.get(plant.kind):
                plain = self.plain(plant.hexes[0])
                plain.filled += HEXES_A_TURN[plant.kind]
                plain.ours += margin * (plant.owner == self.seat)
                plain.theirs += margin * (plant.owner != self.seat)
        self.income = fsum([self.earnings(p, 1) for p in view.plants if p.owner == self.seat])
        hunger = _HUNGER * _PITTANCE / (_PITTANCE + self.income + self.me.cash / 2)
        scarcity = _INTEREST * max(0, 1 - self.me.cash / _WEALTH)
        self.interest = (scarcity + hunger) * self.horizon / HORIZON
        self._safeties: dict[tuple[Hex, ...], dict[Hex, float]] = {}

    def plain(self, hex: Hex) -> Plain:
        return self._plains[self.land.zones[hex]]

    def earnings(self, plant: PlantView, rounds: int) -> float:
        """Return what a plant should earn over some rounds."""
        if plant.kind not in FUEL_OF:
            return plant.output * rounds
        return self.margins[plant.kind] * self.plain(plant.hexes[0]).turns(rounds)

    def worth(self, plant: PlantView) -> float:
        """Return what a plant is worth to its owner: its points and its earnings."""
        return BLUEPRINTS[plant.kind].cost + self.earnings(plant, self.horizon)

    def gain(self, kind: PlantKind, hex: Hex) -> float:
        """Return what building a plant adds. A burner also fills the others' dumps sooner."""
        interest = BLUEPRINTS[kind].cost * self.interest
        if kind not in FUEL_OF:
            return output(self.view, self.built, kind, hex) * self.horizon - interest
        plain = self.plain(hex)
        before, after = plain.turns(self.horizon), plain.turns(self.horizon, HEXES_A_TURN[kind])
        lead = plain.ours - plain.theirs / self.rivals
        return self.margins[kind] * after - lead * (before - after) - interest

    def harm(self, rival: int) -> float:
        """Return what 1C lost by a rival is worth. Wealth compounds, so the poor feel it more."""
        frailty = _PURSE / (_PURSE + self.view.seats[rival].points)
        return (_HARM + _HARM_TO_THE_POOR * frailty) / self.rivals

    def safety(self, kind: PlantKind) -> dict[Hex, float]:
        """Return what is left of a plant's worth on each hex where it could soon be lost."""
        near = thieves(self.view, kind)
        if near not in self._safeties:
            safety = self._safeties[near] = {}
            threats = [(hex, _SAFE_FROM_TERRORIST) for hex in self.view.terrorists]
            for origin, shares in [*threats, *[(hex, _SAFE_FROM_RIVAL) for hex in near]]:
                for hex, steps in self.roads[origin].items():
                    if steps >= len(shares):
                        break
                    safety[hex] = min(shares[steps], safety.get(hex, 1))
        return self._safeties[near]


def thieves(view: View, kind: PlantKind) -> tuple[Hex, ...]:
    """Return where the rival prospectors stand who could pay for a plant in their next turn."""
    rivals = [seen for seat, seen in enumerate(view.seats) if seat != view.to_act]
    able = [seen for seen in rivals if seen.cash + seen.income >= bribe(kind)]
    return tuple([each.hex for seen in able for each in seen.prospectors])
