"""Bots, and games played by them.

A bot is a picklable callable `(view, actions, rng) -> action`. It is given a view and
never a state, so it cannot cheat.
"""

from .._core.model.protocols import Bot, random_bot
from ._playing import BotError, play_out
from ._simulation import Outcome, simulate
from ._strong import Hint, hints, strong

__all__ = [
    "Bot",
    "BotError",
    "Hint",
    "Outcome",
    "hints",
    "play_out",
    "random_bot",
    "simulate",
    "strong",
]
