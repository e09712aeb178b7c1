"""How rules, events and states meet within one step."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, get_args, get_type_hints

from ..base.copying import replace
from ..base.records import DefinitionError, Tagged
from ..model.chance import Chance, Dice
from ..model.events import ByChance, Ending
from ..model.score import Score
from .redaction import audience_field

S = TypeVar("S")
E = TypeVar("E")
Rolled = TypeVar("Rolled")
Fold = TypeVar("Fold", bound=Callable[[Any, Any], Any])


class Folds(Generic[S, E]):
    """What each event does to a state. Decorate a function of `state` and `event`.

    A fold consults no rule and no dice. Given an event that does not fit the state, it
    raises `LookupError` or `ValueError`, as plain indexing, `without` and `known` do.
    """

    def __init__(self, *others: "Folds[S, E]") -> None:
        self.by_type: dict[type, Callable[[S, E], S]] = {}
        for other in others:
            self.by_type.update(other.by_type)

    def __call__(self, fold: Fold) -> Fold:
        """Register `fold` for the type, or union of types, of its `event` parameter."""
        kind = fold.__annotations__.get("event")
        if kind is None:
            raise DefinitionError(f"the fold {fold.__name__} needs an annotated parameter `event`")
        kind = get_type_hints(fold)["event"] if isinstance(kind, str) else kind
        for event_type in get_args(kind) or (kind,):
            self.by_type[event_type] = fold
        return fold


class Folder(Generic[S, E]):
    """A game's folds, with what the core adds: it moves the dice on, and stores the result.

    Attributes:
        usual: The folds of the events that need neither dice nor an audience.
    """

    __slots__ = ("by_type", "ending", "result", "usual")

    def __init__(self, folds: Folds[S, E], result: Callable[[S, Score | None], Score]) -> None:
        self.by_type = {kind: _completed(kind, fold) for kind, fold in folds.by_type.items()}
        self.usual = {
            kind: fold
            for kind, fold in self.by_type.items()
            if not (issubclass(kind, ByChance) or audience_field(kind))
        }
        self.ending: Any = next(kind for kind in self.by_type if issubclass(kind, Ending))
        self.result = result

    def fold(self, state: S, event: E) -> S:
        """Return the state after an event that is known to fit."""
        after: S = self.by_type[type(event)](state, event)
        return after


def _completed(kind: type, fold: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def ticking(state: Any, event: Any) -> Any:
        chance = Chance(state.chance.seed, state.chance.counter + 1)
        return fold(replace(state, chance=chance), event)

    def ending(state: Any, event: Any) -> Any:
        return replace(fold(state, event), to_act=None, result=event.score)

    return ticking if issubclass(kind, ByChance) else ending if issubclass(kind, Ending) else fold


class Flow(Generic[S, E]):
    """One step in the making: rules emit events, and read the state that they lead to.

    Attributes:
        state: The state after the events so far.
    """

    __slots__ = ("_dice", "_folder", "_folds", "events", "foreseen", "revealed", "state")

    def __init__(
        self, state: S, folder: Folder[S, E], dice: Callable[[Dice], Dice] | None = None
    ) -> None:
        self.state = state
        self.events: list[E] = []
        self.revealed = False
        self.foreseen: int | None = None  # How many events the acting seat could foresee.
        self._dice = dice  # Swaps the dice of each roll for others.
        self._folder = folder
        self._folds = folder.usual

    def emit(self, event: E) -> None:
        """Record a fact and fold it into `state`."""
        try:
            fold = self._folds[type(event)]
        except KeyError:
            event, fold = self._checked_event(event, rolled=False)
        self.state = fold(self.state, event)
        self.events.append(event)

    def roll(self, draw: Callable[[Dice], Rolled]) -> Rolled:
        """Emit the `ByChance` event that `draw` makes with fresh dice, and return it."""
        state: Any = self.state
        dice = Dice(state.chance.seed, state.chance.counter)
        drawn = draw(self._dice(dice) if self._dice else dice)
        event, fold = self._checked_event(drawn, rolled=True)
        self.reveal()
        self.state = fold(state, event)
        self.events.append(event)
        return event  # type: ignore[no-any-return]

    def reveal(self) -> None:
        """Say that what follows shows the acting seat something hidden, such as a drawn card.

        The step cannot be taken back, and its preview stops here. `roll` and `end_game`
        say so themselves.
        """
        self.revealed = True
        self.peek()

    def peek(self) -> None:
        """Say that what follows depends on something hidden, without showing it.

        The step can still be taken back, but its preview stops here.
        """
        if self.foreseen is None:
            self.foreseen = len(self.events)

    def _reveal_at(self, events: int | None) -> None:
        """Note that the step was found to read a secret after so many events."""
        if events is not None:
            self.revealed = True
            self.foreseen = events if self.foreseen is None else min(events, self.foreseen)

    def end_game(self, score: Score | None = None) -> None:
        """End the game, with the game's own standings unless others are given."""
        self.reveal()
        self.emit(self._folder.ending(self._folder.result(self.state, score)))

    def _checked_event(self, event: object, *, rolled: bool) -> tuple[Any, Callable[[S, E], S]]:
        """Return an event as it is to be recorded, and its fold."""
        fold = self._folder.by_type.get(type(event))
        if fold is None or isinstance(event, ByChance) is not rolled:
            raise DefinitionError(_misuse(event, rolled, is_declared=bool(fold))) from None
        return event, fold


def _misuse(event: object, rolled: bool, *, is_declared: bool) -> str:
    name = type(event).__name__
    if rolled and not isinstance(event, ByChance):
        return (
            "roll takes a function that returns a chance event, such as `lambda dice: "
            f"Rolled(dice.below(6))` where Rolled is a ChanceEvent; this one returned {event!r}"
        )
    if not isinstance(event, Tagged):
        return f"emit takes an event, such as `Won(0)`, not {event!r}"
    if not is_declared:
        return f"{name} is not among the game's events: declare it there"
    return f"{name} is a chance event: make it with roll, not emit"
