"""The web table, as `tabletop-engines serve` runs it, with no limit on new tables."""

from argparse import ArgumentParser
from contextlib import suppress

from tabletop_engines._table.app import serve
from tabletop_engines._table.settings import Settings

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", default="tables.sqlite3")
    parser.add_argument("--bot-pause", type=float, default=0.5, help="seconds before each step")
    parser.add_argument("--seed", type=int, help="for tests: deal every table alike")
    args = parser.parse_args()
    settings = Settings(args.database, args.bot_pause, args.seed, tables_per_hour=0)
    with suppress(KeyboardInterrupt):
        serve(settings, args.host, args.port)
