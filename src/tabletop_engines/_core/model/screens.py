"""What a screen can ask for, beyond its frame."""

from typing import Generic

from ..base.records import record
from .protocols import E, V


@record
class Preview(Generic[E, V]):
    """What an action would do, as far as its seat can know beforehand.

    Attributes:
        events: The step's redacted events, up to the first that hangs on chance or on
            something hidden from this seat.
        view: The table after them.
        complete: Whether that is the whole step, so that it can be taken back.
    """

    events: tuple[E, ...]
    view: V
    complete: bool


@record
class Note:
    """What something on the table is, and what it does now.

    Attributes:
        title: Its name.
        text: Full sentences, as plain text. A line break begins a new paragraph.
    """

    title: str
    text: str


@record
class Box:
    """The rectangle round a `target`, in its panel's `viewBox` units."""

    target: str
    x: float
    y: float
    width: float
    height: float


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
    svg: str
    boxes: tuple[Box, ...]
    zoom: bool
    width: float
    height: float
