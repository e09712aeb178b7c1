"""Mistakes in a game's `Rules`, found when it is built and told in its author's terms."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import attrs

from ..base.errors import FormatError
from ..base.fields import MOST_PLAYERS
from ..base.records import DefinitionError, Tagged
from ..base.refusals import SHARED_REFUSALS, Refusal
from ..codec.objects import TAG, Record
from ..game.parts import Parts
from ..model.events import Ending
from ..registry import is_taken
from ..rules.redaction import secrets_of
from ..rules.rules import Rules
from .classes import State

_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_IN_EVERY_SCHEMA = ["Action", "Event", "Refusal", "Delta", "DeltaEvent", "PromptCode"]
_IN_EVERY_SCHEMA += ["Frame", "Choice", "Preview", "Note", "Panel", "Box"]
_CORE_PROMPTS = {"choose", "waiting", "forfeited", "knocked_out", "game_over"}


def insist(condition: object, advice: str) -> None:
    """Raise `DefinitionError` unless `condition` holds."""
    if not condition:
        raise DefinitionError(advice)


def check_classes(role: str, kinds: Sequence[Any], base: type) -> None:
    """Check that some classes are records derived from a base."""
    for kind in kinds:
        is_ours = isinstance(kind, type) and issubclass(kind, base)
        insist(is_ours, f"{role}: {kind!r} is not a class derived from {base.__name__}")
        _check_record(kind)


def _check_record(kind: Any) -> None:
    frozen = kind.__setattr__ is not object.__setattr__
    is_record = attrs.has(kind) and "__match_args__" in vars(kind) and frozen
    insist(is_record, f"{kind.__name__} must be a record: put @record above its class")


def audit_rules(rules: Rules) -> None:
    """Check some rules as their author wrote them."""
    name = rules.name
    insist(isinstance(name, str) and _NAME.fullmatch(name), f"name {name!r} must be snake_case")
    insist(
        not is_taken(name, rules.state), f"{name} is the name of a game that ships: choose another"
    )
    insist(
        rules.variants and rules.variants[0].name == "standard", 'the first variant is "standard"'
    )
    for variant in rules.variants:
        fits = variant.players and all(n in range(1, MOST_PLAYERS + 1) for n in variant.players)
        insist(fits, f"variant {variant.name} needs player counts from 1 to {MOST_PLAYERS}")
    _check_record(rules.state)
    for field in ("to_act", "result", "chance", *["components"] * bool(rules.components)):
        insist(
            field in attrs.fields_dict(rules.state), f"{rules.state.__name__} needs a field {field}"
        )
    events = rules.events or list(rules.folds.by_type)
    refusals = (*rules.refusals, *SHARED_REFUSALS)
    insist(rules.actions, "a game needs at least one action")
    for role, kinds in (
        ("actions", list(rules.actions)),
        ("events", events),
        ("refusals", refusals),
        ("tasks", rules.tasks),
    ):
        _check_tags(role, kinds)
    for task in rules.tasks:
        is_free = not (task.answers and task.code in _CORE_PROMPTS)
        insist(is_free, f"tasks: the prompt {task.code} is the core's: rename {task.__name__}")
    for kind in set(events) ^ rules.folds.by_type.keys():
        raise DefinitionError(f"the event {kind.__name__} must be both declared and given a fold")
    endings = sum(issubclass(kind, Ending) for kind in events)
    insist(endings == 1, "one event, and only one, must be derived from Ending")


def _check_tags(role: str, kinds: Sequence[Any]) -> None:
    check_classes(role, kinds, Refusal if role == "refusals" else Tagged)
    for code, count in Counter(kind.code for kind in kinds).items():
        insist(count == 1, f"{role}: the code {code} is used twice, or is the core's: rename one")
    for kind in kinds:
        for name in {TAG, "code"} & attrs.fields_dict(kind).keys():
            raise DefinitionError(f"{kind.__name__}.{name} would hide its kind: rename the field")


def audit_parts(parts: Parts) -> None:
    """Check that everything has a JSON form, and that every secret can be kept."""
    rules, codec = parts.rules, parts.codec
    views = codec.record(parts.secrets.view_type)
    unguarded = [codec.union(role) for role in ("Action", "Refusal", "Task")]
    for kind in (rules.state, parts.options, *rules.events):
        codec.record(kind)
    for kind in codec.records:
        if kind is not parts.options:
            _check_record(kind)
    names = [
        kind.__name__ + codec.suffixes.get(kind, "") for kind in (*codec.records, *codec.enums)
    ]
    for name, count in Counter([*names, *_IN_EVERY_SCHEMA]).items():
        insist(
            count == 1 or name == "Agenda",
            f"two types of one game are both called {name}: rename one",
        )
    for variant in rules.variants:
        try:
            codec.record(parts.options).read(dict(variant.options))
        except FormatError as error:
            raise DefinitionError(f"variant {variant.name}: option {error}") from None
    for event in rules.events:
        secrets_of(event)
    for shape in unguarded if issubclass(rules.state, State) else [*unguarded, views]:
        for held in {
            each.cls: each for each in shape.within() if isinstance(each, Record)
        }.values():
            _check_unmarked(held)


def _check_unmarked(shape: Record) -> None:
    for name, field in shape.shapes.items():
        if any(each.secrecy for each in field.within(records=False)):
            raise DefinitionError(
                f"{shape.cls.__name__}.{name} is marked secret, but here nothing would hide it. "
                "Such marks are for events, and for a State's piles. Actions are private anyway"
            )
