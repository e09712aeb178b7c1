"""From flags to a set-up: the variant, the options and who sits where."""

import json
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop_engines import Game, Match, SetupError, Variant, Wording
from tabletop_engines.bots import Bot, random_bot, strong

HUMAN = "human"
BOT_KINDS = ("bot", "strong", "noisy", "random")
KINDS = (HUMAN, *BOT_KINDS)

_NOISE = 0.05
_USUAL_PLAYERS = 4


@dataclass(frozen=True)
class _OwnBot:
    """A game's bot, which pickles as its game does, even if its author wrote a lambda.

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
    return random_bot if kind == "random" else _OwnBot(game, is_noisy=kind == "noisy")


def logged_kinds(match: Match) -> tuple[str, ...]:
    """Return who sat where. Unless a log says otherwise, no bot takes a seat unasked."""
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


def one_of(word: str, known: Iterable[str], what: str) -> str:
    tidy = word.strip().lower().replace("-", "_")
    if tidy not in known:
        raise SetupError(f"unknown {what} {word[:40]!r}; expected one of {', '.join(known)}")
    return tidy


def seating(kinds: tuple[str, ...], known: tuple[str, ...], players: int) -> tuple[str, ...]:
    """Return who sits in each seat; a single name fills them all."""
    if len(kinds) not in (1, players):
        raise SetupError(f"{len(kinds)} seats are named, for {players} players")
    return tuple(one_of(kind, known, "kind of player") for kind in kinds * (players // len(kinds)))


def set_up(game: Game, args: Namespace, kinds: tuple[str, ...]) -> tuple[int, dict[str, Any]]:
    """Return the player count and the keywords that the flags ask for."""
    variant = _variant(game, args.variant or game.variants[0].name)
    usual = min(variant.players, key=lambda count: abs(count - _USUAL_PLAYERS))
    players = args.players or (len(kinds) if len(kinds) > 1 else usual)
    if args.variant and players not in variant.players:
        counts = ", ".join(map(str, variant.players))
        raise SetupError(f"the variant {variant.name} is for {counts} players, not {players}")
    options = {**variant.options, **dict(map(_option, args.option or ()))}
    if args.components:
        options["components"] = game.load_components(args.components)
    return players, options


def _variant(game: Game, name: str) -> Variant:
    variants = {variant.name: variant for variant in game.variants}
    return variants[one_of(name, variants, "variant")]


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals or name in ("players", "seed"):
        raise SetupError(f"--option takes a rule option as NAME=VALUE, not {text[:40]!r}")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value  # A bare word.
