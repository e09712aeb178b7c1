"""The shortcut over many plants, played out on a view, so that its label cannot stray."""

from tabletop_engines.authoring import Dice, Flow

from .. import events
from .._fold import folds
from .._model.state import State
from .._model.view import View
from .._rules.production import burn_all
from .._secrets.sample import sample


class _Rehearsal(Flow[State, events.Event]):
    def __init__(self, state: State) -> None:
        self.state, self.events = state, []

    def emit(self, event: events.Event) -> None:
        self.state = folds.by_type[type(event)](self.state, event)
        self.events.append(event)


def burning_the_rest(view: View) -> tuple[int, int]:
    """Return how many of the remaining plants would find room for waste, and what they pay."""
    flow = _Rehearsal(sample(view, Dice(0, 0)))
    burn_all(flow, view.queue)
    burnt = sum(isinstance(event, events.FuelBurnt) for event in flow.events)
    return burnt, flow.state.cash[view.current] - view.seats[view.current].cash
