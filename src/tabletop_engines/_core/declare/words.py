"""Messages made from class and field names, for whatever a game has not worded itself."""

import re
import sys
from collections.abc import Container, Iterable, Iterator
from inspect import cleandoc

from ..base.fields import hints
from ..base.records import snake_case
from ..rules.redaction import secret_fields
from ..rules.rules import Rules
from ..show.wording import PLACEHOLDER

_OF_THE_CORE = {
    "en": {
        "prompt.choose": "It is your move.",
        "event.turn_passed": "It is {seat}’s turn.",
        "event.answer_due": "{seat} must decide.",
    },
    "fr": {
        "prompt.choose": "À vous de jouer.",
        "event.turn_passed": "C’est le tour de {seat}.",
        "event.answer_due": "{seat} doit décider.",
    },
}


def derived_messages(rules: Rules, lang: str) -> dict[str, str]:
    """Return a template for each action, event, refusal and variant, and a "how to play"."""
    messages = {f"variant.{each.name}": _spoken(each.name) for each in rules.variants}
    for kind in rules.actions:
        messages[f"action.{kind.code}"] = _spoken(kind.code) + _listed(hints(kind))
    for kind in rules.events:
        messages |= _event_messages(kind)
    for refusal in rules.refusals:
        fields = hints(refusal)
        words = _summary(refusal, fields) or f"{_spoken(refusal.code)}{_listed(fields, ':')}."
        messages[f"refusal.{refusal.code}"] = words
    messages |= {f"rules.{n}": text for n, text in enumerate(_how_to_play(rules), 1)}
    return messages | _OF_THE_CORE.get(lang, _OF_THE_CORE["en"])


def _event_messages(kind: type) -> dict[str, str]:
    code, fields = snake_case(kind.__name__), [name for name in hints(kind) if name != "seat"]
    head = f"{{seat}}: {_spoken(code).lower()}" if "seat" in hints(kind) else _spoken(code)
    messages = {f"event.{code}": f"{head}{_listed(fields)}."}
    if secrets := dict(secret_fields(kind)):
        shown = [name for name in fields if name not in secrets]
        messages[f"event.{code}.hidden"] = f"{head}{_listed(shown)}."
    return messages


def _how_to_play(rules: Rules) -> Iterator[str]:
    about = rules.state.__doc__ or getattr(sys.modules.get(rules.state.__module__), "__doc__", "")
    yield from map(_one_line, cleandoc(about or rules.title).split("\n\n"))
    for kind in rules.actions:
        if summary := _summary(kind):
            yield f"{_spoken(kind.code)}: {summary}"


def _spoken(code: str) -> str:
    return code.replace("_", " ").capitalize()


def _listed(fields: Iterable[str], lead: str = "") -> str:
    names = list(fields)
    if len(names) < 2:
        return "".join(f"{lead} {{{name}}}" for name in names)
    return f" ({', '.join(f'{_spoken(name).lower()} {{{name}}}' for name in names)})"


def _summary(kind: type, fields: Container[str] = ()) -> str:
    return _one_line(cleandoc(kind.__doc__ or "").split("\n\n")[0], fields)


def _one_line(text: str, fields: Container[str] = ()) -> str:
    """Make a template of a docstring. Its braces go, but for placeholders of the given fields."""

    def kept(found: re.Match[str]) -> str:
        return found[0] if found[1] in fields else found[0].strip("{}")

    return re.sub(PLACEHOLDER.pattern + "|[{}]", kept, " ".join(text.split()))
