"""One decision: the states that it may imagine, and the work that it has left."""

from collections.abc import Iterable
from random import Random
from typing import Any, TypeAlias, TypeVar

from ..._core.base.copying import replace
from ..._core.game.parts import Parts
from ..._core.match.story import Story, page_of
from ..._core.model.chance import Chance, Dice
from ..._core.model.events import NewTurn
from ..._core.rules.flow import Flow
from ..._core.rules.redaction import redacted_field
from ..._core.rules.rules import deciding
from .stakes import Stakes

T = TypeVar("T")
Ranking: TypeAlias = list[tuple[Any, float]]
"""Actions, the best first, each with its worth."""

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
        self.stakes = Stakes(parts, tactics, view.players)
        self.teams = parts.scorer.teams
        self.view_of = parts.secrets.view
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

    def recall_the_asking(self) -> None:
        """Go back over the secret answers of seats that were asked at once with this one.

        They told it nothing, and from there the search sees them as choices, not as luck.
        """
        while (story := self._story) and (page := page_of(story)).before and (step := page.step):
            earlier = story.goto(story.position - 1)
            is_secret = any(redacted_field(event) for event, _ in step.events)
            asked = deciding(self._parts.rules, earlier.view)
            is_same_asking = set(deciding(self._parts.rules, story.view)) == {*asked} - {step.seat}
            if not (is_secret and is_same_asking and earlier._actions() == story._actions()):
                return
            self._story, self.view = earlier, earlier.view

    def fresh_seed(self) -> int:
        return self.rng.getrandbits(_SEED_BITS)

    def imagine(self) -> Any:
        """Return a state that gives the view, with secrets and luck of its own."""
        self.work_left -= _SAMPLE_WORK
        view, memory = self._story._recall() if self._story else (self.view, None)
        state = self._parts.sampler.sample(view, self.fresh_seed(), memory)
        return self._parts.referee.facing(state, self.seat)

    def imagine_as_onlooker(self, view: Any) -> Any:
        """Return a state for a spectator's view, so with other secrets for this seat too."""
        self.work_left -= _SAMPLE_WORK
        state = self._parts.sampler.sample(view, self.fresh_seed())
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

    def with_new_luck(self, state: Any) -> Any:
        """Return the same table, with dice that will fall another way."""
        return replace(state, chance=Chance(self.fresh_seed(), state.chance.counter))

    def is_plain(self, state: Any) -> bool:
        """Say whether nothing is hidden from the seat that decides: its view fixes the state."""
        view = self.view_of(state, state.to_act)
        try:
            guess = self._parts.secrets.sample(view, _NO_DICE)
        except _GuessNeededError:
            return False
        return bool(replace(guess, chance=state.chance) == state)


class _GuessNeededError(Exception):
    pass


class _NoDice(Dice):
    """Dice for a sample that may leave nothing to luck."""

    def below(self, limit: int) -> int:
        if limit > 1:
            raise _GuessNeededError
        return 0

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = tuple(items)
        if any(item != pile[0] for item in pile):
            raise _GuessNeededError
        return pile


_NO_DICE = _NoDice(0, 0)
