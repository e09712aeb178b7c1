"""One step of a declared game: what its rules work with, and the tasks that follow them."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Generic, TypeAlias, TypeVar

from ..base.copying import replace
from ..base.records import DefinitionError, Tagged
from ..model.agenda import (
    AnswerDue,
    PileShown,
    SeatKnockedOut,
    TasksChanged,
    TurnPassed,
    pending_task,
)
from ..model.chance import Dice
from ..model.events import ByChance, Declining
from ..model.pile import Pile
from ..model.score import Score
from ..rules.flow import Flow, Folder
from ..rules.redaction import audience_field
from .classes import Action, ChanceEvent, Event, S, SeatAsked, Task, overridden
from .piles import piles_of

Rolled = TypeVar("Rolled", bound=ByChance)
_Group: TypeAlias = tuple[Any, ...]

_MOST_TASKS = 100_000  # In one step. More can only be a task that adds itself for ever.


class Turn(Generic[S]):
    """What an action's `play` works with. The same seat decides again, unless it says otherwise.

    Attributes:
        seat: The seat that chose the action. In a task's `run`, it is the task's own `seat` if it
            has one, and otherwise the seat that will decide after the tasks.
        state: The state after the events so far.
    """

    __slots__ = ("_added", "_flow", "_next", "seat")

    def __init__(self, flow: Flow[S, Tagged]) -> None:
        self._flow = flow
        self.seat: int = flow.state.to_act or 0
        self._added: tuple[_Group, ...] = ()
        self._next: int | None = None  # Whom the rules have named to decide next.

    # Rules read it often, and this way costs no Python call.
    state: S = property(attrgetter("_flow.state"))  # type: ignore[assignment]

    @property
    def next_seat(self) -> int:
        """The seat on the left of `seat`, less any that are knocked out."""
        state = self._flow.state
        seat = (self.seat + 1) % state.players
        while seat in state.agenda_.out and seat != self.seat:
            seat = (seat + 1) % state.players
        return seat

    @property
    def waiting(self) -> tuple[int, ...]:
        """In an action, the other seats that were asked at once and have yet to answer."""
        return tuple(seat for seat in asked_at_once(self.state) if seat != self.seat)

    def emit(self, event: Event[S]) -> None:
        """Record a fact, and fold it into `state`."""
        if not isinstance(event, Event):
            raise DefinitionError(f"turn.emit takes an event, such as `Won(0)`, not {event!r}")
        self._flow.emit(self._addressed(event) if audience_field(type(event)) else event)

    def roll(self, draw: Callable[[Dice], Rolled]) -> Rolled:
        """Emit the `ChanceEvent` that `draw` makes with fresh dice, and return it."""

        def drawn(dice: Dice) -> Any:
            event = draw(dice)
            if isinstance(event, ChanceEvent):
                return self._addressed(event) if audience_field(type(event)) else event
            raise DefinitionError(
                "turn.roll takes a function that returns a ChanceEvent, such as "
                f"`lambda dice: Rolled(dice.below(6))`; this one returned {event!r}"
            )

        rolled: Rolled = self._flow.roll(drawn)
        return rolled

    def _addressed(self, event: Any) -> Any:
        """Fill in an empty audience with those who see the event's seat."""
        name, state = audience_field(type(event)), self.state
        if name is None or getattr(event, name):
            return event
        owner = getattr(event, "seat", self.seat)
        seats = tuple(viewer for viewer in range(state.players) if state.sees(viewer, owner))
        return replace(event, **{name: seats})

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
        self._flow.emit(PileShown(found[0], name, owner, places, cards, tuple(sorted(set(seats)))))

    def reveal(self) -> None:
        """Say that what follows shows the seat something new, so that it cannot be taken back.

        Reading a face-down pile says so by itself. This is for a game with `Secrets` of its own.
        """
        self._flow.reveal()

    def peek(self) -> None:
        """Stop the step's preview here, though the step may still be taken back."""
        self._flow.peek()

    def pass_to(self, seat: int) -> None:
        """Begin a seat's turn."""
        self._next = seat = self._checked(seat)
        self._flow.emit(TurnPassed(seat))

    def ask(self, seat: int) -> None:
        """Have a seat decide next, without beginning a new turn."""
        self._next = self._checked(seat)
        self._flow.emit(AnswerDue(self._next))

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
            self._flow.emit(SeatKnockedOut(seat))

    def end_game(self, score: Score | None = None) -> None:
        """End the game, and score it by `State.points` unless other standings are given."""
        self._flow.end_game(score)

    def _checked(self, seat: int) -> int:
        state = self._flow.state
        if state.result is not None:
            raise DefinitionError("the game has ended, so no seat decides: return after end_game")
        if not 0 <= seat < state.players:
            raise DefinitionError(f"there is no seat {seat} among {state.players} players")
        return int(seat)


def asked_at_once(state: Any) -> tuple[int, ...]:
    """Return the seats that the next group of tasks asks."""
    tasks = state.agenda_.tasks
    return tuple(dict.fromkeys([task.seat for task in tasks[0]])) if tasks else ()


def play(flow: Flow[Any, Any], action: Action[Any]) -> None:
    """Play an action, and then the tasks that ask nobody."""
    turn, agenda = Turn(flow), flow.state.agenda_
    if not agenda.tasks:
        action.play(turn)
        if turn._added:
            _work_through(turn, [], flow.state.to_act)
        elif not flow.events:
            name = type(action).__name__
            raise DefinitionError(f"{name}.play must emit an event, or pass the turn")
        return
    (group, *later), task = agenda.tasks, pending_task(flow.state)
    if task is not group[0]:  # Folds must find the same seat to act when the log is read.
        flow.emit(AnswerDue(turn.seat))
    action.play(turn)
    if isinstance(action, Declining) or not overridden(type(task), Task, "done"):
        place = group.index(task)
        group = group[:place] + group[place + 1 :]
    _work_through(turn, [group, *later] if group else later, agenda.resume)


def begin(
    state: Any, folder: Folder[Any, Any], rule: Callable[[Turn[Any]], object], dice: Dice
) -> Any:
    """Return a dealt state after the rule that comes before the first decision."""
    flow = Flow(state, folder)
    flow._dice = lambda _: dice  # Those of the deal.
    rule(turn := Turn(flow))
    _work_through(turn, [], flow.state.to_act)
    if any(isinstance(event, PileShown) for event in flow.events):
        raise DefinitionError(
            "begin= is part of the opening, so nobody would see what turn.show shows there: "
            "begin with turn.ask_all(), and show the cards in an action such as `Look`"
        )
    return flow.state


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
            return turn._flow.emit(TasksChanged(resume, (), None))
        group = stack.pop(0)
        if group and not _asks(task := group[0]):
            turn.seat = getattr(task, "seat", resume)
            task.run(turn)
        elif left := tuple(x for x in group if not (x.seat in state.agenda_.out or x.done(state))):
            return turn._flow.emit(TasksChanged(left[0].seat, (left, *stack), resume))
    raise DefinitionError(f"one step has run {_MOST_TASKS:,} tasks: does one add itself for ever?")


def _asks(task: Task[Any]) -> bool:
    return bool(task.answers) or type(task) is SeatAsked
