"""One match on trial, and the report of a law that it breaks."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from ..._core.game.game import Game, parts_of
from ..._core.match.match import Match
from ..._core.model.step import Step
from .._recipe import recipe
from .schema import conforms

TRIES = 4
"""How often each class of event is searched for a leak."""


class BreachError(Exception):
    """What a law found. It names another `law` if that is the one that was broken."""

    def __init__(self, found: str, law: Callable[..., None] | None = None) -> None:
        super().__init__(found)
        self.law = law


def hold(condition: object, breach: str, *evidence: object) -> None:
    """Raise `BreachError` unless `condition` holds. Unlike `assert`, it survives `python -O`."""
    if not condition:
        raise BreachError("\n    ".join([breach, *(repr(each)[:1000] for each in evidence)]))


class Trial:
    """A match that the first law plays, and that the others look into.

    Cheap checks run at every step. Costly ones run at probes: one step for each kind of action
    and of event, so that rare moments get the same scrutiny as common ones.

    Attributes:
        position: Where a law is looking, and so where a report's recipe stops.
        move: The seat and the action that it is trying from there, if any.
    """

    def __init__(
        self,
        game: Game,
        players: int,
        options: dict[str, object],
        seed: int,
        max_steps: int,
        forgotten: tuple[type, ...],
        schema: dict[str, Any],
        tried: Counter[type],
        remarks: set[str],
    ) -> None:
        self.game, self.parts = game, parts_of(game)
        self.options, self.seed, self.rng = options, seed, Random(seed)
        self.max_steps, self.forgotten = max_steps, forgotten
        self.viewers = [None, *range(players)]
        self.opening = game.new_game(players=players, seed=seed, **options)
        self.by_bot = False
        self.match: Match
        self.steps: list[Step] = []
        self.position = 0
        self.move: tuple[int, Any] | None = None
        self.schema = schema
        self.tried, self.remarks = tried, remarks

    def hold_to(self, law: Callable[["Trial"], None]) -> None:
        """Try a law, and report what it finds, or the crash that it meets."""
        self.position, self.move = len(self.steps), None
        try:
            law(self)
        except BreachError as breach:
            raise AssertionError(self._report(breach.law or law, str(breach))) from None
        except Exception as crash:
            found = f"{type(crash).__name__} was raised: {crash}"
            raise AssertionError(self._report(law, found)) from crash

    def _report(self, law: Callable[["Trial"], None], found: str) -> str:
        keywords = {"players": self.opening.players, "seed": self.seed, **self.options}
        name = law.__name__.removesuffix("_in_views").replace("_", " ")
        lines = recipe(self.game, keywords, self.steps[: self.position], self.move)
        return (
            f'{self.game.title} breaks the law "{name}". {law.__doc__}\n  Found: {found}\n{lines}'
        )

    def at(self, position: int) -> tuple[Any, Step]:
        """Turn to a position. Return its state, with the next step's seat to act, and that step."""
        self.position, self.move, step = position, None, self.steps[position]
        return self.parts.referee.facing(self.state, step.seat), step

    @property
    def state(self) -> Any:
        """The state at `position`, as a log has it."""
        return self.steps[self.position - 1].state if self.position else self.opening

    def fresh_occurrences(self) -> Iterator[tuple[Any, Step]]:
        """Yield steps with a class of event that has not been tried often enough, in any match."""
        shuffled = self.rng.sample(range(len(self.steps)), len(self.steps))
        kinds = [dict.fromkeys(map(type, step.events)) for step in self.steps]
        # A secret is best kept the first time, when nothing that came before can give it away.
        firsts = {kind: index for index in reversed(range(len(kinds))) for kind in kinds[index]}
        for index in dict.fromkeys([*sorted(firsts.values()), *shuffled]):
            if any(self.tried[kind] < TRIES for kind in kinds[index]):
                self.tried.update(list(kinds[index]))
                yield self.at(index)

    def every_step(self) -> Iterator[tuple[Any, Step]]:
        """Yield each state with its step."""
        return map(self.at, range(len(self.steps)))

    def probes(self, most: int = 12) -> Iterator[tuple[Any, Step]]:
        """Yield the opening, and then up to `most` steps of as many kinds as there are."""
        order = self.rng.sample(range(len(self.steps)), len(self.steps))
        by_kind: dict[type, int] = {}
        for index in order:
            for item in (self.steps[index].action, *self.steps[index].events):
                by_kind.setdefault(type(item), index)
        rare = sorted(set(by_kind.values()))
        chosen = dict.fromkeys([*self.rng.sample(rare, len(rare)), *order[:most]])
        return map(self.at, sorted({0, *list(chosen)[:most]}))

    def some(self, items: Any, most: int) -> list[Any]:
        """Return up to `most` of some items, at random."""
        return self.rng.sample(list(items), min(most, len(items)))

    def through_json(self, kind: str, value: object) -> None:
        """Hold a value's JSON to match the schema, and to read back as that value."""
        data, definitions = json.loads(json.dumps(self.game.to_json(value))), self.schema["$defs"]
        is_described = conforms(data, definitions[kind.title()], definitions)
        hold(is_described, f"this {kind} does not match the schema", data)
        back = self.game.from_json(kind, data)
        hold(back == value, f"this {kind} does not survive JSON", value, back)
