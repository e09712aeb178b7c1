"""A game in progress."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines import Score
from tabletop_engines.authoring import Chance, Count, Interned, Range, Seat, record

from .cards import Card, Vehicle, Weights
from .components import SPACES, Components, Space, Token

Points: TypeAlias = Annotated[int, Range(-1_000_000, 1_000_000)]
Layout: TypeAlias = Annotated[tuple[Token | None, ...], Range(SPACES, SPACES)]


class Phase(StrEnum):
    """The question that the deciding seat is asked."""

    WEIGHTS = "weights"
    CARD = "card"
    MOVE = "move"
    SCORING = "scoring"
    OVER = "over"


class Lane(StrEnum):
    """A side of the barrier."""

    INNER = "inner"
    OUTER = "outer"


class Route(StrEnum):
    """Where a move ends: on the open track, on one side of the barrier, or up the ramp."""

    TRACK = "track"
    INNER = "inner"
    OUTER = "outer"
    RAMP = "ramp"


LANE_OF = {Route.INNER: Lane.INNER, Route.OUTER: Lane.OUTER}


@record
class Racer:
    """A vehicle in the race.

    Attributes:
        vehicle: Which one.
        space: Where it stands; `None` on the presentation space.
        lane: Its side of the barrier; `None` away from it, where lanes change nothing.
        skidding: Whether it drifts backward and scores nothing.
        score: Its points so far.
    """

    vehicle: Vehicle
    space: Space | None
    lane: Lane | None
    skidding: bool
    score: Points


@record
class PlayedCard(Interned):
    """A `card` on the table, and the `seat` that played it."""

    seat: Seat
    card: Card


@record
class Player:
    """What one seat holds. With two players, each favourite has a weight of 1."""

    hand: tuple[Card, ...]
    favourites: tuple[Vehicle, ...]
    weights: Weights | None
    called_scoring: bool


@record
class State:
    """A whole game, secrets included. Its fields are storage: read a `View` instead."""

    components: Components
    advanced: bool
    secret_hands: bool
    layout: Layout
    racers: Annotated[tuple[Racer, ...], Range(4, 4)]
    seats: Annotated[tuple[Player, ...], Range(2, 4)]
    turn: Count
    first_player: Seat
    played: Annotated[tuple[PlayedCard, ...], Range(0, 3)]
    phase: Phase
    to_act: Seat | None
    result: Score | None
    chance: Chance = Chance()

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.seats)

    @property
    def to_bet(self) -> tuple[int, ...]:
        """The seats that have yet to set their weights. They may do so in any order."""
        if self.phase is not Phase.WEIGHTS:
            return ()
        return tuple(seat for seat, player in enumerate(self.seats) if player.weights is None)
