"""Time limits. The time is always passed in, in seconds from any fixed moment."""

from collections.abc import Collection
from math import inf, isfinite
from numbers import Real as RealNumber

from .._core.base.errors import SetupError, quote
from .._core.base.fields import Real
from .._core.base.records import record


@record(kw_only=True)
class Clock:
    """How long people may think. One who runs out of either time forfeits. Bots have no clock.

    Attributes:
        move: Seconds for each decision.
        total: Seconds for all of a seat's decisions together.

    Raises:
        SetupError: Neither is given, or one is not a positive number.
    """

    move: Real | None = None
    total: Real | None = None

    def __attrs_post_init__(self) -> None:
        limits = [each for each in (self.move, self.total) if each is not None]
        if not limits or not all(type(x) in (int, float) and 0 < x < inf for x in limits):
            raise SetupError("a clock needs move= or total=, each a positive number of seconds")


def checked_time(now: object) -> float:
    """Return the time that a caller has passed in."""
    if isinstance(now, bool) or not isinstance(now, RealNumber) or not isfinite(now):
        raise SetupError(f"a host with a clock needs the time, as now=time.time(): {quote(now)}")
    return float(now)


@record
class Timer:
    """One seat's use of its time.

    Attributes:
        used: Seconds spent on the decisions that it has made.
        since: When it was asked for the one that it is making, if it is making one.
    """

    used: Real = 0
    since: Real | None = None

    def left(self, clock: Clock, now: float) -> float:
        """Return the seconds until it forfeits, if it decides now or were to."""
        allowed = min(clock.move or inf, (clock.total or inf) - self.used)
        return allowed if self.since is None else allowed - max(0, now - self.since)


Timers = tuple[Timer, ...]


def switched(timers: Timers, acted: int | None, deciding: Collection[int], now: float) -> Timers:
    """Stop the timers of those who have decided, and start those of the seats that now must."""

    def after(seat: int, timer: Timer) -> Timer:
        if timer.since is not None and (seat == acted or seat not in deciding):
            timer = Timer(timer.used + max(0, now - timer.since))
        return Timer(timer.used, now) if timer.since is None and seat in deciding else timer

    return tuple(after(seat, timer) for seat, timer in enumerate(timers))
