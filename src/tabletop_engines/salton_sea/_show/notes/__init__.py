"""What each thing on the table is, and what it does now."""

from tabletop_engines import Note
from tabletop_engines.authoring import Voice

from ..._model.view import View
from . import boards, table


def explain(target: str, view: View, voice: Voice) -> Note | None:
    found = table.explain(target, view, voice) or boards.explain(target, view, voice)
    if found is None:
        return None
    title, sentences = found
    return Note(voice.word(title, "cap"), " ".join(sentences))
