"""The requests and results of a `Host`. Their shapes check its input and fill the schema."""

from typing import Annotated

from ..base.fields import Added, Json, Prose, Range, Real, Seat
from ..base.records import record
from ..model.screens import Status

Position = Annotated[int, Range(0, 2**53 - 1)]
Word = Annotated[str, Range(0, 200)]
Targets = Annotated[tuple[Word, ...], Range(0, 100)]


@record(kw_only=True)
class Params:
    """A request that needs no more.

    Attributes:
        lang: The language of the answer, such as `"fr"` or `"en-GB"`.
        you: Tell this seat of its own doings in the second person: "You play the 3."
    """

    lang: Added[Word] = "en"
    you: Added[bool] = False


@record(kw_only=True)
class LookParams(Params):
    """A request to look at the table.

    Attributes:
        position: An earlier position to look at, in place of the present one.
        viewer: Once the match is over, the seat to look from; -1 is a spectator.
    """

    position: Added[Position | None] = None
    viewer: Added[Annotated[int, Range(-1, 15)] | None] = None


@record(kw_only=True)
class SyncParams(LookParams):
    """Ask what has changed.

    Attributes:
        since: The token of the last `sync`. Without it, the whole view is sent.
        last: Send the events of at most so many steps; `null` is all.
    """

    since: Added[Word | None] = None
    last: Added[Position | None] = 200


@record(kw_only=True)
class MoveParams(Params):
    """Play an action.

    Attributes:
        token: That of the `sync` that the player was looking at.
        action: As JSON, or in notation.
    """

    token: Word
    action: Json


@record(kw_only=True)
class UndoParams(Params):
    """Take a step back.

    Attributes:
        token: That of the `sync` that the player was looking at.
        turn: Take back as much of the turn as is fair.
        agree: In answer to an `undo_request`, whether to allow it. False also withdraws one's own.
    """

    token: Word
    turn: Added[bool] = False
    agree: Added[bool] = True


@record(kw_only=True)
class PreviewParams(Params):
    """Ask what an action would do.

    Attributes:
        action: As JSON, or in notation.
        after: Actions to suppose played first, as when picking several cards. Each must be one
            whose preview is complete.
    """

    action: Json
    after: Added[Annotated[tuple[Json, ...], Range(0, 100)]] = ()


@record(kw_only=True)
class ReviewParams(Params):
    """Ask how good one of this seat's own moves was.

    Attributes:
        position: Where it decided.
    """

    position: Position


@record(kw_only=True)
class ExplainParams(LookParams):
    """Ask what something on the table is.

    Attributes:
        target: Its id, or `"rules"`.
    """

    target: Word


@record(kw_only=True)
class WhyNotParams(Params):
    """Ask for the rule in the way of an action, or of a wrong click.

    Attributes:
        action: As JSON, or in notation.
        targets: Without an action, the ids that were pointed at.
    """

    action: Added[Json] = None
    targets: Added[Targets] = ()


@record(kw_only=True)
class PanelsParams(LookParams):
    """Ask for drawings of the table.

    Attributes:
        event: Draw it just after this event of the step that led to `position`, counted from 0.
        action: Draw it as this action's preview leaves it.
        theme: Any of the fields of a `Theme`.
        id_prefix: Put before each target's id.
        highlight: Targets to mark.
    """

    event: Added[Position | None] = None
    action: Added[Json] = None
    theme: Added[Json] = None
    id_prefix: Added[Word] = ""
    highlight: Added[Targets] = ()


@record
class TakeBack:
    """A seat's going back.

    Attributes:
        number: Counted from 1 over the whole match.
        seat: Who went back.
        position: Where to.
        steps: How many steps were dropped.
    """

    number: Position
    seat: Seat
    position: Position
    steps: Position


@record
class UndoRequest:
    """A wish to take back a deal, which waits for the other parties. Any step or forfeit ends it.

    Attributes:
        seat: Who asks.
        turn: Whether it is for the whole turn.
        waiting: Those who have yet to agree, which they do by `undo`.
    """

    seat: Seat
    turn: bool
    waiting: tuple[Seat, ...]


@record
class SeatClock:
    """The time that a seat has left.

    Attributes:
        left: Seconds until it forfeits, if it decides now or were to.
        running: Whether they are running down.
    """

    left: Real
    running: bool


@record
class ScoreRow:
    """A line of the final score, in words.

    Attributes:
        text: Its source, with the working.
        points: What it adds, or takes away.
    """

    text: str
    points: int


@record
class SyncExtras:
    """What `sync` adds to a frame or a delta.

    Attributes:
        title: The game's name for people.
        seat: Whose screen it is; `null` for a spectator.
        names: The name of each seat of the score.
        bot_seats: The seats that bots play, for themselves or for someone who left.
        status: Where the game stands.
        clocks: Each player's; `null` for one that has no clock.
        take_backs: The latest few, in order.
        can_take_back_turn: Whether `undo` with `turn` is open to this seat.
        undo_request: One that is waiting for consent.
        verdict: At the end, who won and why.
        score_rows: At the end, each seat's lines.
    """

    title: str
    seat: Seat | None
    names: tuple[str, ...]
    bot_seats: tuple[Seat, ...]
    status: Status
    clocks: tuple[SeatClock | None, ...]
    take_backs: tuple[TakeBack, ...]
    can_take_back_turn: bool
    undo_request: Added[UndoRequest | None] = None
    verdict: Added[str | None] = None
    score_rows: Added[tuple[tuple[ScoreRow, ...], ...]] = ()


@record
class Accepted:
    """The answer to a request that changed the match.

    Attributes:
        token: The host's token after it.
    """

    token: str


@record
class Judgement:
    """A move beside the best that a short search found, from what its seat knew then.

    Attributes:
        played: The move's label.
        best: That of the best move found.
        loss: How far the move's value falls short of it, from 0 to 1.
    """

    played: str
    best: str
    loss: Real


@record
class StoryFile:
    """What a seat has seen, to be saved.

    Attributes:
        text: What `Story.dumps` gives.
    """

    text: Prose


PARAMS: dict[str, type[Params]] = {
    "sync": SyncParams,
    "move": MoveParams,
    "undo": UndoParams,
    "resign": Params,
    "preview": PreviewParams,
    "hint": Params,
    "review": ReviewParams,
    "explain": ExplainParams,
    "why_not": WhyNotParams,
    "panels": PanelsParams,
    "story": Params,
}
