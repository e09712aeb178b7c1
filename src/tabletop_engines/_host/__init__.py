"""A match behind one protocol, with its bots, take-backs and clocks. It does no I/O."""

from .bot_decision import BotDecision
from .clocks import Clock
from .host import Host

__all__ = ["BotDecision", "Clock", "Host"]
