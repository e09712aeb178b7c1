"""Who plays each seat: a person, or one of the kinds of bot."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop_engines import Game, Match, SetupError, Wording
from tabletop_engines.bots import Bot, random_bot, strong

from .setup import one_of

HUMAN = "human"
BOT_KINDS = ("bot", "strong", "noisy", "random")
KINDS = (HUMAN, *BOT_KINDS)

_NOISE = 0.05


@dataclass(frozen=True)
class _GameBot:
    """A game's bot, wrapped so that it can be pickled even if it is a lambda.

    A noisy one now and then plays at random, so that games between its copies differ.
    """

    game: Game
    is_noisy: bool

    def __call__(self, view: object, actions: tuple[Any, ...], rng: Random) -> Any:
        if self.is_noisy and rng.random() < _NOISE:
            return rng.choice(actions)
        return self.game.bot(view, actions, rng)


def bot_of(game: Game, kind: str) -> Bot[Any, Any]:
    if kind == "strong":
        return strong(game)
    return random_bot if kind == "random" else _GameBot(game, is_noisy=kind == "noisy")


def logged_kinds(match: Match) -> tuple[str, ...]:
    """Return who sat where. A seat is human unless the log names a kind of bot."""
    kinds = dict(enumerate(_logged(match, "seats")))
    seats = range(match.game.players(match.state))
    return tuple(kinds[seat] if kinds.get(seat) in KINDS else HUMAN for seat in seats)


def logged_names(match: Match) -> tuple[str, ...]:
    with suppress(SetupError):
        return Wording(names=_logged(match, "names")).names
    return ()


def _logged(match: Match, key: str) -> list[str]:
    """Read a list from `meta`, where another program may keep anything under the same key."""
    values = match.meta.get(key)
    is_list = isinstance(values, list | tuple)
    return [value if isinstance(value, str) else "" for value in values or ()] if is_list else []


def seat_kinds(kinds: tuple[str, ...], known: tuple[str, ...], players: int) -> tuple[str, ...]:
    """Return who sits in each seat; a single name fills them all."""
    if len(kinds) not in (1, players):
        raise SetupError(f"{len(kinds)} seats are named, for {players} players")
    return tuple(one_of(kind, known, "kind of player") for kind in kinds * (players // len(kinds)))
