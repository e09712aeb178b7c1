"""A match as one seat has seen it."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any, Generic, Self, overload

from ..base.arguments import Path, checked_count
from ..base.errors import HistoryError, SetupError, quote
from ..base.files import Readable, Writable, reading, write_text
from ..game.game import Game, parts_of
from ..model.frames import Frame, FrameEvent
from ..model.protocols import A2, E2, V2, A, E, V
from ..rules.rules import deciding
from ..show.wording import Wording
from .log import MAX_LOG_BYTES, chunks_of
from .pages import Page
from .screen import Screen
from .slider import slider
from .story_file import read_story, write_story
from .transcript import told_steps, transcript


class Story(Generic[A, E, V]):
    """One seat's first view, and each step as it saw it. Get one from `Match.story` or `load`.

    It is a replay without secrets, a bot's memory and an information state. Two stories are equal
    just when their seat cannot tell the two matches apart, up to `position`. So a story holds no
    token, seed or `meta`, and a player may send one from a game that is still in play.
    """

    __slots__ = ("_game", "_here", "_last")

    def __init__(self, game: Game[Any, A, E, V], here: Page[A, E, V], last: Page[A, E, V]) -> None:
        self._game = game
        self._here = here
        self._last = last

    @property
    def game(self) -> Game[Any, A, E, V]:
        """The game being played."""
        return self._game

    @property
    def seat(self) -> int | None:
        """Whose story it is; `None` for a spectator."""
        return self._here.view.seat

    @property
    def position(self) -> int:
        """How many steps and forfeits lead to `view`."""
        return self._here.position

    @property
    def length(self) -> int:
        """The last position that `goto` can reach."""
        return self._last.position

    @property
    def view(self) -> V:
        """The table at `position`."""
        return self._here.view

    def goto(self, position: int) -> "Story[A, E, V]":
        """Return the story at another position.

        Raises:
            HistoryError: It is past `length`, or before the story's start.

        Examples:
            >>> story.goto(0).view == game.view(state, 1)
            True
        """
        if type(position) is int and 0 <= position <= self.length:
            for page in (self._here if position <= self.position else self._last).back():
                if page.position == position:
                    return Story(self._game, page, self._last)
        *_, first = self._here.back()
        span = f"{first.position} to {self.length}"
        raise HistoryError(f"positions go from {span}, not {quote(position)}")

    def positions(self) -> "tuple[Story[A, E, V], ...]":
        """Return the story at each position, from its start to here, as `goto` would give it.

        Examples:
            >>> [each.view.to_act for each in story.positions()]
            [0, 1]
        """
        return tuple(Story(self._game, page, self._last) for page in self._here.back())[::-1]

    def frame(
        self,
        *,
        since: str | None = None,
        wording: Wording | None = None,
        views: bool = False,
        last: int | None = None,
    ) -> Frame[A, E, V]:
        """Return the frame that the seat had here, as `Match.frame` does.

        Its token is only the position, as text: it serves as `since`, and for nothing else.

        Raises:
            SetupError: `since` is no string or `last` is no count.

        Examples:
            >>> story.frame().choices == match.frame(1).choices
            True
        """
        if not isinstance(since, str | None):
            raise SetupError(f"since is an earlier frame's token, not {quote(since)}")
        here, pages = self._here, []
        for page in islice(here.back(), None if last is None else checked_count("last", last) + 1):
            pages.append(page)
            if str(page.position) == since:
                break
        screen, step = Screen(self._game, here.view, wording), here.step

        def events() -> Iterator[FrameEvent[E, V]]:
            for page in reversed(pages[:-1]):
                if page.step and page.before:
                    seen = page.step.seat, page.before.view, page.step.events
                    yield from screen.told(page.position, *seen, views=views)

        is_own = step is not None and step.seat == self.seat
        has_left = any(each.seat == self.seat for each in here.forfeits)
        return screen.frame(
            position=here.position,
            token=str(here.position),
            actions=self._actions(),
            can_take_back=bool(step and is_own and not step.revealed and not has_left),
            forfeits=here.forfeits,
            since=pages[-1].position,
            events=events(),
        )

    def transcript(self, *, wording: Wording | None = None) -> str:
        """Return the numbered steps up to `position`, as `Match.transcript` does.

        Examples:
            >>> story.transcript() == match.transcript(1)
            True
        """
        return transcript(told_steps(self._game, self._here, self.frame(wording=wording), wording))

    def _repr_html_(self) -> str:
        return slider(
            self._game, self._here, told_steps(self._game, self._here, self.frame(), None)
        )

    def _actions(self) -> tuple[A, ...]:
        parts = parts_of(self._game)
        if self.seat not in deciding(parts.rules, self.view):
            return ()
        return self._game.legal_actions(parts.sampler.imagined(self.view), seat=self.seat)

    def _recall(self, /) -> tuple[V, object]:
        page, result = self._here, self.view.result
        if result and result.forfeited and page.before:  # A forfeit ends a match, not its state.
            page = page.before
        return page.view, page.remembered(parts_of(self._game))

    # The file

    def dumps(self) -> str:
        """Return the story up to `position`, as JSON Lines.

        Examples:
            >>> len(story.dumps().splitlines())  # The first view, and one step.
            2
        """
        return write_story(self._game, self._here)

    def save(self, path: Path | Writable) -> None:
        """Write the story up to `position`. If that fails, the old file is left whole.

        It takes a `.gz` or an open file, as `Match.save` does.

        Raises:
            OSError: The file cannot be written.

        Examples:
            >>> story.save("seat-1.jsonl")
        """
        write_text(path, self.dumps())

    @overload
    @staticmethod
    def loads(text: str, game: None = None) -> "Story": ...
    @overload
    @staticmethod
    def loads(text: str, game: Game[Any, A2, E2, V2]) -> "Story[A2, E2, V2]": ...
    @staticmethod
    def loads(text: str, game: Game | None = None) -> "Story":
        """Read a story from a string, as `load` does from a file.

        Raises:
            FormatError: It names the line and field that is wrong.

        Examples:
            >>> Story.loads(story.dumps(), game) == story
            True
        """
        game, last = read_story(chunks_of(text), game)
        return Story(game, last, last)

    @overload
    @staticmethod
    def load(path: Path | Readable, game: None = None) -> "Story": ...
    @overload
    @staticmethod
    def load(path: Path | Readable, game: Game[Any, A2, E2, V2]) -> "Story[A2, E2, V2]": ...
    @staticmethod
    def load(path: Path | Readable, game: Game | None = None) -> "Story":
        """Read a story's file, within the limits of a log. No rule is replayed.

        Args:
            path: The file, gzipped or not: its name, or an open file.
            game: The game that it must be, which also gives precise types.

        Raises:
            FormatError: It names the file, line and field that is wrong.
            OSError: The file cannot be read.

        Examples:
            >>> story.save("seat-1.jsonl")
            >>> Story.load("seat-1.jsonl")
            <Story of edison for seat 1, at step 1 of 1>
        """
        with reading(path, limit=MAX_LOG_BYTES) as chunks:
            game, last = read_story(chunks, game)
        return Story(game, last, last)

    # As a value

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Story):
            return NotImplemented
        for ours, theirs in zip_longest(self._here.back(), other._here.back()):
            if ours is theirs:
                break
            if not (ours and theirs and ours.facts() == theirs.facts()):
                return False
        return self._game.name == other._game.name

    def __hash__(self) -> int:
        return self._here.hashed()

    def __repr__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<Story of {self._game.name} for {whose}, at step {self.position} of {self.length}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        facts = [page.facts() for page in self._last.back()]
        return _unpickle, (self._game, facts[::-1], self.position)


def _unpickle(game: Game, facts: list[Any], position: int) -> Story:
    page = None
    for each in facts:
        page = Page(page, *each)
    assert page is not None
    return Story(game, page, page).goto(position)


def page_of(story: Story[A, E, V]) -> Page[A, E, V]:
    """Return the page at a story's position, for the layers above the core."""
    return story._here
