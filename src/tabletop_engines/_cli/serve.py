"""The command that serves the web table."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from math import inf

from tabletop_engines import SetupError

_EXTRA = ("fastapi", "uvicorn", "websockets")
_PORTS = range(2**16)


def add_flags(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    add("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
    add("--database", default="tables.sqlite3", metavar="FILE", help="default: tables.sqlite3")
    add("--bot-pause", type=float, default=0.5, help="seconds before each step (default: 0.5)")
    add("--tables-per-hour", type=int, default=120, help="for each address; 0 is no limit")
    add("--seed", type=int, help="for tests: deal every table alike")


def serve(args: Namespace) -> None:
    """Serve a web table for every installed game."""
    if not all(map(find_spec, _EXTRA)):
        raise SetupError('the web table needs its extra: pip install "tabletop-engines[table]"')
    if args.port not in _PORTS:
        raise SetupError(f"a port is from 0 to {_PORTS[-1]}")
    if not (0 <= args.bot_pause < inf and args.tables_per_hour >= 0):
        raise SetupError("--bot-pause and --tables-per-hour are numbers from 0 up")
    from tabletop_engines._table import app
    from tabletop_engines._table.settings import Settings

    settings = Settings(args.database, args.bot_pause, args.seed, args.tables_per_hour)
    app.serve(settings, args.host, args.port)
