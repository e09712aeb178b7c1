"""The public surface, a line to a promise. Running this adds new lines and removes none."""

import argparse
import inspect
import re
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin

import attrs

from tabletop_engines import GAME_NAMES, Match, get_game
from tabletop_engines._cli.parser import parser
from tabletop_engines._core.game.game import parts_of
from tabletop_engines._core.show.wording import PLACEHOLDER
from tests.logs.corpus import FOLDER, read
from tests.support import transitions

HERE = Path(__file__).parent
AUTHORING = ["authoring", "authoring.svg", "authoring.text"]
MODULES = ["refusals", "bots", "testing", *AUTHORING, "rl"]
MADE_BY_THE_CORE = {
    "Game",
    "Match",
    "Story",
    "BotDecision",
    "authoring.Flow",
    "authoring.Turn",
    "authoring.Voice",
    "rl.Env",
}
SHARED = ["tabletop_engines", *(f"tabletop_engines.{name}" for name in MODULES)]


def spelt(hint):
    """Spell a type the same on every Python, without its marks or its private home."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return spelt(parts[0])
    if getattr(origin, "__name__", "") in ("ndarray", "NDArray"):  # By numpy's version.
        (element,) = get_args(parts[-1]) or parts[-1:]  # `ndarray` wraps it in `dtype`.
        return f"NDArray[{spelt(element)}]"
    if origin in (Union, UnionType):
        rooms = {"".join(getattr(part, "__module__", "").split(".")[2:3]) for part in parts}
        if rooms in ({"actions"}, {"events"}):  # These unions may grow.
            return rooms.pop()[:-1].capitalize()
        return " | ".join(sorted(map(spelt, parts)))
    if isinstance(hint, list):
        return f"[{', '.join(map(spelt, hint))}]"
    if origin is not None:
        return f"{spelt(origin)}{spelt(list(parts))}"
    if hint in (None, NoneType, ...):
        return "..." if hint is ... else "None"
    return getattr(hint, "__name__", None) or getattr(hint, "__forward_arg__", None) or str(hint)


def function(name, value):
    signature = inspect.signature(value)
    yield f"{name}() -> {spelt(signature.return_annotation)}"
    given = [each for each in signature.parameters.values() if each.name != "self"]
    yield f"{name}() needs: {' '.join(e.name for e in given if e.default is e.empty)}".strip()
    for index, each in enumerate(given):
        place = index if each.kind <= each.POSITIONAL_OR_KEYWORD else "keyword"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{name}({place} {each.name}: {spelt(each.annotation)}{default})"


def attributes(cls):
    """Yield what no field or method of the class itself declares: documented, or inherited."""
    _, _, documented = (inspect.cleandoc(cls.__doc__ or "")).partition("Attributes:\n")
    names = set(re.findall(r"^    (\w+):", documented.partition("\n\n")[0], re.MULTILINE))
    if getattr(cls, "_is_protocol", False):
        names |= {member for member in dir(cls) if not member.startswith("_")}
    if not issubclass(cls, Enum):
        names |= {member for member, value in vars(cls).items() if type(value) is cls}
    yield from names - {*(attrs.fields_dict(cls) if attrs.has(cls) else ())}
    yield from getattr(cls, "_fields", ())


def kind(name, cls):
    bases = (base.__name__ for base in cls.__mro__ if issubclass(base, Exception))
    yield from (f"{name} is a {base}" for base in bases)
    if issubclass(cls, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
    if name.removesuffix(".State") in GAME_NAMES:  # Storage, not API.
        return
    yield from (f"{name} has {each}" for each in attributes(cls))
    if not (attrs.has(cls) or issubclass(cls, Enum | Exception)) and name not in MADE_BY_THE_CORE:
        own = vars(cls).get("__init__")
        yield from function(name, own) if getattr(own, "__annotations__", None) else ()
    if isinstance(getattr(cls, "code", None), str) and attrs.has(cls):
        yield f"{name}.code = {cls.code!r}"
    for index, field in enumerate(attrs.fields(cls) if attrs.has(cls) else ()):
        yield f"{name}.{field.name}: field {index}, {spelt(field.type)}"
    ours = [base for base in cls.__mro__[::-1] if base.__module__.startswith("tabletop_engines")]
    for member, value in {k: v for base in ours for k, v in vars(base).items()}.items():
        if isinstance(value, property) and not member.startswith("_"):
            hint = inspect.get_annotations(value.fget).get("return")
            yield f"{name}.{member}: {spelt(hint or cls.__annotations__[member])}"
        elif inspect.isroutine(value) and not member.startswith("_"):
            yield from function(f"{name}.{member}", getattr(cls, member))


def module(path):
    found, prefix = import_module(path), path.partition(".")[2]
    for each in found.__all__:
        name, value = f"{prefix}.{each}".strip("."), getattr(found, each)
        yield name
        if isinstance(value, ModuleType):
            yield from module(value.__name__)
        elif isinstance(value, type):
            yield from kind(name, value)
        elif inspect.isfunction(value):
            yield from function(name, value)


def commands():
    (choice,) = (a for a in parser()._actions if isinstance(a, argparse._SubParsersAction))
    for name, command in choice.choices.items():
        for action in command._actions:
            flag = (action.option_strings or [action.metavar])[-1]
            yield f"tabletop-engines {name} {flag}" + " (a switch)" * (action.nargs == 0)


def codes(name):
    """Variants, prompts, score lines, and the shapes of the target ids in the stored logs."""
    game = get_game(name)
    for variant in game.variants:
        yield from (f"variant {variant.name} for {count}" for count in variant.players)
    for key, template in game.messages().items():
        if key.startswith(("action.", "event.", "refusal.", "prompt.", "score.", "variant.")):
            yield f"message {key}"
            yield from (f"message {key} has {found[1]}" for found in PLACEHOLDER.finditer(template))
    for file in sorted(FOLDER.glob(f"{name}-*.jsonl.gz")):
        for state, step in transitions(Match.loads(read(file.name))):
            for target in parts_of(game).display.show.targets(
                step.action, game.view(state, step.seat)
            ):
                yield f"target {re.sub(r'[0-9]+', 'N', target)} of {step.action.code}"


def surface(part):
    if part == "shared":
        return {*commands(), *(line for path in SHARED for line in module(path))}
    return {*module(f"tabletop_engines.{part}"), *codes(part)}


def promised(part):
    file = HERE / f"{part}.txt"
    return set(file.read_text().splitlines()) if file.exists() else set()


PARTS = ["shared", *GAME_NAMES]

if __name__ == "__main__":
    for part in PARTS:
        (HERE / f"{part}.txt").write_text("\n".join(sorted(promised(part) | surface(part))) + "\n")
