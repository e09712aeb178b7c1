"""A caller's choice of language and names."""

from collections.abc import Mapping, Sequence

import attrs

from ..base.errors import SetupError, printable, quote
from ..base.tuples import FrozenMap

LANGUAGES = ("en", "fr")
MAX_NAME_LENGTH = 200
MAX_TEMPLATE_LENGTH = 1000


@attrs.frozen(init=False)
class Wording:
    """How sentences and drawings are worded.

    Args:
        lang: `"en"` or `"fr"`; any other needs `messages`.
        names: The players' names, by seat. A missing or empty one is "Player 1" and so on.
        messages: Templates that override those of `Game.messages`, by their key
            (`"refusal.not_your_turn"`) or bare code (`"not_your_turn"`). The rest come
            from `lang` if it ships, and otherwise from English.

    Raises:
        SetupError: The language is unknown, or a name or template is not a short string.
    """

    lang: str
    names: tuple[str, ...]
    messages: Mapping[str, str] | None

    def __init__(
        self, lang: str = "en", names: Sequence[str] = (), messages: Mapping[str, str] | None = None
    ) -> None:
        if not isinstance(lang, str) or (lang not in LANGUAGES and messages is None):
            raise SetupError(f"no wording in {quote(lang)}: use en or fr, or give messages")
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
        self.__attrs_init__(printable(lang), plain_names, messages)


def _line(text: object, what: str, longest: int) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise SetupError(f"a {what} is a string of at most {longest} characters: {quote(text)}")
    return printable(text)
