"""Messages made from class and field names, for whatever a game has not worded itself."""

import re
import sys
from collections.abc import Container, Iterable, Iterator
from inspect import cleandoc
from typing import Any

from ..base.records import snake_case
from ..codec import shape_of
from ..codec.boards import Place
from ..codec.containers import Series
from ..codec.descriptions import summary
from ..codec.objects import Record
from ..codec.scalars import Word
from ..rules.redaction import audience_field, secret_fields
from ..rules.rules import Rules
from .second_person import YOU
from .wording import PLACEHOLDER

_ORIGINS = {"origin", "source", "start", "from_", "src", "from_cell", "from_square"}
_ENDS = {"to", "destination", "target", "end", "dest", "dst", "to_cell", "to_square"}
_OF_THE_CORE = {
    "en": {
        "prompt.choose": "It is your move.",
        "event.turn_passed": "It is {seat}’s turn.",
        "event.answer_due": "{seat} must decide.",
        "event.tasks_changed": "{seat} must decide.",
        "event.seat_knocked_out": "{seat} is out of the game.",
    },
    "fr": {
        "prompt.choose": "À vous de jouer.",
        "event.turn_passed": "C’est le tour de {seat}.",
        "event.answer_due": "{seat} doit décider.",
        "event.tasks_changed": "{seat} doit décider.",
        "event.seat_knocked_out": "{seat} quitte le jeu.",
        "event.turn_passed.you": "C’est votre tour.",
        "event.answer_due.you": "Vous devez décider.",
        "event.tasks_changed.you": "Vous devez décider.",
        "event.seat_knocked_out.you": "Vous quittez le jeu.",
    },
}


def derived_messages(rules: Rules, lang: str, *, plain_prompt: bool) -> dict[str, str]:
    """Return a template for each action, event, refusal and variant, and a "how to play"."""
    messages = {f"variant.{each.name}": _spoken(each.name) for each in rules.variants}
    for kind in rules.actions:
        messages[f"action.{kind.code}"] = _action_label(kind)
        messages[f"menu.{kind.code}"] = _spoken(kind.code)
    for kind in rules.events:
        messages |= _event_messages(kind)
    for refusal in rules.refusals:
        fields = shape_of(refusal).shapes
        words = _summary(refusal, fields) or f"{_spoken(refusal.code)}{_listed(fields, ':')}."
        messages[f"refusal.{refusal.code}"] = words
    messages |= {f"rules.{n}": text for n, text in enumerate(_how_to_play(rules), 1)}
    for task in rules.tasks:
        if getattr(task, "answers", None):
            prompt = (
                _summary(task, shape_of(task).shapes) or f"{_spoken(snake_case(task.__name__))}."
            )
            messages[f"prompt.{snake_case(task.__name__)}"] = prompt
        elif "run" in vars(task):
            code, fields = snake_case(task.__name__), shape_of(task).shapes
            messages[f"task.{code}"] = (
                _summary(task, fields) or f"{_spoken(code)}{_listed(fields)}."
            )
    if plain_prompt:
        messages["prompt.choose"] = ""
    ours = _OF_THE_CORE.get(lang, _OF_THE_CORE["en"])
    return messages | {key: text for key, text in ours.items() if key.removesuffix(YOU) in messages}


def _action_label(kind: Any) -> str:
    match list(shape_of(kind).shapes.items()):
        case [(what, Word() | Record() as thing), (where, Place())] if type(thing) is not Place:
            return f"{_spoken(kind.code)} {{{what}}} {'to' if where == 'to' else 'at'} {{{where}}}"
        case [(origin, Place()), (end, Place())] if origin in _ORIGINS and end in _ENDS:
            return f"{_spoken(kind.code)} from {{{origin}}} to {{{end}}}"
    return _spoken(kind.code) + _listed(shape_of(kind).shapes)


def _event_messages(kind: type) -> dict[str, str]:
    code, names = snake_case(kind.__name__), shape_of(kind).shapes
    fields = [name for name in names if name not in ("seat", audience_field(kind))]
    head = f"{{seat}}: {_spoken(code).lower()}" if "seat" in names else _spoken(code)
    messages = {f"event.{code}": f"{head}{_listed(fields)}."}
    if secrets := secret_fields(kind):
        shown = [name for name in fields if name not in secrets]
        messages[f"event.{code}.hidden"] = f"{head}{_listed(shown)}."
    return messages | _told(kind)


def _told(kind: type) -> dict[str, str]:
    """An event's docstring is its sentence, if it names a field as in "{seat} draws {card}.".

    To a seat that may not see the card, that reads "draws a card". An event with no public field
    need name none.
    """
    key, names = f"event.{snake_case(kind.__name__)}", shape_of(kind).shapes
    sentence = hidden = _summary(kind, names)
    secrets = secret_fields(kind)
    if not PLACEHOLDER.search(sentence):
        says_it_all = sentence and set(names) <= set(secrets)
        return {f"{key}.hidden" if secrets else key: sentence} if says_it_all else {}
    for name in secrets:
        is_many = any(isinstance(each, Series) for each in names[name].within(records=False))
        article = "some" if is_many else "an" if name[0] in "aeio" else "a"
        slot = rf"(\b([Tt]he|[Aa]n?) )?\{{{name}(:[^}}]*)?\}}"
        hidden = re.sub(slot, f"{article} {_spoken(name).lower()}", hidden)
    return {key: sentence} | ({f"{key}.hidden": hidden[0].upper() + hidden[1:]} if secrets else {})


def _how_to_play(rules: Rules) -> Iterator[str]:
    about = rules.state.__doc__ or getattr(sys.modules.get(rules.state.__module__), "__doc__", "")
    yield from map(_one_line, cleandoc(about or rules.title).split("\n\n"))
    for kind in rules.actions:
        if about := _summary(kind):
            yield f"{_spoken(kind.code)}: {about}"


def _spoken(code: str) -> str:
    return code.replace("_", " ").capitalize()


def _listed(fields: Iterable[str], lead: str = "") -> str:
    names = list(fields)
    if len(names) < 2:
        return "".join(f"{lead} {{{name}}}" for name in names)
    return f" ({', '.join(f'{_spoken(name).lower()} {{{name}}}' for name in names)})"


def _summary(kind: type, fields: Container[str] = ()) -> str:
    return _one_line(summary(kind), fields)


def _one_line(text: str, fields: Container[str] = ()) -> str:
    """Make a template of a docstring. Its braces go, but for placeholders of the given fields."""

    def kept(found: re.Match[str]) -> str:
        return found[0] if found[1] in fields else found[0].strip("{}")

    return re.sub(PLACEHOLDER.pattern + "|[{}]", kept, " ".join(text.split()))
