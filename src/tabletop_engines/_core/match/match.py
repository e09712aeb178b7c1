"""A game with its history.

Logs, frames and replay are imported when first used, so that a game is dealt without them.
"""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeAlias, overload

from typing_extensions import TypeVar

from ..base.arguments import checked_seat, whole
from ..base.errors import FormatError, HistoryError, IllegalActionError, SetupError, quote
from ..base.files import Path, file_name, write_text
from ..base.records import Tagged
from ..base.refusals import Forfeited, GameOver, NotYourTurn, StaleToken
from ..game.game import Game, Step, checked_game, parts_of
from ..model.frames import Forfeit, ForfeitReason, Frame
from ..model.protocols import A, AnyState, AnyView, E, S, V
from ..model.score import Score
from ..show.wording import Wording
from .forfeits import after_forfeit, result_at
from .history import Link, Origin, past_the_start
from .meta import checked_meta
from .take_backs import taken_back

# Static methods need type variables of their own: pyright infers none from the class.
S2 = TypeVar("S2", bound=AnyState)
A2 = TypeVar("A2", bound=Tagged)
E2 = TypeVar("E2", bound=Tagged)
V2 = TypeVar("V2", bound=AnyView)

Undone: TypeAlias = "tuple[Link, Undone] | None"
"""The steps that can be redone, as a stack."""


class Match(Generic[S, A, E, V]):
    """A game with its history, as an immutable value. Get one from `start` or `load`.

    Methods return a new match; to branch, keep the old one. `play`, `undo` and `redo`
    take constant time.
    """

    __slots__ = ("_game", "_here", "_length", "_origin", "_undone")

    def __init__(
        self,
        game: Game[S, A, E, V],
        origin: Origin[S, A, E],
        here: Link[S, A, E],
        undone: Undone,
        length: int,
    ) -> None:
        self._game = game
        self._origin = origin
        self._here = here
        self._undone = undone
        self._length = length

    @staticmethod
    def start(
        game: Game[S2, A2, E2, V2], state: S2, *, meta: Mapping[str, object] | None = None
    ) -> "Match[S2, A2, E2, V2]":
        """Begin a history at any valid, playable state.

        Args:
            game: The game.
            state: The opening.
            meta: Your own JSON data, up to 64 KiB. It is kept in the log, and is in no frame.

        Raises:
            FormatError: The state is incoherent, stuck or another game's.
            SetupError: `meta` is too large, or is not a JSON object.
        """
        parts = parts_of(checked_game(game))
        parts.check_playable(state)
        try:
            kept = checked_meta({} if meta is None else meta)
        except FormatError as error:
            raise SetupError(str(error)) from None
        origin: Origin[S2, A2, E2] = Origin(state, parts.rules.revision, kept)
        return Match(game, origin, origin, None, 0)

    @property
    def game(self) -> Game[S, A, E, V]:
        """The game being played."""
        return self._game

    @property
    def opening(self) -> S:
        """The state at position 0; in a snapshot, the earliest that it holds."""
        return self._origin.state

    @property
    def meta(self) -> Mapping[str, Any]:
        """The data given to `start`, read-only; empty if there was none."""
        return self._origin.meta

    @property
    def state(self) -> S:
        """The state at `position`."""
        return self._here.state

    @property
    def position(self) -> int:
        """How many steps and forfeits lead to `state`."""
        return self._here.position

    @property
    def length(self) -> int:
        """The last position, counting the steps that can be redone."""
        return self._length

    @property
    def steps(self) -> tuple[Step[S, A, E], ...]:
        """The steps up to `position`, gathered anew on each reading. Forfeits are not steps."""
        return tuple(link.step for link in self._here.from_position(0) if link.step)

    @property
    def forfeits(self) -> tuple[Forfeit, ...]:
        """Each seat's leaving, in order."""
        return self._here.departures.forfeits

    @property
    def to_act(self) -> int | None:
        """The seat that decides now; `None` once the rules or forfeits have ended the match."""
        return self._here.to_act

    @property
    def result(self) -> Score | None:
        """The final score, with those who left ranked last; `None` until the match is over."""
        return result_at(self._here)

    # Moving

    def play(self, action: A) -> "Match[S, A, E, V]":
        """Play an action for whoever decides now, and drop the steps that were undone.

        Raises:
            IllegalActionError: The rules refuse it.
        """
        game, here = self._game, self._here
        if here.departures.standings is not None:
            raise IllegalActionError(GameOver())
        return self._ending_at(
            here.then(game.step(here.state, action), parts_of(game).rules.revision)
        )

    def forfeit(self, seat: int, *, reason: ForfeitReason = "resigned") -> "Match[S, A, E, V]":
        """Let a seat leave, on anyone's turn. It will rank below all who stay.

        When at most one player stays, the match is over. Until then, `play` for the seat.

        Raises:
            IllegalActionError: `forfeited` or `game_over`.
            SetupError: There is no such seat or reason.
        """
        return self._ending_at(after_forfeit(self._game, self._here, seat, reason))

    def undo(self) -> "Match[S, A, E, V]":
        """Go back one step. The same action will bring the same dice.

        Raises:
            HistoryError: This is the opening, or the start of a snapshot.
        """
        if self._here.before is None:
            if self.position:
                raise past_the_start(self.position)
            raise HistoryError("there is no step to undo")
        return self._at(self._here.before, (self._here, self._undone))

    def redo(self) -> "Match[S, A, E, V]":
        """Go forward one undone step.

        Raises:
            HistoryError: There is none.
        """
        if self._undone is None:
            raise HistoryError("there is no step to redo")
        return self._at(*self._undone)

    def goto(self, position: int) -> "Match[S, A, E, V]":
        """Undo or redo as far as a position.

        Raises:
            HistoryError: It is not within `0..length`, or is before a snapshot's start.
        """
        self._check_position(position, self._length)
        match = self
        while match.position != position:
            match = match.undo() if match.position > position else match.redo()
        return match

    def _at(self, here: Link[S, A, E], undone: Undone) -> "Match[S, A, E, V]":
        return Match(self._game, self._origin, here, undone, self._length)

    def _ending_at(self, here: Link[S, A, E]) -> "Match[S, A, E, V]":
        return Match(self._game, self._origin, here, None, here.position)

    def _check_position(self, position: int, last: int) -> int:
        first = self._origin.position
        if type(position) is not int or not 0 <= position <= last:
            raise HistoryError(f"positions go from {first} to {last}, not {quote(position)}")
        if position < first:
            raise past_the_start(first)
        return position

    # Serving players

    @property
    def token(self) -> str:
        """An opaque name for the history up to `position`. It tells no secret."""
        from .lines import token_of

        return token_of(self._game, self._here)

    def submit(self, action: A, *, seat: int, token: str) -> "Match[S, A, E, V]":
        """Play a request from a player, made while looking at the frame with `token`.

        Raises:
            IllegalActionError: `stale_token`, `forfeited`, `not_your_turn`, then as `play`.
            SetupError: There is no such seat.
        """
        self._check_request(seat, token)
        if self._here.departures.has(seat):
            raise IllegalActionError(Forfeited())
        if self.to_act is not None and self.to_act != seat:
            raise IllegalActionError(NotYourTurn(self.to_act))
        return self.play(action)

    def take_back(self, *, seat: int, token: str, turn: bool = False) -> "Match[S, A, E, V]":
        """Drop a seat's own last step, if it revealed nothing. Save an appended log anew.

        Args:
            seat: Who asks.
            token: That of the frame they were looking at.
            turn: Drop as much of the seat's turn as is fair, and never its turn before.

        Raises:
            IllegalActionError: `stale_token`, `forfeited`, `not_your_step` or `step_revealed`.
            SetupError: There is no such seat.
            HistoryError: It would go past a snapshot's start.
        """
        self._check_request(seat, token)
        return self._ending_at(taken_back(self._here, seat, turn=turn))

    def _check_request(self, seat: int, token: str) -> None:
        checked_seat(seat, self.state.players)
        if token != self.token:
            raise IllegalActionError(StaleToken())

    def frame(
        self,
        seat: int | None,
        *,
        since: str | None = None,
        wording: Wording | None = None,
        views: bool = False,
        last: int | None = None,
    ) -> Frame[A, E, V]:
        """Return all that one seat's screen needs; `None` is a spectator.

        Args:
            seat: Whose screen it is.
            since: An earlier frame's token. Only later events are sent, unless that
                frame is no longer in this history.
            wording: The language and the players' names.
            views: Give each event the view just after it, to animate from.
            last: Send the events of at most so many steps.

        Raises:
            SetupError: There is no such seat, `since` is no string or `last` is no count.
        """
        from .screen import Screen

        return Screen(self._game, self._here, seat, wording).frame(since, _limit(last), views)

    def delta(
        self,
        seat: int | None,
        *,
        since: str | None,
        last: int | None = None,
        wording: Wording | None = None,
    ) -> dict[str, Any]:
        """Return `frame` as JSON data, made small for a screen that has the view at `since`.

        Where the events reach back to `since`, there is no `"view"`, and each event has a
        `"patch"`: RFC 6902 operations on the JSON view. Otherwise it is the whole JSON frame.

        Raises:
            SetupError: As `frame`.
        """
        from .screen import Screen

        return Screen(self._game, self._here, seat, wording).delta(since, _limit(last))

    # The log

    def dumps(self, *, since: int | None = None) -> str:
        """Return the log up to `position`. It holds every secret: send players frames.

        Args:
            since: A position. Only the later steps' lines are given, for appending.

        Raises:
            HistoryError: `since` is not within `0..position`, or a snapshot lacks the lines.
        """
        from .lines import header_line, lines_after

        game, origin = self._game, self._origin
        if since is not None:
            return lines_after(game, self._here, self._check_position(since, self.position))
        if origin.resumed:
            raise HistoryError(
                "a snapshot is not the whole log: append dumps(since=...) to that, "
                "or store snapshot()"
            )
        return header_line(game, origin, origin.meta) + lines_after(game, self._here, 0)

    def snapshot(self, *, keep: int = 20) -> str:
        """Return a short log: the last `keep` steps and the state before them.

        `loads` opens it at this position, token and `meta`, however long the game is.
        It holds every secret.

        Raises:
            SetupError: `keep` is no count.
        """
        from .snapshots import write_snapshot

        return write_snapshot(self._game, self._here, self.meta, _count("keep", keep))

    def save(self, path: Path) -> None:
        """Write the log up to `position`. If that fails, the old file is left whole.

        Raises:
            OSError: The file cannot be written.
            HistoryError: This match was opened from a snapshot.
        """
        write_text(file_name(path), self.dumps())

    @overload
    @staticmethod
    def loads(text: str, game: None = None, *, recover: bool = False) -> "Match": ...
    @overload
    @staticmethod
    def loads(
        text: str, game: Game[S2, A2, E2, V2], *, recover: bool = False
    ) -> "Match[S2, A2, E2, V2]": ...
    @staticmethod
    def loads(text: str, game: Game | None = None, *, recover: bool = False) -> "Match":
        """Read a log from a string, as `load` does from a file.

        Raises:
            FormatError: It names the line and field that is wrong.
        """
        from .log import read_log

        if not isinstance(text, str):
            raise FormatError(f"expected a log's text, found {quote(text)}")
        return _opened(*read_log(text, game, recover=recover))

    @overload
    @staticmethod
    def load(path: Path, game: None = None, *, recover: bool = False) -> "Match": ...
    @overload
    @staticmethod
    def load(
        path: Path, game: Game[S2, A2, E2, V2], *, recover: bool = False
    ) -> "Match[S2, A2, E2, V2]": ...
    @staticmethod
    def load(path: Path, game: Game | None = None, *, recover: bool = False) -> "Match":
        """Read a log or a snapshot. Its events are folded and checked; no rule is run.

        Args:
            path: The file.
            game: The game that it must be, which also gives precise types.
            recover: Drop a line that was cut short, and keep every whole step.

        Raises:
            FormatError: It names the file, line and field that is wrong.
            OSError: The file cannot be read.
        """
        from .log import read_log_file

        return _opened(*read_log_file(file_name(path), game, recover=recover))

    def verify(self, *, since: int = 0) -> None:
        """Play the steps after position `since` again under today's rules.

        The opening is taken on trust, since a match may start from any position.

        Raises:
            ReplayMismatchError: It names the first step and event that differ.
            HistoryError: `since` is not within `0..position`.
        """
        from .replay import verify_link

        everything = type(since) is int and since == 0  # In a snapshot, all that it holds.
        first = self._origin.position if everything else self._check_position(since, self.position)
        for link in self._here.from_position(first + 1):
            verify_link(self._game, link)

    # As a value

    def _links(self) -> Iterator[Link[S, A, E]]:
        """Yield every link after the origin, the undone ones too."""
        yield from self._here.from_position(self._origin.position + 1)
        undone = self._undone
        while undone is not None:
            link, undone = undone
            yield link

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        # Events fix the states, so those need no comparing.
        return (
            self._outline() == other._outline()
            and self._origin.facts() == other._origin.facts()
            and all(
                ours is theirs or ours.facts() == theirs.facts()
                for ours, theirs in zip(self._links(), other._links(), strict=True)
            )
        )

    def __hash__(self) -> int:
        return hash(self._outline())

    def _outline(self) -> tuple[object, ...]:
        return self._game.name, self.position, self._length, self.opening

    def __repr__(self) -> str:
        return f"<Match of {self._game.name} at step {self.position} of {self._length}>"

    def __reduce__(self) -> tuple[Any, ...]:
        links = [(link.step, link.revision, link.departures) for link in self._links()]
        return _unpickle, (self._game, self._origin, links, self.position)


def _count(name: str, value: int) -> int:
    if (count := whole(value)) is None or count < 0:
        raise SetupError(f"{name} is a number of steps, 0 or more, not {quote(value)}")
    return count


def _limit(last: int | None) -> int | None:
    return None if last is None else _count("last", last)


def _opened(game: Game, origin: Origin, last: Link) -> Match:
    return Match(game, origin, last, None, last.position)


def _unpickle(game: Game, origin: Origin, links: list[Any], position: int) -> Match:
    link: Link = origin
    for step, revision, departures in links:
        link = link.then(step, revision) if step else link.then_forfeit(departures, revision)
    return _opened(game, origin, link).goto(position)
