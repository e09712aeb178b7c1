"""An opponent that looks to the end of the turn, and the tactics that search beyond it."""

from random import Random

from .._model.view import View
from ..actions import Action
from .outlook import Outlook


def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action:
    """Pick the action with the best outlook."""
    return actions[0] if len(actions) == 1 else Outlook(view).best(actions, rng)
