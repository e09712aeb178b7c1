"""The checks that let a state, an event or a component set in from outside."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, Generic, TypeVar

from ..base.copying import replace
from ..base.errors import FormatError, quote, require, under
from ..base.memo import per_set
from ..codec import Codec
from ..model.protocols import E, S
from ..model.score import check_result
from .flow import Folder
from .redaction import redacted_field
from .rules import Checks, Rules, deciding

T = TypeVar("T")

_is_view = attrgetter("is_view")


class Validator(Generic[S, E]):
    """Refuses bad input by checking it. Whatever else goes wrong is a bug, and is let through."""

    def __init__(self, rules: Rules[S, Any, E], codec: Codec, folder: Folder[S, E]) -> None:
        self._rules = rules
        self._checks = rules.checks or Checks()
        self._codec = codec
        self._folds: Mapping[type, Callable[[S, E], S]] = folder.by_type
        self._shared = per_set(self._checked_components)
        self._well_typed: object = None
        assert rules.secrets is not None
        self._view_type = rules.secrets.view_type
        # A declared game has one class for both, with a flag.
        self.views_are_states = self._view_type is rules.state and hasattr(rules.state, "is_view")

    def own_state(self, state: S) -> S:
        """Return a state of this game, or raise `FormatError` for anything else."""
        if type(state) is not self._rules.state or (self.views_are_states and _is_view(state)):
            raise FormatError(
                f"expected a state of {self._rules.title}, found {self._named(state)}"
            )
        return state

    def own_view(self, view: T) -> T:
        """Return a view of this game. A state is refused: it must never be drawn for a player."""
        if type(view) is not self._view_type or (self.views_are_states and not _is_view(view)):
            raise FormatError(f"expected a view of {self._rules.title}, found {self._named(view)}")
        return view

    def _named(self, value: object) -> str:
        if self.views_are_states and type(value) is self._view_type:
            return "a view" if _is_view(value) else "a state"
        return quote(value)

    def admit(self, components: object, *, decoded: bool = False) -> object:
        """Check a component set once, and return the one copy that equal sets share."""
        if components is not self._well_typed:
            assert self._rules.components is not None
            if not decoded:
                self._codec.record(self._rules.components.type).encode(components)
            self._well_typed = components = self._shared(components)
        return components

    def _checked_components(self, components: object) -> object:
        if self._rules.components and self._rules.components.check:
            self._rules.components.check(components)
        return components

    def with_shared_components(self, table: T, *, decoded: bool = False) -> T:
        """Check the components of a state or view, and swap in the shared copy."""
        holder: Any = table
        if self._rules.components is None:
            return table
        try:
            components = self.admit(holder.components, decoded=decoded)
        except FormatError as error:
            raise under(error, "components") from None
        return table if components is holder.components else replace(holder, components=components)

    def check_types(self, table: object) -> None:
        """Check a state or view that Python code may have put together."""
        skip = "components" if self._rules.components else ""
        self._codec.record(type(table)).encode(table, skip=skip)
        self.with_shared_components(table)

    def check_state(self, state: S, before: S | None = None, *, between_steps: bool = True) -> None:
        """Check that a well-typed state, perhaps folded from a checked one, is coherent."""
        if self._checks.pieces:
            self._checks.pieces(state, before)
        if state.result is not None:
            check_result(state.result, len(state.seats))
        if between_steps:
            self.check_flow(state)

    def check_flow(self, state: S) -> None:
        """Check that a state whose pieces are in order lies between two steps."""
        over, to_act = state.result is not None, state.to_act
        require(over == (to_act is None), "to_act", "a seat acts until there is a result")
        require(to_act is None or to_act < state.players, "to_act", "no such player")
        if self._checks.flow:
            self._checks.flow(state)
        asked = deciding(self._rules, state)
        require(over or to_act in asked, "to_act", "this seat is not among those that are asked")

    def check(self, state: S) -> None:
        """Check the types and the coherence of a state between two steps."""
        self.check_types(state)
        self.check_state(state)

    def blame(self, state: S, crash: Exception) -> None:
        """Explain a rule's crash if the state is at fault. If it is not, the rule has a bug."""
        try:
            self.check(state)
        except FormatError as error:
            reason = f"the state is incoherent, or is from the middle of a step ({error})"
            raise FormatError(reason) from crash

    def fold(self, state: S, event: E) -> S:
        """Fold a well-typed event that the rules did not just produce."""
        if (hidden := redacted_field(event)) is not None:
            raise FormatError("a redacted event cannot be applied", field=hidden)
        if state.result is not None:
            raise FormatError("no event follows the end of the game")
        try:
            return self._folds[type(event)](state, event)
        except FormatError:
            raise
        except (LookupError, ValueError) as error:
            # This is how a fold misses a piece. Play runs the same folds with no such guard,
            # so a bug in one still shows there.
            raise FormatError(f"{event.code} does not fit the state") from error
