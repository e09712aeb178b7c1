"""What one seat may see."""

from typing import Annotated

from tabletop_engines import Score
from tabletop_engines.authoring import (
    Added,
    Count,
    Derived,
    Interned,
    Range,
    Room,
    Seat,
    look_up,
    record,
)

from .cards import ORDER, Card, CardType, Vehicle, Weights
from .components import Components, Space
from .state import Layout, Phase, PlayedCard, Racer, Route


@record
class Landing(Interned):
    """A move that the three cards allow.

    Attributes:
        vehicle: The vehicle that would move.
        route: With `vehicle`, what `actions.Move` takes.
        space: Where it would end; `None` is the presentation space.
    """

    vehicle: Vehicle
    route: Route
    space: Space | None


@record
class SeatView:
    """One seat, as the viewer sees it. Secrets are `None` until the game is over.

    Attributes:
        hand: Its cards, in the order of `Card`.
        hand_size: How many they are. Derived, unless the hand is hidden.
        favourites: Two vehicles with two players, one under the advanced rules, else none.
        weights: Its multipliers; also `None` while it has yet to set them. Derived
            from `favourites` with two players.
        called_scoring: Whether it has held an interim scoring.
    """

    hand: tuple[Card, ...] | None
    hand_size: Count
    favourites: tuple[Vehicle, ...] | None
    weights: Weights | None
    called_scoring: bool


@record
class View:
    """The table from one seat.

    Attributes:
        seat: Whose view it is; `None` for a spectator.
        components: The component set; its `track` places the barrier, step and ramp.
        advanced: Whether the advanced rules apply.
        secret_hands: Whether hands are hidden.
        layout: The token on each space; `None` on the start.
        racers: The four vehicles, in the order of `Vehicle`.
        seats: Each seat's cards and multipliers.
        turn: Counted from 1; 0 while weights are being set.
        first_player: Who plays this turn's first card.
        played: This turn's cards, in order.
        phase: What is being decided.
        to_act: Who decides; `None` once the game is over.
        result: The final score; `None` until then.
        mover: Who moves a vehicle this turn. Derived.
        permitted: The card types not yet played this turn. Derived.
        landings: The possible moves, while one is due. Derived.
        worths: What a scoring now would give each vehicle, in the order of `racers`. Derived.
        to_bet: The seats that have yet to set their weights, which they may do in any order.
    """

    seat: Seat | None
    components: Components
    advanced: bool
    secret_hands: bool
    layout: Layout
    racers: Annotated[tuple[Racer, ...], Range(4, 4)]
    seats: tuple[SeatView, ...]
    turn: Count
    first_player: Seat
    played: Annotated[tuple[PlayedCard, ...], Range(0, 3)]
    phase: Phase
    to_act: Seat | None
    result: Score | None
    mover: Derived[Seat]
    permitted: Derived[tuple[CardType, ...]]
    landings: Derived[tuple[Landing, ...]]
    worths: Derived[tuple[int, int, int, int]] = (0, 0, 0, 0)
    to_bet: Added[Annotated[tuple[Seat, ...], Room(0)]] = ()

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.seats)

    def racer(self, vehicle: Vehicle) -> Racer:
        """Return where a vehicle stands and what it has scored."""
        return self.racers[look_up("vehicle", vehicle, ORDER)]

    def worth_of(self, vehicle: Vehicle) -> int:
        """Return what a scoring now would give a vehicle."""
        return self.worths[look_up("vehicle", vehicle, ORDER)]

    def racers_on(self, space: int | None) -> tuple[Racer, ...]:
        """Return the vehicles on a space; `None` is the presentation space."""
        return tuple(racer for racer in self.racers if racer.space == space)
