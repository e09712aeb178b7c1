"""A node of OpenSpiel's tree: a decision, or a draw of the dice within a step or the deal."""

from typing import Any, Self

from .._core.base.errors import SetupError
from .._core.game.dealing import Dealer
from .._core.game.game import Game, parts_of
from .._core.game.outcomes import ScriptedDice, step_with
from .._core.match.history import Link, Origin
from .._core.match.pages import page_at
from .._core.match.story_file import story_lines

MOST_FACES = 4096


class Setup:
    """A game, with its player count and options."""

    def __init__(self, game: Game, players: int, options: dict[str, object]) -> None:
        opening = game.new_game(players=players, seed=0, **options)
        self.game, self.players, self.options = game, opening.players, options
        self.dealer, rest = Dealer(parts_of(game)), dict(options)
        self.asked = self.dealer.setup(players, rest.pop("components", None), rest)
        self.scored_seats = len(opening.seats)
        self.actions = game.action_space(opening)
        self.numbers = {action: number for number, action in enumerate(self.actions)}


class _DrawDueError(BaseException):
    """The script has run out, so this is a chance node. No rule may catch it."""


class _PausingDice(ScriptedDice):
    __slots__ = ()

    def _unscripted(self) -> int:
        raise _DrawDueError


class Node:
    """An immutable node. A step is played anew with each draw, until its dice need no more.

    Attributes:
        link: The last whole position; `None` during the deal.
        faces: At a chance node, how many ways its draw can fall; otherwise 0.
    """

    def __init__(
        self, setup: Setup, link: Link | None, action: Any, script: tuple[int, ...]
    ) -> None:
        self.setup, self.link, self.action, self.script = setup, link, action, script
        self.faces = 0
        self._stories: dict[int, tuple[int, str]] = {}

    @classmethod
    def root(cls, setup: Setup) -> "Node":
        """Return the node before the deal."""
        return cls(setup, None, None, ())._resolved()

    def child(self, number: int) -> "Node":
        """Return the node after a draw or an action."""
        if self.faces:
            if not 0 <= number < self.faces:
                raise SetupError(f"this draw goes from 0 to {self.faces - 1}, not {number}")
            node = Node(self.setup, self.link, self.action, (*self.script, number))
        else:
            node = Node(self.setup, self.link, self.setup.actions[number], ())
        node._stories = self._stories.copy()
        return node._resolved()

    def _resolved(self) -> Self:
        setup, parts, dice = self.setup, parts_of(self.setup.game), _PausingDice(self.script)
        try:
            if self.link is None:
                state = setup.dealer.deal(setup.asked, 0, dice)
                self.link = Origin(state, parts.rules.revision, {})
            else:
                step = step_with(parts, self.link.state, self.action, lambda _: dice)
                self.link = self.link.then(step, parts.rules.revision)
            self.action, self.script = None, ()
        except _DrawDueError:
            self.faces = dice.limits[-1]
        if self.faces > MOST_FACES:
            raise SetupError(
                f"OpenSpiel takes draws of up to {MOST_FACES:,} faces, not {self.faces:,}"
            )
        return self

    def story(self, seat: int) -> str:
        """Return a seat's story as text. What an earlier node has written is only added to."""
        if self.link is None:
            return ""
        known, text = self._stories.get(seat, (-1, ""))
        page = page_at(parts_of(self.setup.game), self.link, seat)
        text += story_lines(self.setup.game, page, after=known)
        self._stories[seat] = page.position, text
        return text
