"""Flags and argument types that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError

GAME_HELP = "a name that the games command lists, or module:GAME for your own"


def add_game(command: ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME", help=GAME_HELP)


def add_language(command: ArgumentParser) -> None:
    command.add_argument(
        "--lang", type=str.lower, default="en", help="en, fr, or one that the game brings"
    )


def add_wording(command: ArgumentParser) -> None:
    add_language(command)
    add = command.add_argument
    add("--names", type=comma_list, default=(), help="the players' names, with commas")


def comma_list(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(","))


def positive_int(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text) < 12 or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1 up, found {text[:20]!r}")
    return int(text)
