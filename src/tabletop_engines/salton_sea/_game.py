"""The parts of Salton Sea, put together."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, get_args

from tabletop_engines import Game, Variant
from tabletop_engines.authoring import Bot, Checks, ComponentFile, Rules, Secrets, build

from . import _check, _secrets
from ._fold import folds
from ._model.components import Components
from ._model.state import State
from ._model.view import View
from ._rules import legality, scoring, setup
from .actions import Action
from .events import Event
from .refusals import _Refusal

if TYPE_CHECKING:
    from tabletop_engines.authoring import Show, Tactics


def _show() -> "Show[View]":
    from ._show import SHOW

    return SHOW


def _review(components: Components) -> Iterator[str]:
    from ._check.review import review_components

    return review_components(components)


def _bot() -> Bot[View, Action]:
    from ._bot.thumb import bot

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
        components=ComponentFile(Components, __package__, _check.check_components, _review),
        set_up=setup.set_up,
        actions=legality.RULES,
        action_space=legality.action_space,
        legal=legality.legal_actions,
        refusals=get_args(_Refusal),
        events=get_args(Event),
        folds=folds,
        score=scoring.score,
        secrets=Secrets(View, _secrets.view, _secrets.sample, _secrets.make_room, _secrets.check),
        checks=Checks(_check.check_pieces, _check.check_flow),
    ),
    messages=f"{__package__}._show",
    show=_show,
    bot=_bot,
    tactics=_tactics,
)
"""The handle on Salton Sea, for code that serves any game."""
