"""What one screen is sent."""

from typing import Annotated, Generic, Literal, TypeAlias

from ..base.fields import Added, Range, Seat
from ..base.records import record
from .protocols import A, E, V
from .score import Score

ForfeitReason: TypeAlias = Literal["resigned", "timeout"]
"""Why a seat left a match."""


@record
class MenuEntry:
    """One level of a choice's place in a menu.

    Attributes:
        title: What is being chosen at this level, such as "Vehicle"; empty for the kind of action.
        label: This choice's answer to that, such as "Rocket".
        amount: The answer as a number, if it is an amount that a stepper could set.
    """

    title: str
    label: str
    amount: Added[int | None] = None


@record
class Choice(Generic[A]):
    """A legal action, ready to be shown.

    Attributes:
        action: What to pass to `Match.submit`.
        label: Its wording, unlike any other choice's in this decision.
        targets: The ids, in `Game.render_svg`'s drawing, of the things that it concerns.
        menu: Its place in a menu, from general to particular. Group choices that begin alike.
        declines: Whether it declines to do more, as a pass does.
    """

    action: A
    label: str
    targets: tuple[str, ...]
    menu: Added[tuple[MenuEntry, ...]] = ()
    declines: Added[bool] = False


@record
class FrameEvent(Generic[E, V]):
    """An event as one seat sees it.

    Attributes:
        position: The position that its step led to.
        event: The event, redacted.
        text: Its wording.
        targets: The ids of what it concerns, with `seat-N` for each seat that it touches.
        view: The table just after it, if the frame was asked for `views`.
        actor: The seat whose step it was.
        bookkeeping: Whether it tells players nothing new, so that narration may skip it.
        new_turn: Whether it begins a turn.
        harms: The seats that it harms, whoever's step it was.
        helps: The seats that it helps.
    """

    position: int
    event: E
    text: str
    targets: Added[tuple[str, ...]] = ()
    view: Added[V | None] = None
    actor: Added[Seat | None] = None
    bookkeeping: Added[bool] = False
    new_turn: Added[bool] = False
    harms: Added[tuple[Seat, ...]] = ()
    helps: Added[tuple[Seat, ...]] = ()


@record
class Forfeit:
    """A seat's leaving a match.

    Attributes:
        position: The position that it led to.
        seat: Who left.
        reason: `"resigned"` or `"timeout"`.
        outlasted: The seats that were already out of the game. They rank below it.
    """

    position: int
    seat: Seat
    reason: ForfeitReason
    outlasted: Added[tuple[Seat, ...]] = ()


@record
class FrameForfeit:
    """A forfeit, ready to be shown.

    Attributes:
        position: The position that it led to, which places it among the events.
        seat: Who left.
        reason: `"resigned"` or `"timeout"`.
        text: Its wording.
    """

    position: int
    seat: Seat
    reason: ForfeitReason
    text: str


@record
class Frame(Generic[A, E, V]):
    """All that one screen needs, and nothing that it may not know.

    Attributes:
        position: How many steps and forfeits there have been.
        token: To send back with a request, and as the next frame's `since`.
        view: The table as this seat sees it.
        to_act: The seat that decides now; `None` at the end.
        prompt_code: `"waiting"`, `"knocked_out"`, `"forfeited"`, `"game_over"`, or the game's
            code for this decision.
        prompt: Its wording.
        choices: The legal actions, for a seat that decides.
        can_take_back: Whether `Match.take_back` is open to this seat. From a snapshot, it may
            need the whole log.
        score: The final score; `None` until the end.
        since: The position that `events` follow; 0 means that they are the whole game.
        events: What has happened since then.
        forfeits: Every seat that has left so far, in order, whatever `since` is.
        at_once: Where several seats decide at once, those that have yet to; else empty.
    """

    position: int
    token: str
    view: V
    to_act: Seat | None
    prompt_code: str
    prompt: str
    choices: tuple[Choice[A], ...]
    can_take_back: bool
    score: Score | None
    since: int
    events: Annotated[tuple[FrameEvent[E, V], ...], Range(0, 100_000_000)]
    forfeits: Added[tuple[FrameForfeit, ...]] = ()
    at_once: Added[tuple[Seat, ...]] = ()

    def _repr_html_(self) -> str:
        from .notebook import frame_html

        return frame_html(self)
