"""The `client` command."""

from argparse import ArgumentParser, Namespace
from importlib.resources import files


def add_arguments(command: ArgumentParser) -> None:
    command.add_argument("--types", action="store_true", help="print its TypeScript types instead")


def client(args: Namespace) -> None:
    """Print the JavaScript client, as one ES module."""
    name = "client.d.ts" if args.types else "client.js"
    print((files("tabletop_engines") / "_host" / name).read_text("utf-8"), end="")
