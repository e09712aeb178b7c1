"""A game's message templates, in each language that it has."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from importlib.resources import files
from typing import Any

from ..base.errors import SetupError, quote
from .second_person import YOU, second_person
from .wording import LANGUAGES, Messages, Wording, base_language


class Catalogue:
    """Each language's templates. What one lacks comes from English, and then from names."""

    def __init__(self, messages: Messages, derived: Callable[[str], Mapping[str, str]]) -> None:
        self._messages = messages
        self._derived = derived
        self._by_language: dict[str, Mapping[str, str]] = {}

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """Those that every game has, and then the game's own."""
        own = list(self._messages)
        if isinstance(self._messages, str):
            names = (file.name.rpartition(".") for file in files(self._messages).iterdir())
            own = [stem for stem, _, suffix in names if suffix == "toml"]
        tags = sorted(lang for lang in own if base_language(lang) == lang)
        return tuple(dict.fromkeys([*LANGUAGES, *tags]))

    def spoken(self, wording: Wording) -> str:
        """Return a wording's base language, unless it has neither these templates nor its own."""
        lang = base_language(wording.lang)
        if lang not in self.languages and wording.messages is None:
            known = " or ".join(self.languages)
            raise SetupError(f"no wording in {quote(wording.lang)}: use {known}, or give messages")
        return lang

    def templates(self, lang: str) -> Mapping[str, str]:
        """Return every template of a base language, by key."""
        if lang not in self._by_language:
            if lang not in self.languages:
                return self.templates("en")
            own = self.own(lang)
            english = self.own("en") if lang != "en" else own
            cases = {k.rpartition(".")[0] for k in english if not k.endswith((".hidden", YOU))}
            # A game that words its own rules gets no part of those made from docstrings.
            whole = {"rules"} & {key.partition(".")[0] for key in english}
            derived = {
                key: text
                for key, text in self._derived(lang).items()
                if key.removesuffix(".hidden") not in cases and key.partition(".")[0] not in whole
            }
            # A term's other forms belong to their own language.
            lent = {
                k: text for k, text in english.items() if not _is_form(k) or _stem(k) not in own
            }
            borrowed = [_read(__package__, "en"), lent] if lang != "en" else []
            layers = [derived, *map(_third_person, borrowed), _read(__package__, lang), own]
            templates = _overlaid(layers)
            self._by_language[lang] = _with_you(templates) if lang == "en" else templates
        return self._by_language[lang]

    def own(self, lang: str) -> dict[str, str]:
        """Return the templates that the game itself gives in a language."""
        if isinstance(self._messages, str):
            return _read(self._messages, lang)
        return dict(_flatten(self._messages.get(lang, {}), ""))


def _overlaid(layers: list[dict[str, str]]) -> dict[str, str]:
    """Let later templates win. One that is replaced takes its second person with it."""
    templates: dict[str, str] = {}
    for layer in layers:
        for key in layer:
            templates.pop(key + YOU, None)
        templates |= layer
    return templates


def _third_person(templates: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in templates.items() if not key.endswith(YOU)}


def _with_you(english: dict[str, str]) -> dict[str, str]:
    """Add the second person of each event's sentence that has none, where a rule gives it."""
    events = (key for key in _third_person(english) if key.startswith("event."))
    made = {key + YOU: second_person(english[key]) for key in events if type(english[key]) is str}
    return english | {key: text for key, text in made.items() if text and key not in english}


def _is_form(key: str) -> bool:
    return key.startswith("term.") and key != _stem(key)


def _stem(key: str) -> str:
    return ".".join(key.split(".")[:3])


def _read(package: str, lang: str) -> dict[str, str]:
    file = files(package) / f"{lang}.toml"
    return dict(_flatten(tomllib.loads(file.read_text("utf-8-sig")), "")) if file.is_file() else {}


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
