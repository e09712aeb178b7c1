"""A declared game's parts. What a step reveals is found by trying it on the seat's own view."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from ..base.errors import FormatError
from ..game.parts import Parts
from ..model.pile import FaceDownError
from ..rules.flow import Flow
from .piles import Piles


class _UnforeseeableError(Exception):
    """The rehearsal has come to dice, or to the end of the game."""


class _Foresight(Flow[Any, Any]):
    """A step played on a view. It stops where the seat would need to know more."""

    __slots__ = ("piles",)

    piles: Piles

    def emit(self, event: Any) -> None:
        super().emit(event)
        if self.piles.shows_more(self.state):
            self.events.pop()
            raise _UnforeseeableError

    def reveal(self) -> None:
        raise _UnforeseeableError


class DeclaredParts(Parts[Any, Any, Any, Any]):
    """The parts of a game whose views are its own state class, with piles face down."""

    @cached_property
    def _piles(self) -> Piles:
        return Piles(self.rules.state)

    def own_state(self, state: Any) -> Any:
        """Refuse a view too, though it has the same class."""
        if type(state) is self.rules.state and not state.is_view:
            return state
        super().own_state(state)
        raise FormatError(f"expected a state of {self.rules.title}, found a view")

    def own_view(self, view: Any) -> Any:
        """Refuse a state too: it must never be drawn for a player."""
        if not super().own_view(view).is_view:
            raise FormatError(f"expected a view of {self.rules.title}, found a state")
        return view

    def resolve(self, state: Any, action: Any) -> tuple[Any, Flow[Any, Any]]:
        """Play a step, and mark the first place where it reads a secret."""
        own, flow = super().resolve(state, action)
        if self._piles.has_secrets:
            seen = self._piles.unknown(self.secrets.view(state, state.to_act))
            rehearsal = _Foresight(seen, self.folder)
            rehearsal.piles = self._piles
            with suppress(FaceDownError, _UnforeseeableError):
                self.rules.actions[type(own)].play(rehearsal, own)
                return own, flow
            foreseen = len(rehearsal.events)
            flow.revealed = True
            flow.foreseen = foreseen if flow.foreseen is None else min(foreseen, flow.foreseen)
        return own, flow
