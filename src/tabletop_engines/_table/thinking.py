"""Bots and hints, off the event loop."""

import asyncio
from random import Random
from typing import Any

from tabletop_engines import Game, Match, bots

from .seating import Kind
from .workers import Workers

_NICENESS = 10


class Thinkers:
    """Quick bots think in a thread, and a search in a process."""

    def __init__(self) -> None:
        self._workers = Workers(_NICENESS)

    async def choose(self, match: Match, kind: Kind) -> Any:
        """Return a bot's action for the deciding seat."""
        game, state = match.game, match.state
        question = game.view(state, match.to_act), game.legal_actions(state), Random(match.position)
        if kind == "strong" and len(question[1]) > 1:
            return await self._workers.run(bots.strong(game), *question)
        return await asyncio.to_thread(bots.random_bot if kind == "random" else game.bot, *question)

    async def hint(self, match: Match) -> Any:
        """Return the deciding seat's most promising action."""
        view = match.game.view(match.state, match.to_act)
        return await self._workers.run(_best, match.game, view)

    def close(self) -> None:
        self._workers.close()


def _best(game: Game, view: Any) -> Any:
    return bots.hints(game, view)[0].action
