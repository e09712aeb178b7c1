"""What each event does to a state."""

from tabletop_engines.authoring import Folds

from .._model.state import State
from ..events import Event
from . import money, operations, turns

folds: Folds[State, Event] = Folds(turns.folds, money.folds, operations.folds)
