"""The parts of Carburetor, put together."""

from pathlib import Path

from .._core.engine import Engine, variant
from .._core.game import Game
from . import _check, _secrets
from ._bot import bot
from ._fold import folds
from ._model.components import Components
from ._model.state import State
from ._model.view import View
from ._rules import legality, scoring, setup
from ._show import words
from ._show.svg import render_svg
from ._show.text import render_text
from .actions import Action
from .events import Event
from .refusals import _Refusal

GAME: Game[State, Action, Event, View, Components] = Game(
    Engine(
        name="carburetor",
        title="Carburetor",
        revision=1,
        variants=(variant("standard", (2, 3, 4, 5, 6)),),
        folder=Path(__file__).parent,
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
        phrase=words.phrase,
        prompt=words.prompt,
        targets=words.targets,
        render_text=render_text,
        render_svg=render_svg,
        bot=bot,
    )
)
"""The handle on Carburetor, for code that serves any game."""
