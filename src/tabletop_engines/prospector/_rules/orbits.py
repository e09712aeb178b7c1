"""How the orbits run across the cards on the table."""

from collections.abc import Callable
from typing import TypeAlias

from tabletop_engines.authoring import latest, per_set

from .._model.cards import COLUMN, POSITIONS, Position
from .._model.components import Components
from .._model.faces import NO_CARD, Orbits, top_cards
from .._model.state import LaidCard, State, Vehicle
from .._model.view import View

EARTH_COLUMN = COLUMN[Position.EARTH]

Stacks: TypeAlias = tuple[tuple[LaidCard, ...], ...]

_NO_LANES: frozenset[int] = frozenset()


class Sky:
    """The top cards, and what follows from them. Lists have an entry for each column.

    Attributes:
        stacks: The cards laid; none, in a sky that a bot only imagines.
        tops: The orbits of each top card.
        connected: The lanes that run unbroken from each card to Earth.
        open: The positions where a card may be laid.
    """

    __slots__ = ("_links", "connected", "open", "stacks", "tops")

    def __init__(self, tops: tuple[Orbits, ...], stacks: Stacks = ()) -> None:
        self.tops, self.stacks = tops, stacks
        laid = [column for column, top in enumerate(tops) if top is not NO_CARD]
        # A card goes on or next to a laid card (PR-6).
        self.open = POSITIONS[max(0, laid[0] - 1) : laid[-1] + 2]
        # PR-27: a card links to the one before it where both facing edges are reached.
        self._links = links = [_NO_LANES] * (len(tops) + 1)
        for column in laid[1:]:
            links[column] = tops[column - 1].right & tops[column].left
        # PR-39: Earth's segment is enough, with a rendezvous or without.
        self.connected = connected = [_NO_LANES] * len(tops)
        connected[EARTH_COLUMN] = tops[EARTH_COLUMN].present
        for column in range(EARTH_COLUMN + 1, laid[-1] + 1):
            connected[column] = connected[column - 1] & links[column]
        for column in reversed(range(laid[0], EARTH_COLUMN)):
            connected[column] = connected[column + 1] & links[column + 1]

    def reach(self, column: int, lane: int) -> tuple[int, int]:
        """Return the first and last columns of an unbroken orbit."""
        links, first, last = self._links, column, column
        while lane in links[first]:
            first -= 1
        while lane in links[last + 1]:
            last += 1
        return first, last

    def reaches_earth(self, vehicle: Vehicle) -> bool:
        return vehicle.lane in self.connected[COLUMN[vehicle.position]]

    def earns(self, vehicle: Vehicle) -> bool:
        """PR-15: on a rendezvous, with an unbroken orbit to Earth."""
        return self.on_rendezvous(vehicle) and self.reaches_earth(vehicle)

    def on_rendezvous(self, vehicle: Vehicle) -> bool:
        """Say whether the top card has a rendezvous in the vehicle's lane (PR-26)."""
        return vehicle.lane in self.tops[COLUMN[vehicle.position]].rendezvous

    def strands(self, vehicle: Vehicle) -> bool:
        """Say whether the top card has taken a vehicle's orbit away (PR-31)."""
        return vehicle.lane not in self.tops[COLUMN[vehicle.position]].present

    def lanes_around(self, vehicle: Vehicle) -> frozenset[int]:
        """Return the lanes that have an orbit on a vehicle's card."""
        return self.tops[COLUMN[vehicle.position]].present


def sky_in(view: View) -> Sky:
    return Sky(top_cards(view.components, [place.stack for place in view.places]))


@per_set
def _skies(components: Components) -> Callable[[Stacks], Sky]:
    """The cards on the table change once a turn at most, so the latest sky is kept."""
    return latest(lambda stacks: Sky(top_cards(components, stacks), stacks))


def sky_of(state: State) -> Sky:
    return _skies(state.components)(state.stacks)
