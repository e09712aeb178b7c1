"""Notes on the targets of a drawing whose author has written none."""

from collections.abc import Sequence
from typing import Any

from ..base.copying import replace
from ..model.screens import Note
from ..show.outlines import outlines
from ..show.show import Show
from ..show.voice import Voice
from .spaces import every_action

_MOST_NAMED = 6


def with_notes(show: Show[Any], kinds: Sequence[type]) -> Show[Any]:
    """Unless `show` has notes, explain each target by the actions that concern it."""
    if show.explain is not Show().explain:
        return show

    def explain(target: str, view: Any, voice: Voice) -> Note | None:
        if target.startswith(("seat-", "score-")):  # The core has notes on these.
            return None
        actions = (each for kind in kinds for each in every_action(kind, view.players))
        concerned = [each for each in actions if target in (show.targets(each, view) or ())]
        drawn = (id for each in show.panels(view, voice) for id, _ in outlines(each.body))
        if not concerned and target not in drawn:
            return None
        title = target.replace("-", " ").replace("_", " ").capitalize()
        labels = [show.phrase(f"action.{a.code}", a, view, voice) for a in concerned[:_MOST_NAMED]]
        return Note(title, "\n".join(labels + ["…"] * (len(concerned) > _MOST_NAMED)) or title)

    return replace(show, explain=explain)
