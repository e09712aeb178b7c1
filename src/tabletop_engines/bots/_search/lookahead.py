"""Comparing candidates by playing on from each, with the same luck for all."""

from collections.abc import Callable
from functools import partial
from math import fsum, inf, sqrt
from random import Random
from typing import Any, TypeAlias

from .decision import Decision, Ranking

Line: TypeAlias = tuple[Any, ...]
"""Actions for the deciding seat to play in a row."""

Trial: TypeAlias = Callable[[Any, Line, Random], float]
"""Gives a line's worth in one sampled state."""

_LONGEST = 5000  # Steps; a policy may never end some games.
_LUCK_SHOWS = 3  # If so many states give the same values, more would tell nothing.


class _Candidate:
    """A line, and its value in each state tried. All are tried in the same ones, in order."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.values: list[float] = []

    def mean(self) -> float:
        return fsum(self.values) / len(self.values)


def compare(
    decision: Decision, lines: list[Line], included: list[Any], *, appraise: bool
) -> Ranking:
    """Rank lines by letting the game's `policy` play on from each."""
    if len(lines) == 1 and not appraise:
        return [(lines[0][0], 0.5)]
    horizon = decision.tactics.horizon
    turns = horizon(decision.view) if callable(horizon) else horizon
    trial = partial(_look_ahead, decision, turns)
    # Bare results take few values, so some that are alike do not show that luck plays no part.
    is_fine = decision.tactics.evaluate is not None and not decision.stakes.for_amounts
    return halve(decision, lines, included, trial, may_settle=is_fine)


def halve(
    decision: Decision,
    lines: list[Line],
    included: list[Any],
    trial: Trial,
    *,
    may_settle: bool = False,
) -> Ranking:
    """Rank lines by successive halving. The first is the one that `caution` favours.

    A line that begins with an included action is never dropped, so it meets the best one's luck.
    With `may_settle`, a round ends early if luck seems to play no part.
    """
    running = [_Candidate(line) for line in lines]
    favourite, caution = running[0], decision.tactics.caution
    dropped: list[_Candidate] = []
    for rounds_left in range(max(1, (len(lines) - 1).bit_length()), 0, -1):
        until = decision.work_left * (1 - 1 / rounds_left)
        while not running[0].values or (
            decision.work_left > until and not (may_settle and _is_settled(running))
        ):
            _try_all(decision, running, trial)
        running.sort(key=_Candidate.mean, reverse=True)
        if rounds_left > 1:
            kept = running[: (len(running) + 1) // 2]
            if caution and favourite not in kept:
                kept.append(favourite)
            kept += [each for each in running if each.line[0] in included and each not in kept]
            dropped[:0] = [each for each in running if each not in kept]
            running = kept
    if caution and not _clearly_beats(running[0], favourite, caution):
        running.sort(key=lambda each: each is not favourite)
    return _falling([*running, *dropped])


def _try_all(decision: Decision, running: list[_Candidate], trial: Trial) -> None:
    """Try every candidate in one more state, with the same luck."""
    state, seed = decision.imagine(), decision.fresh_seed()
    for each in running:
        each.values.append(trial(state, each.line, Random(seed)))


def _is_settled(running: list[_Candidate]) -> bool:
    """Say whether luck plays no part. Equal candidates may just not have met it yet."""
    return (
        len(running[0].values) == _LUCK_SHOWS
        and all(min(each.values) == max(each.values) for each in running)
        and any(each.values != running[0].values for each in running)
    )


def _look_ahead(
    decision: Decision, horizon: int | None, state: Any, line: Line, luck: Random
) -> float:
    seat, policy, turns = decision.seat, decision.tactics.policy, 0
    for step, action in enumerate(line):
        if step and (state.to_act != seat or action not in decision.legal(state)):
            break  # The line was planned with other secrets.
        flow = decision.play(state, action)
        state, turns = flow.state, turns + decision.turns_begun(flow)
    if decision.stakes.is_won(state, seat):
        return 1.0  # No lead is as good as a win in hand.
    for _ in range(_LONGEST):
        if state.to_act is None or (horizon is not None and turns >= horizon):
            break
        actions = decision.legal(state)
        if len(actions) == 1:
            action = actions[0]
        else:
            action = policy(state, actions, luck) if policy else luck.choice(actions)
        flow = decision.play(state, action)
        state = flow.state
        if horizon is not None:
            turns += decision.turns_begun(flow)
    return decision.stakes.worth(state, seat)


def _clearly_beats(one: _Candidate, other: _Candidate, errors: float) -> bool:
    gains = [ours - theirs for ours, theirs in zip(one.values, other.values, strict=True)]
    count = len(gains)
    if count == 1:
        return False
    mean = fsum(gains) / count
    variance = fsum((gain - mean) * (gain - mean) for gain in gains) / (count - 1)
    return mean > errors * sqrt(variance / count)


def _falling(ranked: list[_Candidate]) -> Ranking:
    """Cap each value by the one before: a candidate dropped early met fewer, other states."""
    ranking: Ranking = []
    value = inf
    for each in ranked:
        value = min(value, each.mean())
        ranking.append((each.line[0], value))
    return ranking
