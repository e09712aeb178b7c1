"""The parts of Edison & Co, put together."""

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

# One free layout among many, for menus that list variants: it brings the red tokens in.
_SAMPLE_LAYOUT = (
    *("red +1", "yellow +4", "red -6", "red +7", "red oil", "yellow +3", "yellow -5", "red +8"),
    *("green +3", "green oil", "red +10", "red -10", "green +7", "green +4", "green -2"),
    *("blue +10", "red oil", "blue +5", "blue -7", "blue +9", "blue oil", "blue +6"),
)

GAME: Game[State, Action, Event, View, Components] = Game(
    Engine(
        name="edison",
        title="Edison & Co",
        revision=1,
        variants=(
            variant("standard", (2, 3, 4)),
            variant("advanced", (3, 4), advanced=True),
            variant("advanced_secret_hands", (3, 4), advanced=True, secret_hands=True),
            variant("advanced_free_layout", (3, 4), advanced=True, layout=_SAMPLE_LAYOUT),
        ),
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
"""The handle on Edison & Co, for code that serves any game."""
