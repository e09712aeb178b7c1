"""What each seat has seen since the search's root, so that none decides by more than that."""

from typing import Any, TypeAlias

from ..._core.rules.flow import Flow
from ..._core.rules.redaction import redact

Seen: TypeAlias = tuple[int, ...]
"""A number for each seat, which is the same for two lines of play if it cannot tell them apart."""


class Sights:
    """Numbers the lines of play, as each seat sees them."""

    def __init__(self, players: int) -> None:
        self.at_root: Seen = tuple(range(players))
        self._numbers: dict[tuple[int, Any, tuple[Any, ...]], int] = {}

    def after(self, seen: Seen, seat: int, action: Any, flow: Flow[Any, Any]) -> Seen:
        """Add a step. Only its own seat sees the action; the others see the events."""
        numbers, found = self._numbers, []
        for viewer, before in enumerate(seen):
            events = tuple([redact(event, viewer) for event in flow.events])
            key = before, action if viewer == seat else None, events
            found.append(numbers.setdefault(key, len(seen) + len(numbers)))
        return tuple(found)
