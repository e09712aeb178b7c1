"""Each way that a step's dice can fall."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import TypeVar

from ..base.errors import SetupError
from ..model.chance import Dice
from ..model.protocols import A, E, S, V
from ..model.step import Step
from .parts import Parts

T = TypeVar("T")

MOST_OUTCOMES = 10_000


class ScriptedDice(Dice):
    """Dice that fall as they are told to, and after that always on 0.

    Attributes:
        limits: How many ways each draw could have fallen. A draw with only one is not counted.
    """

    __slots__ = ("_script", "limits")

    def __init__(self, script: Sequence[int]) -> None:
        self._script = script
        self.limits: list[int] = []

    def below(self, limit: int) -> int:
        """Return the next number of the script."""
        if limit <= 1:
            return Dice(0, 0).below(limit)  # It refuses a draw from nothing.
        self.limits.append(limit)
        return self._unscripted() if len(self.limits) > len(self._script) else self._next()

    def _next(self) -> int:
        return self._script[len(self.limits) - 1]

    def _unscripted(self) -> int:
        return 0

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Shuffle as real dice do, a draw at a time."""
        pile = list(items)
        for size in range(len(pile), 1, -1):
            other = self.below(size)
            pile[size - 1], pile[other] = pile[other], pile[size - 1]
        return tuple(pile)


class _CountedDice(ScriptedDice):
    __slots__ = ()

    def _unscripted(self) -> int:
        """Refuse at the first draw that passes the limit, rather than try that many ways."""
        if prod(self.limits) > MOST_OUTCOMES:
            raise SetupError(
                f"this step's dice can fall in a way with odds below 1 in {MOST_OUTCOMES:,}"
            )
        return 0


def step_with(
    parts: Parts[S, A, E, V], state: S, action: A, dice: Callable[[Dice], Dice]
) -> Step[S, A, E]:
    """Play a step, with the dice of each roll swapped for others."""
    own, flow = parts.referee.resolve(state, action, True, dice)
    assert state.to_act is not None
    return Step(state.to_act, own, tuple(flow.events), flow.state, flow.revealed)


def outcomes(
    parts: Parts[S, A, E, V], state: S, action: A
) -> tuple[tuple[Fraction, Step[S, A, E]], ...]:
    """Return each different step with its odds, counting through the draws as an odometer does."""
    found: dict[tuple[E, ...], tuple[Fraction, Step[S, A, E]]] = {}
    script: list[int] = []
    while True:  # No way has odds below the limit, so there are at most that many.
        dice = _CountedDice(script)
        step = step_with(parts, state, action, lambda _: dice)  # noqa: B023
        odds = found[step.events][0] if step.events in found else 0
        found[step.events] = odds + Fraction(1, prod(dice.limits)), step
        script += [0] * (len(dice.limits) - len(script))
        while script and script[-1] + 1 == dice.limits[len(script) - 1]:
            script.pop()
        if not script:
            return tuple(found.values())
        script[-1] += 1
