"""What a declared game's step reveals, found by playing its rule with the secrets covered."""

from collections.abc import Callable
from typing import Any, NoReturn

from ..base.copying import replace
from ..base.fields import Mark
from ..codec.walks import Site
from ..model.chance import Chance
from ..model.pile import Pile
from ..rules.flow import Flow
from ..rules.redaction import redact
from .piles import Piles, sees
from .turn import Turn

_NO_CHANCE = Chance()


class _SecretReadError(BaseException):
    """The rule needs what its seat does not know. No `except Exception` in a rule may stop this."""


class _Covered(Pile[Any]):
    """A pile that the seat cannot see. It can be measured, cut and stacked, and no more."""

    __slots__ = ()

    def __init__(self, size: int) -> None:
        self._cards, self._size = None, size

    @property
    def face_down(self) -> bool:
        return False  # As in the real state, so that a rule which asks goes the same way.

    def _backs(self, size: int) -> Pile[Any]:
        return _Covered(size) if size else Pile()

    def _read(self, *_: object) -> NoReturn:
        raise _SecretReadError

    # Taking a card away fails if it is not there, which tells as much as asking.
    __sub__ = __hash__ = __repr__ = _read

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pile) and len(other) == self._size and self._read()


class _Trial(Turn[Any]):
    """A step played again with the secrets covered. It stops where its seat would learn more."""

    __slots__ = ("_piles", "_real", "_real_state", "_seat", "passed")

    def __init__(self, piles: Piles, state: Any, real: Flow[Any, Any]) -> None:
        seat = state.to_act

        def covered(pile: Pile[Any], site: Site, owner: int | None) -> Pile[Any]:
            return pile if not pile or sees(state, seat, site, owner) else _Covered(len(pile))

        super().__init__(replace(piles.walk(state, covered), chance=_NO_CHANCE), real._folder)
        self._piles, self._seat, self._real, self._real_state = piles, seat, real.events, state
        self.passed = 0

    def emit(self, event: Any) -> None:
        event, _ = self._checked_event(event, rolled=False)
        before, seat, real = self.state, self._seat, self._real[self.passed : self.passed + 1]
        # Comparing reads any covered pile that the event would show to the seat.
        if not real or redact(event, seat) != redact(real[0], seat):
            raise _SecretReadError
        super().emit(event)
        if Mark.SHARED in self._piles.marks:  # Who sees what may itself depend on secrets.
            self._real_state = self._folder.fold(self._real_state, real[0])
        for pile, site, owner in (
            self._piles.walk.listed(self.state) if before is not self.state else ()
        ):
            if type(pile) is _Covered and sees(self._real_state, seat, site, owner):
                raise _SecretReadError
        self.passed += 1

    def reveal(self) -> None:
        raise _SecretReadError


def foresee(
    piles: Piles, state: Any, rule: Callable[[Flow[Any, Any]], None], real: Flow[Any, Any]
) -> int | None:
    """Count a step's events before its rule first reads a secret; `None` if it reads none."""
    trial = _Trial(piles, state, real)
    try:
        rule(trial)
    except _SecretReadError:
        return trial.passed
    return None if trial.passed == len(real.events) else trial.passed
