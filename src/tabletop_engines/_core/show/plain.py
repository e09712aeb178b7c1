"""Words and drawings for a game that brings none."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import Any

from ..model.agenda import pending_task
from ..model.screens import Section
from .plain_panels import panels as panels
from .plain_text import text as text
from .voice import Voice


def phrase(key: str, item: Any, view: Any, voice: Voice) -> str:
    """Fill in an item's message from its fields."""
    return voice.tell(key, item)


def prompt(view: Any, voice: Voice) -> tuple[str, str]:
    """Ask what the pending task does, or else for any choice."""
    task = pending_task(view)
    if task is not None and task.answers:
        return task.code, voice.tell(f"prompt.{task.code}", task)
    return "choose", voice.say("prompt.choose")


def rules(view: Any, voice: Voice) -> Iterator[Section]:
    """Give the message `rules.1` as a summary, and those that follow it as the rest."""
    keys = takewhile(voice.has, (f"rules.{number}" for number in count(1)))
    first, *rest = list(map(voice.say, keys)) or [""]
    yield Section(voice.say("label.in_short"), first)
    if rest:
        yield Section(voice.say("label.in_full"), "\n".join(rest))
