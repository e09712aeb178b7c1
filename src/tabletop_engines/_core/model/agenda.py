"""What the core keeps in a declared game's state, and the events that change or show it."""

from typing import Any, Generic

from ..base.fields import Audience, Count, Harmed, Seat, Shared
from ..base.records import Interned, Tagged, record
from .events import Bookkeeping, Ending, NewTurn
from .protocols import CardT, TaskT


@record
class Agenda(Generic[TaskT]):
    """What is still to be done, and who is out.

    Attributes:
        tasks: Groups of tasks, the next first. Those of one group are answered at once.
        resume: Who decides when they are all done.
        out: The seats that have been knocked out, in order.
    """

    tasks: tuple[tuple[TaskT, ...], ...] = ()
    resume: Seat | None = None
    out: tuple[Seat, ...] = ()


def pending_task(table: Any) -> Any:
    """Return the task that the deciding seat is answering, in any state or view; else `None`."""
    agenda = getattr(table, "agenda_", None)
    for task in agenda.tasks[0] if agenda and agenda.tasks else ():
        if task.seat == table.to_act:
            return task
    return None


@record
class TurnPassed(NewTurn, Interned):
    """A seat's turn began."""

    seat: Seat


@record
class AnswerDue(Bookkeeping, Interned):
    """A seat must decide, within the turn."""

    seat: Seat


@record
class TasksChanged(Bookkeeping, Generic[TaskT]):
    """A step left other tasks to be done.

    Attributes:
        seat: Who decides next.
        tasks: All that are left.
        resume: Who decides after them.
    """

    seat: Seat
    tasks: tuple[tuple[TaskT, ...], ...]
    resume: Seat | None


@record
class SeatKnockedOut(Tagged):
    """A seat is out of the game."""

    seat: Harmed


@record
class PileShown(Tagged, Generic[CardT]):
    """Some seats were shown cards that stay where they lie.

    Attributes:
        pile: Which of the state's piles, counted in the order of its fields.
        name: The name of that pile's field.
        owner: The seat that it belongs to, if one does.
        places: Where the cards lie in it, from the bottom; empty if that was not shown.
        cards: The cards.
        audience: Who saw them.
    """

    pile: Count
    name: str
    owner: Seat | None
    places: tuple[Count, ...]
    cards: Shared[tuple[CardT, ...] | None]
    audience: Audience


@record
class GameEnded(Ending):
    """The game was scored."""
