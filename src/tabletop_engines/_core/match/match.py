"""A game with its history."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, Self, TypeAlias, overload

from ..base.arguments import Path, checked_count, checked_seat
from ..base.errors import FormatError, HistoryError, IllegalActionError, SetupError, quote
from ..base.files import Readable, Writable, write_text
from ..base.refusals import Forfeited, GameOver, NotYourTurn, StaleToken
from ..game.game import Game, checked_game, parts_of
from ..model.frames import Forfeit, ForfeitReason, Frame
from ..model.protocols import A2, E2, S2, V2, A, E, S, V
from ..model.score import Score
from ..model.step import Step
from ..show.wording import Wording
from .forfeits import after_forfeit, result_at
from .history import Link, Origin, past_the_start
from .lines import header_line, lines_after, links_since, token_of
from .log import read_log, read_log_file
from .meta import checked_meta
from .pages import page_at
from .replay import verify_link
from .rows import Row, rows_of
from .screen import MatchScreen
from .snapshots import write_snapshot
from .story import Story
from .take_backs import taken_back

_MOST_ANSWERS = 1000  # A token from further back is stale, whatever was asked.

Undone: TypeAlias = "tuple[Link, Undone] | None"
"""The steps that can be redone, as a stack."""


class Match(Generic[S, A, E, V]):
    """A game with its history, as an immutable value. Get one from `start` or `load`.

    Methods return a new match; to branch, keep the old one. `play`, `undo` and `redo`
    take constant time. Two matches are equal if they have the same game, opening, `meta`, steps
    and forfeits, the undone ones too, and are at the same position.
    """

    __slots__ = ("_dropped", "_game", "_here", "_length", "_origin", "_undone")

    def __init__(
        self,
        game: Game[S, A, E, V],
        origin: Origin[S, A, E],
        here: Link[S, A, E],
        undone: Undone,
        length: int,
        dropped: range = range(0),
    ) -> None:
        self._game = game
        self._origin = origin
        self._here = here
        self._undone = undone
        self._length = length
        self._dropped = dropped  # The positions that once held other steps, and may be in a file.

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

        Examples:
            >>> Match.start(game, state, meta={"names": ["Red", "Green", "Blue"]})
            <Match of edison at step 0 of 0>
        """
        parts = parts_of(checked_game(game))
        parts.validator.check(parts.validator.own_state(state))
        parts.referee.check_playable(state)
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
    def deciding(self) -> tuple[int, ...]:
        """Every seat that may decide now: `to_act`, and any that are asked at once."""
        return () if self.to_act is None else self._game.deciding(self.state)

    @property
    def result(self) -> Score | None:
        """The final score, with those who left ranked last; `None` until the match is over."""
        return result_at(self._here)

    # Moving

    def play(self, action: A, *, seat: int | None = None) -> "Match[S, A, E, V]":
        """Play an action for whoever decides now, and drop the steps that were undone.

        Where several seats decide at once, `seat` names the one that answers.

        Raises:
            IllegalActionError: The rules refuse it.
            FormatError: It is not one of this game's actions, but its notation, say.

        Examples:
            >>> match.play(game.legal_actions(match.state)[0]).position
            2
        """
        game, here = self._game, self._here
        if here.departures.standings is not None:
            raise IllegalActionError(GameOver())
        return self._ending_at(
            here.then(game.step(here.state, action, seat=seat), parts_of(game).rules.revision)
        )

    def forfeit(self, seat: int, *, reason: ForfeitReason = "resigned") -> "Match[S, A, E, V]":
        """Let a seat leave, on anyone's turn. It will rank below all who stay.

        When at most one player or team stays, the match is over; a game that all play together
        goes on while anyone stays. Until then, `play` for the seat.

        Raises:
            IllegalActionError: `forfeited` or `game_over`.
            SetupError: There is no such seat or reason.

        Examples:
            >>> match.forfeit(0).forfeit(1).result.winners
            (2,)
        """
        return self._ending_at(after_forfeit(self._game, self._here, seat, reason))

    def undo(self) -> "Match[S, A, E, V]":
        """Go back one step. The same action will bring the same dice.

        Raises:
            HistoryError: This is the opening, or the start of a snapshot.

        Examples:
            >>> match.undo()
            <Match of edison at step 0 of 1>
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

        Examples:
            >>> match.undo().redo() == match
            True
        """
        if self._undone is None:
            raise HistoryError("there is no step to redo")
        return self._at(*self._undone)

    def goto(self, position: int) -> "Match[S, A, E, V]":
        """Undo or redo as far as a position.

        Raises:
            HistoryError: It is not within `0..length`, or is before a snapshot's start.

        Examples:
            >>> match.goto(0).state == match.opening
            True
        """
        self._check_position(position, self._length)
        match = self
        while match.position != position:
            match = match.undo() if match.position > position else match.redo()
        return match

    def positions(self) -> "tuple[Match[S, A, E, V], ...]":
        """Return the match at each position, from its start to here, as `goto` would give it.

        Examples:
            >>> [each.to_act for each in match.positions()]
            [0, 1]
        """
        matches = [self]
        while matches[-1]._here.before is not None:
            matches.append(matches[-1].undo())
        return tuple(reversed(matches))

    def _at(self, here: Link[S, A, E], undone: Undone) -> "Match[S, A, E, V]":
        return Match(self._game, self._origin, here, undone, self._length, self._dropped)

    def _ending_at(self, here: Link[S, A, E]) -> "Match[S, A, E, V]":
        dropped, kept = self._dropped, min(self._here.position, here.position)
        if kept < self._length:
            first = min(kept + 1, dropped.start if dropped else kept + 1)
            dropped = range(first, max(dropped.stop, self._length + 1))
        return Match(self._game, self._origin, here, None, here.position, dropped)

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
        return token_of(self._game, self._here)

    def submit(self, action: A, *, seat: int, token: str) -> "Match[S, A, E, V]":
        """Play a request from a player, made while looking at the frame with `token`.

        Where several seats decide at once, the answers of others do not make a token stale.

        Raises:
            IllegalActionError: `stale_token`, `forfeited`, `not_your_turn`, then as `play`.
            SetupError: There is no such seat.

        Examples:
            >>> frame = match.frame(1)
            >>> match.submit(frame.choices[0].action, seat=1, token=frame.token).position
            2
        """
        if not self._is_still_asked(seat, token):
            self._check_request(seat, token)
        if self._here.departures.has(seat):
            raise IllegalActionError(Forfeited())
        if seat is None and self.to_act is not None:
            raise IllegalActionError(NotYourTurn(self.to_act))
        return self.play(action, seat=seat)

    def _is_still_asked(self, seat: int, token: str) -> bool:
        """Say whether a seat was asked at a token, and only others have answered since."""
        if not (parts_of(self._game).rules.at_once and isinstance(token, str)):
            return False
        links = links_since(self._game, self._here, token, _MOST_ANSWERS)
        others = all(link.step and link.step.seat != seat for link in links[1:])
        return bool(links) and others and all(seat in self._game.deciding(x.state) for x in links)

    def take_back(self, *, seat: int, token: str, turn: bool = False) -> "Match[S, A, E, V]":
        """Drop a seat's own last step, if it revealed nothing.

        Args:
            seat: Who asks.
            token: That of the frame they were looking at.
            turn: Drop as much of the seat's turn as is fair, and never its turn before.

        Raises:
            IllegalActionError: `stale_token`, `forfeited`, `not_your_step` or `step_revealed`.
            SetupError: There is no such seat.
            HistoryError: It would go past a snapshot's start.

        Examples:
            >>> match.take_back(seat=0, token=match.token)
            <Match of edison at step 0 of 0>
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

        Examples:
            >>> match.frame(0).prompt_code, match.frame(1).prompt_code
            ('waiting', 'play_card')
        """
        return MatchScreen(self._game, self._here, seat, wording).frame(since, _limit(last), views)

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

        Examples:
            >>> "view" in match.delta(1, since=match.undo().token)
            False
        """
        return MatchScreen(self._game, self._here, seat, wording).delta(since, _limit(last))

    def story(self, seat: int | None) -> Story[A, E, V]:
        """Return the match up to `position` as a seat has seen it; `None` is a spectator.

        Asking at each step of a game takes linear time in all.

        Raises:
            SetupError: There is no such seat.

        Examples:
            >>> match.story(1)
            <Story of edison for seat 1, at step 1 of 1>
        """
        page = page_at(parts_of(self._game), self._here, checked_seat(seat, self.state.players))
        return Story(self._game, page, page)

    # Replays

    def transcript(self, seat: int | None, *, wording: Wording | None = None) -> str:
        """Return the numbered steps up to `position`, with their events, as a seat saw them.

        The seat's own steps are also in notation; actions are private, so others' are not.

        Raises:
            SetupError: There is no such seat.

        Examples:
            >>> "play forward" in match.transcript(0)
            True
        """
        return self.story(seat).transcript(wording=wording)

    def rows(self) -> list[Row]:
        """Return a flat dict for each event up to `position`, for a data frame. It holds secrets.

        Every row of a game has the same keys, each with one type: `step`, `actor`, `action` (its
        notation), `event` (its code), and the events' fields. No value is `None`: a field that an
        event lacks is 0, `""` or `False`, and -1 for a seat. So pick rows by `event` first.

        Examples:
            >>> [row["card"] for row in match.rows() if row["event"] == "card_played"]
            ['forward']
        """
        return rows_of(self._game, self._here)

    def _repr_html_(self) -> str:
        return self.story(None)._repr_html_()

    # The log

    def dumps(self, *, since: str | int | None = None) -> str:
        """Return the log up to `position`. It holds every secret: send players frames.

        Args:
            since: The token at which a stored log ends. Only the later lines are given, to append
                to it. A position serves too; if steps up to it have been undone and replaced,
                the lines then name the token that they follow, and load after no other.

        Raises:
            HistoryError: `since` is not in this history, so the log must be saved anew; or a
                snapshot lacks the lines.

        Examples:
            >>> stored = match.undo()
            >>> stored.dumps() + match.dumps(since=stored.token) == match.dumps()
            True
        """
        game, origin = self._game, self._origin
        if isinstance(since, str):
            if not (links := links_since(game, self._here, since)):
                raise HistoryError(
                    f"the token {quote(since)} is not in this history: if its steps were undone, "
                    "save the log anew"
                )
            return lines_after(game, self._here, links[0].position)
        if since is not None:
            position = self._check_position(since, self.position)
            return lines_after(game, self._here, position, anchored=position in self._dropped)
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

        Examples:
            >>> Match.loads(match.snapshot()).token == match.token
            True
        """
        return write_snapshot(self._game, self._here, self.meta, checked_count("keep", keep))

    def save(self, path: Path | Writable) -> None:
        """Write the log up to `position`. If that fails, the old file is left whole.

        A name that ends in `.gz` is gzipped. An open file, text or binary, is written to and left
        open.

        Raises:
            OSError: The file cannot be written.
            HistoryError: This match was opened from a snapshot.

        Examples:
            >>> match.save("game.jsonl.gz")
        """
        write_text(path, self.dumps())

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

        Examples:
            >>> Match.loads(match.dumps(), game) == match
            True
        """
        return _opened(*read_log(text, game, recover=recover))

    @overload
    @staticmethod
    def load(path: Path | Readable, game: None = None, *, recover: bool = False) -> "Match": ...
    @overload
    @staticmethod
    def load(
        path: Path | Readable, game: Game[S2, A2, E2, V2], *, recover: bool = False
    ) -> "Match[S2, A2, E2, V2]": ...
    @staticmethod
    def load(path: Path | Readable, game: Game | None = None, *, recover: bool = False) -> "Match":
        """Read a log or a snapshot. Its events are folded and checked; no rule is run.

        Args:
            path: The file, gzipped or not: its name, or an open file.
            game: The game that it must be, which also gives precise types.
            recover: Drop a line that was cut short, and keep every whole step.

        Raises:
            FormatError: It names the file, line and field that is wrong.
            OSError: The file cannot be read.

        Examples:
            >>> match.save("game.jsonl")
            >>> Match.load("game.jsonl")
            <Match of edison at step 1 of 1>
        """
        return _opened(*read_log_file(path, game, recover=recover))

    def verify(self, *, since: int = 0) -> None:
        """Play the steps after position `since` again under today's rules.

        The opening is taken on trust, since a match may start from any position.

        Raises:
            ReplayMismatchError: It names the first step and event that differ.
            HistoryError: `since` is not within `0..position`.

        Examples:
            >>> Match.loads(match.dumps()).verify()
        """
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

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        links = [(link.step, link.revision, link.departures) for link in self._links()]
        return _unpickle, (self._game, self._origin, links, self.position, self._dropped)


def _limit(last: int | None) -> int | None:
    return None if last is None else checked_count("last", last)


def _opened(game: Game, origin: Origin, last: Link) -> Match:
    return Match(game, origin, last, None, last.position)


def _unpickle(game: Game, origin: Origin, links: list[Any], position: int, dropped: range) -> Match:
    link: Link = origin
    for step, revision, departures in links:
        link = link.then(step, revision) if step else link.then_forfeit(departures, revision)
    return Match(game, origin, link, None, link.position, dropped).goto(position)


def link_of(match: Match[S, A, E, V]) -> Link[S, A, E]:
    """Return the link at a match's position, for the layers above the core."""
    return match._here


def links_of(match: Match[S, A, E, V]) -> list[Link[S, A, E]]:
    """Return every link, from the origin to the last that can be redone."""
    return [match._origin, *match._links()]


def cut_short(match: Match[S, A, E, V]) -> Match[S, A, E, V]:
    """Return a match without its undone steps."""
    return match._ending_at(match._here)
