"""The search behind `strong` and `hints`.

A game's tactics ask for `plans` or `lookahead`. Without them it is `tree` where nothing is hidden,
`regrets` where secrets are few, and `guesses` where they are many.

Its floats meet only arithmetic, `fsum` and `sqrt`, which round alike on every platform.
"""

from typing import Any

from .decision import Decision as Decision
from .decision import Ranking
from .guesses import guess
from .lookahead import compare
from .plans import whole_turns
from .playouts import played_out
from .regrets import has_few_secrets, solve
from .tree import SecretsError, grow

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
    ranking = _search(decision, candidates, included, appraise=True)
    return [(action, decision.stakes.as_hint(worth)) for action, worth in ranking]


def _search(
    decision: Decision, candidates: list[Any], included: list[Any], *, appraise: bool
) -> Ranking:
    tactics = decision.tactics
    if tactics.branch:
        lines = whole_turns(decision, candidates, included)
        return compare(decision, lines, included, appraise=appraise)
    if tactics.policy or tactics.horizon is not None:
        return compare(decision, [(each,) for each in candidates], included, appraise=appraise)
    work = decision.work_left
    try:
        return grow(decision, candidates, included, appraise=appraise)
    except SecretsError:
        decision.work_left = max(decision.work_left, work / 2)
        return _among_secrets(decision, candidates, included, appraise=appraise)


def _among_secrets(
    decision: Decision, candidates: list[Any], included: list[Any], *, appraise: bool
) -> Ranking:
    decision.recall_the_asking()
    work = decision.work_left
    played_out(decision, state := decision.imagine(), decision.rng)
    playouts_each = decision.work_left / (work - decision.work_left) / len(candidates)
    onlooker = decision.view_of(state, None)
    if not has_few_secrets(decision, onlooker, playouts_each):
        return guess(decision, onlooker, candidates, included, playouts_each)
    odds, worths = solve(decision, onlooker, candidates)
    if appraise:
        return sorted(worths, key=lambda each: -each[1])
    return [decision.rng.choices(worths, odds)[0]]
