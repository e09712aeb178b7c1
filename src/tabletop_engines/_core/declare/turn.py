"""One step of a declared game: what its rules work with, and the tasks that follow them."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from ..base.copying import replace
from ..base.fields import MOST_PLAYERS
from ..base.records import DefinitionError
from ..model.agenda import (
    AnswerDue,
    PileShown,
    SeatKnockedOut,
    TasksChanged,
    TurnPassed,
    pending_task,
)
from ..model.chance import Dice
from ..model.events import Declining
from ..model.pile import Pile
from ..rules.flow import Flow, Folder
from ..rules.redaction import audience_field
from .classes import Action, Event, S, SeatAsked, Task, overridden
from .piles import piles_of

_Group: TypeAlias = tuple[Any, ...]

_PASSED: tuple[Any, ...] = tuple(map(TurnPassed, range(MOST_PLAYERS)))
_MOST_TASKS = 100_000  # In one step. More can only be a task that adds itself for ever.


class Turn(Flow[S, Event[S]]):
    """What an action's `play` works with. The same seat decides again, unless it says otherwise.

    It is a `Flow`, so it also has `emit`, `roll` and `end_game`.

    Attributes:
        seat: The seat that chose the action. In a task's `run`, it is the task's own `seat` if it
            has one, and otherwise the seat that will decide after the tasks.
        state: The state after the events so far.
    """

    __slots__ = ("_added", "_next", "seat")

    seat: int
    _added: tuple[_Group, ...]  # The tasks that the rules have put off.
    _next: int | None  # Whom the rules have named to decide next.

    @property
    def next_seat(self) -> int:
        """The seat on the left of `seat`, less any that are knocked out."""
        state = self.state
        seat = (self.seat + 1) % state.players
        while seat in state.agenda_.out and seat != self.seat:
            seat = (seat + 1) % state.players
        return seat

    @property
    def waiting(self) -> tuple[int, ...]:
        """In an action, the other seats that were asked at once and have yet to answer."""
        return tuple(seat for seat in asked_at_once(self.state) if seat != self.seat)

    def _checked_event(self, event: object, *, rolled: bool) -> tuple[Any, Any]:
        """Also fill in an empty audience, with those who see the event's seat."""
        checked, fold = super()._checked_event(event, rolled=rolled)
        name, state = audience_field(type(event)), self.state
        if name is None or getattr(event, name) or isinstance(event, PileShown):
            return checked, fold
        owner = getattr(event, "seat", self.seat)
        seats = tuple(viewer for viewer in range(state.players) if state.sees(viewer, owner))
        return replace(checked, **{name: seats}), fold

    def _record(self, event: Any) -> None:
        """Emit one of the core's own events."""
        self.emit(event)

    def show(
        self,
        pile: Pile[Any],
        *,
        to: Iterable[int],
        at: int | slice | None = None,
        card: object = None,
    ) -> None:
        """Show cards to some seats, who remember them until they are mixed. Nothing moves.

        Args:
            pile: One of the piles of `state`, whole.
            to: Who sees them. The others learn only which pile was looked at, and where.
            at: Only the card or cards at this index or slice.
            card: Only this card, without showing where it lies.
        """
        if not pile:
            return
        listed = piles_of(type(self.state)).listed(self.state)
        found = [index for index, (each, _, _) in enumerate(listed) if each is pile]
        if len(found) != 1:
            advice = "pass it whole, and pick cards with at=" if not found else "give each its own"
            raise DefinitionError(f"turn.show takes one Pile of turn.state: {advice}")
        if card is None:
            chosen = range(len(pile))[slice(None) if at is None else at]
            places = (chosen,) if isinstance(chosen, int) else tuple(chosen)
            cards = tuple(pile[place] for place in places)
        elif card in pile:
            places, cards = (), (card,)
        else:
            raise DefinitionError(f"turn.show: {card!r} is not in this pile")
        _, site, owner = listed[found[0]]
        name, seats = site.where.rpartition(".")[2].strip("[]"), tuple(map(self._checked, to))
        self._record(PileShown(found[0], name, owner, places, cards, tuple(sorted(set(seats)))))

    def pass_to(self, seat: int) -> None:
        """Begin a seat's turn."""
        state = self.state
        if state.result is not None or not 0 <= seat < state.players:
            self._checked(seat)  # It says which.
        event = _PASSED[seat]
        self._next = event.seat
        self.emit(event)

    def ask(self, seat: int) -> None:
        """Have a seat decide next, without beginning a new turn."""
        self._next = self._checked(seat)
        self._record(AnswerDue(self._next))

    def ask_all(self, seats: Iterable[int] | None = None) -> None:
        """Let each of some seats decide once, in any order; by default, all that are not out."""
        state = self.state
        if seats is None:
            seats = (seat for seat in range(state.players) if seat not in state.agenda_.out)
        self.then(*map(SeatAsked, dict.fromkeys(seats)), at_once=True)

    def then(self, *tasks: Task[S], at_once: bool = False) -> None:
        """Do these tasks when this rule is over, in order, before any that were waiting.

        With `at_once`, they all ask their seats, who may answer in any order.
        """
        for task in tasks:
            if not isinstance(task, Task) or (at_once and not _asks(task)):
                kind = "tasks that ask a seat" if at_once else "tasks"
                raise DefinitionError(f"turn.then takes {kind}, not {task!r}")
            if _asks(task):
                self._checked(task.seat)  # type: ignore[attr-defined]
        self._added += (tasks,) if at_once and tasks else tuple((task,) for task in tasks)

    def knock_out(self, seat: int) -> None:
        """Put a seat out of the game. It is told so, and ranks below all who outlast it."""
        if self._checked(seat) not in self.state.agenda_.out:
            self._record(SeatKnockedOut(seat))

    def _checked(self, seat: int) -> int:
        state = self.state
        if state.result is not None:
            raise DefinitionError("the game has ended, so no seat decides: return after end_game")
        if not 0 <= seat < state.players:
            raise DefinitionError(f"there is no seat {seat} among {state.players} players")
        return int(seat)


def asked_at_once(state: Any) -> tuple[int, ...]:
    """Return the seats that the next group of tasks asks."""
    tasks = state.agenda_.tasks
    return tuple(dict.fromkeys([task.seat for task in tasks[0]])) if tasks else ()


def play(turn: Any, action: Action[Any]) -> None:
    """Play an action, and then the tasks that ask nobody. A `State`'s flow is always a `Turn`."""
    state = turn.state
    agenda, turn.seat, turn._added, turn._next = state.agenda_, state.to_act, (), None
    if not agenda.tasks:
        action.play(turn)
        if turn._added:
            _work_through(turn, [], turn.state.to_act)
        elif not turn.events:
            name = type(action).__name__
            raise DefinitionError(f"{name}.play must emit an event, or pass the turn")
        return
    (group, *later), task = agenda.tasks, pending_task(state)
    if task is not group[0]:  # Folds must find the same seat to act when the log is read.
        turn._record(AnswerDue(turn.seat))
    action.play(turn)
    if isinstance(action, Declining) or not overridden(type(task), Task, "done"):
        place = group.index(task)
        group = group[:place] + group[place + 1 :]
    _work_through(turn, [group, *later] if group else later, agenda.resume)


def begin(
    state: Any, folder: Folder[Any, Any], rule: Callable[[Turn[Any]], object], dice: Dice
) -> Any:
    """Return a dealt state after the rule that comes before the first decision."""
    turn = Turn(state, folder, lambda _: dice)  # It rolls those of the deal.
    turn.seat, turn._added, turn._next = state.to_act or 0, (), None
    rule(turn)
    _work_through(turn, [], turn.state.to_act)
    if any(isinstance(event, PileShown) for event in turn.events):
        raise DefinitionError(
            "begin= is part of the opening, so nobody would see what turn.show shows there: "
            "begin with turn.ask_all(), and show the cards in an action such as `Look`"
        )
    return turn.state


def _work_through(turn: Turn[Any], stack: list[_Group], resume: int | None) -> None:
    """Run tasks until one needs an answer, and record those that are left."""
    for _ in range(_MOST_TASKS):
        state = turn.state
        if state.result is not None:
            return None
        stack[:0], turn._added = turn._added, ()
        resume, turn._next = resume if turn._next is None else turn._next, None
        assert resume is not None
        if not stack:
            return turn._record(TasksChanged(resume, (), None))
        group = stack.pop(0)
        if group and not _asks(task := group[0]):
            turn.seat = getattr(task, "seat", resume)
            task.run(turn)
        elif left := tuple(x for x in group if not (x.seat in state.agenda_.out or x.done(state))):
            return turn._record(TasksChanged(left[0].seat, (left, *stack), resume))
    raise DefinitionError(f"one step has run {_MOST_TASKS:,} tasks: does one add itself for ever?")


def _asks(task: Task[Any]) -> bool:
    return bool(task.answers) or type(task) is SeatAsked
