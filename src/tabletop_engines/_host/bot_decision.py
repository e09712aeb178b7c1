"""A bot's decision, as a value that can be thought out anywhere."""

from copy import copy
from random import Random
from typing import Any, Generic

from .._core.base.records import record
from .._core.game.game import Game, parts_of
from .._core.match.match import Match
from .._core.match.story import Story
from .._core.model.protocols import A, Bot, E, S, V
from ..bots._playing import luck, takes_story


class BotDecision(Generic[A]):
    """One decision for a bot, from `Host.bot_decision`. Call it, here or in another process.

    It holds only what the seat knows, and it pickles if its bot does.

    Attributes:
        seat: The seat that decides.
        token: The host's token when it was asked.
        actions: The legal actions.
    """

    def __init__(
        self, match: Match[S, A, E, V], seat: int, token: str, bot: Bot[V, A] | None
    ) -> None:
        game, facing = match.game, parts_of(match.game).referee.facing(match.state, seat)
        self.seat: int = seat
        self.token: str = token
        self.actions: tuple[A, ...] = game.legal_actions(facing)
        self._bot: Any = _StandIn(game) if bot is None or bot is game.bot else bot
        self._view, self._rng = game.view(facing, seat), luck(match, seat)
        self._memory = {"story": match.story(seat)} if takes_story(bot or game.bot) else {}

    def __call__(self) -> A:
        """Return the bot's action. Asking again gives the same."""
        action: A = self._bot(self._view, self.actions, copy(self._rng), **self._memory)
        return action


@record
class _StandIn:
    """A game's own bot, which pickles as its game does, even if its author wrote a lambda."""

    game: Game

    def __call__(self, view: Any, actions: tuple[Any, ...], rng: Random, **story: Story) -> Any:
        return self.game.bot(view, actions, rng, **story)
