"""Notes on the targets of a drawing, where its author has written none."""

from collections.abc import Sequence
from typing import Any

from ..base.copying import replace
from ..model.screens import Note
from ..show import plain
from ..show.outlines import outlines
from ..show.show import Show
from ..show.voice import Voice
from .defaults import every_action

_MOST_NAMED = 6


def with_notes(show: Show[Any], kinds: Sequence[type]) -> Show[Any]:
    """Explain each target that `show` has no note on by the actions that concern it."""
    if show.panels is plain.panels:  # These have notes of their own.
        return show

    def explain(target: str, view: Any, voice: Voice) -> Note | None:
        note = show.explain(target, view, voice)
        if note is not None or target.startswith(("seat-", "score-")):  # The core has these.
            return note
        actions = (each for kind in kinds for each in every_action(kind, view.players))
        concerned = [each for each in actions if target in (show.targets(each, view) or ())]
        drawn = (id for each in show.panels(view, voice) for id, _ in outlines(each.body))
        if not concerned and target not in drawn:
            return None
        title = target.replace("-", " ").replace("_", " ").capitalize()
        labels = [show.phrase(f"action.{a.code}", a, view, voice) for a in concerned[:_MOST_NAMED]]
        return Note(title, "\n".join(labels + ["…"] * (len(concerned) > _MOST_NAMED)) or title)

    return replace(show, explain=explain)
