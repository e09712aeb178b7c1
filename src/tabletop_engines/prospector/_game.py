"""The parts of Prospector, put together."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, get_args

from tabletop_engines import Game, Variant
from tabletop_engines.authoring import Bot, Checks, ComponentFile, Memory, Rules, Secrets, build

from ._check.components import check_components
from ._check.flow import check_flow
from ._check.pieces import check_pieces
from ._check.review import review_components
from ._fold import folds
from ._model.components import Components
from ._model.state import MOST_PLAYERS, State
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

_PLAYERS = tuple(range(2, MOST_PLAYERS + 1))


def _show() -> "Show[View]":
    from ._show import SHOW

    return SHOW


def _review(components: Components) -> Iterator[str]:
    return review_components(components, GAME.new_game(players=2, seed=0).components)


def _tactics() -> "Tactics[State, Action, View]":
    from ._bot.tactics import TACTICS

    return TACTICS


def _bot() -> Bot[View, Action]:
    from ._bot.heuristic import bot

    return bot


GAME: Game[State, Action, Event, View, Components] = build(
    Rules(
        name="prospector",
        title="Prospector",
        revision=2,
        variants=(
            Variant("standard", _PLAYERS, {}),
            Variant("beginner", _PLAYERS, {"beginner": True}),
            Variant("race", _PLAYERS, {"race": True}),
            Variant("race_hidden_totals", _PLAYERS, {"race": True, "hidden_totals": True}),
            Variant("cost_of_living", _PLAYERS, {"cost_of_living": True}),
            # The rulebook allows any agreed time; this is one, for menus that list variants.
            Variant("short", _PLAYERS, {"rounds": 6}),
        ),
        state=State,
        options=setup.Options,
        components=ComponentFile(Components, __package__, check_components, _review),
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
            memory=Memory(memory.start, memory.fold, sample_remembering, memory.fits),
        ),
        checks=Checks(check_pieces, check_flow),
    ),
    messages=f"{__package__}._show",
    show=_show,
    bot=_bot,
    tactics=_tactics,
)
"""The handle on Prospector, for code that serves any game."""
