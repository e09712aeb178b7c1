"""The `simulate` command."""

import json
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from tabletop_engines import Match, SetupError, bots

from .flags import comma_list, positive_int
from .imports import load_game
from .report import Report
from .seats import BOT_KINDS, bot_of, seat_kinds
from .setup import add_setup, read_setup
from .signals import graceful_shutdown
from .workers import worker_pool

_FRESH_SEED_BITS = 32


def add_arguments(command: ArgumentParser) -> None:
    add_setup(command)
    add = command.add_argument
    add("--games", type=positive_int, default=100, help="how many to play (default: 100)")
    add(
        "--bots",
        type=comma_list,
        help="bot, strong, noisy or random, by seat; one fills every seat",
    )
    add("--jobs", type=positive_int, default=1, help="how many processes to play in")
    add("--json", action="store_true", help="print the report for a program")
    add("--logs", metavar="FOLDER", help="keep each game's log there")


def simulate(args: Namespace) -> None:
    """Let bots play many games, and report each seat's results."""
    game = load_game(args.game)
    players, options = read_setup(game, args, args.bots or ())
    seed = secrets.randbits(_FRESH_SEED_BITS) if args.seed is None else args.seed
    view = game.view(game.new_game(players=players, seed=seed, **options), None)
    kinds = seat_kinds(args.bots or ("bot",), BOT_KINDS, players)
    seats = [bot_of(game, kind) for kind in kinds]
    if args.logs:
        Path(args.logs).mkdir(parents=True, exist_ok=True)
    report = Report(game, view, kinds, seed)
    with graceful_shutdown(), worker_pool(args.jobs, args.games) as pool:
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
            blank = " " * len(f"{games}/{games} games")
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
