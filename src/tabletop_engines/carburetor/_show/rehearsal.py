"""The shortcut over many plants, played out on a view, so that its label cannot stray."""

from tabletop_engines.authoring import Dice, Rehearsal

from .. import events
from .._fold import folds
from .._model.view import View
from .._rules.production import burn_all
from .._secrets.sample import sample


def burning_the_rest(view: View) -> tuple[int, int]:
    """Return how many of the remaining plants would find room for waste, and what they pay."""
    flow = Rehearsal(sample(view, Dice(0, 0)), folds)
    flow.play(burn_all, view.queue)
    burnt = sum(isinstance(event, events.FuelBurnt) for event in flow.events)
    return burnt, flow.state.cash[view.current] - view.seats[view.current].cash
