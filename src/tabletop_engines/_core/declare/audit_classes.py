"""An author's mistakes in what is given to `define`, told in the author's terms."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from inspect import get_annotations, isfunction, ismethod, ismodule, signature
from types import CodeType
from typing import Any

import attrs

from ..base.errors import suggest
from ..base.fields import Mark
from ..base.records import DefinitionError
from ..base.refusals import SHARED_REFUSALS, Refusal
from ..codec import shape_of
from ..rules.rules import Rules
from .audit import check_classes, insist
from .classes import Action, Event, State, Task, overridden

_NEARLY = 0.85


def audit_declarations(
    state: type[State],
    players: Iterable[int],
    actions: Sequence[type],
    events: Sequence[type],
    refusals: Sequence[type],
    tasks: Sequence[type],
    overrides: Mapping[str, object],
) -> None:
    """Check what `define` is given."""
    insist(isinstance(players, Iterable), "players lists the counts allowed, as in (2, 3, 4)")
    for role, kinds, base in (
        ("state", [state], State),
        ("actions", actions, Action),
        ("events", events, Event),
        ("tasks", tasks, Task),
    ):
        check_classes(role, kinds, base)
    _check_state(state)
    insist(
        ("components" in signature(state.deal).parameters) == bool(overrides.get("components")),
        f"components=ComponentFile(...) and {state.__name__}.deal's keyword components go together",
    )
    kind: Any
    declared = {*events, *refusals, *tasks, *SHARED_REFUSALS}
    for kind in events:
        _check_event(kind, state)
    for kind in actions:
        _check_spelling(kind, Action, "why_not", "candidates")
        insist(kind.play is not Action.play, f"{kind.__name__} needs a method play(self, turn)")
        has_phase = not isinstance(kind.during, tuple | list) or hasattr(state, "phase")
        insist(has_phase or not kind.during, f"{kind.__name__}.during needs a field `phase`")
        _check_mentions(kind, [kind.play, kind.why_not], declared)
    for kind in tasks:
        _check_task(kind, actions)
        _check_mentions(kind, [kind.run], declared)
    for name in overrides.keys() - attrs.fields_dict(Rules).keys():
        raise DefinitionError(
            f"define has no keyword {name}; {suggest(name, attrs.fields_dict(Rules))}"
        )


def _check_state(state: type[State]) -> None:
    name = state.__name__
    insist(state.points is not State.points, f"{name} needs a method points(self, seat)")
    for field in get_annotations(state).keys() & {*attrs.fields_dict(State), "active"}:
        raise DefinitionError(f"{name}.{field} is kept by the core: rename your field")
    _check_spelling(state, State, "deal", "tie_breaks", "may_hold", "must_hold")
    unset = any(field.default is attrs.NOTHING for field in attrs.fields(state))
    deals = ismethod(state.deal) and not (unset and _inherits(state, State, "deal"))
    insist(deals, f"{name} needs a @classmethod deal(cls, players, dice) that returns the opening")


def _check_event(event: type, state: type) -> None:
    name = event.__name__
    _check_spelling(event, Event, "fold")
    for method, value in vars(event).items() if _inherits(event, Event, "fold") else ():
        folds = isfunction(value) and get_annotations(value).get("return") in (
            state,
            state.__name__,
        )
        insist(not folds, f"{name}.{method} would never be called: name it fold")
    shape = shape_of(event)
    is_seat = "seat" not in shape.shapes or "seat" in shape.marked(Mark.SEAT)
    insist(is_seat, f"{name}.seat says whose event it is: write `seat: Seat`")


def _check_task(task: Any, actions: Sequence[type]) -> None:
    name, runs = task.__name__, overridden(task, Task, "run")
    _check_spelling(task, Task, "run", "done")
    either = f"{name} needs either a method run(self, turn), or `answers: ClassVar = (...)`"
    insist(bool(runs) != bool(task.answers) and "answers" not in attrs.fields_dict(task), either)
    for action in task.answers:
        insist(action in actions, f"{name} is answered by {action!r}: add it to actions=[...]")
    has_seat = "seat" in shape_of(task).marked(Mark.SEAT)
    insist(runs or has_seat, f"{name} asks a seat, so it needs a field `seat: Seat`")


def _inherits(kind: type, base: type, method: str) -> bool:
    return next(each for each in kind.__mro__ if method in vars(each)) is base


def _check_spelling(kind: type, base: type, *optional: str) -> None:
    """A misspelt method that has a default would be passed over in silence."""
    own = [n for n, value in vars(kind).items() if isfunction(value) or type(value) is classmethod]
    public = [name for name in own if not name.startswith("_")]
    for method in optional:
        if _inherits(kind, base, method):
            for name in get_close_matches(method, public, cutoff=_NEARLY):
                raise DefinitionError(
                    f"{kind.__name__}.{name} would never be called: name it {method}"
                )


def _check_mentions(owner: type, rules: list[Any], declared: set[type]) -> None:
    """Find events, refusals and tasks that some rules name but that were never listed."""
    for kind in _mentioned(rules):
        if attrs.has(kind) and not any(issubclass(each, kind) for each in declared):
            for role, base in (("events", Event), ("refusals", Refusal), ("tasks", Task)):
                advice = f"{owner.__name__} uses {kind.__name__}: add it to {role}=[...]"
                insist(not issubclass(kind, base), advice)


def _mentioned(functions: list[Any]) -> Iterator[type]:
    """Yield the classes that some functions name, and those that their own helpers do."""
    package = functions[0].__module__.partition(".")[0]
    for function in functions:  # It grows as helpers are met.
        names = set(_names(function.__code__))
        found = [function.__globals__.get(name) for name in names]
        found += [vars(each).get(name) for each in found if ismodule(each) for name in names]
        for value in found:
            if isinstance(value, type):
                yield value
            elif isfunction(value) and value not in functions and _is_in(value, package):
                functions.append(value)


def _is_in(function: Any, package: str) -> bool:
    return bool(function.__module__.partition(".")[0] == package)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
