"""What a screen can ask for, beyond its frame."""

from typing import Generic

from ..base.fields import Added, Prose, Real, Seat
from ..base.records import record
from .frames import FrameEvent
from .protocols import A, E, V


@record
class Preview(Generic[E, V]):
    """What an action would do, as far as its seat can know beforehand.

    Attributes:
        events: The step's redacted events, up to the first that depends on chance or on
            something hidden from this seat.
        view: The table after them.
        complete: Whether that is the whole step, so that it can be taken back.
        told: The same events in words, with whom they would harm or help. Their position is 0.
    """

    events: tuple[E, ...]
    view: V
    complete: bool
    told: Added[tuple[FrameEvent[E, V], ...]] = ()


@record
class Hint(Generic[A]):
    """An action worth playing.

    Attributes:
        action: One of the legal actions.
        value: The seat's prospects after it, from 0 (lost) through 0.5 (even) to 1 (won).
            It is an estimate to compare actions by, not a calibrated probability.
    """

    action: A
    value: Real


@record
class Status:
    """Where a game stands.

    Attributes:
        round: The round being played, counted from 1; `None` in a game that has no rounds.
        last_round: The last that there can be; `None` where none is set.
        points: Each seat's total if the game ended now; `None` where the viewer may not know it.
        text: The round, with the variant, the era or the target. It warns of the last round.
    """

    round: int | None
    last_round: int | None
    points: tuple[int | None, ...]
    text: str


@record
class Effect:
    """What an event does to a seat, where only the table shows it.

    Attributes:
        seat: Whom it touches.
        harmful: Whether it harms that seat, or else helps it.
        text: A sentence to add to the event's own, if that does not say so.
    """

    seat: Seat
    harmful: bool
    text: str = ""


@record
class Section:
    """A part of a game's rules.

    Attributes:
        title: Its heading.
        text: Full sentences, as plain text. A line break begins a new paragraph.
    """

    title: str
    text: Prose


@record
class Note:
    """What something on the table is, and what it does now.

    Attributes:
        title: Its name.
        text: Full sentences, as plain text. A line break begins a new paragraph.
        sections: For `"rules"`, the same text under its headings. The first is a summary.
    """

    title: str
    text: Prose
    sections: Added[tuple[Section, ...]] = ()


@record
class Box:
    """The rectangle round a `target`, in its panel's `viewBox` units."""

    target: str
    x: Real
    y: Real
    width: Real
    height: Real


@record
class Panel:
    """One part of the table, for a page to place.

    Attributes:
        id: A stable name. That of a seat's own panel is `seat-N`, or begins with `seat-N-`.
        title: Its name for people.
        svg: A standalone drawing.
        boxes: Where each target lies. They may overlap: of those that hold a point, take the
            innermost, and then the one whose centre is nearest.
        zoom: Whether it is a map that a small screen should let people pan and zoom. Any
            other panel's text is at least 11 px when it is 330 px wide, or more.
        width: That of its `viewBox`, which starts at 0, 0.
        height: The same.
    """

    id: str
    title: str
    svg: Prose
    boxes: tuple[Box, ...]
    zoom: bool
    width: Real
    height: Real

    def _repr_svg_(self) -> str:
        # Without a size, a notebook would stretch it across the page.
        return self.svg.replace(
            "<svg ", f'<svg width="{self.width:g}" height="{self.height:g}" ', 1
        )
