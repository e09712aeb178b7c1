"""The `play` command."""

from argparse import ArgumentParser, Namespace

from tabletop_engines import Game, Match, SetupError, Wording
from tabletop_engines._system.signals import graceful_shutdown

from .flags import add_wording, comma_list
from .imports import is_import_path, load_game
from .saves import SavedGame, save_new
from .seats import HUMAN, KINDS, kinds_to_log, logged_kinds, logged_names, seat_kinds
from .session import Session
from .setup import add_setup, read_setup


def add_arguments(command: ArgumentParser) -> None:
    add_setup(command)
    add_wording(command)
    add = command.add_argument
    add("--seats", type=comma_list, help="human, bot, strong, noisy, random or module:function")
    add("--save", metavar="FILE", help="a new file to save the game in")
    add("--resume", metavar="FILE", help="continue a saved game")


def play(args: Namespace) -> None:
    """Play a game in the terminal, against bots or other people."""
    session = Session(*open_game(args))
    with graceful_shutdown():
        try:
            session.play_to_the_end()
        except EOFError:
            print()
        except KeyboardInterrupt:
            print()
            raise
        finally:  # Whatever stops the game, it is not lost.
            session.leave()


def open_game(args: Namespace) -> tuple[Match, tuple[str, ...], Wording, SavedGame]:
    """Return the match that the flags ask for, who plays each seat, its wording and its file."""
    match = _load_match(args) if args.resume else _new_match(args)
    kinds = seat_kinds(args.seats or logged_kinds(match), KINDS, match.game.players(match.state))
    wording = Wording(args.lang, args.names or logged_names(match), you=True)
    _check_language(match.game, args.lang)
    if args.save:
        save_new(match, args.save)
    # A log's seats and names never change, so those given on resuming must be given again.
    flags = {"seats": ",".join(kinds), "names": ",".join(args.names)}
    flags["lang"] = "" if args.lang == "en" else args.lang
    game = args.game if is_import_path(args.game) else match.game.name
    return match, kinds, wording, SavedGame(match, args.save or args.resume, game, flags)


def _check_language(game: Game, lang: str) -> None:
    try:
        game.messages(lang)
    except SetupError:
        known = ", ".join(game.languages)
        raise SetupError(f"--lang takes {known} for this game, not {lang[:20]!r}") from None


def _new_match(args: Namespace) -> Match:
    game = load_game(args.game)
    players, options = read_setup(game, args, args.seats or ())
    opening = game.new_game(players=players, seed=args.seed, **options)
    kinds = seat_kinds(args.seats or (HUMAN, *["bot"] * (players - 1)), KINDS, players)
    names = Wording(names=args.names).names
    return Match.start(game, opening, meta={"names": list(names), "seats": kinds_to_log(kinds)})


def _load_match(args: Namespace) -> Match:
    for flag in ("players", "variant", "option", "components", "seed"):
        if getattr(args, flag) is not None:
            raise SetupError(f"--{flag} cannot change a saved game")
    match = Match.load(args.resume, load_game(args.game))
    Match.start(match.game, match.state)  # Refuses a position that cannot be played.
    match.dumps()  # Refuses a snapshot, which could not be saved.
    return match
