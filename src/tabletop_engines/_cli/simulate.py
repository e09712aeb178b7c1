"""The `simulate` command."""

import json
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from tabletop_engines import Game, Match, SetupError, bots
from tabletop_engines._system.signals import graceful_shutdown
from tabletop_engines.authoring.text import printable

from .flags import comma_list, positive_int
from .imports import load_game
from .output import print_lines
from .report import Comparison, Report
from .seats import BOT_KINDS, bot_of, seat_kinds
from .setup import add_setup, read_setup
from .workers import worker_pool

T = TypeVar("T")

_FRESH_SEED_BITS = 32
_LOG_SUFFIXES = ("", "-vs")


def add_arguments(command: ArgumentParser) -> None:
    add_setup(command)
    add = command.add_argument
    add("--games", type=positive_int, default=100, help="how many to play (default: 100)")
    kinds = "bot, strong, noisy, random or module:function, by seat; one fills every seat"
    add("--bots", type=comma_list, help=kinds)
    add("--rotate", action="store_true", help="move the bots on by one seat after each game")
    add("--jobs", type=positive_int, default=1, help="how many processes to play in")
    add("--json", action="store_true", help="print the report as JSON, with a row for each game")
    add("--logs", metavar="FOLDER", help="save each game's log there")
    about = "Compare with a second set-up, on the same deals. It is as the first, except for:"
    add = command.add_argument_group("comparing", about).add_argument
    add("--vs-variant", metavar="VARIANT", help="its variant")
    add("--vs-option", action="append", metavar="NAME=JSON", help="a rule option; may be repeated")
    add("--vs-components", metavar="FILE", help="its component set")


def simulate(args: Namespace) -> None:
    """Let bots play many games, and report the results, or compare two set-ups."""
    game = load_game(args.game)
    players, options = read_setup(game, args, args.bots or ())
    flags, setups = [args], [options]
    if second := _second_setup(args, players):
        flags.append(second)
        setups.append(read_setup(game, second, ())[1])
    seed = secrets.randbits(_FRESH_SEED_BITS) if args.seed is None else args.seed
    names = [_seat_names(game, players, seed, options) for options in setups]
    kinds = seat_kinds(args.bots or ("bot",), BOT_KINDS, players)
    reports = [Report(each, kinds, rotate=args.rotate, rows=args.json) for each in names]
    comparison = Comparison(*reports) if second else None
    if args.logs:
        Path(args.logs).mkdir(parents=True, exist_ok=True)
    with graceful_shutdown(), worker_pool(args.jobs, args.games * len(setups)) as pool:
        runs = [
            bots.simulate(
                game,
                [bot_of(game, kind) for kind in kinds],
                games=args.games,
                seed=seed,
                options=options,
                executor=pool,
                rotate=args.rotate,
                keep=bool(args.logs),
            )
            for options in setups
        ]
        for outcomes in _with_progress(zip(*runs, strict=True), args.games):
            for report, outcome, suffix in zip(reports, outcomes, _LOG_SUFFIXES, strict=False):
                report.add(outcome)
                if outcome.match is not None:
                    file = Path(args.logs, f"{game.name}-{outcome.seed}{suffix}.jsonl")
                    _save_log(outcome.match, file)
            if comparison:
                comparison.add(*outcomes)
    if args.json:
        _print_json(
            {"game": game.name, "games": args.games, "seed": str(seed)}, reports, comparison
        )
    else:
        print(printable(f"{game.title}: games {args.games}, seed {seed}"))
        _print_text(flags, reports, comparison)


def _second_setup(args: Namespace, players: int) -> Namespace | None:
    """Return the set-up flags with the `--vs-` ones applied, if there are any."""
    if (args.vs_variant, args.vs_option, args.vs_components) == (None, None, None):
        return None
    return Namespace(
        players=players,
        variant=args.vs_variant or args.variant,
        option=[*(args.option or ()), *(args.vs_option or ())],
        components=args.vs_components or args.components,
    )


def _seat_names(game: Game, players: int, seed: int, options: dict[str, Any]) -> list[str]:
    view = game.view(game.new_game(players=players, seed=seed, **options), None)
    return [game.seat_name(seat, view) for seat in range(len(view.seats))]


def _print_json(head: dict[str, Any], reports: list[Report], comparison: Comparison | None) -> None:
    data = head | reports[0].data()
    if comparison:
        data |= {"vs": reports[1].data(), "difference": comparison.data()}
    print(json.dumps(data, indent=2))


def _print_text(
    flags: list[Namespace], reports: list[Report], comparison: Comparison | None
) -> None:
    if not comparison:
        print_lines(reports[0].text())
        return
    for title, setup, report in zip(("First", "Second"), flags, reports, strict=True):
        parts = filter(None, (setup.variant, *(setup.option or ()), setup.components))
        print_lines(["", printable(f"{title} set-up: {', '.join(parts) or 'default'}")])
        print_lines(report.text())
    print_lines(["", "Second minus first, on the same deals", *comparison.text()])


def _save_log(match: Match, file: Path) -> None:
    if file.exists() and file.read_bytes() != match.dumps().encode():
        raise SetupError(f"{file} holds another game; choose another folder for --logs")
    match.save(file)


def _with_progress(results: Iterable[T], games: int) -> Iterator[T]:
    shown = sys.stderr.isatty()
    try:
        for done, result in enumerate(results, 1):
            if shown:
                print(f"\r{done}/{games} games", end="", file=sys.stderr, flush=True)
            yield result
    finally:
        if shown:
            blank = " " * len(f"{games}/{games} games")
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
