"""A caller's choice of language and names."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from gettext import c2py
from typing import Any, TypeAlias

import attrs

from ..base.errors import SetupError, printable, quote
from ..base.tuples import FrozenMap

Messages: TypeAlias = Mapping[str, Mapping[str, Any]] | str
"""Templates by language and key, or the package that ships them as `en.toml` and so on."""

LANGUAGES = ("en", "fr")
MAX_NAME_LENGTH = 200
MAX_TEMPLATE_LENGTH = 1000
PLACEHOLDER = re.compile(r"\{(\w+)((?::[\w+]+)*)((?:\|[^{}|]*)+)?\}")

_TAG = re.compile(r"\s*([a-z]{2,3})(?:[-_.@][\w.@-]*)?\s*", re.ASCII)
_AMOUNTS_TRIED = (*range(200), 1000, 1_000_000)  # Every language's forms show among these.


@attrs.frozen(init=False)
class Wording:
    """How sentences and drawings are worded.

    Args:
        lang: A language tag, as a browser or a system gives it, such as `"fr"`, `"fr-CA"`
            or `"en_GB"`. Any but those in `Game.languages` needs `messages`.
        names: The players' names, by seat. A missing or empty one is "Player 1" and so on.
        messages: Templates that override those of `Game.messages`, by their key
            (`"refusal.not_your_turn"`) or bare code (`"not_your_turn"`). The rest come
            from `lang` if it ships, and otherwise from English.
        plural: A gettext expression of `n`, such as `"n > 1"`, that gives the index of the
            form to use in `messages`. Without it, they have a singular and a plural.
        you: Tell the view's own seat of its doings in the second person: "You play the 3."

    Raises:
        SetupError: The language is no tag, a name or template is not a short string, or
            a template's forms do not fit `plural`. A game refuses a language that it lacks.
    """

    lang: str
    names: tuple[str, ...]
    messages: Mapping[str, str] | None
    plural: str | None
    you: bool

    def __init__(
        self,
        lang: str = "en",
        names: Sequence[str] = (),
        messages: Mapping[str, str] | None = None,
        plural: str | None = None,
        *,
        you: bool = False,
    ) -> None:
        if not isinstance(you, bool):
            raise SetupError(f"you is True or False, not {quote(you)}")
        if not isinstance(lang, str) or (not base_language(lang) and messages is None):
            raise SetupError(f"expected a language tag such as en or fr-CA, not {quote(lang)}")
        if isinstance(names, str) or not isinstance(names, Sequence):
            raise SetupError(f"names are a sequence of strings, not {quote(names)}")
        if messages is not None:
            if not isinstance(messages, Mapping):
                raise SetupError(f"messages are a mapping, not {quote(messages)}")
            messages = FrozenMap(
                {
                    _line(key, "key", MAX_NAME_LENGTH): _line(text, "message", MAX_TEMPLATE_LENGTH)
                    for key, text in messages.items()
                }
            )
        plain_names = tuple(_line(name, "name", MAX_NAME_LENGTH) for name in names)
        _check_forms(messages or {}, plural)
        self.__attrs_init__(printable(lang), plain_names, messages, plural, you)


def base_language(tag: str) -> str:
    """Return `"fr"` for `"fr-CA"`, `"FR"` or `"fr_FR.UTF-8"`; nothing for what is no tag."""
    found = _TAG.fullmatch(tag.lower())
    return found[1] if found else ""


def plural_form(expression: str, amount: int) -> int:
    """Return the index of the form that a gettext expression picks."""
    rule, forms = _plural_rule(expression)
    try:
        return max(0, min(rule(amount), forms - 1))
    except ZeroDivisionError:
        raise SetupError(f"the plural {quote(expression)} divides by zero") from None


@lru_cache(64)
def _plural_rule(expression: str) -> tuple[Callable[[int], int], int]:
    try:
        rule = c2py(expression)
        return rule, 1 + max(map(rule, _AMOUNTS_TRIED))
    except (ValueError, ZeroDivisionError, SyntaxError) as error:
        reason = f'a plural is a gettext expression such as "n > 1", not {quote(expression)}'
        raise SetupError(f"{reason} ({printable(str(error))})") from None


def _check_forms(messages: Mapping[str, str], plural: str | None) -> None:
    forms = 2 if plural is None else _plural_rule(_line(plural, "plural", MAX_TEMPLATE_LENGTH))[1]
    for key, template in messages.items():
        for found in PLACEHOLDER.finditer(template):
            if found[3] and (given := found[3].count("|")) != forms:
                rule = "without a plural there are" if plural is None else "its plural picks among"
                raise SetupError(f"message {key} has {given} forms in {found[0]}; {rule} {forms}")


def _line(text: object, what: str, longest: int) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise SetupError(f"a {what} is a string of at most {longest} characters: {quote(text)}")
    return printable(text)
