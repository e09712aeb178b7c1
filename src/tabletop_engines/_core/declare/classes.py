"""The classes that an author derives a game's state, actions, events and tasks from."""

from collections.abc import Iterable, Sequence
from inspect import isfunction
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, TypeVar, cast

from ..base.fields import MOST_PLAYERS, Added, Range, Seat
from ..base.records import DefinitionError, Interned, Tagged, record
from ..base.refusals import Refusal
from ..model.agenda import Agenda, pending_task
from ..model.chance import Chance, Dice
from ..model.events import ByChance
from ..model.score import Score

if TYPE_CHECKING:
    from .turn import Turn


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
        agenda_: The tasks still to be done, and the seats that are out.
    """

    players: Annotated[int, Range(0, MOST_PLAYERS)] = 0
    to_act: Seat | None = 0
    result: Score | None = None
    chance: Added[Chance] = Chance()
    is_view: Added[bool] = False
    seat: Added[Seat | None] = None
    agenda_: Added[Agenda] = Agenda()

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

    def team(self, seat: int) -> int:
        """Return a seat's team; by default each is its own. Partners rank by their mean points."""
        return seat

    def lost(self, seat: int) -> bool:
        """Say whether a seat has lost, whatever its points. It is asked when the game ends."""
        return False

    def payoff(self, seat: int) -> float:
        """Return what bots and learners play for, once the game is over; by default, the win."""
        raise NotImplementedError

    def sees(self, viewer: int, owner: int) -> bool:
        """Say whether a seat sees an owner's `Shared` piles. It may read any secret."""
        return viewer == owner

    def may_hold(self, seat: int, card: Any) -> bool:
        """Say whether the rules allow a card among a seat's face-down piles. It is asked of a view.

        Give it a further parameter, `index: int = 0`, to be told the place in the pile too.
        """
        return True

    def must_hold(self, seat: int) -> Iterable[Any]:
        """Return cards that the rules put in a seat's piles, such as a starting deck.

        It is asked of a view, and of a story's first view: the story follows them from there.
        """
        return ()

    def is_possible(self) -> bool:
        """Say whether play could have led to these secrets. It is asked of a whole guess.

        It is for what `may_hold` cannot say, such as that one of some seats is a spy.
        """
        return True

    def _empty_seats(self) -> Sequence[object]:
        return (None,) * self.players

    # A subclass may make this a field, which pyright allows only if it cannot see a property.
    seats = cast(Any, property(_empty_seats))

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


class Action(Tagged, Generic[S]):
    """The base of a declared game's actions. Each field has a few values: an enum, or a `Range`.

    Attributes:
        during: On the class, the values of the state's `phase` in which it may be played.
    """

    __slots__ = ()

    during: ClassVar[Sequence[object]] = ()

    def why_not(self, state: S, /) -> Refusal | None:
        """Return the rule in the deciding seat's way, if any. Read only what that seat may see."""
        return None

    def play(self, turn: "Turn[S]", /) -> None:
        """Emit all that this action sets off, up to the next decision."""
        raise NotImplementedError

    @classmethod
    def candidates(cls, state: S, /) -> Iterable[Self] | None:
        """Return the only actions of this kind that `why_not` need be asked about, each once.

        It is for speed alone: by default, every value of every field is tried.
        """
        return None


class Task(Tagged, Generic[S]):
    """The base of what `Turn.then` puts off: an effect that may ask a seat, or a phase.

    A task either has `run`, or asks the seat in its field `seat`, with its docstring as the
    prompt. Tasks lie in the state, where everyone sees them.

    Attributes:
        answers: On the class, the actions that answer it. They are refused at any other time, and
            no other is allowed meanwhile.
    """

    __slots__ = ()

    answers: ClassVar[Sequence[type[Action[Any]]]] = ()

    def run(self, turn: "Turn[S]", /) -> None:
        """Emit what a task that asks nobody does. Tasks that it adds come before the others."""
        raise NotImplementedError

    def done(self, state: S, /) -> bool:
        """Say whether there is nothing (more) to ask. Without this, one answer ends the task.

        An action derived from `Declining` always does. Read only what everyone may see.
        """
        return False

    @classmethod
    def pending(cls, state: S, /) -> Self:
        """Return the task that the deciding seat is answering, in one of its `answers`."""
        task = pending_task(state)
        if not isinstance(task, cls):
            raise LookupError(f"the deciding seat is not answering a {cls.__name__}")
        return task


@record
class SeatAsked(Task[Any], Interned):
    """A seat is to decide once, as `Turn.ask_all` has asked."""

    seat: Seat


def own_objection(state: State, action: Action[Any]) -> Refusal | None:
    """Return what an action's `why_not` says, having checked that it is an answer."""
    refusal: object = action.why_not(state)
    if refusal is None or isinstance(refusal, Refusal):
        return refusal
    raise DefinitionError(
        f"{type(action).__name__}.why_not must return None to allow it, or a refusal such as "
        f"`NotHeld()`, not {refusal!r}"
    )


def overridden(cls: type, base: type, name: str) -> Any:
    """Return a class's own version of a base's method, or `None`. A field of that name is none."""
    method = getattr(cls, name)
    return method if isfunction(method) and method is not getattr(base, name) else None
