"""One match, played by bots."""

from collections.abc import Sequence
from functools import partial
from inspect import signature
from random import Random
from typing import Any

from .._core.base.errors import FormatError, IllegalActionError, SetupError, TabletopError, quote
from .._core.match.lines import keyed_hash
from .._core.match.match import Match, link_of
from .._core.model.chance import checked_seed
from .._core.model.protocols import A, Bot, E, S, V, random_bot


class BotError(TabletopError):
    """A bot raised an exception or picked an illegal action.

    Attributes:
        seed: The seed that `play_out` was given, or 0; from `simulate`, also that of the deal.
        step: The step that the bot was to play, counted from 1.
        seat: The bot's seat.
    """

    def __init__(self, message: str, *, seed: int, step: int, seat: int) -> None:
        super().__init__(message)
        self.seed: int = seed
        self.step: int = step
        self.seat: int = seat

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), seed=self.seed, step=self.step, seat=self.seat), self.args


def play_out(
    match: Match[S, A, E, V], bots: Sequence[Bot[V, A] | None], *, seed: int = 0
) -> Match[S, A, E, V]:
    """Play a match to its end, with one bot a seat.

    The bots' luck comes from the match's own seed, so the same call plays the same game, and
    nobody who lacks that seed can predict it. Another `seed` here plays another game.
    A seat's bot may be `None`: play then stops when that seat must decide.

    Raises:
        SetupError: A bad seed, or not one bot for each seat.
        BotError: A bot raised an exception or picked an illegal action.
    """
    if not isinstance(match, Match):
        raise SetupError(f"expected a Match, found {quote(match)}")
    game = match.game
    if seat_count(bots, or_none=True) != game.players(match.state):
        raise SetupError(f"{game.players(match.state)} seats need as many bots, not {len(bots)}")
    rngs = [luck(match, seat, checked_seed(seed)) for seat in range(len(bots))]
    remembers = [bot is not None and takes_story(bot) for bot in bots]
    while (seat := match.to_act) is not None and (bot := bots[seat]) is not None:
        actions = game.legal_actions(match.state)
        if not actions:
            raise FormatError("the game is not over, yet the deciding seat has no legal action")
        view: Any = None if bot is random_bot else game.view(match.state, seat)
        memory = {"story": match.story(seat)} if remembers[seat] else {}
        try:
            action = bot(view, actions, rngs[seat], **memory)
        except Exception as error:
            raise bot_error(f"raised {error!r}", match, seat, seed) from error
        try:
            match = match.play(action)
        except (IllegalActionError, FormatError) as error:
            raise bot_error(f"picked {action!r} ({error})", match, seat, seed) from error
    return match


def luck(match: Match, seat: int, seed: int = 0) -> Random:
    """Return a generator for a seat's bot from here on, which only the match's seed predicts."""
    return Random(keyed_hash(link_of(match), b"%d/%d/%d" % (seed, match.position, seat), b"bot"))


def takes_story(bot: Bot[Any, Any]) -> bool:
    """Say whether a bot has a keyword parameter `story`."""
    try:
        return bot is not random_bot and "story" in signature(bot).parameters
    except (TypeError, ValueError):  # Some built-in callables have no signature.
        return False


def seat_count(bots: Sequence[object], *, or_none: bool = False) -> int:
    if not isinstance(bots, Sequence) or not all(
        callable(bot) or (or_none and bot is None) for bot in bots
    ):
        raise SetupError("bots are a sequence with one callable for each seat")
    return len(bots)


def bot_error(what: str, match: Match, seat: int, seed: int) -> BotError:
    step = match.position + 1
    message = f"seed {seed}, step {step}: the bot in seat {seat} {what}"
    return BotError(message, seed=seed, step=step, seat=seat)
