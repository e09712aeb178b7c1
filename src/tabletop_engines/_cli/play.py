"""The `play` command."""

from argparse import Namespace
from random import Random

from tabletop_engines import Match, SetupError, Wording

from .finding import game_named
from .saving import SavedGame, save_new
from .sitting import Sitting
from .stopping import stopping_gently
from .table import HUMAN, KINDS, logged_kinds, logged_names, seating, set_up


def play(args: Namespace) -> None:
    """Play a game in the terminal, against bots or other people."""
    match = _resumed(args) if args.resume else _dealt(args)
    kinds = seating(args.seats or logged_kinds(match), KINDS, match.game.players(match.state))
    wording = Wording(args.lang, args.names or logged_names(match))
    if args.save:
        save_new(match, args.save)
    # A log's seats and names never change, so those given on resuming must be given again.
    flags = {"seats": ",".join(kinds), "names": ",".join(args.names)}
    flags["lang"] = "" if args.lang == "en" else args.lang
    game = args.game if ":" in args.game else match.game.name
    saved = SavedGame(match, args.save or args.resume, game, flags)
    sitting = Sitting(match, kinds, wording, saved, Random(args.seed))
    with stopping_gently():
        try:
            sitting.play_to_the_end()
        except EOFError:
            print()
        except KeyboardInterrupt:
            print()
            raise
        finally:  # Whatever stops the game, it is not lost.
            sitting.leave()


def _dealt(args: Namespace) -> Match:
    game = game_named(args.game)
    players, options = set_up(game, args, args.seats or ())
    opening = game.new_game(players=players, seed=args.seed, **options)
    kinds = seating(args.seats or (HUMAN, *["bot"] * (players - 1)), KINDS, players)
    names = Wording(names=args.names).names
    return Match.start(game, opening, meta={"names": list(names), "seats": list(kinds)})


def _resumed(args: Namespace) -> Match:
    for flag in ("players", "variant", "option", "components", "seed"):
        if getattr(args, flag) is not None:
            raise SetupError(f"--{flag} cannot change a saved game")
    match = Match.load(args.resume, game_named(args.game))
    Match.start(match.game, match.state)  # This refuses a game that cannot go on,
    match.dumps()  # and this a snapshot, which could not be saved.
    return match
