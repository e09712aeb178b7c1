"""The `replay` command."""

from argparse import Namespace

from tabletop_engines import Match, SetupError, Wording

from .finding import game_named
from .saving import save_new
from .screen import narrate, sentence, show_score
from .table import logged_names


def replay(args: Namespace) -> None:
    """Narrate a saved game, print its score, and verify it against today's rules."""
    expected = game_named(args.game) if args.game else None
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
        print(sentence("unfinished", wording))
    else:
        show_score(game, frame, wording)
    if args.save:
        print(sentence("saved", wording, file=args.save))
    print(flush=True)
    match.verify(since=frame.since)
    print(sentence("verified", wording, steps=len(match.steps)))
