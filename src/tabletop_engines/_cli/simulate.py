"""The `simulate` command."""

import json
import secrets
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tabletop_engines import Match, SetupError, bots, get_game

from .report import Report
from .table import BOT_KINDS, bot_of, seating, set_up

_FRESH_SEED_BITS = 32
_MOST_JOBS = 1024


def simulate(args: Namespace) -> None:
    """Let bots play many games, and report each seat's results."""
    game = get_game(args.game)
    players, options = set_up(game, args, args.bots or ())
    seed = secrets.randbits(_FRESH_SEED_BITS) if args.seed is None else args.seed
    view = game.view(game.new_game(players=players, seed=seed, **options), None)
    kinds = seating(args.bots or ("bot",), BOT_KINDS, players)
    seats = [bot_of(game, kind) for kind in kinds]
    if args.jobs > _MOST_JOBS:
        raise SetupError(f"--jobs goes up to {_MOST_JOBS}")
    if args.logs:
        Path(args.logs).mkdir(parents=True, exist_ok=True)
    report = Report(game, view, kinds, seed)
    with ExitStack() as stack:
        pool = None
        if args.jobs > 1:
            pool = ProcessPoolExecutor(min(args.jobs, args.games), initializer=_leave_ctrl_c_alone)
            stack.callback(pool.shutdown, cancel_futures=True)
        outcomes = bots.simulate(
            game, seats, games=args.games, seed=seed, options=options, executor=pool
        )
        for outcome in _with_progress(outcomes, args.games):
            report.add(outcome)
            if args.logs:
                opening = game.new_game(players=players, seed=outcome.seed, **options)
                match = bots.play_out(Match.start(game, opening), seats, seed=outcome.seed)
                _keep(match, Path(args.logs, f"{game.name}-{outcome.seed}.jsonl"))
    print(json.dumps(report.data(), indent=2) if args.json else report.text())


def _leave_ctrl_c_alone() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _keep(match: Match, file: Path) -> None:
    if file.exists() and file.read_bytes() != match.dumps().encode():
        raise SetupError(f"{file} holds another game; choose another folder for --logs")
    match.save(file)


def _with_progress(outcomes: Iterable[bots.Outcome], games: int) -> Iterator[bots.Outcome]:
    shown = sys.stderr.isatty()
    try:
        for done, outcome in enumerate(outcomes, 1):
            if shown:
                print(f"\r{done}/{games} games", end="", file=sys.stderr, flush=True)
            yield outcome
    finally:
        if shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
