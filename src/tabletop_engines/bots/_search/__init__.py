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
    return _search(decision, candidates, appraise=False)[0][0]


def rank(decision: Decision, actions: tuple[Any, ...]) -> Ranking:
    """Return the promising actions with their values, the one to play first."""
    candidates = decision.candidates(actions)
    if len(candidates) == 1:
        decision.work_left *= _GLANCE
    return _search(decision, candidates, appraise=True)


def _search(decision: Decision, candidates: list[Any], *, appraise: bool) -> Ranking:
    tactics = decision.tactics
    if tactics.branch:
        return compare(decision, whole_turns(decision, candidates), appraise=appraise)
    if tactics.policy or tactics.horizon is not None:
        return compare(decision, [(action,) for action in candidates], appraise=appraise)
    won, undecided, lost = sift(decision, candidates)
    if won:
        return [(action, 1.0) for action in won]
    if len(undecided) == 1 and not appraise:
        return [(undecided[0], 0.5)]
    # Where all is lost against the best play, the tree finds what a rival may get wrong.
    return grow(decision, undecided or lost)
