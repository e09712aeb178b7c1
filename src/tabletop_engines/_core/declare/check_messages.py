"""Mistakes in a declared game's messages, which would else show late or never."""

from collections.abc import Mapping

from ..base.errors import suggest
from ..base.records import DefinitionError
from ..codec import shape_of
from ..game.parts import Parts
from ..rules.redaction import secret_fields
from ..show import plain
from ..show.second_person import YOU
from ..show.wording import LANGUAGES, PLACEHOLDER, Messages


def check_languages(messages: Messages) -> None:
    """Check that messages are given by language, before anything reads them."""
    if isinstance(messages, Mapping) and not all(isinstance(t, Mapping) for t in messages.values()):
        raise DefinitionError('messages go by language, as in `messages={"en": {key: template}}`')


def check_templates(parts: Parts, messages: Messages) -> None:
    """Check that each template of an action, event or refusal fits one."""
    catalogue = parts.display.catalogue
    if isinstance(messages, str) and not any(map(catalogue.own, LANGUAGES)):
        raise DefinitionError(f"messages: the package {messages} has no en.toml")
    if parts.display.show.phrase is not plain.phrase:  # Then the keys are the author's own.
        return
    fields = _placeholders(parts)
    for lang in catalogue.languages:
        for key, template in catalogue.own(lang).items():
            where = f"the {lang} message {key}"
            if not isinstance(template, str):
                raise DefinitionError(f"{where} must be a string")
            if key in fields:
                _check_template(where, template, fields[key])
            elif key.startswith(("action.", "event.", "refusal.")):
                raise DefinitionError(f"{where} would never be used; {suggest(key, fields)}")


def _placeholders(parts: Parts) -> dict[str, list[str]]:
    """Return the names that each message may use, by its key."""
    found = {}
    for role in ("Action", "Event", "Refusal"):
        for kind in parts.codec.union(role).by_type:
            key = f"{role.lower()}.{kind.code}"
            found[key] = list(shape_of(kind).shapes)
            if secret_fields(kind):
                found[f"{key}.hidden"] = found[key]
    told = (key for key in found if key.startswith("event.") and "seat" in found[key])
    found |= {key + YOU: found[key] for key in told}
    found["refusal.not_your_turn.answered"] = ["to_act"]
    return found | {f"event.game_ended{case}": ["winners", "count"] for case in ("", YOU)}


def _check_template(where: str, template: str, fields: list[str]) -> None:
    for name, *_ in PLACEHOLDER.findall(template):
        if name not in fields:
            raise DefinitionError(
                f"{where} has {{{name}}}, which is no field; {suggest(name, fields)}"
            )
