"""The laws of play: it ends, it repeats, and events are all there is to it."""

import pickle
import random
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cache
from typing import Any

import attrs

from ..._core.base.errors import FormatError, IllegalActionError
from ..._core.match.match import Match, link_of
from ..._core.model.components import ComponentSet
from ..._core.model.grid import Grid
from ..._core.model.pile import Pile
from ..._core.model.step import Step
from .trial import BreachError, Trial, hold

_ACTIONS_TRIED = 3000


def no_dead_ends(trial: Trial) -> None:
    """Whatever is played, the deciding seat has an action, and the game comes to an end."""
    game, rng = trial.game, trial.rng
    _hold_frozen(trial.opening, {})
    match = Match.start(game, trial.opening)
    while asked := match.deciding:
        seat = asked[0] if len(asked) == 1 else rng.choice(asked)
        state = trial.parts.referee.facing(match.state, seat)
        hold(
            match.position < trial.max_steps,
            f"the game is not over after {trial.max_steps:,} steps",
        )
        actions = game.legal_actions(state)
        hold(actions, f"seat {seat} has no legal action, yet the game is not over")
        view = game.view(state, seat) if trial.by_bot else None
        action = game.bot(view, actions, rng) if trial.by_bot else rng.choice(actions)
        trial.move = seat, action
        step = _pure_step(trial, state, action)
        states_are_coherent(trial, step)
        trial.steps.append(step)
        trial.position, trial.move = trial.position + 1, None
        match = match.play(action, seat=seat)
    trial.match = match
    hold(game.score(match.state).final, "no seat decides, yet the game has no result")
    policies: dict[str, Callable[[Sequence[Any]], Any]] = {
        "first": lambda actions: actions[0],
        "last": lambda actions: actions[-1],
    }
    for name, policy in policies.items():
        state, step = trial.at(rng.randrange(len(trial.steps)))
        state = game.sample(game.view(state, rng.choice([None, step.seat])), rng.getrandbits(64))
        for _ in range(trial.max_steps):
            if not (actions := game.legal_actions(state)):
                break
            state = game.apply(state, policy(actions))
        fate = "the game is not over after max_steps" if actions else "a seat has no legal action"
        hold(state.to_act is None, f"going on with the {name} legal action each time, {fate}")
        game.check(state)


def playable(trial: Trial) -> None:
    """Random play meets no crash."""
    game, match = trial.game, Match.start(trial.game, trial.opening)
    while (actions := game.legal_actions(match.state)) and match.position < trial.max_steps:
        trial.move = match.state.to_act, trial.rng.choice(actions)
        match = match.play(trial.move[1])
        trial.steps.append(link_of(match).step)  # type: ignore[arg-type]
        trial.position, trial.move = trial.position + 1, None
    trial.match = match


def _pure_step(trial: Trial, state: Any, action: Any) -> Any:
    """Two faults would derail the match itself, so they are looked for as it is played."""
    before = _contents(state)
    step = trial.game.step(state, action)
    try:
        hash(step.state)
    except TypeError:
        _hold_frozen(step.state, {})  # It names the value that is at fault.
        raise
    hold(_contents(state) == before, "a rule or a fold mutates the state that it is given", action)
    again = trial.game.step(state, action)
    advice = "it must take its luck from roll, never from `random`"
    hold(
        again.events == step.events,
        f"a rule gives other events each time: {advice}",
        step.events,
        again.events,
    )
    hold(
        again.state == step.state,
        "a fold gives another state each time: it may not roll",
        step.events,
    )
    return step


def states_are_coherent(trial: Trial, step: Step) -> None:
    """Each card of the box stays in one pile, and every state passes the game's own checks."""

    def fault_in(state: Any) -> FormatError | None:
        try:
            trial.parts.validator.check_state(state, between_steps=False)
        except FormatError as error:
            return error
        return None

    # This is tried as the match is played, since a lost card would first derail some other law.
    if not (fault := fault_in(step.state)):
        return
    state, found = trial.state, str(fault)
    for event in step.events:  # The last one that began from a sound state is to blame.
        found = found if fault_in(state) else f"after {event!r}, {fault}"
        contents, after = _contents(state), trial.parts.folder.fold(state, event)
        hold(_contents(state) == contents, "a fold mutates the state that it is given", event)
        state = after
    raise BreachError(found, states_are_coherent)


def _contents(value: Any) -> object:
    """Copy out a value's class and all that it holds.

    A hash would miss changes: from Python 3.14, a tuple works out its hash only once.
    """
    kind = value.__class__
    parts = _parts(kind)
    return value if parts is None else (kind, [_contents(part) for part in parts(value)])


@cache
def _parts(kind: Any) -> Callable[[Any], Iterable[Any]] | None:
    """Say how to open a class's values. Components stay shut, being too large to copy each step."""
    if issubclass(kind, tuple | frozenset | Pile):
        return iter
    if kind is Grid:
        return Grid.values
    if attrs.has(kind) and not issubclass(kind, ComponentSet):
        names = [field.name for field in attrs.fields(kind) if field.eq]
        return lambda record: [getattr(record, name) for name in names]
    return None


def _hold_frozen(value: Any, seen: dict[int, object]) -> None:
    if id(value) in seen or value is None or isinstance(value, Enum | str | int):
        return
    seen[id(value)] = value
    if isinstance(value, Pile):
        value = () if value.face_down else value
    elif isinstance(value, Grid):
        value = value.values()
    elif type(value) not in (tuple, frozenset):
        name = type(value).__name__
        hold(attrs.has(type(value)), f"a {name} is mutable: use a tuple or a record", value)
        hold(not hasattr(value, "__dict__"), f"{name} is not a record: put @record above it")
        value = attrs.astuple(value, recurse=False)
    for part in value:
        _hold_frozen(part, seen)


def immutable(trial: Trial) -> None:
    """States, views, actions and events are frozen. They hash, compare by value and pickle."""
    game = trial.game
    seen: dict[int, object] = {}
    rules = trial.parts.rules  # No class that a function has made can be pickled.
    can_pickle = all(
        "<locals>" not in x.__qualname__ for x in (rules.state, *rules.actions, *rules.events)
    )
    for state, step in trial.probes():
        view = game.view(state, step.seat)
        for value in (state, view, step.action, step.events, game.score(state)):
            _hold_frozen(value, seen)
            if can_pickle:
                twin = pickle.loads(pickle.dumps(value))
                hold(twin == value and hash(twin) == hash(value), "a pickled copy differs", value)


def deterministic(trial: Trial) -> None:
    """A seed and the same actions give the same game. Nothing else is a source of luck."""
    game, generator = trial.game, random.getstate()
    dealt = game.new_game(players=trial.opening.players, seed=trial.seed, **trial.options)
    trial.position = 0
    hold(dealt == trial.opening, "the same seed deals another opening")
    for state, step in trial.every_step():
        trial.move = step.seat, step.action
        hold(game.step(state, step.action) == step, "this step now goes another way", step.action)
    for state, step in trial.probes():
        actions = game.legal_actions(state)
        listed = tuple(trial.some(actions, max(1, len(actions) // 2)))
        picked = game.bot(game.view(state, step.seat), listed, trial.rng)
        hold(picked in listed, "the bot picks an action that is not in its list", picked, listed)
    hold(random.getstate() == generator, "a rule, a fold or the bot uses the `random` module")


def events_are_everything(trial: Trial) -> None:
    """Folding a step's events gives its state, and the table can be viewed after each."""
    game = trial.game
    for _, step in trial.probes(6):
        trial.move = step.seat, step.action
        state, drawn = trial.state, trial.some(range(len(step.events)), 3)
        for index, event in enumerate(step.events):
            state = game.apply_event(state, event)
            view = game.view(state, trial.rng.choice(trial.viewers))
            if index in drawn:
                hold(game.render_text(view) and game.panels(view), "the table is blank", event)
        hold(state == step.state, "the state was changed without an event", step.action)


def exact_legality(trial: Trial) -> None:
    """The legal list has just the actions that `why_not` has nothing against."""
    game, space = trial.game, trial.game.action_space(trial.opening)
    offered = set(space)
    for state, _ in trial.every_step():
        legal = game.legal_actions(state)
        hold(type(legal) is tuple, "the legal actions are not a tuple")
        hold(len(set(legal)) == len(legal), "an action is listed twice", legal)
        hold(
            offered.issuperset(legal), "an action is outside the action space", set(legal) - offered
        )
    for state, step in trial.probes():
        hold(game.action_space(state) == space, "the action space changes during the game")
        allowed, view = set(game.legal_actions(state)), game.view(state, step.seat)
        refusals = {}
        for action in trial.some(space, _ACTIONS_TRIED):
            refusal = trial.parts.referee.reason(state, action)
            if action in allowed:
                hold(
                    refusal is None, "the list has an action that why_not refuses", action, refusal
                )
                game.apply(state, action)
            else:
                hold(refusal, "the list leaves out an action that why_not allows", action)
                refusals[type(refusal)] = action, refusal
            told = game.why_not(view, action)
            hold(
                told == refusal,
                "a refusal tells a secret: other secrets change it",
                action,
                refusal,
                told,
            )
        for action, refusal in refusals.values():
            hold(_raised(trial, state, action) == refusal, "apply gives another refusal", action)
            hold(game.describe(refusal, view), "a refusal has no words", refusal)
            trial.through_json("refusal", refusal)


def _raised(trial: Trial, state: Any, action: Any) -> object:
    try:
        return trial.game.apply(state, action)
    except IllegalActionError as error:
        return error.refusal


def round_trips(trial: Trial) -> None:
    """Every value survives JSON, every action its notation, and the match its log."""
    game, match = trial.game, trial.match
    for state, step in trial.probes():
        trial.through_json("state", state)
        trial.through_json("view", game.view(state, step.seat))
        trial.through_json("action", step.action)
        for event in {type(event): event for event in step.events}.values():
            trial.through_json("event", game.redact(event, None))
        line = game.notation(step.action)
        hold(game.parse_action(line) == step.action, "an action's notation reads otherwise", line)
    trial.position = len(trial.steps)
    loaded = Match.loads(match.dumps(), game)  # This checks every state.
    hold(loaded == match and loaded.state == match.state, "the log loads as another match")
    hold(loaded.token == match.token, "the log loads with another token")
    earlier = match.goto(trial.rng.randrange(match.length))
    later = earlier.redo()
    trial.through_json("frame", later.frame(later.state.to_act, since=earlier.token, views=True))
