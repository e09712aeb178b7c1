"""The parts of Edison & Co, put together."""

from typing import TYPE_CHECKING, get_args

from tabletop_engines import Game, Variant
from tabletop_engines.authoring import Bot, Checks, ComponentFile, Memory, Rules, Secrets, build

from . import _check
from ._fold import folds
from ._model.components import Components
from ._model.state import State
from ._model.view import View
from ._rules import legality, scoring, setup
from ._secrets import memory
from ._secrets.sample import sample, sample_remembering
from ._secrets.view import view
from .actions import Action
from .events import Event
from .refusals import _Refusal

if TYPE_CHECKING:
    from tabletop_engines.authoring import Show, Tactics

# One free layout among many, for menus that list variants: it brings the red tokens in.
_SAMPLE_LAYOUT = (
    *("red +1", "yellow +4", "red -6", "red +7", "red oil", "yellow +3", "yellow -5", "red +8"),
    *("green +3", "green oil", "red +10", "red -10", "green +7", "green +4", "green -2"),
    *("blue +10", "red oil", "blue +5", "blue -7", "blue +9", "blue oil", "blue +6"),
)


def _show() -> "Show[View]":
    from ._show import SHOW

    return SHOW


def _tactics() -> "Tactics[State, Action, View]":
    from ._bot.tactics import TACTICS

    return TACTICS


def _bot() -> Bot[View, Action]:
    from ._bot import bot

    return bot


GAME: Game[State, Action, Event, View, Components] = build(
    Rules(
        name="edison",
        title="Edison & Co",
        revision=1,
        variants=(
            Variant("standard", (2, 3, 4), {}),
            Variant("advanced", (3, 4), {"advanced": True}),
            Variant("advanced_secret_hands", (3, 4), {"advanced": True, "secret_hands": True}),
            Variant("advanced_free_layout", (3, 4), {"advanced": True, "layout": _SAMPLE_LAYOUT}),
        ),
        state=State,
        options=setup.Options,
        components=ComponentFile(
            Components, __package__, _check.check_components, _check.review_components
        ),
        set_up=setup.set_up,
        actions=legality.RULES,
        action_space=legality.action_space,
        legal=legality.legal_actions,
        refusals=get_args(_Refusal),
        events=get_args(Event),
        folds=folds,
        score=scoring.score,
        secrets=Secrets(
            View,
            view,
            sample,
            memory=Memory(memory.start, memory.fold, sample_remembering, memory.fits),
        ),
        at_once=lambda table: table.to_bet,
        checks=Checks(_check.check_pieces, _check.check_flow),
    ),
    messages=f"{__package__}._show",
    show=_show,
    bot=_bot,
    tactics=_tactics,
)
"""The handle on Edison & Co, for code that serves any game."""
