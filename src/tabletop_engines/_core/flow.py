"""How rules, events and states meet within one step."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, Generic, TypeVar

from .records import record
from .refusals import Refusal

S = TypeVar("S")
A = TypeVar("A")
E = TypeVar("E")
Fold = TypeVar("Fold", bound=Callable[[Any, Any], Any])


class Folds(Generic[S, E]):
    """What each event does to a state. Decorate a function of `state` and `event`."""

    def __init__(self) -> None:
        self.by_type: dict[type, Callable[[S, E], S]] = {}

    def __call__(self, fold: Fold) -> Fold:
        """Register `fold` for the type, or union of types, of its `event` parameter."""
        kind = fold.__annotations__["event"]
        for event_type in getattr(kind, "__args__", (kind,)):
            self.by_type[event_type] = fold
        return fold

    def update(self, *others: "Folds[S, E]") -> None:
        """Take in the folds of other modules."""
        for other in others:
            self.by_type.update(other.by_type)


class Flow(Generic[S, E]):
    """One step in the making: rules emit events, and read the state that they lead to."""

    __slots__ = ("_folds", "events", "revealed", "state")

    def __init__(self, state: S, folds: Folds[S, E]) -> None:
        self.state = state
        self.events: list[E] = []
        self.revealed = False
        self._folds = folds.by_type

    def emit(self, event: E) -> None:
        """Record a fact and fold it into `state`."""
        self.state = self._folds[type(event)](self.state, event)
        self.events.append(event)

    def reveal(self) -> None:
        """Note that the acting seat has learnt something hidden.

        A tick of chance and the end of the game need no such note.
        """
        self.revealed = True


@record
class Rule(Generic[S, E]):
    """One kind of action: when it is played, what it sets off, and what may stand in its way.

    `resolve` and `why_not` see only actions of the action space, in one of the `phases`.
    `why_never` may name the rule against a well-typed action outside that space.
    """

    phases: tuple[Enum, ...]
    resolve: Callable[[Flow[S, E], Any], None]
    why_not: Callable[[S, Any], Refusal | None] | None
    why_never: Callable[[S, Any], Refusal] | None


def during(
    phases: Enum | tuple[Enum, ...],
    resolve: Callable[[Flow[S, E], A], None],
    why_not: Callable[[S, A], Refusal | None] | None = None,
    why_never: Callable[[S, A], Refusal] | None = None,
) -> Rule[S, E]:
    """Return the rule for an action of one phase, or of several."""
    return Rule(phases if isinstance(phases, tuple) else (phases,), resolve, why_not, why_never)


class ActionSpace(Generic[A]):
    """Every action of one set-up, in order."""

    __slots__ = ("_equals", "_ids", "actions")

    def __init__(self, actions: Iterable[A]) -> None:
        self._equals = {action: action for action in actions}
        self.actions = tuple(self._equals.values())
        self._ids = frozenset(map(id, self.actions))

    def own(self, action: A) -> A | None:
        """Return the engine's own copy of a caller's action, since `Play(True) == Play(1)`."""
        if id(action) in self._ids:  # Callers mostly hand back what they were offered.
            return action
        try:
            return self._equals.get(action)
        except TypeError:  # Unhashable, so none of ours.
            return None
