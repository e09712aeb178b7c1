"""An opponent that looks to the end of the turn, and the tactics that search beyond it.

Nobody owns a vehicle, so everything here starts from a seat's *stakes*: what a point for each
vehicle gains it on the rest of the table.
"""

from random import Random

from .._model.view import View
from ..actions import Action
from .outlook import Outlook
from .stakes import against_anyone


def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action:
    """Pick the action with the best outlook; ties fall at random."""
    if len(actions) == 1:
        return actions[0]
    outlook = Outlook(view, against_anyone(view))
    return max(actions, key=lambda action: (outlook.value(action), rng.random()))
