"""The table's kinds of bot."""

from typing import Any

from tabletop_engines import Game, bots

from .seating import Kind

_FAIR_EFFORT = 0.1


def bot_for(game: Game, kind: Kind) -> bots.Bot[Any, Any] | None:
    """Return a seat's bot. The fair one of a game that has none of its own searches a little."""
    if kind == "bot":
        return bots.strong(game, effort=_FAIR_EFFORT) if game.bot is bots.random_bot else game.bot
    return {"human": None, "random": bots.random_bot, "strong": bots.strong(game)}[kind]
