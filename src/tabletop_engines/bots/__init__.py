"""Bots, and games played by them.

A bot is a picklable callable `(view, actions, rng) -> action`. It is given a view and
never a state, so it cannot cheat. One that has a keyword parameter `story` is given that too.
"""

from .._core.model.protocols import Bot, random_bot
from .._core.model.screens import Hint
from ._playing import BotError, play_out
from ._review import Review, review
from ._simulation import Outcome, simulate
from ._strong import hints, strong

__all__ = [
    "Bot",
    "BotError",
    "Hint",
    "Outcome",
    "Review",
    "hints",
    "play_out",
    "random_bot",
    "review",
    "simulate",
    "strong",
]
