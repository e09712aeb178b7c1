"""The name under which the benchmarks import `bot_of`."""

from .seats import bot_of

__all__ = ["bot_of"]
