"""A game with its history."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Generic, TypeAlias, overload

from typing_extensions import TypeVar

from ..base.arguments import checked_seat
from ..base.errors import FormatError, HistoryError, IllegalActionError, SetupError, quote
from ..base.files import Path, file_name, read_text, write_text
from ..base.records import Tagged
from ..base.refusals import NotYourStep, NotYourTurn, Refusal, StaleToken, StepRevealed
from ..game.game import Game, Step, checked_game, parts_of
from ..model.frames import Frame, FrameEvent
from ..model.protocols import A, AnyState, AnyView, E, S, V
from ..rules.redaction import redact
from ..show.wording import Wording
from .history import Link
from .log import MAX_LOG_BYTES, line_for, read_log
from .replay import verify_step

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

    __slots__ = ("_game", "_here", "_length", "_opening", "_undone")

    def __init__(
        self, game: Game[S, A, E, V], opening: S, here: Link[S, A, E], undone: Undone, length: int
    ) -> None:
        self._game = game
        self._opening = opening
        self._here = here
        self._undone = undone
        self._length = length

    @staticmethod
    def start(game: Game[S2, A2, E2, V2], state: S2) -> "Match[S2, A2, E2, V2]":
        """Begin a history at any valid, playable state.

        Raises:
            FormatError: The state is incoherent, stuck or another game's.
        """
        parts = parts_of(checked_game(game))
        parts.check_playable(state)
        return Match(game, state, Link(None, None, state, parts.rules.revision), None, 0)

    @property
    def game(self) -> Game[S, A, E, V]:
        """The game being played."""
        return self._game

    @property
    def opening(self) -> S:
        """The state at position 0."""
        return self._opening

    @property
    def state(self) -> S:
        """The state at `position`."""
        return self._here.state

    @property
    def position(self) -> int:
        """How many steps lead to `state`."""
        return self._here.position

    @property
    def length(self) -> int:
        """How many steps there are, counting those that can be redone."""
        return self._length

    @property
    def steps(self) -> tuple[Step[S, A, E], ...]:
        """The steps up to `position`, gathered anew on each reading."""
        return tuple(link.step for link in self._here.from_position(0) if link.step)

    # Moving

    def play(self, action: A) -> "Match[S, A, E, V]":
        """Play an action for whoever decides now, and drop the steps that were undone.

        Raises:
            IllegalActionError: The rules refuse it.
        """
        game, here = self._game, self._here
        return self._ending_at(
            here.then(game.step(here.state, action), parts_of(game).rules.revision)
        )

    def undo(self) -> "Match[S, A, E, V]":
        """Go back one step. The same action will bring the same dice.

        Raises:
            HistoryError: This is the opening.
        """
        if self._here.before is None:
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
            HistoryError: It is not within `0..length`.
        """
        _check_position(position, self._length)
        match = self
        while match.position != position:
            match = match.undo() if match.position > position else match.redo()
        return match

    def _at(self, here: Link[S, A, E], undone: Undone) -> "Match[S, A, E, V]":
        return Match(self._game, self._opening, here, undone, self._length)

    def _ending_at(self, here: Link[S, A, E]) -> "Match[S, A, E, V]":
        return Match(self._game, self._opening, here, None, here.position)

    # Serving players

    @property
    def token(self) -> str:
        """An opaque name for the history up to `position`. It tells no secret."""
        return self._token(self._here)

    def submit(self, action: A, *, seat: int, token: str) -> "Match[S, A, E, V]":
        """Play a request from a player, made while looking at the frame with `token`.

        Raises:
            IllegalActionError: `stale_token`, then `not_your_turn`, then as `play`.
            SetupError: There is no such seat.
        """
        self._check_request(seat, token)
        if self.state.to_act is not None and self.state.to_act != seat:
            raise IllegalActionError(NotYourTurn(self.state.to_act))
        return self.play(action)

    def take_back(self, *, seat: int, token: str) -> "Match[S, A, E, V]":
        """Drop a seat's own last step, if it revealed nothing. Save an appended log anew.

        Raises:
            IllegalActionError: `stale_token`, `not_your_step` or `step_revealed`.
            SetupError: There is no such seat.
        """
        self._check_request(seat, token)
        if (refusal := self._why_not_take_back(seat)) is not None:
            raise IllegalActionError(refusal)
        return self._ending_at(self.undo()._here)

    def frame(
        self, seat: int | None, *, since: str | None = None, wording: Wording | None = None
    ) -> Frame[A, E, V]:
        """Return all that one seat's screen needs; `None` is a spectator.

        Args:
            seat: Whose screen it is.
            since: An earlier frame's token. Only later events are sent, unless that
                frame is no longer in this history.
            wording: The language and the players' names.

        Raises:
            SetupError: There is no such seat, or `since` is not a string.
        """
        game, state = self._game, self.state
        view = game.view(state, seat)
        presenter = parts_of(game).presenter(view, wording)
        known, *news = self._links_since(since)
        actions = game.legal_actions(state) if seat == state.to_act else ()
        prompt_code, prompt = presenter.prompt()
        return Frame(
            position=self.position,
            token=self.token,
            view=view,
            to_act=state.to_act,
            prompt_code=prompt_code,
            prompt=prompt,
            choices=tuple(map(presenter.choice, actions)),
            can_take_back=self._why_not_take_back(seat) is None,
            score=state.result,
            since=known.position,
            events=tuple(
                FrameEvent(link.position, redact(event, seat), presenter.describe(event))
                for link in news
                if link.step
                for event in link.step.events
            ),
        )

    def _token(self, link: Link[S, A, E]) -> str:
        return link.token(partial(line_for, self._game))

    def _links_since(self, token: str | None) -> list[Link[S, A, E]]:
        if not isinstance(token, str | None):
            raise SetupError(f"since is an earlier frame's token, not {quote(token)}")
        digits = (token or "")[:12].partition("-")[0]
        links = self._here.from_position(int(digits)) if digits.isdecimal() else []
        return links if links and self._token(links[0]) == token else self._here.from_position(0)

    def _check_request(self, seat: int, token: str) -> None:
        checked_seat(seat, self.state.players)
        if token != self.token:
            raise IllegalActionError(StaleToken())

    def _why_not_take_back(self, seat: int | None) -> Refusal | None:
        last = self._here.step
        if last is None or last.seat != seat:
            return NotYourStep()
        return StepRevealed() if last.revealed else None

    # The log

    def dumps(self, *, since: int | None = None) -> str:
        """Return the log up to `position`. It holds every secret: send players frames.

        Args:
            since: A position. Only the later steps' lines are given, for appending.

        Raises:
            HistoryError: `since` is not within `0..position`.
        """
        first = 0 if since is None else _check_position(since, self.position) + 1
        return "".join(line_for(self._game, link) for link in self._here.from_position(first))

    def save(self, path: Path) -> None:
        """Write the log up to `position`. If that fails, the old file is left whole.

        Raises:
            OSError: The file cannot be written.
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
        if not isinstance(text, str):
            raise FormatError(f"expected a log's text, found {quote(text)}")
        return _read(text, game, file=None, recover=recover)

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
        """Read a log. Its events are folded and checked; no rule is run.

        Args:
            path: The file.
            game: The game that it must be, which also gives precise types.
            recover: Drop a last line that was cut short, and keep all before it.

        Raises:
            FormatError: It names the file, line and field that is wrong.
            OSError: The file cannot be read.
        """
        name = file_name(path)
        return _read(read_text(name, limit=MAX_LOG_BYTES), game, file=name, recover=recover)

    def verify(self, *, since: int = 0) -> None:
        """Play the steps after position `since` again under today's rules.

        The opening is taken on trust, since a match may start from any position.

        Raises:
            ReplayMismatchError: It names the first step and event that differ.
            HistoryError: `since` is not within `0..position`.
        """
        for link in self._here.from_position(_check_position(since, self.position) + 1):
            verify_step(self._game, link)

    # As a value

    def _links(self) -> Iterator[Link[S, A, E]]:
        yield from self._here.from_position(0)
        undone = self._undone
        while undone is not None:
            link, undone = undone
            yield link

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        # Events fix the states, so those need no comparing.
        return self._outline() == other._outline() and all(
            ours.step is theirs.step or _facts(ours) == _facts(theirs)
            for ours, theirs in zip(self._links(), other._links(), strict=True)
        )

    def __hash__(self) -> int:
        return hash(self._outline())

    def _outline(self) -> tuple[object, ...]:
        return self._game.name, self.position, self._length, self._opening

    def __repr__(self) -> str:
        return f"<Match of {self._game.name} at step {self.position} of {self._length}>"

    def __reduce__(self) -> tuple[Any, ...]:
        steps = [(link.step, link.revision) for link in self._links()]
        return _unpickle, (self._game, self._opening, steps, self.position)


def _check_position(position: int, last: int) -> int:
    if type(position) is not int or not 0 <= position <= last:
        raise HistoryError(f"positions go from 0 to {last}, not {quote(position)}")
    return position


def _facts(link: Link) -> object:
    step = link.step
    return step and (step.seat, step.action, step.events, step.revealed)


def _read(text: str, game: Game | None, *, file: str | None, recover: bool) -> Match:
    expected = None if game is None else checked_game(game)
    game, first, last = read_log(text, expected, file=file, recover=recover)
    return Match(game, first.state, last, None, last.position)


def _unpickle(game: Game, opening: Any, steps: list[tuple[Any, int]], position: int) -> Match:
    link: Link = Link(None, None, opening, steps[0][1])
    for step, revision in steps[1:]:
        link = link.then(step, revision)
    return Match(game, opening, link, None, link.position).goto(position)
