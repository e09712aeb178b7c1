"""Typed, immutable, event-sourced rules engines for four board games.

Each game is a module: `edison`, `prospector`, `carburetor` and `salton_sea`. Importing
one imports no other.
"""

from ._core.components import Source
from ._core.engine import Variant
from ._core.errors import (
    FormatError,
    HistoryError,
    IllegalActionError,
    ReplayMismatchError,
    SetupError,
    TabletopError,
)
from ._core.frame import Choice, Frame, FrameEvent
from ._core.game import Game, Step
from ._core.match import Match
from ._core.refusals import Refusal
from ._core.registry import GAME_NAMES, get_game
from ._core.score import Score, ScoreLine
from ._core.show.wording import Wording

__version__ = "0.1.0"

__all__ = [
    "GAME_NAMES",
    "Choice",
    "FormatError",
    "Frame",
    "FrameEvent",
    "Game",
    "HistoryError",
    "IllegalActionError",
    "Match",
    "Refusal",
    "ReplayMismatchError",
    "Score",
    "ScoreLine",
    "SetupError",
    "Source",
    "Step",
    "TabletopError",
    "Variant",
    "Wording",
    "get_game",
]
