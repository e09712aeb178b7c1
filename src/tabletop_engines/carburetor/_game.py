"""The parts of Carburetor, put together."""

from .._core.engine import Engine, variant
from .._core.game import Game
from . import _check, _secrets
from ._fold import folds
from ._model.components import Components
from ._model.state import State
from ._model.view import View
from ._rules import legality, scoring, setup
from .actions import Action
from .events import Event
from .refusals import _Refusal

GAME: Game[State, Action, Event, View, Components] = Game(
    Engine(
        name="carburetor",
        title="Carburetor",
        revision=1,
        variants=(variant("standard", (2, 3, 4, 5, 6)),),
        package=__package__,
        state_type=State,
        view_type=View,
        components_type=Components,
        options_type=setup.Options,
        action_types=Action,
        event_types=Event,
        refusal_types=_Refusal,
        set_up=setup.set_up,
        action_space=legality.action_space,
        legal_actions=legality.legal_actions,
        rules=legality.RULES,
        folds=folds,
        score=scoring.score,
        view=_secrets.view,
        sample=_secrets.sample,
        check_components=_check.check_components,
        check_pieces=_check.check_pieces,
        check_flow=_check.check_flow,
    )
)
"""The handle on Carburetor, for code that serves any game."""
