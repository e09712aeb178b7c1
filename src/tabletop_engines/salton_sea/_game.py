"""The parts of Salton Sea, put together."""

from typing import TYPE_CHECKING, get_args

from tabletop_engines import Game, Variant
from tabletop_engines.authoring import Bot, Checks, ComponentFile, Memory, Rules, Secrets, build

from ._check.components import check_components
from ._check.flow import check_flow
from ._check.pieces import check_pieces
from ._check.review import review_components
from ._fold import folds
from ._model.components import Components
from ._model.state import State
from ._model.view import View
from ._rules import legality, scoring, setup
from ._secrets import memory
from ._secrets.edits import check
from ._secrets.make_room import make_room
from ._secrets.sample import sample, sample_remembering
from ._secrets.view import view
from .actions import Action
from .events import Event
from .refusals import _Refusal

if TYPE_CHECKING:
    from tabletop_engines.authoring import Show, Tactics


def _show() -> "Show[View]":
    from ._show import SHOW

    return SHOW


def _bot() -> Bot[View, Action]:
    from ._bot.heuristic import bot

    return bot


def _tactics() -> "Tactics[State, Action, View]":
    from ._bot.tactics import TACTICS

    return TACTICS


GAME: Game[State, Action, Event, View, Components] = build(
    Rules(
        name="salton_sea",
        title="Salton Sea",
        revision=2,
        variants=(
            Variant("standard", (2, 3, 4), {}),
            Variant("solo", (1,), {}),
            Variant("easy_solo", (1,), {"easy": True}),
        ),
        state=State,
        options=setup.Options,
        components=ComponentFile(Components, __package__, check_components, review_components),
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
            make_room,
            check,
            Memory(memory.start, memory.fold, sample_remembering, memory.fits),
        ),
        checks=Checks(check_pieces, check_flow),
    ),
    messages=f"{__package__}._show",
    show=_show,
    bot=_bot,
    tactics=_tactics,
)
"""The handle on Salton Sea, for code that serves any game."""
