"""What a game hands to the core in order to be seen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic

from ..base.records import record
from ..base.tuples import FrozenMap
from ..model.frames import MenuEntry
from ..model.protocols import V
from ..model.score import ScoreLine
from ..model.screens import Effect, Note, Section, Status
from . import plain
from .svg import Drawing
from .voice import Voice


def _nothing(*_: object) -> None:
    return None


@record(kw_only=True)
class Show(Generic[V]):
    """One game's words and drawings, each with a plain default. All work from a view alone.

    That view may be from between two events of one step, and an event may be shown with any
    view of its seat.

    Attributes:
        phrase: Words an action, event or refusal, given its message's key.
        piece: Names a card, a tile or another record of the game; `None` if it is no piece.
        prompt: The code and the words of the question put to the deciding seat. Each code
            has a message, `prompt.<code>`.
        targets: The ids of what an action or a redacted event concerns. The core adds the
            seats that an event names.
        explain: Says what a target is and does now; `None` if there is no such target.
        working: Says how a seat came by a line of the final score, such as "3 × 20".
        tie_break: Says why the first of two seats ranks above the second without more points.
        heading: Says where the game stands, such as "turn 3", for the default `status`.
        status: Says where the game stands. By default, from a view's `round`, `last_round` and
            `points`, as far as it has them and they can be read.
        rules: The whole rules of a view's set-up, a summary first; else from `rules.1` and so on.
        menu: An action's place in a menu; `None` makes it from the action's fields.
        effects: By class of event, whom it harms or helps where no `Harmed` or `Helped` field
            can say. It is given the redacted event, and the views just before and after it.
        panels: Draws the table, the main board first.
        text: Draws the table for a fixed-width font, given what it is waiting for.
    """

    phrase: Callable[[str, Any, V, Voice], str] = plain.phrase
    piece: Callable[[Any, V, Voice], str | None] = _nothing
    prompt: Callable[[V, Voice], tuple[str, str]] = plain.prompt
    targets: Callable[[Any, V], Sequence[str] | None] = _nothing
    explain: Callable[[str, V, Voice], Note | None] = _nothing
    working: Callable[[ScoreLine, int, V, Voice], str | None] = _nothing
    tie_break: Callable[[int, int, V, Voice], str | None] = _nothing
    heading: Callable[[V, Voice], str | None] = _nothing
    panels: Callable[[V, Voice], Iterable[Drawing]] = plain.panels
    text: Callable[[V, Voice, str], str] = plain.text
    status: Callable[[V, Voice], Status | None] = _nothing
    rules: Callable[[V, Voice], Iterable[Section]] = plain.rules
    menu: Callable[[Any, V, Voice], Sequence[MenuEntry] | None] = _nothing
    effects: Mapping[Any, Callable[[Any, V, V, Voice], Iterable[Effect]]] = FrozenMap({})
