"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import NoReturn

from tabletop_engines import __version__
from tabletop_engines.authoring.text import printable

from . import about, play, replay, serve, simulate

_GAME = "a name that the games command lists, or module:GAME for your own"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")


def parser() -> ArgumentParser:
    top = _Parser(prog="tabletop-engines", description="Play, replay and simulate board games.")
    top.add_argument("--version", action="version", version=__version__)
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[Namespace], None]) -> ArgumentParser:
        summary = run.__doc__
        made = commands.add_parser(
            run.__name__, help=summary, description=summary, allow_abbrev=False
        )
        made.set_defaults(run=run)
        return made

    _games(command(about.games))
    _play(command(play.play))
    _replay(command(replay.replay))
    _simulate(command(simulate.simulate))
    _serve(command(serve.serve))
    command(about.schema).add_argument("game", metavar="GAME", help=_GAME)
    _components(command(about.components))
    return top


def _games(command: ArgumentParser) -> None:
    _language(command)
    command.add_argument("game", metavar="GAME", nargs="*", help=f"{_GAME} (default: all)")


def _components(command: ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME", help=_GAME)
    command.add_argument("--check", metavar="FILE", help="load your file, and say what looks wrong")


def _play(command: ArgumentParser) -> None:
    _set_up(command)
    _wording(command)
    add = command.add_argument
    add("--seats", type=_list, help="human, bot, strong, noisy or random, by seat")
    add("--save", metavar="FILE", help="a new file to keep the game in")
    add("--resume", metavar="FILE", help="go on with a saved game")


def _replay(command: ArgumentParser) -> None:
    _wording(command)
    add = command.add_argument
    add("file", metavar="FILE")
    add("--game", help="module:GAME, for the log of a game that is not installed")
    add("--seat", type=_positive, help="show this player's secrets, counting from 1")
    add("--recover", action="store_true", help="drop a last line that was cut short")
    add("--save", metavar="FILE", help="write the log, as read, to a new file")


def _simulate(command: ArgumentParser) -> None:
    _set_up(command)
    add = command.add_argument
    add("--games", type=_positive, default=100, help="how many to play (default: 100)")
    add("--bots", type=_list, help="bot, strong, noisy or random, by seat; one fills every seat")
    add("--jobs", type=_positive, default=1, help="how many processes to play in")
    add("--json", action="store_true", help="print the report for a program")
    add("--logs", metavar="FOLDER", help="keep each game's log there")


def _serve(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    add("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
    add("--database", default="tables.sqlite3", metavar="FILE", help="default: tables.sqlite3")
    add("--bot-pause", type=float, default=0.5, help="seconds before each step (default: 0.5)")
    add("--tables-per-hour", type=int, default=120, help="for each address; 0 is no limit")
    add("--seed", type=int, help="for tests: deal every table alike")


def _set_up(command: ArgumentParser) -> None:
    add = command.add_argument
    add("game", metavar="GAME", help=_GAME)
    add("--players", type=_positive, help="how many seats decide")
    add("--variant", help="one that the games command lists (default: standard)")
    add("--option", action="append", metavar="NAME=JSON", help="a rule option; may be repeated")
    add("--components", metavar="FILE", help="your own component set")
    add("--seed", type=int, help="fixes the luck (default: fresh)")


def _language(command: ArgumentParser) -> None:
    command.add_argument("--lang", type=str.lower, choices=("en", "fr"), default="en")


def _wording(command: ArgumentParser) -> None:
    _language(command)
    command.add_argument("--names", type=_list, default=(), help="the players' names, with commas")


def _list(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(","))


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text) < 12 or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1 up, found {text[:20]!r}")
    return int(text)
