"""The lines of a story's file. Their shapes check what is read, and fill the schema."""

from typing import Annotated, Generic

from ..base.fields import Added, Json, Range, Seat
from ..base.records import record
from ..model.frames import Forfeit, ForfeitReason
from ..model.protocols import A, E, V


@record
class StoryHeader(Generic[V]):
    """The first line of a story.

    Attributes:
        story: The version of this layout.
        game: The game's name.
        position: Where the story begins; 0 unless it comes from a snapshot.
        forfeits: Those before that.
        view: The seat's view there.
        check: A hash of the whole file, which shows an edit or a cut.
    """

    story: int
    game: str
    position: Annotated[int, Range(0, 2**53 - 1)]
    forfeits: Annotated[tuple[Forfeit, ...], Range(0, 16)]
    view: V
    check: str


@record
class StoryEvent(Generic[E]):
    """An event as a seat saw it.

    Attributes:
        event: The event, redacted.
        patch: What it did to the view.
    """

    event: E
    patch: Json


@record
class StoryStep(Generic[A, E]):
    """A step as a seat saw it.

    Attributes:
        step: The position that it led to.
        seat: Who decided.
        events: What followed.
        action: What was chosen, in the seat's own steps alone.
        revealed: In those, whether it used chance or showed something hidden.
    """

    step: int
    seat: Seat
    events: Annotated[tuple[StoryEvent[E], ...], Range(1, 100_000)]
    action: Added[A | None] = None
    revealed: Added[bool] = False


@record
class StoryForfeit:
    """A seat's leaving, in a story.

    Attributes:
        step: The position that it led to.
        seat: Who left.
        forfeit: Why.
        patch: What it did to the view: nothing, unless it ended the match.
    """

    step: int
    seat: Seat
    forfeit: ForfeitReason
    patch: Json
