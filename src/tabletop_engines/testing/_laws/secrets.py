"""The laws of secrets. A twin is a state that differs only in what one seat may not know."""

import json
from collections.abc import Iterator
from typing import Any

from ..._core.base.copying import replace
from ..._core.declare.classes import State
from ..._core.declare.piles import Piles
from ..._core.match.story import Story
from ..._core.model.chance import Chance
from .leaks import who
from .trial import Trial, hold

_STORY_STEPS = 400  # A longer game's story shows nothing new.
_STORIES_TRIED = 12


def _twins(trial: Trial, state: Any, seat: int | None) -> Iterator[Any]:
    yield replace(state, chance=Chance(trial.rng.getrandbits(128), 1))
    trial.game.check(
        twin := trial.game.sample(trial.game.view(state, seat), trial.rng.getrandbits(64))
    )
    yield twin


def no_leaks_in_views(trial: Trial) -> None:
    """What a seat may not know changes neither its view nor its choices."""
    game = trial.game
    marks = Piles(type(trial.opening)) if isinstance(trial.opening, State) else None
    for state, step in trial.probes(8):
        for seat in (step.seat, trial.rng.choice([v for v in trial.viewers if v != step.seat])):
            view = game.view(state, seat)
            if marks and isinstance(view, State):
                shown = marks.exposed(state, view)
                hold(not shown, f"{who(seat)}'s view shows a secret pile", shown)
            for twin in _twins(trial, state, seat):
                seen = game.view(twin, seat)
                hold(
                    seen == view,
                    f"{who(seat)}'s view changes with a secret, or sample loses part of it",
                    view,
                    seen,
                )
                if seat == step.seat:
                    same = game.legal_actions(twin) == game.legal_actions(state)
                    hold(same, "the legal actions tell a secret: other secrets change them")
    frame = trial.match.frame(trial.rng.choice(trial.viewers), last=20)
    hold(str(trial.seed) not in json.dumps(game.to_json(frame)), "a frame holds the seed")


def previews_are_true(trial: Trial) -> None:
    """Whatever the secrets, a step's events begin with its preview's, and a whole one is all."""
    game = trial.game
    for state, step in trial.probes():
        view, seat = game.view(state, step.seat), step.seat
        for action in dict.fromkeys([step.action, *trial.some(game.legal_actions(state), 2)]):
            trial.move = seat, action
            preview = game.preview(view, action)
            for twin in (state, *_twins(trial, state, seat)):
                real = game.step(twin, action)
                told = tuple(game.redact(event, seat) for event in real.events)
                advice = "a preview depends on a secret: call peek() or reveal() before that point"
                shared = told if preview.complete else told[: len(preview.events)]
                hold(shared == preview.events, advice, action, preview.events, told)
                hold(not (preview.complete and real.revealed), advice, action)
                for event in real.events[: len(preview.events)]:
                    twin = trial.parts.folder.by_type[type(event)](twin, event)
                hold(game.view(twin, seat) == preview.view, advice, action, preview.view)
    trial.through_json("preview", preview)


def memory_is_true(trial: Trial) -> None:
    """The real state always fits what a seat remembers, and so does each guess from its story."""
    game, memory, viewer = trial.game, trial.parts.secrets.memory, trial.rng.choice(trial.viewers)
    last = min(len(trial.steps) - 1, _STORY_STEPS if memory else _STORIES_TRIED)
    match, guessed = trial.match.goto(0), trial.some(range(last + 1), _STORIES_TRIED)
    for trial.position in range(last + 1):
        story = match.story(viewer)
        view, remembered = story._recall()
        breach = f"{who(viewer)} remembers what is not so, or `may_hold` or `is_possible` denies it"
        hold(memory is None or memory.fits(view, remembered, match.state), breach)
        if memory and trial.position in guessed:
            game.check(guess := game.sample(story, trial.rng.getrandbits(64)))
            hold(game.view(guess, viewer) == view, "a guess from a story gives another view")
            hold(memory.fits(view, remembered, guess), "a guess denies what its seat has seen")
        match = match.redo()
    story = story.goto(min(story.position, _STORIES_TRIED))
    hold(Story.loads(story.dumps(), game) == story, "a story's file loads as another story")
