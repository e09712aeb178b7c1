"""Who plays each seat: a person, or one of the kinds of bot."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop_engines import Game, Match, SetupError, Story, Wording
from tabletop_engines.bots import Bot, random_bot, strong

from .imports import is_import_path, load_bot
from .setup import one_of

HUMAN = "human"
BOT_KINDS = ("bot", "strong", "noisy", "random")
KINDS = (HUMAN, *BOT_KINDS)

_IMPORTED = "imported"  # What a log says of a seat that `module:function` played.
_NOISE = 0.05


@dataclass(frozen=True)
class _GameBot:
    """A game's bot, wrapped so that it can be pickled even if it is a lambda.

    A noisy one now and then plays at random, so that games between its copies differ.
    """

    game: Game
    is_noisy: bool

    @property
    def __wrapped__(self) -> Bot[Any, Any]:
        """Its signature is the inner bot's, so it is given a story just when that one wants it."""
        return self.game.bot

    def __call__(self, view: object, actions: tuple[Any, ...], rng: Random, **story: Story) -> Any:
        if self.is_noisy and rng.random() < _NOISE:
            return rng.choice(actions)
        return self.game.bot(view, actions, rng, **story)


class _ImportedBot:
    """A user's bot. It is pickled as its import path, so even a lambda works with `--jobs`."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.__wrapped__ = load_bot(path)  # As above, for its signature.

    def __call__(self, view: object, actions: tuple[Any, ...], rng: Random, **story: Story) -> Any:
        return self.__wrapped__(view, actions, rng, **story)

    def __reduce__(self) -> tuple[Any, ...]:
        return _ImportedBot, (self._path,)


def bot_of(game: Game, kind: str) -> Bot[Any, Any]:
    if is_import_path(kind):
        return _ImportedBot(kind)
    if kind == "strong":
        return strong(game)
    return random_bot if kind == "random" else _GameBot(game, is_noisy=kind == "noisy")


def bots_of(game: Game, kinds: tuple[str, ...]) -> list[Bot[Any, Any] | None]:
    return [None if kind == HUMAN else bot_of(game, kind) for kind in kinds]


def kinds_to_log(kinds: tuple[str, ...]) -> list[str]:
    return [_IMPORTED if is_import_path(kind) else kind for kind in kinds]


def logged_kinds(match: Match) -> tuple[str, ...]:
    """Return who sat where. A seat is human unless the log names a kind of bot."""
    kinds = dict(enumerate(_logged(match, "seats")))
    if _IMPORTED in kinds.values():
        example = (kind if kind in KINDS else "module:function" for kind in kinds.values())
        raise SetupError(f"this game has a bot of your own: give --seats {','.join(example)} again")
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
    return tuple(_checked_kind(kind, known) for kind in kinds * (players // len(kinds)))


def _checked_kind(kind: str, known: tuple[str, ...]) -> str:
    if is_import_path(kind):
        load_bot(kind)  # Fail now, before a game is dealt or a file is made.
        return kind
    return one_of(kind, (*known, "module:function"), "kind of player")
