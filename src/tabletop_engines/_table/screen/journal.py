"""A frame's events, as lines to narrate."""

from typing import Any

from tabletop_engines import Frame, Match, Tagged
from tabletop_engines.authoring import NewTurn


def told(event: Tagged) -> bool:
    """An event that only says whose decision is due would repeat the prompt."""
    return not event.code.endswith("_due")


def actors(match: Match, since: int) -> dict[int, int | None]:
    """Return who was to decide, for each position after `since`."""
    found = {}
    while (position := match.position) > since:
        match = match.undo()
        found[position] = match.to_act
    return found


def journal(match: Match, frame: Frame, viewer: int | None) -> list[dict[str, Any]]:
    """A line `touches` the viewer if another's step did it to them, short of opening their turn."""
    by, lines, opened_at = actors(match, frame.since), [], None
    for each in frame.events:
        actor, new_turn = by[each.position], isinstance(each.event, NewTurn)
        concerned = f"seat-{viewer}" in each.targets
        if new_turn:
            opened_at = each.position if concerned else None
        if told(each.event):
            lines.append(
                {
                    "position": each.position,
                    "text": each.text,
                    "targets": each.targets,
                    "actor": actor,
                    "new_turn": new_turn,
                    "touches": concerned and actor != viewer and each.position != opened_at,
                }
            )
    return lines
