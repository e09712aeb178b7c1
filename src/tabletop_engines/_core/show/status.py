"""Where a game stands, if it does not say so itself, and the panel that shows it."""

from contextlib import suppress
from typing import Any

from ..model.pile import FaceDownError
from ..model.screens import Status
from . import svg
from .voice import Voice

_ROW = 24


def derived_status(view: Any, voice: Voice, heading: str | None) -> Status:
    """Read a view's `round`, `last_round` and `points`, as far as it has them."""
    found = (getattr(view, name, None) for name in ("round", "last_round"))
    round, last = (each if type(each) is int else None for each in found)
    if heading is None and round is not None:
        key = "status.round" if last is None else "status.last" if round == last else "status.of"
        heading = voice.say(key, round=round, last=last)
    points = tuple(_points(view, seat) for seat in range(len(view.seats)))
    return Status(round, last, points, heading or "")


def _points(view: Any, seat: int) -> int | None:
    if getattr(view, "is_view", False):  # A declared game's view is scored as its state is.
        with suppress(FaceDownError):
            return sum(view.points(seat).values())
    return None


def status_panel(status: Status, voice: Voice, *, is_over: bool) -> svg.Drawing:
    """Draw the status, and each seat's points if the game ended now."""
    title, room = voice.say("label.status"), svg.PANEL_WIDTH - 24
    words, height = svg.paragraph(12, 34, status.text, room, size=14)
    parts, top = [svg.heading(title), words], 40 + height
    if any(points is not None for points in status.points):
        caption = voice.say("status.final" if is_over else "status.if_over")
        parts.append(svg.text(12, top + 10, caption, size=12, fill=svg.FADED))
        for seat, points in enumerate(status.points):
            top += _ROW
            shown = voice.say("status.unknown") if points is None else points
            parts.append(svg.seat_badge(22, top + 10, seat, 10))
            parts.append(svg.text(40, top + 10, voice.name(seat), room=220))
            parts.append(svg.text(room + 12, top + 10, shown, anchor="end", bold=True))
        top += _ROW
    return svg.Drawing("status", title, top + 4, *parts)
