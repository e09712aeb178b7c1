"""The flags that set a game up: players, variant, options, components and seed."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from typing import Any

from tabletop_engines import Game, SetupError, Variant

from .flags import add_game, positive_int

_USUAL_PLAYERS = 4


def add_setup(command: ArgumentParser) -> None:
    add_game(command)
    add = command.add_argument
    add("--players", type=positive_int, help="how many play, bots included")
    add("--variant", help="one that the games command lists (default: standard)")
    add("--option", action="append", metavar="NAME=JSON", help="a rule option; may be repeated")
    add("--components", metavar="FILE", help="your own component set")
    add("--seed", type=int, help="makes the run repeatable (default: random)")


def read_setup(game: Game, args: Namespace, kinds: tuple[str, ...]) -> tuple[int, dict[str, Any]]:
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


def one_of(word: str, known: Iterable[str], what: str) -> str:
    tidy = word.strip().lower().replace("-", "_")
    if tidy not in known:
        raise SetupError(f"unknown {what} {word[:40]!r}; expected one of {', '.join(known)}")
    return tidy
