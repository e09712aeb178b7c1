"""The classes that an author derives a game's state, actions and events from."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Generic, Self, TypeVar

from ..base.fields import Added, Range, Seat
from ..base.records import DefinitionError, Tagged, record
from ..base.refusals import Refusal
from ..model.chance import Chance, Dice
from ..model.events import ByChance, Ending, NewTurn
from ..model.score import Score
from ..rules.flow import Flow

MOST_PLAYERS = 16


@record(kw_only=True)
class State:
    """The base of a declared game's state, which is also its view.

    Add your own fields, and write `deal` and `points`. What belongs to each seat goes in a
    field `seats`, a tuple with one record for each. The core keeps the fields below.

    Attributes:
        players: How many seats there are.
        to_act: Who decides; `None` once the game is over. Seat 0 begins, unless `deal` says.
        result: The final score; `None` until then.
        chance: The source of luck; blank in a view.
        is_view: Whether this is what one seat sees, with its secrets face down.
        seat: Whose view it is; `None` for a spectator, and in a state.
    """

    players: Annotated[int, Range(0, MOST_PLAYERS)] = 0
    to_act: Seat | None = 0
    result: Score | None = None
    chance: Added[Chance] = Chance()
    is_view: Added[bool] = False
    seat: Added[Seat | None] = None

    @classmethod
    def deal(cls, players: int, dice: Dice) -> Self:
        """Return the opening. Each further keyword, with its type and default, is a rule option."""
        return cls()

    def points(self, seat: int) -> dict[str, int]:
        """Return a seat's points, by where they come from. The highest total wins."""
        raise NotImplementedError

    def tie_breaks(self, seat: int) -> tuple[int, ...]:
        """Return what ranks seats with equal points, the highest first."""
        return ()

    @property
    def seats(self) -> Sequence[object]:
        """What each seat holds: nothing, unless you declare this field."""
        return (None,) * self.players

    @property
    def active(self) -> int:
        """The seat that decides, in a game that is not over."""
        assert self.to_act is not None
        return self.to_act


S = TypeVar("S", bound=State)


class Event(Tagged, Generic[S]):
    """The base of a declared game's events: facts that a log keeps for good."""

    __slots__ = ()

    def fold(self, state: S, /) -> S:
        """Return the state after this event. It consults no rule; by default nothing changes."""
        return state


class ChanceEvent(Event[S], ByChance):
    """The base of events that dice decide, which `Turn.roll` makes."""

    __slots__ = ()


@record
class TurnPassed(NewTurn):
    """A seat's turn began."""

    seat: Seat


@record
class AnswerDue(Tagged):
    """A seat must decide, within the turn."""

    seat: Seat


@record
class GameEnded(Ending):
    """The game was scored."""


_PASSES = tuple(map(TurnPassed, range(MOST_PLAYERS)))
_ASKS = tuple(map(AnswerDue, range(MOST_PLAYERS)))

Rolled = TypeVar("Rolled", bound=ByChance)


class Turn(Generic[S]):
    """What an action's `play` works with. The same seat decides again, unless it says otherwise.

    Attributes:
        seat: The seat that chose the action.
    """

    __slots__ = ("_flow", "seat")

    def __init__(self, flow: Flow[S, Tagged]) -> None:
        self._flow = flow
        self.seat: int = flow.state.active

    @property
    def state(self) -> S:
        """The state after the events so far."""
        return self._flow.state

    @property
    def next_seat(self) -> int:
        """The seat on the left of `seat`."""
        return (self.seat + 1) % self._flow.state.players

    def emit(self, event: Event[S]) -> None:
        """Record a fact, and fold it into `state`."""
        if not isinstance(event, Event):
            raise DefinitionError(f"turn.emit takes an event, such as `Won(0)`, not {event!r}")
        self._flow.emit(event)

    def roll(self, draw: Callable[[Dice], Rolled]) -> Rolled:
        """Emit the `ChanceEvent` that `draw` makes with fresh dice, and return it."""

        def drawn(dice: Dice) -> Rolled:
            event = draw(dice)
            if isinstance(event, ChanceEvent):
                return event
            raise DefinitionError(
                "turn.roll takes a function that returns a ChanceEvent, such as "
                f"`lambda dice: Rolled(dice.below(6))`; this one returned {event!r}"
            )

        return self._flow.roll(drawn)

    def pass_to(self, seat: int) -> None:
        """Begin a seat's turn."""
        self._flow.emit(_PASSES[self._checked(seat)])

    def ask(self, seat: int) -> None:
        """Have a seat decide next, without beginning a new turn."""
        self._flow.emit(_ASKS[self._checked(seat)])

    def end_game(self) -> None:
        """End the game, and score it by `State.points`."""
        self._flow.end_game()

    def _checked(self, seat: int) -> int:
        state = self._flow.state
        if state.result is not None:
            raise DefinitionError("the game has ended, so no seat decides: return after end_game")
        if not 0 <= seat < state.players:
            raise DefinitionError(f"there is no seat {seat} among {state.players} players")
        return seat


class Action(Tagged, Generic[S]):
    """The base of a declared game's actions. Each field has a few values: an enum, or a `Range`."""

    __slots__ = ()

    def why_not(self, state: S, /) -> Refusal | None:
        """Return the rule in the deciding seat's way, if any. Read only what that seat may see."""
        return None

    def play(self, turn: Turn[S], /) -> None:
        """Emit all that this action sets off, up to the next decision."""
        raise NotImplementedError

    @classmethod
    def candidates(cls, state: S, /) -> Iterable[Self] | None:
        """Return the only actions of this kind that `why_not` need be asked about, each once.

        It is for speed alone: by default, every value of every field is tried.
        """
        return None
