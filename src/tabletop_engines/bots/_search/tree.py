"""Information-set Monte Carlo tree search: one tree of actions, grown over many samples."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from .decision import Decision, Ranking

_CURIOSITY = 0.45
_PLAYOUT = 80  # Steps, after which the standings have to do.
_VISITS_ENOUGH = 150  # For each candidate; a small tree needs no more.


class _Node:
    """An action, and how it has gone for the seat that took it."""

    __slots__ = ("children", "offers", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[int, Any], _Node] = {}
        self.offers = self.visits = 0
        self.total = 0.0

    def mean(self) -> float:
        return self.total / self.visits


def grow(decision: Decision, candidates: list[Any]) -> Ranking:
    """Rank the candidates that the work allowed a look at."""
    tree = _Tree(decision, candidates)
    for _ in range(_VISITS_ENOUGH * len(candidates)):
        tree.descend()
        if decision.work_left <= 0:
            break
    tried = sorted(tree.root.children.items(), key=lambda c: (-c[1].visits, -c[1].mean()))
    ranking: Ranking = []
    value = 1.0
    for (_, action), node in tried:
        value = min(value, node.mean())  # A mean of fewer visits does not outrank one of more.
        ranking.append((action, value))
    return ranking


class _Tree:
    def __init__(self, decision: Decision, candidates: list[Any]) -> None:
        self.decision, self.candidates = decision, candidates
        self.root = _Node()
        # Curiosity is scaled to the values met, since a game's points have any size.
        self.lowest, self.highest = 1.0, 0.0

    def descend(self) -> None:
        """Follow the tree in a fresh sample, add one node, and tell the path how it went."""
        decision, node = self.decision, self.root
        state, path = decision.imagine(), []
        while (seat := state.to_act) is not None and (node is self.root or node.visits):
            actions = self.candidates if node is self.root else decision.legal(state)
            action, node = self._select(node, seat, actions)
            path.append((seat, node))
            state = decision.play(state, action).state
        if decision.tactics.evaluate is None:
            state = self._played_out(state)
        values = {seat: decision.value(state, seat) for seat in dict(path)}
        for seat, node in path:
            node.visits += 1
            node.total += values[seat]
        self.lowest = min(self.lowest, values[decision.seat])
        self.highest = max(self.highest, values[decision.seat])

    def _select(self, node: _Node, seat: int, actions: Sequence[Any]) -> tuple[Any, _Node]:
        offered = [(action, node.children.get((seat, action))) for action in actions]
        tried = [(action, child) for action, child in offered if child]
        for _, child in tried:
            child.offers += 1
        if untried := [action for action, child in offered if child is None]:
            action = untried[0] if node is self.root else self.decision.rng.choice(untried)
            child = node.children[seat, action] = _Node()
            child.offers = 1
            return action, child
        curiosity = _CURIOSITY * (self.highest - self.lowest or 1)
        # A root stands in for UCB's logarithm, which platforms round differently.
        return max(
            tried, key=lambda c: c[1].mean() + curiosity * sqrt(sqrt(c[1].offers) / c[1].visits)
        )

    def _played_out(self, state: Any) -> Any:
        decision = self.decision
        for _ in range(_PLAYOUT):
            if state.to_act is None:
                break
            state = decision.play(state, decision.rng.choice(decision.legal(state))).state
        return state
