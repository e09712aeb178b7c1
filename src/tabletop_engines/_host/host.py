"""A match, with all that serving it needs."""

from collections.abc import Sequence
from typing import Any, Generic, Self, get_args

from .._core.base.arguments import checked_seat
from .._core.base.copying import replace
from .._core.base.errors import IllegalActionError, SetupError, quote
from .._core.base.refusals import NotYourStep, StaleToken
from .._core.codec.walks import seats_in
from .._core.formats.protocol import UndoRequest
from .._core.match.match import Match, link_of
from .._core.model.events import Agreed
from .._core.model.protocols import A2, E2, S2, V2, A, Bot, E, S, V
from .._core.show.wording import Wording
from ..bots._playing import bot_error, seat_count
from .bot_decision import BotDecision
from .clocks import Clock, Timer, Timers, checked_time, switched
from .ledger import Ledger, Undo, read_ledger, write_ledger
from .methods import Offload
from .rpc import answer


class Host(Generic[S, A, E, V]):
    """A match behind the protocol, as an immutable value with no I/O, thread or timer.

    Args:
        match: The match.
        bots: A bot or `None` for each seat; all people, if left out.
        undo: `"fair"` takes back what revealed nothing, `"free"` goes back to a seat's last
            decision whatever has been seen since, and `"none"` allows nothing.
        clock: The time limits. With one, every call needs `now`, and the first starts the time.
        names: The players' names; those in the match's `meta["names"]`, if left out.

    Raises:
        SetupError: An argument is bad.
    """

    __slots__ = ("_bots", "_ledger", "_match", "_names")

    def __init__(
        self,
        match: Match[S, A, E, V],
        *,
        bots: Sequence[Bot[V, A] | None] | None = None,
        undo: Undo = "fair",
        clock: Clock | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        if not isinstance(match, Match):
            raise SetupError(f"expected a Match, found {quote(match)}")
        players = match.state.players
        if bots is not None and seat_count(bots, or_none=True) != players:
            raise SetupError(f"{players} seats need as many bots or None, not {len(bots)}")
        if undo not in get_args(Undo):
            raise SetupError(f"undo is 'fair', 'free' or 'none', not {quote(undo)}")
        if not isinstance(clock, Clock | None):
            raise SetupError(f"expected a Clock, found {quote(clock)}")
        self._match = match
        self._bots = tuple(bots or [None] * players)
        self._names = _logged_names(match) if names is None else Wording(names=names).names
        bot_seats = tuple(seat for seat, bot in enumerate(self._bots) if bot is not None)
        self._ledger = Ledger(undo, clock, (0,) * players, bot_seats=bot_seats)

    @property
    def match(self) -> Match[S, A, E, V]:
        """The match as it stands."""
        return self._match

    @property
    def token(self) -> str:
        """Names this very moment. Unlike the match's, it never comes back after a take-back."""
        return self._token_of(self._match)

    @property
    def deadline(self) -> float | None:
        """When `tick` would next make a seat forfeit; `None` while no clock runs."""
        clock, timers = self._ledger.clock, self._timers() if self._ledger.times else ()
        ends = [t.since + t.left(clock, t.since) for t in timers if clock and t.since is not None]
        return min(ends, default=None)

    def handle(
        self,
        request: object,
        *,
        seat: int | None,
        now: float | None = None,
        offload: Offload | None = None,
    ) -> tuple[Self, Any]:
        """Answer a JSON-RPC 2.0 request, given and returned as plain data.

        No request makes it raise, and one that is refused changes nothing. It does not let the
        bots play.

        Args:
            request: A request or a batch. The reply to a notification is `None`.
            seat: Who asks, from your own sign-in and never from the request; `None` watches.
            now: The time, if there is a clock.
            offload: Called as `offload(method, work)` to draw or search, and returns `work()`.
                The work pickles and holds only what the seat knows, for another process to do.

        Returns:
            The host after the request, and the reply.

        Raises:
            SetupError: There is no such seat, or a clock lacks the time.

        Examples:
            >>> host, reply = host.handle({"jsonrpc": "2.0", "id": 1, "method": "sync"}, seat=0)
            >>> reply["result"]["prompt_code"]
            'waiting'
        """
        seat = checked_seat(seat, self._match.state.players)
        return answer(self.tick(now), request, seat, self._time(now), offload)

    def tick(self, now: float | None) -> Self:
        """Return the host at a later time: seats that have run out of it have forfeited.

        Raises:
            SetupError: There is a clock, and `now` is no time.

        Examples:
            >>> timed = Host(match, clock=Clock(move=30)).tick(0)
            >>> [(left.seat, left.reason) for left in timed.tick(31).match.forfeits]
            [(1, 'timeout')]
        """
        if (clock := self._ledger.clock) is None:
            return self
        time = self._time(now)
        host = self if self._ledger.times else self._moved(self._match, None, time)
        while (deadline := host.deadline) is not None and deadline <= time:
            running = [
                (t.left(clock, time), n)
                for n, t in enumerate(host._timers())
                if t.since is not None
            ]
            host = host._moved(host._match.forfeit(min(running)[1], reason="timeout"), None, time)
        return host

    # Bots

    def play_bots(self, *, now: float | None = None) -> Self:
        """Return the host after the bots, and the stand-ins of those who left, have played.

        Nobody can predict their luck without the match's seed.

        Raises:
            BotError: A bot raised an exception or picked an illegal action.

        Examples:
            >>> host.play_bots().match.to_act
            0
        """
        host = self.tick(now)
        while decision := host.bot_decision():
            try:
                action = decision()
            except Exception as error:
                raise bot_error(f"raised {error!r}", host._match, decision.seat, 0) from error
            host = host.play_bot(decision, action, now=now)
        return host

    def bot_decision(self) -> BotDecision[A] | None:
        """Return the next decision of a bot or a stand-in, to be thought out elsewhere.

        Examples:
            >>> host.bot_decision().seat
            1
        """
        for seat in self._match.deciding:
            if not self._is_person(seat):
                return BotDecision(self._match, seat, self.token, self._bots[seat])
        return None

    def play_bot(self, decision: BotDecision[A], action: A, *, now: float | None = None) -> Self:
        """Play what a `bot_decision` came to. If the match has changed since, it is dropped.

        Raises:
            BotError: The action is illegal.

        Examples:
            >>> decision = host.bot_decision()
            >>> host.play_bot(decision, decision())
            <Host of edison at step 2>
        """
        host = self.tick(now)
        if decision.token != host.token:
            return host
        if action not in decision.actions:
            raise bot_error(f"picked {action!r}, which is not legal", host._match, decision.seat, 0)
        return host._moved(
            host._match.play(action, seat=decision.seat), decision.seat, self._time(now)
        )

    # Storing

    def dumps(self) -> str:
        """Return the host's own state as a line, to store beside the match's log or snapshot.

        It has the kind of undo, the take-backs and the clocks, and no secret.

        Examples:
            >>> stored = host.dumps(), host.match.snapshot()
        """
        return write_ledger(self._ledger, self._match)

    @staticmethod
    def loads(
        text: str,
        match: Match[S2, A2, E2, V2],
        *,
        bots: Sequence[Bot[V2, A2] | None] | None = None,
        names: Sequence[str] | None = None,
    ) -> "Host[S2, A2, E2, V2]":
        """Resume a host from what `dumps` gave, and its match. Bots and names may be new.

        Raises:
            FormatError: The text is damaged, or was stored with the match at another position.
            SetupError: Bots played some seats, and `bots` is left out.

        Examples:
            >>> bots = [None, game.bot, game.bot]
            >>> Host.loads(host.dumps(), host.match, bots=bots).token == host.token
            True
        """
        host, ledger = Host(match, bots=bots, names=names), read_ledger(text, match)
        if bots is None and ledger.bot_seats:  # Nobody would ever play them.
            raise SetupError(f"bots played the seats {list(ledger.bot_seats)}: pass bots= again")
        host._ledger = replace(ledger, bot_seats=host._ledger.bot_seats)
        return host

    # Changes, for the protocol's methods

    def _move(self, seat: int, token: str, action: A, now: float) -> Self:
        return self._moved(
            self._match.submit(action, seat=seat, token=self._fresh(token)), seat, now
        )

    def _resign(self, seat: int, now: float) -> Self:
        return self._moved(self._match.forfeit(seat), None, now)

    def _undo(self, seat: int, token: str, turn: bool, agree: bool, now: float) -> Self:
        """Take back, or ask those who struck a deal in those steps, or answer such a request."""
        match, ledger = self._match, self._ledger
        if self._fresh(token) != match.token:
            raise IllegalActionError(StaleToken())
        asked = ledger.undo_request
        is_an_answer = asked is not None and seat in asked.waiting
        if not agree:
            if asked is None or not (is_an_answer or seat == asked.seat):
                raise IllegalActionError(NotYourStep())
            return self._with(match, replace(ledger, undo_request=None))
        if asked and is_an_answer:
            asked = replace(asked, waiting=tuple(each for each in asked.waiting if each != seat))
            back = ledger.undone(match, asked.seat, asked.turn, now)
        else:
            back = ledger.undone(match, seat, turn, now)
            asked = UndoRequest(seat, turn, self._parties(back.position, seat))
        if asked.waiting:
            return self._with(match, replace(ledger, undo_request=asked))
        return self._with(back, ledger.after_undo(match, back, asked.seat, now))

    def _parties(self, position: int, seat: int) -> tuple[int, ...]:
        """Return the other people who have struck a deal since a position."""
        steps = (link.step for link in link_of(self._match).back_to(position + 1) if link.step)
        deals = (event for step in steps for event in step.events if isinstance(event, Agreed))
        named = {each for deal in deals for each in seats_in(deal) if each < len(self._bots)}
        return tuple(sorted(filter(self._is_person, named - {seat})))

    def _moved(self, match: Match[S, A, E, V], acted: int | None, now: float) -> Self:
        ledger = self._ledger
        host = self._with(
            match, replace(ledger, undo_request=None) if ledger.undo_request else ledger
        )
        if ledger.clock:
            timers = switched(
                self._timers(), acted, list(filter(host._is_person, match.deciding)), now
            )
            host._ledger = host._ledger.with_times(match.position, timers, now)
            step = link_of(match).step
            if ledger.undo == "none" or (ledger.undo == "fair" and step and step.revealed):
                host._ledger = host._ledger.without_the_past()
        return host

    def _with(self, match: Match[S, A, E, V], ledger: Ledger) -> Self:
        host = object.__new__(type(self))  # `copy` would cost a move several percent.
        host._bots, host._names = self._bots, self._names
        host._match, host._ledger = match, ledger
        return host

    def _is_person(self, seat: int) -> bool:
        return seat not in self._bot_seats()

    def _bot_seats(self) -> list[int]:
        return sorted({*self._ledger.bot_seats, *(each.seat for each in self._match.forfeits)})

    def _timers(self) -> Timers:
        """Return the timers now. That of a seat which has been handed to a bot stands still."""
        times = self._ledger.times
        timers = times[-1].timers if times else (Timer(),) * len(self._bots)
        return tuple(t if self._is_person(n) else Timer(t.used) for n, t in enumerate(timers))

    def _time(self, now: float | None) -> float:
        """A clock that is set back gives nobody time."""
        ledger = self._ledger
        if ledger.clock is None:
            return 0
        return max(checked_time(now), ledger.now) if ledger.times else checked_time(now)

    def _token_of(self, match: Match[S, A, E, V]) -> str:
        generation = self._ledger.generation
        return f"{match.token}.{generation}" if generation else match.token

    def _fresh(self, token: str) -> str:
        """Return the match's token within a host's, unless there has been a take-back since."""
        own, _, generation = token.partition(".")
        if generation != str(self._ledger.generation or ""):
            raise IllegalActionError(StaleToken())
        return own

    # As a value

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Host):
            return NotImplemented
        return all(getattr(self, name) == getattr(other, name) for name in Host.__slots__)

    def __hash__(self) -> int:
        return hash((self._match, self._ledger))

    def __repr__(self) -> str:
        return f"<Host of {self._match.game.name} at step {self._match.position}>"


def _logged_names(match: Match) -> tuple[str, ...]:
    """Another program may keep anything under the same key."""
    try:
        return Wording(names=match.meta.get("names", ())).names
    except SetupError:
        return ()
