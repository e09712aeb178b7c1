"""Mixed play where secrets are few, by Monte Carlo counterfactual regret minimisation.

The game is solved from here as an onlooker sees it, so with every hand that this seat might hold as
well: rivals must answer them all alike, which is what makes a bluff worth something. Each decision
is solved by itself, and reads nothing into the choices made before it.
"""

from math import fsum
from typing import Any

from ..._core.base.copying import replace
from ..._core.model.chance import Chance
from .decision import Decision, Ranking
from .playouts import played_out
from .sights import Seen, Sights
from .stakes import Values

_NO_CHANCE = Chance()
_BATCH = 12  # Samples of one view in a row, since the sampler keeps only the last view ready.
_MOST_HANDS = 18  # Among two batches of samples. With more, few would ever be met twice.
_ROUNDS_NEEDED = 2  # For each hand that a seat may hold, or the work is too little to solve by.
_ROUNDS_WANTED = 20  # A walk branches less often, if that is what it takes to fit so many in.
_MOST_BRANCHES = 64  # That a seat's own choices may split one walk into.
_REVISIT_WORK = 0.1  # What it costs, in steps, to pass a state that is kept.
_TOO_RARE = 0.15  # An action played less than this, beside the commonest, is taken for noise.
_DEEPEST = 40  # Steps, after which a walk is played out.


class _Choice:
    """An information set: states that the deciding seat cannot tell apart."""

    __slots__ = ("actions", "odds", "regrets")

    def __init__(self, actions: tuple[Any, ...]) -> None:
        self.actions = actions
        self.regrets = [0.0] * len(actions)
        self.odds = [1 / len(actions)] * len(actions)

    def learn(self, values: list[float], weight: float) -> float:
        """Favour each action by how much it has been missed. Return the worth of the old odds."""
        worth = fsum([odds * value for odds, value in zip(self.odds, values, strict=True)])
        self.regrets = [r + weight * (v - worth) for r, v in zip(self.regrets, values, strict=True)]
        if total := fsum([regret for regret in self.regrets if regret > 0]):
            self.odds = [max(regret, 0) / total for regret in self.regrets]
        return worth


class _Node:
    """A sampled state, and those that its actions lead to without dice."""

    __slots__ = ("children", "choice", "seen", "state", "values")

    def __init__(self, state: Any, seen: Seen) -> None:
        self.state, self.seen = state, seen
        self.children: dict[int, _Node] = {}
        self.choice: _Choice | None = None
        self.values: Values = ()


def has_few_secrets(decision: Decision, onlooker: Any, playouts_each: float) -> bool:
    """Say whether so many playouts for each candidate would often meet each hand of each seat."""
    rounds = playouts_each / onlooker.players
    if rounds < _ROUNDS_NEEDED:
        return False
    states = [decision.imagine_as_onlooker(onlooker) for _ in range(2 * _BATCH)]
    seats = range(onlooker.players)
    hands = max(len({decision.view_of(state, seat) for state in states}) for seat in seats)
    return hands <= min(_MOST_HANDS, rounds / _ROUNDS_NEEDED)


def solve(decision: Decision, onlooker: Any, candidates: list[Any]) -> tuple[list[float], Ranking]:
    """Return how often to play each candidate, and each with its worth."""
    solver = _Solver(decision, candidates)
    while not solver.weight or decision.work_left > 0:
        solver.learn(onlooker)
    least = _TOO_RARE * max(solver.played)
    odds = [each if each >= least else 0.0 for each in solver.played]
    worths = [total / solver.weight for total in solver.totals]
    return [each / fsum(odds) for each in odds], list(zip(candidates, worths, strict=True))


class _Solver:
    """External sampling, with later rounds weighing more."""

    def __init__(self, decision: Decision, candidates: list[Any]) -> None:
        self._decision, self._sights = decision, Sights(decision.view.players)
        self._roots: dict[Any, _Node] = {}
        self._choices: dict[tuple[int, Any], _Choice] = {}
        self._own = _Choice(tuple(candidates))
        view = decision.view_of(decision.imagine(), decision.seat)
        self._choices[self._sights.at_root[decision.seat], view] = self._own
        self._round, self._most_branches = 0, 1
        self._work_a_round = decision.work_left / _ROUNDS_WANTED
        self.played, self.totals = [0.0] * len(candidates), [0.0] * len(candidates)
        self.weight = 0.0

    def learn(self, onlooker: Any) -> None:
        """Walk for every seat in some states that an onlooker might guess, and more for our own."""
        decision = self._decision
        own = [self._root(decision.imagine()) for _ in range(_BATCH)]
        public = [self._root(decision.imagine_as_onlooker(onlooker)) for _ in range(_BATCH)]
        for ours, anyone in zip(own, public, strict=True):
            self._round, work = self._round + 1, decision.work_left
            self._walk(ours, decision.seat, 1)
            if decision.work_left <= 0:
                return
            for seat in range(onlooker.players):
                self._walk(anyone, seat, 1)
            if (spent := work - decision.work_left) > self._work_a_round:
                self._most_branches = max(1, self._most_branches // 2)
            elif spent < self._work_a_round / 2:
                self._most_branches = min(_MOST_BRANCHES, self._most_branches * 2)

    def _root(self, state: Any) -> _Node:
        node = _Node(state, self._sights.at_root)
        return self._roots.setdefault(replace(state, chance=_NO_CHANCE), node)

    def _walk(self, node: _Node, seat: int, branches: int, depth: int = 0) -> float:
        """Return a state's worth to a seat that tries all its actions, while the others play."""
        decision, state = self._decision, node.state
        decision.work_left -= _REVISIT_WORK
        if state.to_act is None:
            node.values = node.values or decision.stakes.worths(state)
            return node.values[seat]
        choice = node.choice = node.choice or self._choice(node)
        count = len(choice.actions)
        is_ours = state.to_act == seat
        is_too_wide = is_ours and branches > 1 and branches * count > self._most_branches
        if is_too_wide or depth == _DEEPEST:
            return played_out(decision, decision.with_new_luck(state), decision.rng)[seat]
        if not is_ours:
            (index,) = decision.rng.choices(range(count), choice.odds)
            return self._walk(self._child(node, choice, index), seat, branches, depth + 1)
        values = [
            self._walk(self._child(node, choice, index), seat, branches * count, depth + 1)
            for index in range(count)
        ]
        worth = choice.learn(values, self._round)
        if choice is self._own:
            self._note(values)
        return worth

    def _note(self, values: list[float]) -> None:
        weight = self._round * self._round
        self.weight += weight
        for index, value in enumerate(values):
            self.played[index] += weight * self._own.odds[index]
            self.totals[index] += weight * value

    def _choice(self, node: _Node) -> _Choice:
        decision, seat = self._decision, node.state.to_act
        key = node.seen[seat], decision.view_of(node.state, seat)
        return self._choices.setdefault(key, _Choice(decision.legal(node.state)))

    def _child(self, node: _Node, choice: _Choice, index: int) -> _Node:
        if child := node.children.get(index):
            return child
        state, action = node.state, choice.actions[index]
        flow = self._decision.play(state, action)
        if rolled := flow.state.chance is not state.chance:
            flow = self._decision.play(self._decision.with_new_luck(state), action)
        seen = node.seen
        if flow.state.to_act is not None:
            seen = self._sights.after(seen, state.to_act, action, flow)
        child = _Node(flow.state, seen)
        if not rolled:
            node.children[index] = child
        return child
