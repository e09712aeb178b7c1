"""Proving wins and losses where nothing is hidden, by ever deeper alpha-beta search."""

from typing import Any

from ..._core.base.copying import replace
from .decision import Decision, verdict

_LOST, _OPEN, _WON = -1, 0, 1  # Open: drawn, too deep to tell, or up to the dice.
_SOLVING = 0.6  # The most of the work that proofs take.
_DEPTHS = (1, 2, 4, 6, 9, 13, 20, 30, 45)
_SAMPLES_ALIKE = 12  # Before it is believed that nothing is hidden.


class _OutOfWorkError(Exception):
    pass


def sift(decision: Decision, candidates: list[Any]) -> tuple[list[Any], list[Any], list[Any]]:
    """Sort actions into the quickest proven wins, the undecided, and the slowest proven losses."""
    state = decision.imagine()
    if len(state.seats) == 1 or _has_secrets(decision, state):
        return [], candidates, []
    solver, undecided = _Solver(decision), candidates
    for depth in _DEPTHS:
        verdicts: dict[Any, int] = {}
        solver.cut_short = False
        try:
            for action in undecided:
                verdicts[action] = solver.after(state, action, depth, _LOST, _WON)
        except _OutOfWorkError:
            solver.cut_short = False
        if won := [action for action in undecided if verdicts.get(action) == _WON]:
            return won, [], []
        # A loss that takes several rivals acting as one is no reason to give up on a move.
        if state.players <= 2 or depth <= 2:
            left = [action for action in undecided if verdicts.get(action) != _LOST]
            if not left:
                return [], [], undecided
            undecided = left
        if not solver.cut_short or len(undecided) == 1 < len(candidates):
            break
    return [], undecided, []


def _has_secrets(decision: Decision, state: Any) -> bool:
    others = (decision.imagine() for _ in range(_SAMPLES_ALIKE))
    return any(replace(other, chance=state.chance) != state for other in others)


class _Solver:
    """What the deciding seat can force, with all the others against it."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.until = decision.work_left * (1 - _SOLVING)
        self.cut_short = False
        self.bounds: dict[tuple[Any, int], tuple[int, int]] = {}

    def after(self, state: Any, action: Any, depth: int, low: int, high: int) -> int:
        decision = self.decision
        if decision.work_left <= self.until:
            raise _OutOfWorkError
        reached = decision.play(state, action).state
        if reached.chance.counter != state.chance.counter:
            return _OPEN
        if reached.result is not None:
            return verdict(reached.result, decision.seat)
        if depth == 1:
            self.cut_short = True
            return _OPEN
        return self._solve(reached, depth - 1, low, high)

    def _solve(self, state: Any, depth: int, low: int, high: int) -> int:
        least, most = self.bounds.get((state, depth), (_LOST, _WON))
        if least == most or least >= high:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        ours = state.to_act == self.decision.seat
        best = _LOST if ours else _WON
        for action in self.decision.legal(state):
            if ours:
                best = max(best, self.after(state, action, depth, max(low, best), high))
            else:
                best = min(best, self.after(state, action, depth, low, min(high, best)))
            if best >= high if ours else best <= low:
                break
        self.bounds[state, depth] = best if best > low else least, best if best < high else most
        return best
