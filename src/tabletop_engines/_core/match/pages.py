"""The chain behind a story: a page for each position, as one seat saw it."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

from ..base.errors import FormatError
from ..game.parts import Parts
from ..model.frames import Forfeit
from ..model.protocols import A, E, S, V
from .history import Link
from .sight import seen_step, view_at

_NOT_YET: Any = object()


class SeenStep(NamedTuple, Generic[A, E, V]):
    """A step, with each event and the view after it. Only its own seat knows the rest."""

    seat: int
    events: tuple[tuple[E, V], ...]
    action: A | None = None
    revealed: bool = False


class Page(Generic[A, E, V]):
    """A position: the page before, and the step that led here. A forfeit has no step.

    It holds no state and no link of the match, so nothing that the seat may not know.
    """

    __slots__ = ("before", "forfeits", "hash", "memory", "position", "step", "view")

    def __init__(
        self,
        before: "Page[A, E, V] | None",
        position: int,
        step: SeenStep[A, E, V] | None,
        view: V,
        forfeits: tuple[Forfeit, ...],
    ) -> None:
        self.before = before
        self.position = position
        self.step = step
        self.view = view
        self.forfeits = forfeits
        # These two are worked out when first asked for, from those of the page before.
        self.hash: int = _NOT_YET
        self.memory: object = _NOT_YET

    def facts(self) -> tuple[Any, ...]:
        """Return all that this page adds to those before it."""
        return self.position, self.step, self.view, self.forfeits

    def back(self) -> Iterator["Page[A, E, V]"]:
        """Yield this page and the earlier ones."""
        page: Page[A, E, V] | None = self
        while page is not None:
            yield page
            page = page.before

    def _lacking(self, slot: str) -> list["Page[A, E, V]"]:
        """Return the last pages, in order, that have yet to work something out."""
        pages = []
        for page in self.back():
            if getattr(page, slot) is not _NOT_YET:
                break
            pages.append(page)
        return pages[::-1]

    def hashed(self) -> int:
        """Return a hash of the story up to here."""
        for page in self._lacking("hash"):
            page.hash = hash((page.before and page.before.hash, page.facts()))
        return self.hash

    def remembered(self, parts: Parts[Any, A, E, V]) -> object:
        """Return the seat's memory, or `None` in a game that has none."""
        if (memory := parts.secrets.memory) is None:
            return None
        for page in self._lacking("memory"):
            if page.before is None:
                page.memory = memory.start(page.view)
                continue
            known, before = page.before.memory, page.before.view
            for event, view in page.step.events if page.step else ():
                try:
                    known, before = memory.fold(known, event, before, view), view
                except (LookupError, ValueError) as error:  # As when a log's event is folded.
                    reason = f"{event.code} does not fit the story at step {page.position}"
                    raise FormatError(reason) from error
            page.memory = known
        return self.memory


def page_at(parts: Parts[S, A, E, V], here: Link[S, A, E], seat: int | None) -> Page[A, E, V]:
    """Return a seat's page for a link. Each link keeps its pages, so none is made twice."""
    page: Page[A, E, V] | None = None
    unread = []
    for link in here.back_to(0):
        if link.pages and (page := link.pages.get(seat)):
            break
        unread.append(link)
    for link in reversed(unread):
        step: SeenStep[A, E, V] | None = None
        if link.step is not None:
            step = SeenStep(link.step.seat, tuple(seen_step(parts, link, seat)))
            if seat == step.seat:
                step = step._replace(action=link.step.action, revealed=link.step.revealed)
        view = step.events[-1][1] if step else view_at(parts, link, seat)
        # Who was out shows in the result, and a story's file need not say it twice.
        forfeits = tuple(Forfeit(f.position, f.seat, f.reason) for f in link.departures.forfeits)
        page = Page(page, link.position, step, view, forfeits)
        link.pages = {**(link.pages or {}), seat: page}  # Threads that race write the same.
    assert page is not None
    return page
