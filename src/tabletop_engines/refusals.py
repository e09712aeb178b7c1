"""The refusals that every game shares. Each game's own are in its `refusals` module."""

from ._core.base.refusals import (
    Forfeited,
    GameOver,
    NoSuchAction,
    NotNow,
    NotYourStep,
    NotYourTurn,
    StaleToken,
    StepRevealed,
    TakeBackNotAllowed,
    TakeBackTooLate,
)

__all__ = [
    "Forfeited",
    "GameOver",
    "NoSuchAction",
    "NotNow",
    "NotYourStep",
    "NotYourTurn",
    "StaleToken",
    "StepRevealed",
    "TakeBackNotAllowed",
    "TakeBackTooLate",
]
