"""The laws of secrets. A twin is a state that differs only in what one seat may not know."""

import json
from collections.abc import Iterator
from typing import Any

from ..._core.base.copying import replace
from ..._core.declare.classes import State
from ..._core.declare.piles import Piles
from ..._core.model.chance import Chance
from ..._core.model.events import Ending
from ..._core.model.step import Step
from .trial import Trial, hold

_OTHER_ACTIONS = 3


def _who(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def _twins(trial: Trial, state: Any, seat: int | None) -> Iterator[Any]:
    yield replace(state, chance=Chance(trial.rng.getrandbits(128), 1))
    trial.game.check(
        twin := trial.game.sample(trial.game.view(state, seat), trial.rng.getrandbits(64))
    )
    yield twin


def no_leaks(trial: Trial) -> None:
    """What a seat may not know changes nothing that it is sent, within a step or after it."""
    game = trial.game
    marks = Piles(type(trial.opening)) if isinstance(trial.opening, State) else None
    for state, step in trial.probes(8):
        for seat in (step.seat, trial.rng.choice([v for v in trial.viewers if v != step.seat])):
            view = game.view(state, seat)
            if marks and isinstance(view, State):
                shown = marks.exposed(state, view)
                hold(not shown, f"{_who(seat)}'s view shows a secret pile", shown)
            for twin in _twins(trial, state, seat):
                seen = game.view(twin, seat)
                hold(
                    seen == view,
                    f"{_who(seat)}'s view changes with a secret, or sample loses part of it",
                    view,
                    seen,
                )
                if seat == step.seat:
                    same = game.legal_actions(twin) == game.legal_actions(state)
                    hold(same, "the legal actions tell a secret: other secrets change them")
                if step.action in game.legal_actions(twin):
                    _compare(trial, seat, (state, step), (twin, game.step(twin, step.action)))
            alike = [a for a in game.legal_actions(state) if type(a) is type(step.action)]
            for action in trial.some(alike, _OTHER_ACTIONS) if seat != step.seat else ():
                _compare(trial, seat, (state, step), (state, game.step(state, action)))
    frame = trial.match.frame(trial.rng.choice(trial.viewers), last=20)
    hold(str(trial.seed) not in json.dumps(game.to_json(frame)), "a frame holds the seed")


def _compare(trial: Trial, seat: int | None, *both: tuple[Any, Step]) -> None:
    """Two steps begin alike for a seat. Its events and its views must tell it the same."""
    game = trial.game
    (ours, step), (theirs, other) = both
    ends_alike = game.view(step.state, seat) == game.view(other.state, seat)
    if seat == step.seat and not (step.revealed or other.revealed):
        hold(ends_alike, "a step shows its seat something new without reveal()", step.action)
    for event, twin in zip(step.events, other.events, strict=False):
        if type(event) is not type(twin) or isinstance(event, Ending):
            return
        before, fold = ours, trial.parts.folder.by_type[type(event)]
        ours, theirs = fold(ours, event), fold(theirs, twin)
        views_alike = game.view(ours, seat) == game.view(theirs, seat)
        if game.redact(event, seat) == game.redact(twin, seat):
            # Being handed a pile shows it to that seat alone, with no word of it in the event.
            is_its_own = seat is not None and game.view(ours, None) == game.view(theirs, None)
            is_its_own = is_its_own and game.redact(event, seat) == event
            breach = f"a secret in a view: after this event, {_who(seat)} sees what it was not told"
            hold(views_alike or is_its_own, breach, game.redact(event, seat))
        elif (
            views_alike and ends_alike and ours != before and not isinstance(event, trial.forgotten)
        ):
            breach = (
                f"a secret in an event: it tells {_who(seat)} what its view hides. Mark the field "
                "Secret or Sealed, or else name the event in forgotten="
            )
            hold(False, breach, game.redact(event, seat), game.redact(twin, seat))
        if not views_alike:
            return


def previews_are_true(trial: Trial) -> None:
    """Whatever the secrets, a step's events begin with its preview's, and a whole one is all."""
    game = trial.game
    for state, step in trial.probes():
        view, seat = game.view(state, step.seat), step.seat
        for action in dict.fromkeys([step.action, *trial.some(game.legal_actions(state), 2)]):
            preview = game.preview(view, action)
            for twin in (state, *_twins(trial, state, seat)):
                real = game.step(twin, action)
                told = tuple(game.redact(event, seat) for event in real.events)
                advice = "a preview hangs on a secret: call peek() or reveal() before that point"
                shared = told if preview.complete else told[: len(preview.events)]
                hold(shared == preview.events, advice, action, preview.events, told)
                hold(not (preview.complete and real.revealed), advice, action)
                for event in real.events[: len(preview.events)]:
                    twin = trial.parts.folder.by_type[type(event)](twin, event)
                hold(game.view(twin, seat) == preview.view, advice, action, preview.view)
    trial.through_json("preview", preview)
