"""The `replay` command."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from io import BytesIO
from typing import BinaryIO

from tabletop_engines import FormatError, Match, SetupError, Story, Wording
from tabletop_engines.bots import review

from .flags import add_wording, positive_int
from .imports import load_game
from .output import message, print_score
from .saves import save_new
from .seats import logged_names

_COSTLIEST = 5  # How many of a player's moves a review prints.
_LEAST_LOSS = 0.005  # Any less would be printed as 0.00.


def add_arguments(command: ArgumentParser) -> None:
    add_wording(command)
    add = command.add_argument
    add("file", metavar="FILE", help="a log or a story, gzipped or not")
    add("--game", help="module:GAME, for the log of a game that is not installed")
    add("--seat", type=positive_int, help="show this player's secrets, counting from 1")
    add("--at", type=_position, metavar="STEP", help="stop after this step; 0 is the opening")
    add("--review", action="store_true", help="search for the moves that cost the most")
    add("--recover", action="store_true", help="drop a last line that was cut short")
    add("--save", metavar="FILE", help="write what was read, up to --at, to a new file")


def _position(text: str) -> int:
    if not text.isdecimal() or len(text) > 12:
        raise ArgumentTypeError(f"expected a step's number, or 0, found {text[:20]!r}")
    return int(text)


def replay(args: Namespace) -> None:
    """Narrate a saved game and print its table and score. A log is verified too."""
    whole = _load(args)
    shown = whole if args.at is None else whole.goto(args.at)
    story = _story(shown, args.seat)
    reviewed = _reviewed_seats(whole, story) if args.review else []
    names = args.names or (logged_names(shown) if isinstance(shown, Match) else ())
    game, wording = story.game, Wording(args.lang, names)
    if args.save:
        save_new(shown, args.save)
    print(story.transcript(wording=wording))
    print(game.render_text(story.view, wording=wording))
    if story.view.result is None:
        print(message("unfinished", wording))
    else:
        print_score(game, story.frame(wording=wording, last=0), wording)
    if args.save:
        print(message("saved", wording, file=args.save))
    print(flush=True)
    for seat in reviewed:
        _print_review(shown.story(seat) if isinstance(shown, Match) else story, seat, wording)
    if isinstance(shown, Match):
        shown.verify()
        print(message("verified", wording, steps=len(shown.steps)))
    else:
        print(message("story", wording))


def _load(args: Namespace) -> Match | Story:
    game = load_game(args.game) if args.game else None
    with open(args.file, "rb") as opened:
        file = args.file if opened.seekable() else _Pipe(opened)
        try:
            return Match.load(file, game, recover=args.recover)
        except FormatError as error:
            if error.field != "story":
                raise
        if isinstance(file, _Pipe):
            file.rewind()
        return Story.load(file, game)


class _Pipe:
    """A pipe that keeps what is read from it, so that it can be read again as a story."""

    def __init__(self, pipe: BinaryIO) -> None:
        self.name, self._pipe, self._kept = pipe.name, pipe, BytesIO()

    def read(self, size: int) -> bytes:
        if not (data := self._kept.read(size)):
            self._kept.write(data := self._pipe.read(size))
        return data

    def rewind(self) -> None:
        self._kept.seek(0)


def _story(shown: Match | Story, player: int | None) -> Story:
    seat = player and player - 1
    if isinstance(shown, Story):
        if seat not in (None, shown.seat):
            whose = "a spectator" if shown.seat is None else f"player {shown.seat + 1}"
            raise SetupError(f"this is the story of {whose}, and has no other's: drop --seat")
        return shown
    if player and player > (players := shown.game.players(shown.state)):
        raise SetupError(f"--seat goes from 1 to {players}, not {player}")
    return shown.story(seat)


def _reviewed_seats(whole: Match | Story, story: Story) -> list[int]:
    if story.seat is not None:
        return [story.seat]
    if isinstance(whole, Story):
        raise SetupError("a spectator's story has no move to review")
    if whole.result is None:
        raise SetupError("a review shows secrets, and this game is not over: name one --seat")
    return list(range(story.view.players))


def _print_review(story: Story, seat: int, wording: Wording) -> None:
    game = story.game
    name = game.seat_name(seat, story.view, wording=wording)
    print(message("review", wording, name=name), flush=True)
    costly = [each for each in review(story, seat) if each.loss >= _LEAST_LOSS]
    for each in sorted(costly, key=lambda each: -each.loss)[:_COSTLIEST]:
        played, best = (
            f"{game.notation(h.action)} ({h.value:.2f})" for h in (each.played, each.best)
        )
        values = {"step": each.position + 1, "played": played, "best": best, "loss": each.loss}
        print(f"  {message('costly_move', wording, **values)}")
    if not costly:
        print(f"  {message('no_costly_move', wording)}")
    print(flush=True)
