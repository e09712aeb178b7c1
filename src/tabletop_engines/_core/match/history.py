"""The chain of steps and forfeits behind a match."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, NamedTuple

from ..base.errors import HistoryError
from ..model.events import NewTurn
from ..model.frames import Forfeit
from ..model.protocols import A, E, S
from ..model.score import Score
from ..model.step import Step


class Departures(NamedTuple):
    """The forfeits so far and, if they ended the match, the game's own standings just then.

    The standings are recorded, so that a corrected rule changes no stored result.
    """

    forfeits: tuple[Forfeit, ...] = ()
    standings: Score | None = None

    def has(self, seat: int | None) -> bool:
        """Say whether a seat has left."""
        return any(forfeit.seat == seat for forfeit in self.forfeits)


class Trace(NamedTuple):
    """All that taking back must know of a step."""

    seat: int
    revealed: bool
    new_turn: bool


class Link(Generic[S, A, E]):
    """A position: the link before, and the step that led here. A forfeit has no step.

    A plain class, since attrs would compare and print the chain by recursion.
    """

    __slots__ = ("before", "departures", "digest", "pages", "position", "revision", "state", "step")

    def __init__(
        self,
        before: "Link[S, A, E] | None",
        step: Step[S, A, E] | None,
        state: S,
        revision: int,
        departures: Departures,
    ) -> None:
        self.before = before
        self.step = step
        self.state = state
        self.revision = revision
        self.departures = departures
        self.position: int = 0 if before is None else before.position + 1
        # These two are worked out when first asked for: the token, and each seat's story.
        self.digest: bytes | None = None
        self.pages: dict[int | None, Any] | None = None

    def then(self, step: Step[S, A, E], revision: int) -> "Link[S, A, E]":
        """Return the link after one more step, played under a revision of the rules."""
        return Link(self, step, step.state, revision, self.departures)

    def then_forfeit(self, departures: Departures, revision: int) -> "Link[S, A, E]":
        """Return the link after one more seat has left. The state knows nothing of it."""
        return Link(self, None, self.state, revision, departures)

    @property
    def to_act(self) -> int | None:
        """The seat that decides here, unless the match is over."""
        return self.state.to_act if self.departures.standings is None else None

    def trace(self) -> Trace | None:
        """Return the trace of the step that led here, if a step did."""
        if (step := self.step) is None:
            return None
        new_turn = any(isinstance(event, NewTurn) for event in step.events)
        return Trace(step.seat, step.revealed, new_turn)

    def facts(self) -> object:
        """Return what tells this link from another that follows the same history."""
        step = self.step
        return (step.seat, step.action, step.events, step.revealed) if step else self.departures

    def back_to(self, position: int) -> Iterator["Link[S, A, E]"]:
        """Yield this link and the earlier ones, down to `position` itself or to the origin."""
        link: Link[S, A, E] | None = self
        while link is not None and link.position >= position:
            yield link
            link = link.before

    def from_position(self, position: int) -> list["Link[S, A, E]"]:
        """Return the links from `position`, or from the origin, up to this one."""
        return list(self.back_to(position))[::-1]


class Resumed(NamedTuple):
    """What a snapshot remembers of the history that it leaves out."""

    position: int
    digest: bytes
    departures: Departures
    trace: Trace | None


class Origin(Link[S, A, E]):
    """The first link: the opening, or where a snapshot takes the history up."""

    __slots__ = ("meta", "resumed")

    def __init__(
        self, state: S, revision: int, meta: Mapping[str, Any], resumed: Resumed | None = None
    ) -> None:
        super().__init__(None, None, state, revision, Departures())
        self.meta = meta
        self.resumed = resumed
        if resumed:
            self.position, self.digest, self.departures, _ = resumed

    def trace(self) -> Trace | None:
        """Return the trace of the last step that a snapshot leaves out."""
        return self.resumed.trace if self.resumed else None

    def facts(self) -> object:
        """Return what tells this origin from another with the same state."""
        return self.meta, self.resumed

    def __reduce__(self) -> tuple[Any, ...]:
        return Origin, (self.state, self.revision, self.meta, self.resumed)


def past_the_start(position: int) -> HistoryError:
    """Return the error for going back further than a snapshot does."""
    return HistoryError(f"this snapshot starts at position {position}: load the whole log")
