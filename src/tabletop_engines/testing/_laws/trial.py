"""One match on trial, and the report of a law that it breaks."""

import json
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from ..._core.game.game import Game, parts_of
from ..._core.match.match import Match
from ..._core.model.step import Step

_MOVES_SHOWN = 400


class BreachError(Exception):
    """What a law found."""


def hold(condition: object, breach: str, *evidence: object) -> None:
    """Raise `BreachError` unless `condition` holds. Unlike `assert`, it survives `python -O`."""
    if not condition:
        raise BreachError("\n    ".join([breach, *(repr(each)[:1000] for each in evidence)]))


class Trial:
    """A match that the first law plays, and that the others look into.

    Cheap checks run at every step. Dear ones run at probes: one step for each kind of action
    and of event, so that rare moments get the same scrutiny as common ones.
    """

    def __init__(
        self,
        game: Game,
        players: int,
        options: dict[str, object],
        seed: int,
        max_steps: int,
        forgotten: tuple[type, ...],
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

    def hold_to(self, law: Callable[["Trial"], None]) -> None:
        """Try a law, and report what it finds, or the crash that it meets."""
        self.position = len(self.steps)
        try:
            law(self)
        except BreachError as breach:
            raise AssertionError(self._report(law, str(breach))) from None
        except Exception as crash:
            found = f"{type(crash).__name__} was raised: {crash}"
            raise AssertionError(self._report(law, found)) from crash

    def _report(self, law: Callable[["Trial"], None], found: str) -> str:
        game, played = self.game, self.steps[: self.position]
        moves = "; ".join(game.notation(step.action) for step in played[:_MOVES_SHOWN])
        more = f"; and {len(played) - _MOVES_SHOWN} more" * (len(played) > _MOVES_SHOWN)
        keywords = {"players": self.opening.players, "seed": self.seed, **self.options}
        call = ", ".join(f"{name}={value!r}" for name, value in keywords.items())
        return (
            f'{game.title} breaks the law "{law.__name__.replace("_", " ")}". {law.__doc__}\n'
            f"  Found: {found}\n  Deal: new_game({call})\n  Moves: {moves or 'none'}{more}"
        )

    def at(self, position: int) -> tuple[Any, Step]:
        """Turn to a position, and return its state and the step that was played from it."""
        self.position = position
        return self.steps[position - 1].state if position else self.opening, self.steps[position]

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
        """Hold a value to come back from JSON as it was."""
        back = self.game.from_json(kind, json.loads(json.dumps(self.game.to_json(value))))
        hold(back == value, f"this {kind} does not survive JSON", value, back)
