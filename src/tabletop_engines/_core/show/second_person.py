"""An English sentence about `{seat}`, as it is said to that seat: "You play {card}."."""

import re

from .wording import PLACEHOLDER

YOU = ".you"
"""What ends the key of a template in the second person."""

_OPENING = re.compile(r"\{seat\} ([a-z]+)(?=[ .,:;!?]|$)")
_POSSESSIVE = re.compile(r"\{seat\}['’]s\b")
_PRONOUN = re.compile(
    r"\b(?:it|its|he|him|his|she|her|they|them|their|who|\w+sel(?:f|ves))\b", re.I
)
# As in "…, and then draws". A noun there looks the same, and is given up as well.
_SECOND_VERB = re.compile(r"(?:[,;:]|\b(?:and|or|but|then|so|yet))(?: \w+)? (?:\w+s|\w+n['’]t)\b")
_MODALS = {"must", "may", "might", "can", "cannot", "could", "will", "would", "shall", "should"}
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "focuses": "focus", "quizzes": "quiz"}
_SILENT_E = {"dies", "lies", "ties", "unties", "vies", "aches", "caches", "axes", "canoes", "hoes"}
_NO_VERBS = {"always", "sometimes", "perhaps", "afterwards", "besides", "as", "its", "vs"}


def second_person(template: str) -> str | None:
    """Return a template in the second person, or `None` where that would take a guess."""
    if [found[1] for found in PLACEHOLDER.finditer(template)].count("seat") != 1:
        return None
    words = PLACEHOLDER.sub(lambda found: found[3].split("|")[1] if found[3] else "x", template)
    if _PRONOUN.search(words.removeprefix("It is ")):
        return None
    if found := _POSSESSIVE.search(template):
        before = template[: found.start()]
        is_first = not before or before.endswith((". ", "! ", "? "))
        return f"{before}{'Your' if is_first else 'your'}{template[found.end() :]}"
    if template.startswith("{seat}: "):  # A line that was made from an event's name.
        return "You" + template.removeprefix("{seat}")
    found = _OPENING.match(template)
    if found and not _SECOND_VERB.search(words) and (verb := _plain_form(found[1])):
        return f"You {verb}{template[found.end() :]}"
    return None


def _plain_form(verb: str) -> str | None:
    if verb in _MODALS or verb in _IRREGULAR:
        return _IRREGULAR.get(verb, verb)
    if verb in _NO_VERBS or not verb.endswith("s") or verb.endswith(("ss", "us")):
        return None
    if verb in _SILENT_E:
        return verb[:-1]
    if verb.endswith("ies"):
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "zzes", "oes")) else verb[:-1]
