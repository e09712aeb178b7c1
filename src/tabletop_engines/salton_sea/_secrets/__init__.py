"""From a state to what one seat sees, and back. Dealing a game needs only the way there."""

from tabletop_engines.authoring import Dice

from .._model.state import State
from .._model.view import View
from .viewing import known, view

__all__ = ["check", "known", "make_room", "sample", "view"]


def sample(seen: View, dice: Dice) -> State:
    from . import sampling

    return sampling.sample(seen, dice)


def check(seen: View) -> None:
    from . import sampling

    sampling.check(seen)


def make_room(before: View, edited: View) -> View:
    from . import room

    return room.make_room(before, edited)
