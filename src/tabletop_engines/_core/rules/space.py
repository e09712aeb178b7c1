"""Every action that a set-up can offer."""

from collections.abc import Iterable
from typing import Generic, TypeVar

A = TypeVar("A")


class ActionSpace(Generic[A]):
    """Every action of one set-up, in order. Build it once, and return the same one each time.

    Attributes:
        actions: The actions, each once.
    """

    __slots__ = ("_equals", "actions")

    def __init__(self, actions: Iterable[A]) -> None:
        self._equals = {action: action for action in actions}
        self.actions = tuple(self._equals.values())


def own_copy(space: ActionSpace[A], action: A) -> A | None:
    """Return the engine's own copy of a caller's action, since `Play(True) == Play(1)`."""
    try:
        return space._equals.get(action)
    except TypeError:  # Unhashable, so none of ours.
        return None
