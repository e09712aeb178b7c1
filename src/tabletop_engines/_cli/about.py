"""The commands that describe the games."""

import json
import pkgutil
import sys
import warnings
from argparse import Namespace
from contextlib import suppress

from tabletop_engines import Game, SetupError, available_games
from tabletop_engines.authoring.text import printable

from .finding import game_named
from .screen import complain, show


def games(args: Namespace) -> None:
    """List the games, their variants and their player counts."""
    for game in map(game_named, args.game or _installed()):
        print(printable(f"{game.name}: {game.title}"))
        words = game.messages(args.lang)
        for variant in game.variants:
            least, most = min(variant.players), max(variant.players)
            counts = f"{least}-{most}" if least < most else f"{least}"
            summary = words.get(f"variant.{variant.name}", "")
            print(printable(f"  {variant.name:<24} {counts:<4} {summary}").rstrip())


def _installed() -> tuple[str, ...]:
    with warnings.catch_warnings(record=True, action="always", category=RuntimeWarning) as broken:
        names = available_games()
    for each in broken:
        complain(each.message)
    return names


def schema(args: Namespace) -> None:
    """Print a game's JSON Schema."""
    print(json.dumps(game_named(args.game).schema(), indent=2))


def components(args: Namespace) -> None:
    """Print a game's component file, to start your own from, or check your own."""
    game = game_named(args.game)
    if "Components" not in game.schema()["$defs"]:
        raise SetupError(f"{game.title} has no components to replace")
    if args.check is None:
        sys.stdout.buffer.write(_shipped_file(game))  # UTF-8, whatever the locale.
        return
    remarks = game.review_components(game.load_components(args.check))
    verdict = "it loads; see the remarks above" if remarks else "it loads, and nothing looks wrong"
    show(printable(f"{args.check}: {line}") for line in (*remarks, verdict))


def _shipped_file(game: Game) -> bytes:
    """Find the file in the nearest package around the game's class of components."""
    variant = game.variants[0]
    opening = game.new_game(players=variant.players[0], seed=0, **variant.options)
    package = type(opening.components).__module__
    while package:
        with suppress(FileNotFoundError):
            if data := pkgutil.get_data(package, "components.toml"):
                return data
        package = package.rpartition(".")[0]
    raise SetupError(f"{game.title} keeps no components.toml beside its code")
