"""The command that serves the web table."""

import re
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from ipaddress import ip_address
from math import inf
from pathlib import Path

from tabletop_engines import SetupError

_EXTRA = ("fastapi", "uvicorn", "websockets", "segno")
_PORTS = range(2**16)


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    add("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
    add("--database", default="tables.sqlite3", metavar="FILE", help="default: tables.sqlite3")
    add("--bot-pause", type=float, default=0.5, help="seconds before each step (default: 0.5)")
    add("--tables-per-hour", type=int, default=120, help="for each address; 0 is no limit")
    add("--code-timeout", type=float, default=20, help="seconds for a game's code (default: 20)")
    add("--proxy", type=ip_address, metavar="ADDRESS", help="believe its X-Forwarded-For")
    add("--public-url", metavar="URL", help="where friends reach it, as behind a proxy")
    add("--allow-origin", action="append", metavar="ORIGIN", help="let that site's pages play")
    add("--static", type=Path, metavar="FOLDER", help="serve your own page, in place of the lobby")
    add("--seed", type=int, help="for tests: deal every table alike")


def serve(args: Namespace) -> None:
    """Serve a web table for every installed game."""
    if not all(map(find_spec, _EXTRA)):
        raise SetupError('the web table needs its extra: pip install "tabletop-engines[table]"')
    if args.port not in _PORTS:
        raise SetupError(f"a port is from 0 to {_PORTS[-1]}")
    if not (0 <= args.bot_pause < inf and args.tables_per_hour >= 0):
        raise SetupError("--bot-pause and --tables-per-hour are numbers from 0 up")
    if not 0 < args.code_timeout < inf:
        raise SetupError("--code-timeout is a number of seconds above 0")
    if args.static and not args.static.is_dir():
        raise SetupError(f"--static needs a folder, and {args.static} is none")
    if args.static and Path(args.database).resolve().is_relative_to(args.static.resolve()):
        raise SetupError("--static would publish the database; keep it outside, with --database")
    from tabletop_engines._table import server
    from tabletop_engines._table.settings import Settings

    settings = Settings(
        database=args.database,
        bot_pause=args.bot_pause,
        seed=args.seed,
        tables_per_hour=args.tables_per_hour,
        code_timeout=args.code_timeout,
        proxy=args.proxy and str(args.proxy),
        origins=tuple(_origin(each, "--allow-origin") for each in args.allow_origin or ()),
        static=args.static and str(args.static),
        url=args.public_url and _origin(args.public_url, "--public-url"),
    )
    server.serve(settings, args.host, args.port)


def _origin(url: str, flag: str) -> str:
    """Return a site's address as browsers send it."""
    found = re.fullmatch(r"(https?)://([\w.:\[\]-]+)/?", url.strip().lower())
    if not found:
        raise SetupError(f"{flag} takes an address with no path, such as https://example.org")
    scheme, site = found.groups()
    return f"{scheme}://{site.removesuffix(':443' if scheme == 'https' else ':80')}"
