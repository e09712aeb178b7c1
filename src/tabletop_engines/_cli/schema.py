"""The `schema` command."""

import json
from argparse import ArgumentParser, Namespace

from .flags import add_game
from .imports import load_game


def add_arguments(command: ArgumentParser) -> None:
    add_game(command)


def schema(args: Namespace) -> None:
    """Print a game's JSON Schema."""
    print(json.dumps(load_game(args.game).schema(), indent=2))
