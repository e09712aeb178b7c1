"""Typed, immutable, event-sourced rules engines for four board games.

Each game is a module: `edison`, `prospector`, `carburetor` and `salton_sea`. Importing
one imports no other.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ._core.base.errors import (
    FormatError,
    HistoryError,
    IllegalActionError,
    ReplayMismatchError,
    SetupError,
    TabletopError,
    UnknownGameError,
)
from ._core.base.records import Tagged
from ._core.base.refusals import Refusal
from ._core.game.game import Game
from ._core.model.components import Source
from ._core.model.frames import (
    Choice,
    Forfeit,
    ForfeitReason,
    Frame,
    FrameEvent,
    FrameForfeit,
    MenuEntry,
)
from ._core.model.protocols import AnyState, AnyView
from ._core.model.score import Score, ScoreLine
from ._core.model.screens import Box, Note, Panel, Preview, Section, Status
from ._core.model.step import Step
from ._core.model.variant import Variant
from ._core.registry import GAME_NAMES, available_games, get_game
from ._core.show.theme import Theme
from ._core.show.wording import Wording

if TYPE_CHECKING:
    from ._core.match.match import Match
    from ._core.match.story import Story
    from ._host import BotDecision, Clock, Host
else:
    # These need files, words, drawings or bots, which dealing and playing do not wait for.
    _HOMES = {"Match": "_core.match.match", "Story": "_core.match.story"}
    _HOMES |= dict.fromkeys(("BotDecision", "Clock", "Host"), "_host")

    def __dir__():
        return sorted({*globals(), *_HOMES})

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__version__ = "0.3.0"

__all__ = [
    "GAME_NAMES",
    "AnyState",
    "AnyView",
    "BotDecision",
    "Box",
    "Choice",
    "Clock",
    "Forfeit",
    "ForfeitReason",
    "FormatError",
    "Frame",
    "FrameEvent",
    "FrameForfeit",
    "Game",
    "HistoryError",
    "Host",
    "IllegalActionError",
    "Match",
    "MenuEntry",
    "Note",
    "Panel",
    "Preview",
    "Refusal",
    "ReplayMismatchError",
    "Score",
    "ScoreLine",
    "Section",
    "SetupError",
    "Source",
    "Status",
    "Step",
    "Story",
    "TabletopError",
    "Tagged",
    "Theme",
    "UnknownGameError",
    "Variant",
    "Wording",
    "available_games",
    "get_game",
]
