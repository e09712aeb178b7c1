"""An author's mistakes, found when the game is defined and told in the author's terms."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from inspect import get_annotations, isfunction, ismethod, ismodule, signature
from types import CodeType
from typing import Any

import attrs

from ..base.errors import FormatError, suggest
from ..base.fields import Mark, hints, marked
from ..base.records import DefinitionError, Tagged
from ..base.refusals import SHARED_REFUSALS, Refusal
from ..codec import Codec
from ..codec.objects import TAG
from ..game.parts import Parts
from ..model.events import Ending
from ..rules.redaction import secret_fields
from ..rules.rules import Rules
from .classes import MOST_PLAYERS, Action, Event, State

_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_NEARLY = 0.85
_SECRET_MARKS = (Mark.SECRET, Mark.SEALED, Mark.MINE, Mark.HIDDEN)


def _insist(condition: object, advice: str) -> None:
    if not condition:
        raise DefinitionError(advice)


def audit_declarations(
    state: type[State],
    players: Iterable[int],
    actions: Sequence[type],
    events: Sequence[type],
    refusals: Sequence[type],
    overrides: Mapping[str, object],
) -> None:
    """Check what `define` is given."""
    _insist(isinstance(players, Iterable), "players lists the counts allowed, as in (2, 3, 4)")
    for role, kinds, base in (
        ("state", [state], State),
        ("actions", actions, Action),
        ("events", events, Event),
    ):
        _check_classes(role, kinds, base)
    _check_state(state)
    _insist(
        ("components" in signature(state.deal).parameters) == bool(overrides.get("components")),
        f"components=ComponentFile(...) and {state.__name__}.deal's keyword components go together",
    )
    kind: Any
    for kind in events:
        _check_event(kind, state)
    for kind in actions:
        _check_spelling(kind, Action, "why_not", "candidates")
        _insist(kind.play is not Action.play, f"{kind.__name__} needs a method play(self, turn)")
        _check_mentions(kind, {*events, *refusals, *SHARED_REFUSALS})
    for name in overrides.keys() - attrs.fields_dict(Rules).keys():
        raise DefinitionError(
            f"define has no keyword {name}; {suggest(name, attrs.fields_dict(Rules))}"
        )


def _check_state(state: type[State]) -> None:
    name = state.__name__
    _insist(state.points is not State.points, f"{name} needs a method points(self, seat)")
    for field in get_annotations(state).keys() & {*hints(State), "active"}:
        raise DefinitionError(f"{name}.{field} is kept by the core: rename your field")
    _check_spelling(state, State, "deal", "tie_breaks")
    unset = any(field.default is attrs.NOTHING for field in attrs.fields(state))
    deals = ismethod(state.deal) and not (unset and _inherits(state, State, "deal"))
    _insist(deals, f"{name} needs a @classmethod deal(cls, players, dice) that returns the opening")


def _check_event(event: type, state: type) -> None:
    name = event.__name__
    _check_spelling(event, Event, "fold")
    for method, value in vars(event).items() if _inherits(event, Event, "fold") else ():
        folds = isfunction(value) and get_annotations(value).get("return") in (
            state,
            state.__name__,
        )
        _insist(not folds, f"{name}.{method} would never be called: name it fold")
    is_seat = "seat" not in hints(event) or "seat" in marked(event, Mark.SEAT)
    _insist(is_seat, f"{name}.seat says whose event it is: write `seat: Seat`")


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


def _check_classes(role: str, kinds: Sequence[Any], base: type) -> None:
    for kind in kinds:
        is_ours = isinstance(kind, type) and issubclass(kind, base)
        _insist(is_ours, f"{role}: {kind!r} is not a class derived from {base.__name__}")
        _check_record(kind)


def _check_record(kind: Any) -> None:
    frozen = kind.__setattr__ is not object.__setattr__
    is_record = attrs.has(kind) and "__match_args__" in vars(kind) and frozen
    _insist(is_record, f"{kind.__name__} must be a record: put @record above its class")


def _check_mentions(action: Any, declared: set[type]) -> None:
    """Find events and refusals that an action's code names but that were never listed."""
    for kind in _mentioned([action.play, action.why_not]):
        if attrs.has(kind) and not any(issubclass(each, kind) for each in declared):
            for role, base in (("events", Event), ("refusals", Refusal)):
                advice = f"{action.__name__} uses {kind.__name__}: add it to {role}=[...]"
                _insist(not issubclass(kind, base), advice)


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


def audit_rules(rules: Rules, taken: Sequence[str]) -> None:
    """Check some rules as their author wrote them."""
    name = rules.name
    _insist(isinstance(name, str) and _NAME.fullmatch(name), f"name {name!r} must be snake_case")
    _insist(name not in taken, f"{name} is the name of a game that ships: choose another")
    _insist(
        rules.variants and rules.variants[0].name == "standard", 'the first variant is "standard"'
    )
    for variant in rules.variants:
        fits = variant.players and all(n in range(1, MOST_PLAYERS + 1) for n in variant.players)
        _insist(fits, f"variant {variant.name} needs player counts from 1 to {MOST_PLAYERS}")
    _check_record(rules.state)
    for field in ("to_act", "result", "chance", *["components"] * bool(rules.components)):
        _insist(field in hints(rules.state), f"{rules.state.__name__} needs a field {field}")
    events = rules.events or list(rules.folds.by_type)
    refusals = (*rules.refusals, *SHARED_REFUSALS)
    _insist(rules.actions, "a game needs at least one action")
    for role, kinds in (
        ("actions", list(rules.actions)),
        ("events", events),
        ("refusals", refusals),
    ):
        _check_tags(role, kinds)
    for kind in set(events) ^ rules.folds.by_type.keys():
        raise DefinitionError(f"the event {kind.__name__} must be both declared and given a fold")
    endings = sum(issubclass(kind, Ending) for kind in events)
    _insist(endings == 1, "one event, and only one, must be derived from Ending")


def _check_tags(role: str, kinds: Sequence[Any]) -> None:
    _check_classes(role, kinds, Refusal if role == "refusals" else Tagged)
    for code, count in Counter(kind.code for kind in kinds).items():
        _insist(count == 1, f"{role}: the code {code} is used twice, or is the core's: rename one")
    for kind in kinds:
        for name in {TAG, "code"} & hints(kind).keys():
            raise DefinitionError(f"{kind.__name__}.{name} would hide its kind: rename the field")


def audit_parts(parts: Parts) -> None:
    """Check that everything has a JSON form, and that every secret can be kept."""
    rules = parts.rules
    parts.schema()
    for kind in parts.codec.records:
        if kind is not parts.options:
            _check_record(kind)
    for variant in rules.variants:
        try:
            parts.codec.record(parts.options).read(dict(variant.options))
        except FormatError as error:
            raise DefinitionError(f"variant {variant.name}: option {error}") from None
    event: Any
    for event in rules.events:
        secret_fields(event)
    unguarded = [*rules.actions, *rules.refusals]
    if not issubclass(rules.state, State):
        unguarded.append(parts.secrets.view_type)
    codec = Codec({}, {})
    for kind in unguarded:
        codec.record(kind)
    for kind in codec.records:
        for name in (name for mark in _SECRET_MARKS for name in marked(kind, mark)):
            raise DefinitionError(
                f"{kind.__name__}.{name} is marked secret, but here nothing would hide it. Secret "
                "and Sealed mark events; Mine and Hidden mark a State. Actions are private anyway"
            )
