"""One decision: the states that it may imagine, the work that it has left, and its values."""

from math import sqrt
from random import Random
from typing import Any, TypeAlias

from ..._core.game.parts import Parts
from ..._core.match.story import Story
from ..._core.model.events import NewTurn
from ..._core.model.score import Score
from ..._core.rules.flow import Flow

Ranking: TypeAlias = list[tuple[Any, float]]
"""Actions, the best first, each with a value from 0 (lost) to 1 (won)."""

_SEED_BITS = 64
_SAMPLE_WORK = 4  # About what a sample costs, in steps.


class Decision:
    """What every method of search works with. No state reaches it but by `imagine`."""

    def __init__(
        self, parts: Parts, view: Any, story: Story | None, rng: Random, effort: float
    ) -> None:
        self.tactics = tactics = parts.extras.tactics()
        self.view, self.rng = view, rng
        self.seat: int = view.seat
        self._story = story
        self.work_left = effort * (tactics.work(view) if callable(tactics.work) else tactics.work)
        self.legal = parts.referee.legal
        self._parts = parts
        self._resolve = parts.referee.resolve
        self._new_turns = {kind for kind in parts.folder.by_type if issubclass(kind, NewTurn)}

    def candidates(self, actions: tuple[Any, ...]) -> list[Any]:
        """Return the listed actions that deserve a look, the most promising first."""
        order = self.tactics.order
        if order is None or len(actions) == 1:
            return self.rng.sample(actions, len(actions))  # So that ties fall at random.
        listed = {action: action for action in actions}
        ordered = dict.fromkeys(order(self.view, actions, self.rng))
        return [listed[action] for action in ordered if action in listed] or list(actions)

    def fresh_seed(self) -> int:
        return self.rng.getrandbits(_SEED_BITS)

    def imagine(self) -> Any:
        """Return a state that gives the view, with secrets and luck of its own."""
        self.work_left -= _SAMPLE_WORK
        view, memory = self._story._recall() if self._story else (self.view, None)
        state = self._parts.sampler.sample(view, self.fresh_seed(), memory)
        return self._parts.referee.facing(state, self.seat)

    def play(self, state: Any, action: Any, *, foresee: bool = False) -> Flow[Any, Any]:
        """Play a step. Only with `foresee` does its flow know all that it reveals."""
        self.work_left -= 1
        return self._resolve(state, action, foresee)[1]

    def turns_begun(self, flow: Flow[Any, Any]) -> int:
        """Count a step's new turns. In a game that declares none, each step is a turn."""
        if not self._new_turns:
            return 1
        return len([event for event in flow.events if type(event) in self._new_turns])

    def lead(self, state: Any, seat: int) -> float:
        """Return how far a seat is ahead, in the game's own unit."""
        evaluate, result = self.tactics.evaluate, state.result
        if evaluate:
            lead = evaluate(state, seat)
        else:
            lead = _lead_in_points(result or self._parts.rules.score(state), seat)
        return lead if result is None else lead + self.tactics.spread * verdict(result, seat)

    def value(self, state: Any, seat: int) -> float:
        """Return a seat's prospects, from 0 to 1."""
        lead, spread = self.lead(state, seat), self.tactics.spread
        return 0.5 + 0.5 * lead / sqrt(lead * lead + spread * spread)


def verdict(result: Score, seat: int) -> int:
    """Return 1 for a win, -1 for a loss, and 0 for a shared win or a game without rivals."""
    if seat not in result.winners:
        return -1
    return int(len(result.winners) == 1 < len(result.points))


def _lead_in_points(score: Score, seat: int) -> int:
    points = score.points
    return points[seat] - max(points[:seat] + points[seat + 1 :], default=0)
