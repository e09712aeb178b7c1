"""Typed, immutable, event-sourced rules engines for four board games.

Each game is a module: `edison`, `prospector`, `carburetor` and `salton_sea`. Importing
one imports no other.
"""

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
from ._core.game.game import Game, Step
from ._core.match.match import Match
from ._core.model.components import Source
from ._core.model.frames import Choice, Forfeit, ForfeitReason, Frame, FrameEvent, FrameForfeit
from ._core.model.protocols import AnyState, AnyView
from ._core.model.score import Score, ScoreLine
from ._core.model.screens import Box, Note, Panel, Preview
from ._core.model.variant import Variant
from ._core.registry import GAME_NAMES, available_games, get_game
from ._core.show.theme import Theme
from ._core.show.wording import Wording

__version__ = "0.2.0"

__all__ = [
    "GAME_NAMES",
    "AnyState",
    "AnyView",
    "Box",
    "Choice",
    "Forfeit",
    "ForfeitReason",
    "FormatError",
    "Frame",
    "FrameEvent",
    "FrameForfeit",
    "Game",
    "HistoryError",
    "IllegalActionError",
    "Match",
    "Note",
    "Panel",
    "Preview",
    "Refusal",
    "ReplayMismatchError",
    "Score",
    "ScoreLine",
    "SetupError",
    "Source",
    "Step",
    "TabletopError",
    "Tagged",
    "Theme",
    "UnknownGameError",
    "Variant",
    "Wording",
    "available_games",
    "get_game",
]
