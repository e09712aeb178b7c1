"""The `replay` command."""

from argparse import Namespace

from tabletop_engines import Match, SetupError, Wording

from .saving import save_new
from .screen import narrate, sentence, show_score


def replay(args: Namespace) -> None:
    """Narrate a saved game, print its score, and verify it against today's rules."""
    match = Match.load(args.file, recover=args.recover)
    game, wording = match.game, Wording(args.lang, args.names)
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
    match.verify()
    print(sentence("verified", wording, steps=match.position))
