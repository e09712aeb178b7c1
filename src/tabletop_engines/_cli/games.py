"""The `games` command."""

import warnings
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from contextlib import suppress

from tabletop_engines import Game, SetupError, available_games
from tabletop_engines.authoring.text import printable

from .flags import GAME_HELP, add_language
from .imports import load_game
from .output import print_error


def add_arguments(command: ArgumentParser) -> None:
    add_language(command)
    command.add_argument("game", metavar="GAME", nargs="*", help=f"{GAME_HELP} (default: all)")


def games(args: Namespace) -> None:
    """List the games, their variants and their player counts."""
    listed = list(map(load_game, args.game or _installed()))
    wordings = _messages(listed, args.lang)
    for game, words in zip(listed, wordings, strict=True):
        print(printable(f"{game.name}: {game.title}"))
        for variant in game.variants:
            least, most = min(variant.players), max(variant.players)
            counts = f"{least}-{most}" if least < most else f"{least}"
            summary = words.get(f"variant.{variant.name}", "")
            print(printable(f"  {variant.name:<24} {counts:<4} {summary}").rstrip())


def _messages(games: list[Game], lang: str) -> list[Mapping[str, str]]:
    """A game that lacks the language is listed in English, unless they all lack it."""
    found = {}
    for game in games:
        with suppress(SetupError):
            found[game.name] = game.messages(lang)
    return [found.get(game.name) or game.messages("en" if found else lang) for game in games]


def _installed() -> tuple[str, ...]:
    with warnings.catch_warnings(record=True, action="always", category=RuntimeWarning) as broken:
        names = available_games()
    for each in broken:
        print_error(each.message)
    return names
