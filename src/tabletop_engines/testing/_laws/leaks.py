"""The law of events' secrets, tried for each class of event wherever it occurs."""

from collections import Counter
from random import Random
from typing import Any

from ..._core.declare.classes import State
from ..._core.declare.memory import Follower
from ..._core.declare.piles import Piles
from ..._core.declare.tracing import Tracer, UntraceableError
from ..._core.game.game import Game
from ..._core.model.events import Bookkeeping, Ending
from ..._core.model.step import Step
from .trial import Trial, hold
from .twins import Twin, reshuffled, twins

_SECRETS = ("secrets", "card")
_ADVICE = (
    "Mark the field Secret or Sealed; or if everyone is meant to see it, as with a vote that is "
    "turned up, name the event in check_laws(forgotten=[...])"
)


def who(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def no_leaks(trial: Trial) -> None:
    """What a seat may not know changes nothing that it is sent, within a step or after it."""
    for state, step in trial.fresh_occurrences():
        trial.move = step.seat, step.action
        _note_lost_memory(trial, state, step)
        for other in reshuffled(trial.game, state, Random(trial.position)):
            if step.action in trial.game.legal_actions(other):
                _note_telling_question(trial, step, trial.game.step(other, step.action))
        for viewer in (None, trial.rng.choice(trial.viewers[1:])):
            found = list(twins(trial.game, state, step, viewer, trial.rng))
            real = Twin(state, step, "secrets")
            # One that gives the same events can show only what a view leaks, so two will do.
            same = [twin for twin in found if twin.step.events == step.events]
            for twin in (
                *same[:1],
                *same[-1:],
                *(x for x in found if x.step.events != step.events),
            ):
                _compare(trial, viewer, real, twin, found)
                if viewer is None and twin.differs in _SECRETS:
                    _note_telling_question(trial, step, twin.step)


def _end_alike(game: Game, viewer: int | None, step: Step, other: Step) -> bool:
    return bool(game.view(step.state, viewer) == game.view(other.state, viewer))


def _compare(trial: Trial, viewer: int | None, real: Twin, twin: Twin, found: list[Twin]) -> None:
    """Two steps begin alike for a viewer. Its events and its views must tell it the same."""
    game, step, other = trial.game, real.step, twin.step
    ends_alike = _end_alike(game, viewer, step, other)
    if viewer == step.seat and not (step.revealed or other.revealed):
        hold(ends_alike, "a step shows its seat something new without reveal()", step.action)
    ours, theirs = real.state, twin.state
    for index, (event, twins_event) in enumerate(zip(step.events, other.events, strict=False)):
        if type(event) is not type(twins_event) or isinstance(event, Ending):
            return
        before, fold = ours, trial.parts.folder.fold
        ours, theirs = fold(ours, event), fold(theirs, twins_event)
        views_alike = game.view(ours, viewer) == game.view(theirs, viewer)
        told, twin_told = game.redact(event, viewer), game.redact(twins_event, viewer)
        if told == twin_told:
            # Being handed a pile shows it to that seat alone, with no word of it in the event.
            is_private = viewer is not None and game.view(ours, None) == game.view(theirs, None)
            is_handed = is_private and (told == event or isinstance(ours, State))
            breach = (
                f"a secret in a view: after this event, {who(viewer)} sees what it was not told"
            )
            hold(views_alike or is_handed, breach, told)
        elif views_alike and ends_alike and not isinstance(event, trial.forgotten):
            if ours == before:
                matters = _has_consequences(game, viewer, step, index, found)
                leaks = not matters and _is_a_look(trial, real, index, viewer)
            else:
                leaks = twin.differs != "action" or _names_a_card(trial, told, before, ours, viewer)
            if leaks and _is_believable(trial, viewer, twin):
                breach = f"a secret in an event: it tells {who(viewer)} what its view hides"
                hold(False, f"{breach}. {_ADVICE}", told, twin_told)
        if not views_alike:
            return


def _has_consequences(
    game: Game, viewer: int | None, step: Step, index: int, found: list[Twin]
) -> bool:
    """Say whether what an event shows decides how its step ends, as when cards are compared."""
    nearest = [x for x in found if x.differs == "card"] or [
        x for x in found if x.differs == "secrets"
    ]
    changed = (x.step for x in nearest if x.step.events[index : index + 1] != (step.events[index],))
    return not all(_end_alike(game, viewer, step, other) for other in changed)


def _is_a_look(trial: Trial, real: Twin, index: int, viewer: int | None) -> bool:
    """Say whether an event that changes nothing tells its own seat something new.

    That is a peek, which nobody else should hear. A seat that shows its own cards learns nothing.
    """
    game, event = trial.game, real.step.events[index]
    if (seat := getattr(event, "seat", None)) in (None, viewer) or seat >= real.state.players:
        return False
    others = (
        x.step for x in twins(game, real.state, real.step, seat, trial.rng) if x.differs in _SECRETS
    )
    told = (each for other in others for each in other.events[index : index + 1])
    return any(type(each) is type(event) and each.seat == seat and each != event for each in told)


def _names_a_card(trial: Trial, told: Any, before: Any, after: Any, viewer: int | None) -> bool:
    """Say whether a choice tells what lies face down, and not only which piles were moved."""
    memory = trial.parts.secrets.memory
    if not isinstance(before, State) or memory is None:
        return True
    old, new = trial.game.view(before, viewer), trial.game.view(after, viewer)
    known = memory.start(old)
    if not isinstance(known, tuple):  # The game has a memory of its own.
        return True
    pinned = _pinned(memory.fold(known, told, old, new))
    return bool(pinned - _pinned(known) - _pinned(memory.start(new)))


def _pinned(known: Any) -> Counter[object]:
    """Count the cards whose very place is known."""
    return Counter(card for _, card, slots in known if slots.bit_count() == 1)


def _is_believable(trial: Trial, viewer: int | None, twin: Twin) -> bool:
    """What a viewer remembers anyway is no secret from it."""
    if (memory := trial.parts.secrets.memory) is None or twin.differs not in _SECRETS:
        return True
    view, remembered = trial.match.goto(trial.position).story(viewer)._recall()
    return memory.fits(view, remembered, twin.state)


def _note_telling_question(trial: Trial, step: Step, other: Step) -> None:
    """Point out a seat that is asked or not, as its secrets have it."""
    game = trial.game
    asked = set(game.deciding(step.state)) - set(game.deciding(other.state)) - {step.seat}
    if step.state.result or other.state.result or not asked:
        return
    for event, twin in zip(step.events, other.events, strict=False):
        if game.redact(event, None) != game.redact(twin, None):
            if isinstance(event, Bookkeeping):
                trial.remarks.add(
                    f"after {type(step.action).__name__}, a seat is asked only when it holds "
                    "certain cards, which tells everyone so: ask it whatever it holds"
                )
            return


def _note_lost_memory(trial: Trial, state: Any, step: Step) -> None:
    """Point out an event whose fold cannot be followed on a view, so that seats forget."""
    game, memory = trial.game, trial.parts.secrets.memory
    is_derived = memory and isinstance(getattr(memory.fold, "__self__", None), Follower)
    if not is_derived or step.state.result:
        return
    piles = Piles(type(state))
    tracer = Tracer(piles, trial.parts.folder)
    for event in step.events:
        before, state = game.view(state, None), trial.parts.folder.fold(state, event)
        after = piles.walk.listed(game.view(state, None))
        try:
            tracer.ways(game.redact(event, None), before, after, lies={})
        except UntraceableError:
            trial.remarks.add(
                f"seats forget where cards lie after {type(event).__name__}, so bots guess worse: "
                "if its fold reads face-down cards, do that in `play`, and put the result in "
                "the event"
            )
