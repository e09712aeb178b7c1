"""A frame's events, as lines to narrate."""

from typing import Any

from tabletop_engines import Frame, FrameEvent, Match, Tagged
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


def line(event: FrameEvent, actor: int | None, viewer: int | None) -> dict[str, Any]:
    new_turn = isinstance(event.event, NewTurn)
    concerned = viewer is not None and f"seat-{viewer}" in event.targets
    return {
        "position": event.position,
        "text": event.text,
        "targets": event.targets,
        "actor": actor,
        "new_turn": new_turn,
        "touches": concerned and actor != viewer and not new_turn,
    }


def journal(match: Match, frame: Frame, viewer: int | None) -> list[dict[str, Any]]:
    by = actors(match, frame.since)
    return [line(each, by[each.position], viewer) for each in frame.events if told(each.event)]
