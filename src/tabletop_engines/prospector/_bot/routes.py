"""How soon and how surely each position pays, on one arrangement of the cards."""

from functools import lru_cache

from .._model.cards import COLUMN, PLANETS, POSITIONS
from .._model.faces import NO_CARD
from .._model.state import Vehicle
from .._rules.orbits import EARTH_COLUMN, Sky

_TO_LAY = 1.3  # Turns until a missing card is laid.
_TO_MEND = 2.5  # Turns until a card that breaks the way, or has no rendezvous on it, is covered.
_RISK = 0.06  # The share of its turns that a lone orbit is cut, for each card from Earth.
_DOUBT = 0.85  # What yields count for at a position that does not pay yet.
_FARTHEST = 5.5  # No plan waits more turns than this.
_PLANETS = [COLUMN[planet] for planet in PLANETS]


class Routes:
    """Lists have an entry for each column.

    Attributes:
        paying: The lanes that earn.
        wait: The turns that are likely to pass before any does.
        sure: The share of the turns after that in which one does.
        goals: The columns worth planning for.
    """

    def __init__(self, sky: Sky) -> None:
        self.sky = sky
        pairs = zip(sky.connected, sky.tops, strict=True)
        self.paying = [lanes & top.rendezvous for lanes, top in pairs]
        self.wait = [0.0] * len(POSITIONS)
        self.wait[EARTH_COLUMN] = _TO_MEND * (not self.paying[EARTH_COLUMN])
        self._walk(range(EARTH_COLUMN + 1, len(POSITIONS)))
        self._walk(range(EARTH_COLUMN - 1, -1, -1))
        self.sure = [
            (1 - _RISK * (1 + abs(column - EARTH_COLUMN)) / max(1, len(lanes)))
            * (1 if lanes else _DOUBT)
            for column, lanes in enumerate(self.paying)
        ]
        self.goals = [column for column in _PLANETS if self.wait[column] <= _FARTHEST]

    def _walk(self, columns: range) -> None:
        """Go away from Earth, counting the cards that have to be laid or covered."""
        tops, outward, wait = self.sky.tops, columns.step > 0, 0.0
        lanes = tops[EARTH_COLUMN].right if outward else tops[EARTH_COLUMN].left
        for column in columns:
            top = tops[column]
            if top is NO_CARD:
                # The fewer orbits lead here, the likelier the new card is to miss them.
                narrow = 0 if tops[column - columns.step] is NO_CARD else 1 / (1 + len(lanes))
                self.wait[column] = wait = wait + _TO_LAY + _TO_MEND * narrow
                continue
            entering, leaving = (top.left, top.right) if outward else (top.right, top.left)
            if lanes & entering:
                lanes &= entering
            else:
                lanes, wait = entering, wait + _TO_MEND
            self.wait[column] = wait + _TO_MEND * (not lanes & top.rendezvous) / (1 + bool(wait))
            lanes &= leaving

    def moves_to(self, ship: Vehicle, goal: int) -> int:
        """Return about how many moves take a ship to an orbit that pays at a goal."""
        column, connected = COLUMN[ship.position], self.sky.connected
        if column == goal:
            return 1
        here, paying = connected[column], self.paying[goal]
        if ship.lane in here and ship.lane in paying:
            return 1
        if here & paying or (ship.lane in here and ship.lane in connected[goal]):
            return 2
        return 3 if here else 4


routes_in = lru_cache(16)(Routes)
