"""Information-set Monte Carlo tree search, where secrets are too many to solve for.

The other seats learn their replies first, in states that an onlooker might guess: so they cannot
come to rely on this seat's secrets. The candidates then meet those replies in the same samples.
"""

from math import inf, sqrt
from random import Random
from typing import Any

from .decision import Decision, Ranking
from .lookahead import Line, halve
from .playouts import played_out
from .sights import Sights
from .stakes import Values

_CURIOSITY = 0.45
_REHEARSING = 1 / 3  # Of the work, for the other seats to learn in.
_VISITS_NEEDED = 12  # For each candidate, or they would learn too little to be worth it.


class _Record:
    """How an action has gone for a seat that had seen the same before it."""

    __slots__ = ("offers", "total", "visits")

    def __init__(self) -> None:
        self.offers = self.visits = 0
        self.total = 0.0


def guess(
    decision: Decision,
    onlooker: Any,
    candidates: list[Any],
    included: list[Any],
    playouts_each: float,
) -> Ranking:
    """Rank the candidates, given about how many playouts the work allows for each."""
    tree, until = _Tree(decision), decision.work_left * (1 - _REHEARSING)
    while playouts_each * _REHEARSING >= _VISITS_NEEDED and decision.work_left > until:
        tree.rehearse(decision.imagine_as_onlooker(onlooker))
    tree.forget(decision.seat)
    return halve(decision, [(action,) for action in candidates], included, tree.worth)


class _Tree:
    def __init__(self, decision: Decision) -> None:
        self._decision, self._sights = decision, Sights(decision.view.players)
        self._nodes: list[dict[int, dict[Any, _Record]]] = [{} for _ in self._sights.at_root]
        # Curiosity is scaled to the values met, since a game's points have any size.
        self._lowest, self._highest = inf, -inf

    def rehearse(self, state: Any) -> None:
        """Let every seat learn from one line of play."""
        self._descend(state, None, self._decision.rng)

    def forget(self, seat: int) -> None:
        """Drop what a seat has learnt with secrets that were not its own."""
        self._nodes[seat].clear()

    def worth(self, state: Any, line: Line, luck: Random) -> float:
        """Play a candidate and on from there. Only the deciding seat learns."""
        return self._descend(state, line[0], luck)[self._decision.seat]

    def _descend(self, state: Any, first: Any, luck: Random) -> Values:
        decision, seen = self._decision, self._sights.at_root
        path: list[tuple[int, _Record]] = []
        action, is_new = first, False
        while (seat := state.to_act) is not None and not is_new:
            if action is None:
                node, actions = self._nodes[seat].setdefault(seen[seat], {}), decision.legal(state)
                if first is None or seat == decision.seat:
                    action, record = self._explore(node, actions, luck)
                    path.append((seat, record))
                    is_new = not record.visits
                else:
                    action, is_new = _habit(node, actions, luck)
            flow = decision.play(state, action)
            state, seen, action = flow.state, self._sights.after(seen, seat, action, flow), None
        values = played_out(decision, state, luck)
        for seat, record in path:
            record.visits += 1
            record.total += values[seat]
        own = values[decision.seat]
        self._lowest, self._highest = min(self._lowest, own), max(self._highest, own)
        return values

    def _explore(
        self, node: dict[Any, _Record], actions: tuple[Any, ...], luck: Random
    ) -> tuple[Any, _Record]:
        offered = [(action, node.get(action) or _Record()) for action in actions]
        for _, record in offered:
            record.offers += 1
        if untried := [each for each in offered if not each[1].visits]:
            action, record = luck.choice(untried)
            node[action] = record
            return action, record
        span = self._highest - self._lowest if self._highest > self._lowest else 1.0

        def appeal(each: tuple[Any, _Record]) -> float:
            record = each[1]  # A root stands in for UCB's logarithm, which platforms round apart.
            curiosity = _CURIOSITY * span * sqrt(sqrt(record.offers) / record.visits)
            return record.total / record.visits + curiosity

        return max(offered, key=appeal)


def _habit(node: dict[Any, _Record], actions: tuple[Any, ...], luck: Random) -> tuple[Any, bool]:
    """Pick an action about as often as it was rehearsed. Say too if some were never tried."""
    records = [node.get(action) for action in actions]
    habits = [each.visits / each.offers for each in records if each]
    if len(habits) < len(actions):
        return luck.choice(actions), True
    return luck.choices(actions, habits)[0], False
