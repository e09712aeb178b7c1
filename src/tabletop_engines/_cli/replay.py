"""The `replay` command."""

from argparse import ArgumentParser, Namespace

from tabletop_engines import Match, SetupError, Wording

from .flags import add_wording, positive_int
from .imports import load_game
from .output import message, narrate, print_score
from .saves import save_new
from .seats import logged_names


def add_arguments(command: ArgumentParser) -> None:
    add_wording(command)
    add = command.add_argument
    add("file", metavar="FILE")
    add("--game", help="module:GAME, for the log of a game that is not installed")
    add("--seat", type=positive_int, help="show this player's secrets, counting from 1")
    add("--recover", action="store_true", help="drop a last line that was cut short")
    add("--save", metavar="FILE", help="write the log, as read, to a new file")


def replay(args: Namespace) -> None:
    """Narrate a saved game, print its score, and verify it against today's rules."""
    expected = load_game(args.game) if args.game else None
    match = Match.load(args.file, expected, recover=args.recover)
    game, wording = match.game, Wording(args.lang, args.names or logged_names(match))
    if args.seat and args.seat > game.players(match.state):
        raise SetupError(f"--seat goes from 1 to {game.players(match.state)}, not {args.seat}")
    if args.save:
        save_new(match, args.save)
    frame = match.frame(args.seat and args.seat - 1, wording=wording)
    narrate(frame)
    print(f"\n{game.render_text(frame.view, wording=wording)}")
    if frame.score is None:
        print(message("unfinished", wording))
    else:
        print_score(game, frame, wording)
    if args.save:
        print(message("saved", wording, file=args.save))
    print(flush=True)
    match.verify(since=frame.since)
    print(message("verified", wording, steps=len(match.steps)))
