"""What a host knows that its match does not: take-backs and time."""

from typing import Annotated, Literal, TypeAlias

from .._core.base.copying import replace
from .._core.base.errors import (
    FormatError,
    HistoryError,
    IllegalActionError,
    SetupError,
    quote,
    require,
)
from .._core.base.fields import Added, Range, Real, Seat
from .._core.base.records import record
from .._core.base.refusals import (
    Forfeited,
    NotYourStep,
    StepRevealed,
    TakeBackNotAllowed,
    TakeBackTooLate,
)
from .._core.codec import shape_of
from .._core.formats.jsonl import NotJsonError, read_objects, write_line
from .._core.formats.protocol import Position, TakeBack, UndoRequest
from .._core.match.match import Match, link_of
from .._core.match.take_backs import why_not_take_back
from .clocks import Clock, Timers

Undo: TypeAlias = Literal["fair", "free", "none"]

_FORMAT = 1
_TAKE_BACKS_KEPT = 20
_TIMES_KEPT = 200  # With a clock, no undo goes back further than so many positions.


@record
class Times:
    """Every player's timer, as it stood on reaching a position."""

    position: Position
    timers: Timers


@record
class Ledger:
    """A host's own state, as it is stored.

    Attributes:
        undo: The kind of undo.
        clock: The time limits.
        floors: For each player, the position behind which a rival has seen it go on.
        take_backs: The latest few.
        undo_request: One that waits for consent.
        times: The timers at the latest positions, the present one last; none until time starts.
        now: The latest time that was passed in with a change.
        bot_seats: The seats that were given a bot.
    """

    undo: Undo
    clock: Clock | None
    floors: Annotated[tuple[Position, ...], Range(1, 16)]
    take_backs: tuple[TakeBack, ...] = ()
    undo_request: Added[UndoRequest | None] = None
    times: tuple[Times, ...] = ()
    now: Real = 0
    bot_seats: Added[tuple[Seat, ...]] = ()

    @property
    def generation(self) -> int:
        """How many take-backs there have been."""
        return self.take_backs[-1].number if self.take_backs else 0

    def with_times(self, position: int, timers: Timers, now: float) -> "Ledger":
        """Return the ledger with the timers of a position that has just been reached."""
        earlier = [each for each in self.times[-_TIMES_KEPT:] if each.position < position]
        return replace(self, times=(*earlier, Times(position, timers)), now=now)

    def without_the_past(self) -> "Ledger":
        """Return the ledger with only the present timers, for when no undo can go further back."""
        return replace(self, times=self.times[-1:])

    def allows(self, match: Match, seat: int, turn: bool, now: float) -> bool:
        """Say whether a seat may undo. Every `sync` asks, so the usual case builds no match."""
        if self.undo == "fair" and not self.clock:
            is_fair = why_not_take_back(link_of(match), seat, turn=turn) is None
            return is_fair and match.position > self.floors[seat]
        try:
            self.undone(match, seat, turn, now)
        except IllegalActionError:
            return False
        except HistoryError:  # It needs the whole log, which the caller has.
            pass
        return True

    def undone(self, match: Match, seat: int, turn: bool, now: float) -> Match:
        """Return the match as a seat's undo would leave it, or raise `IllegalActionError`."""
        if self.undo == "none":
            raise IllegalActionError(TakeBackNotAllowed())
        if self.undo == "free":
            back = _at_last_decision(match, seat)
        else:
            back = match.take_back(seat=seat, token=match.token, turn=turn)
            if match.position <= self.floors[seat]:  # It has seen what a rival would answer.
                raise IllegalActionError(StepRevealed())
            if back.position < self.floors[seat]:
                back = match.goto(self.floors[seat])
        if self.clock and self.times:
            timers = self._timers_at(back.position)
            if timers is None or timers[seat].left(self.clock, now) <= 0:
                raise IllegalActionError(TakeBackTooLate())
        return back

    def after_undo(self, before: Match, after: Match, seat: int, now: float) -> "Ledger":
        """Return the ledger after a seat has gone back.

        Its timer runs from when it was first asked, so a take-back buys no time. The others are
        given back what they have spent since.
        """
        position = after.position
        noted = TakeBack(self.generation + 1, seat, position, before.position - position)
        floors = [floor if each == seat else position for each, floor in enumerate(self.floors)]
        take_backs = (*self.take_backs, noted)[-_TAKE_BACKS_KEPT:]
        ledger = replace(self, floors=tuple(floors), take_backs=take_backs, undo_request=None)
        timers = self._timers_at(position)
        return ledger if timers is None else ledger.with_times(position, timers, now)

    def _timers_at(self, position: int) -> Timers | None:
        return next((each.timers for each in self.times if each.position == position), None)


def _at_last_decision(match: Match, seat: int) -> Match:
    """Return the match just before a seat's last step, unless someone has left since."""
    if any(forfeit.seat == seat for forfeit in match.forfeits):
        raise IllegalActionError(Forfeited())
    floor = match.forfeits[-1].position if match.forfeits else 0
    while match.position > floor:
        step, match = link_of(match).step, match.undo()
        if step and step.seat == seat:
            return match
    raise IllegalActionError(NotYourStep())


def write_ledger(ledger: Ledger, match: Match) -> str:
    """Return a ledger as one line, which names its match's position."""
    return write_line({"host": _FORMAT, "token": match.token, **shape_of(Ledger).encode(ledger)})


def read_ledger(text: str, match: Match) -> Ledger:
    """Read what `write_ledger` gave for this match, or raise `FormatError`."""
    require(isinstance(text, str), "", f"expected what Host.dumps gives, found {quote(text)}")
    try:
        (data,) = read_objects(text.strip().lstrip("\ufeff"))
    except FormatError:
        raise
    except (NotJsonError, ValueError):
        raise FormatError("this is not the one line that Host.dumps gives") from None
    require(data.pop("host", None) == _FORMAT, "host", "this is no host of this release's format")
    require(
        data.pop("token", None) == match.token, "token", "this host has another match or position"
    )
    try:
        ledger: Ledger = shape_of(Ledger).decode(data)
    except SetupError as error:
        raise FormatError(str(error), field="clock") from None
    sizes = {len(ledger.floors), *(len(each.timers) for each in ledger.times)}
    require(sizes == {match.state.players}, "floors", "there is one of each for each player")
    return ledger
