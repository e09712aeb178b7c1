"""Monte Carlo tree search where nothing is hidden, with proofs and transpositions.

A node's values are worked out afresh from its children's, so a refuted move stops counting at once,
and what is learnt of a state serves every way to it.
"""

from math import inf, sqrt
from typing import Any

from ..._core.base.copying import replace
from .decision import Decision, Ranking
from .playouts import Line, Playouts
from .stakes import Values

_CURIOSITY = 0.2
_SHARING = 2.5  # How much a move's record elsewhere counts, until it has one here.
_PRIOR_VISITS = 15  # How many playouts of its own a move's record elsewhere is worth.
_URGENCY = 1.0  # What a move is taken to gain by blocking a rival's win, until it has a record.
_ACTIONS_A_VISIT = 8  # A leaf has all its actions played once it has had a playout for so many.
_DOUBT_OF_DICE = 4  # How much more curious the search is about an action that rolls.
_MOST_OUTCOMES = 64  # Of one roll. Those met by then stand for all.
_VISITS_TO_APPRAISE = 100  # For a hint's value, where the choice itself needed fewer.
_SECRETS_NEAR = 2  # With a secret within so many steps, this is not the search to use.


class SecretsError(Exception):
    """A seat will soon decide without seeing all."""


class _Node:
    """A state. With `rolls`, it stands for an action in that state whose dice are yet to fall."""

    __slots__ = (
        "depth",
        "edges",
        "is_leaf",
        "playouts",
        "proof",
        "rolls",
        "state",
        "totals",
        "values",
    )

    def __init__(self, state: Any, depth: int, rolls: Any = None) -> None:
        self.state, self.depth, self.rolls = state, depth, rolls
        self.edges: list[_Edge] = []
        self.values: Values = ()
        self.proof: int | None = None  # If the values are certain, the steps to the end.
        self.is_leaf = False  # For good: something is hidden here.
        self.playouts = 0
        self.totals = [0.0] * state.players


class _Edge:
    __slots__ = ("action", "node", "visits")

    def __init__(self, action: Any, node: _Node) -> None:
        self.action, self.node, self.visits = action, node, 0


def grow(
    decision: Decision, candidates: list[Any], included: list[Any], *, appraise: bool
) -> Ranking:
    """Rank the candidates that have had a look and are not proven to lose, and those included.

    Raises:
        SecretsError: Something is hidden, or soon will be.
    """
    tree, work = _Tree(decision, decision.imagine(), candidates), decision.work_left
    root = tree.root
    while root.proof is None and decision.work_left > 0 and not tree.is_decided():
        tree.descend()
    best, *others = tree.checked_ranking()
    if not appraise:
        return [(best.action, 0.5)]
    visits = max(best.visits, _VISITS_TO_APPRAISE)
    for edge in (best, *(edge for edge in others if edge.action in included)):
        decision.work_left = work / 2
        tree.appraise(edge, visits)
    most, ranking = inf, []
    for edge in (best, *others):
        if edge.action in included:
            ranking.append((edge.action, tree.value(edge)))
        elif edge.node.values and (tree.is_lost(best) or not tree.is_lost(edge)):
            # A mean of fewer visits does not outrank one of more.
            most = min(most, tree.value(best), tree.value(edge))
            ranking.append((edge.action, most))
    return sorted(ranking, key=lambda each: -each[1])


class _Tree:
    def __init__(self, decision: Decision, state: Any, candidates: list[Any]) -> None:
        self._decision, self._playouts = decision, Playouts(decision, decision.teams(state))
        self._nodes: dict[tuple[int, Any], _Node] = {}  # By depth too, so that there is no loop.
        # Curiosity is scaled to the values met, since a game's points have any size.
        self._lowest, self._highest = inf, -inf
        self._best_possible = inf if decision.stakes.for_amounts else 1.0
        self.root = _Node(state, 0)
        if not decision.is_plain(state):
            raise SecretsError
        self.root.edges = [self._edge(self.root, action) for action in candidates]
        self._update(self.root)

    # Growing

    def descend(self, first: _Edge | None = None) -> None:
        """Follow the tree to a state that it does not know yet, and learn from there."""
        node, line, path = self.root, self._playouts.new_line(), []
        self._decision.work_left -= 1
        while first or node.proof is None:
            if node.rolls is not None:
                edge = self._roll(node)
            elif node.edges:
                edge, first = first or self._select(node, line), None
                line.make(node.state.to_act, edge.action)
            else:
                self._visit(node, line)
                break
            edge.visits += 1
            path.append(node)
            node = edge.node
        for node in reversed(path):
            self._update(node)

    def _visit(self, node: _Node, line: Line) -> None:
        """Expand a leaf that has earned it, and play it out unless that proves it."""
        if (
            node.playouts
            and len(self._decision.legal(node.state)) <= _ACTIONS_A_VISIT * node.playouts
        ):
            self._expand(node, line)
        if node.proof is None:
            values = self._playouts.finish(node.state, line)
            node.playouts += 1
            node.totals = [total + value for total, value in zip(node.totals, values, strict=True)]
            self._met(values)
            self._update(node)

    def _met(self, values: Values) -> None:
        own = values[self._decision.seat]
        self._lowest, self._highest = min(self._lowest, own), max(self._highest, own)

    def _expand(self, node: _Node, line: Line) -> None:
        """Play each action once, those first that have won elsewhere, until one wins."""
        decision, state, seat = self._decision, node.state, node.state.to_act
        if node.is_leaf or not decision.is_plain(state):
            if node.depth <= _SECRETS_NEAR:
                raise SecretsError
            node.is_leaf = True
            return
        for action in sorted(decision.legal(state), key=lambda each: -line[each].wins[seat]):
            node.edges.append(edge := self._edge(node, action))
            won = edge.node.proof == 0 and edge.node.values[seat] >= self._best_possible
            line.learn(seat, line[action], won=won)
            if won:
                break
        self._update(node)

    def _edge(self, node: _Node, action: Any) -> _Edge:
        after = self._decision.play(node.state, action).state
        if after.chance is not node.state.chance:
            return _Edge(action, _Node(node.state, node.depth, rolls=action))
        return _Edge(action, self._node(after, node.depth + 1))

    def _node(self, state: Any, depth: int) -> _Node:
        new = _Node(state, depth)
        if state.to_act is None:
            new.values, new.proof = self._decision.stakes.payoffs(state), 0
            self._met(new.values)
            return new
        return self._nodes.setdefault((depth, state), new)

    def _roll(self, node: _Node) -> _Edge:
        """Let the dice fall afresh. Each outcome's edge counts how often it came."""
        decision = self._decision
        if len(node.edges) == _MOST_OUTCOMES:
            return decision.rng.choices(node.edges, [edge.visits for edge in node.edges])[0]
        after = decision.play(decision.with_new_luck(node.state), node.rolls).state
        after = replace(after, chance=node.state.chance)
        for edge in node.edges:
            if edge.node.state == after:
                return edge
        node.edges.append(edge := _Edge(None, self._node(after, node.depth + 1)))
        return edge

    def _select(self, node: _Node, line: Line) -> _Edge:
        """Return the unproven edge that most deserves a visit."""
        seat, promise = node.state.to_act, self._playouts.promise
        edges = [edge for edge in node.edges if edge.node.proof is None]
        if len(edges) <= 1:
            return (edges or node.edges)[0]  # Another way here may have proven them all.
        usual = node.values[seat] if node.values else 0.0
        span = self._highest - self._lowest if self._highest > self._lowest else 1.0
        visits = 1 + sum([edge.visits for edge in edges])
        for edge in edges:
            if edge.node.rolls is not None and edge.visits * edge.visits < visits:
                return edge  # A few bad rolls must not write an action off.
        # A root stands in for UCB's logarithm, which platforms round differently.
        curiosity = _CURIOSITY * span * sqrt(sqrt(visits))
        dangers, best, most = self._playouts.dangers(line, seat), edges[0], -inf
        for edge in edges:
            move, visits, values = line[edge.action], edge.visits, edge.node.values
            appeal = usual + _SHARING * promise(move, seat)
            if move.bit & dangers:
                appeal += _URGENCY * span
            if values:
                appeal += (values[seat] - appeal) * (visits or 1) / ((visits or 1) + _PRIOR_VISITS)
            doubt = 1 if edge.node.rolls is None else _DOUBT_OF_DICE
            appeal += doubt * curiosity / sqrt(1 + visits)
            if appeal > most:
                best, most = edge, appeal
        return best

    def _update(self, node: _Node) -> None:
        """Work out a node's values from its playouts and children, or prove them."""
        seat, edges, sure = node.state.to_act, node.edges, None
        if node.rolls is None and (proven := [e for e in edges if e.node.proof is not None]):
            sure = max(proven, key=lambda edge: self._merit(edge.node, seat)).node
            edges = [edge for edge in edges if edge.node.proof is None]
            if not edges or sure.values[seat] >= self._best_possible:
                node.values, node.proof = sure.values, 1 + (sure.proof or 0)
                return
        totals, count = node.totals, node.playouts
        for edge in edges:
            if visits := edge.visits:
                count += visits
                totals = [t + visits * v for t, v in zip(totals, edge.node.values, strict=True)]
        if count:
            node.values = tuple([total / count for total in totals])
        if sure and (not count or sure.values[seat] > node.values[seat]):
            node.values = sure.values

    def _merit(self, proven: _Node, seat: int) -> tuple[float, float, int]:
        """Rank a proven child: win soon, lose late, and count on no favour from another seat."""
        value, steps = proven.values[seat], proven.proof or 0
        return value, -proven.values[self._decision.seat], -steps if value > 0 else steps

    # Answering

    def is_decided(self) -> bool:
        """Say whether all actions but one are proven to lose."""
        edges = self.root.edges
        return len([edge for edge in edges if not self.is_lost(edge)]) == 1 < len(edges)

    def is_lost(self, edge: _Edge) -> bool:
        is_proven = edge.node.proof is not None
        return is_proven and self.value(edge) <= 0 and not self._decision.stakes.for_amounts

    def checked_ranking(self) -> list[_Edge]:
        """Rank the edges, once the replies to the best have been tried, whatever work is left."""
        while True:
            edge, *_ = ranked = self._ranked()
            node = edge.node
            if node.proof is not None or node.rolls is not None or node.edges or node.is_leaf:
                return ranked
            line = self._playouts.new_line()
            line.make(self._decision.seat, edge.action)
            self._expand(node, line)

    def appraise(self, edge: _Edge, visits: int) -> None:
        """Search an edge until it has a value, and as many visits as the work allows."""
        while edge.node.proof is None and (
            not edge.visits or (edge.visits < visits and self._decision.work_left > 0)
        ):
            self.descend(edge)

    def _ranked(self) -> list[_Edge]:
        """Order the unproven by their visits, and put the proven among them by their values."""
        seat, edges = self._decision.seat, self.root.edges
        proven = [edge for edge in edges if edge.node.proof is not None]
        proven.sort(key=lambda edge: self._merit(edge.node, seat), reverse=True)
        unproven = [edge for edge in edges if edge.node.proof is None]
        enough: float = max([edge.visits for edge in unproven], default=0)
        if any(edge.node.rolls is not None for edge in unproven):
            enough /= 2  # Early rolls may have misled the visits, and the mean has mended sooner.
        unproven.sort(key=lambda edge: (min(edge.visits, enough), self.value(edge)), reverse=True)
        ranked = []
        while proven and unproven:
            sure = proven[0]
            is_better = not self.is_lost(sure) and self.value(sure) >= self.value(unproven[0])
            ranked.append((proven if is_better else unproven).pop(0))
        return ranked + proven + unproven

    def value(self, edge: _Edge) -> float:
        return edge.node.values[self._decision.seat] if edge.node.values else -inf
