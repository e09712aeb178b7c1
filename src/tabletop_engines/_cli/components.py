"""The `components` command."""

import pkgutil
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from tabletop_engines import Game, SetupError
from tabletop_engines.authoring.text import printable

from .flags import add_game
from .imports import load_game
from .output import print_lines


def add_arguments(command: ArgumentParser) -> None:
    add_game(command)
    command.add_argument("--check", metavar="FILE", help="load your file, and say what looks wrong")


def components(args: Namespace) -> None:
    """Print a game's component file, to start your own from, or check your own."""
    game = load_game(args.game)
    if "Components" not in game.schema()["$defs"]:
        raise SetupError(f"{game.title} has no components to replace")
    if args.check is None:
        sys.stdout.buffer.write(_shipped_file(game))  # UTF-8, whatever the locale.
        return
    remarks = game.review_components(game.load_components(args.check))
    verdict = "it loads; see the remarks above" if remarks else "it loads, and nothing looks wrong"
    print_lines(printable(f"{args.check}: {line}") for line in (*remarks, verdict))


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
