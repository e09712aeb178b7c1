"""The refusals that every game shares. Each game's own are in its `refusals` module."""

from ._core.base.refusals import (
    GameOver,
    NoSuchAction,
    NotNow,
    NotYourStep,
    NotYourTurn,
    StaleToken,
    StepRevealed,
)

__all__ = [
    "GameOver",
    "NoSuchAction",
    "NotNow",
    "NotYourStep",
    "NotYourTurn",
    "StaleToken",
    "StepRevealed",
]
