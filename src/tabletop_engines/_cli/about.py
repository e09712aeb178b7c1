"""The commands that describe the games."""

import json
import sys
from argparse import Namespace
from importlib.resources import files

from tabletop_engines import GAME_NAMES, get_game


def games(args: Namespace) -> None:
    """List the games, their variants and their player counts."""
    for game in map(get_game, GAME_NAMES):
        print(f"{game.name}: {game.title}")
        words = game.messages(args.lang)
        for variant in game.variants:
            least, most = min(variant.players), max(variant.players)
            counts = f"{least}-{most}" if least < most else f"{least}"
            print(f"  {variant.name:<24} {counts:<4} {words[f'variant.{variant.name}']}")


def schema(args: Namespace) -> None:
    """Print a game's JSON Schema."""
    print(json.dumps(get_game(args.game).schema(), indent=2))


def components(args: Namespace) -> None:
    """Print a game's component file, to start your own from."""
    shipped = files(f"tabletop_engines.{get_game(args.game).name}") / "components.toml"
    sys.stdout.buffer.write(shipped.read_bytes())  # UTF-8, whatever the locale.
