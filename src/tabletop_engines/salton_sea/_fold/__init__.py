"""What each event does to a state."""

from ..._core.flow import Folds
from .._model.state import State
from ..events import Event
from . import money, operations, turns

folds: Folds[State, Event] = Folds()
folds.update(turns.folds, money.folds, operations.folds)
