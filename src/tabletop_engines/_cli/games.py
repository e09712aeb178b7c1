"""The `games` command."""

import warnings
from argparse import ArgumentParser, Namespace

from tabletop_engines import available_games
from tabletop_engines.authoring.text import printable

from .flags import GAME_HELP, add_language
from .imports import load_game
from .output import print_error


def add_arguments(command: ArgumentParser) -> None:
    add_language(command)
    command.add_argument("game", metavar="GAME", nargs="*", help=f"{GAME_HELP} (default: all)")


def games(args: Namespace) -> None:
    """List the games, their variants and their player counts."""
    for game in map(load_game, args.game or _installed()):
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
        print_error(each.message)
    return names
