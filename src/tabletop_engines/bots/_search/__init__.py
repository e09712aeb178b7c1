"""The search behind `strong` and `hints`.

Its floats meet only arithmetic, `fsum` and `sqrt`, which round alike on every platform.
"""

from typing import Any

from .decision import Decision as Decision
from .decision import Ranking
from .lookahead import compare
from .plans import whole_turns
from .solver import sift
from .tree import grow

_GLANCE = 1 / 8  # Of the work, to put a value on a step that needs no choosing.


def choose(decision: Decision, actions: tuple[Any, ...]) -> Any:
    """Return the best of some actions."""
    if len(actions) == 1:
        return actions[0]
    candidates = decision.candidates(actions)
    if len(candidates) == 1:
        return candidates[0]
    return _search(decision, candidates, [], appraise=False)[0][0]


def rank(decision: Decision, actions: tuple[Any, ...], included: list[Any]) -> Ranking:
    """Return the promising actions and those included with their values, the one to play first."""
    candidates = list(dict.fromkeys([*decision.candidates(actions), *included]))
    if len(candidates) == 1:
        decision.work_left *= _GLANCE
    return _search(decision, candidates, included, appraise=True)


def _search(
    decision: Decision, candidates: list[Any], included: list[Any], *, appraise: bool
) -> Ranking:
    tactics, work = decision.tactics, decision.work_left
    if tactics.branch:
        lines = whole_turns(decision, candidates, included)
        return compare(decision, lines, included, appraise=appraise)
    if tactics.policy or tactics.horizon is not None:
        return compare(decision, [(each,) for each in candidates], included, appraise=appraise)
    values = dict(_by_tree(decision, candidates, appraise=appraise))
    best, most = next(iter(values.items()))
    for action in included:
        if action != best:
            decision.work_left = work / 2
            values[action] = min(most, _by_tree(decision, [action], appraise=True)[0][1])
    return sorted(values.items(), key=lambda each: -each[1])


def _by_tree(decision: Decision, candidates: list[Any], *, appraise: bool) -> Ranking:
    won, undecided, lost = sift(decision, candidates)
    if won:
        return [(action, 1.0) for action in won]
    if len(undecided) == 1 and not appraise:
        return [(undecided[0], 0.5)]
    # Where all is lost against the best play, the tree finds what a rival may get wrong.
    ranking = grow(decision, undecided or lost)
    return ranking if undecided else [(action, 0.0) for action, _ in ranking]
