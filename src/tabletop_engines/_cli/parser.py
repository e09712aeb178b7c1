"""The list of commands. Each has its flags in its own module."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NoReturn

from tabletop_engines import __version__
from tabletop_engines.authoring.text import printable

from . import client, components, games, play, replay, rpc, schema, serve, simulate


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

    games.add_arguments(command(games.games))
    play.add_arguments(command(play.play))
    replay.add_arguments(command(replay.replay))
    simulate.add_arguments(command(simulate.simulate))
    serve.add_arguments(command(serve.serve))
    rpc.add_arguments(command(rpc.rpc))
    client.add_arguments(command(client.client))
    schema.add_arguments(command(schema.schema))
    components.add_arguments(command(components.components))
    return top
