"""Planning the seat's own turn as a whole, by a beam search in one sampled state."""

from operator import attrgetter
from typing import Any, NamedTuple

from .decision import Decision
from .lookahead import Line

_PLANNING = 0.5  # The most of the work that planning takes; look-aheads get the rest.


class _Plan(NamedTuple):
    line: Line
    state: Any
    lead: float
    follow_ups: tuple[Any, ...]


def whole_turns(decision: Decision, candidates: list[Any], included: list[Any]) -> list[Line]:
    """Return the best line of each of the best first actions, and of each included one."""
    state = decision.imagine()
    work = decision.work_left
    lines = _planned(decision, state, candidates)
    left = decision.work_left
    for action in included:
        if all(line[0] != action for line in lines):
            decision.work_left = work  # The beam left it behind, so it gets one of its own.
            lines += _planned(decision, state, [action])
    decision.work_left = left
    return lines


def _planned(decision: Decision, state: Any, candidates: list[Any]) -> list[Line]:
    """Return a line for each of the best first actions; with `caution`, the first's first."""
    tactics = decision.tactics
    until = decision.work_left * (1 - _PLANNING)
    plans = [_extended(decision, (), state, action) for action in candidates]
    openings = {plan.line[0]: plan for plan in plans}
    finished: list[_Plan] = []
    while plans:
        finished += [plan for plan in plans if not plan.follow_ups]
        beam = _best([plan for plan in plans if plan.follow_ups], tactics.beam)
        if decision.work_left <= until:
            finished += beam
            break
        plans = [
            _extended(decision, plan.line, plan.state, action)
            for plan in beam
            for action in plan.follow_ups
        ]
    best: dict[Any, Line] = {}
    for plan in sorted(finished, key=attrgetter("lead"), reverse=True):
        best.setdefault(plan.line[0], plan.line)
    lines = list(best.values())[: tactics.beam]
    if not tactics.caution:
        return lines
    favourite = best.get(candidates[0], openings[candidates[0]].line)
    return [favourite, *(line for line in lines if line is not favourite)]


def _extended(decision: Decision, line: Line, state: Any, action: Any) -> _Plan:
    flow, branch = decision.play(state, action, foresee=True), decision.tactics.branch
    assert branch is not None
    state = flow.state
    # Planning past a reveal would lean on luck that only this sample has.
    goes_on = state.to_act == decision.seat and not flow.revealed and not decision.turns_begun(flow)
    follow_ups = tuple(branch(state, decision.legal(state))) if goes_on else ()
    return _Plan((*line, action), state, decision.stakes.lead(state, decision.seat), follow_ups)


def _best(plans: list[_Plan], count: int) -> list[_Plan]:
    """Return the best plans that lead to different states: many differ only in their order."""
    kept: list[_Plan] = []
    for plan in sorted(plans, key=attrgetter("lead"), reverse=True):
        if not any(plan.lead == other.lead and plan.state == other.state for other in kept):
            kept.append(plan)
            if len(kept) == count:
                break
    return kept
