"""Playing on quickly, once every person has left and only waits for the result."""

from collections.abc import Sequence
from time import monotonic
from typing import Any

from tabletop_engines import Host, Match, bots

from .seating import Kind

_SPELL = 0.25  # seconds


def run_of_steps(match: Match, kinds: Sequence[Kind]) -> list[Any]:
    """Return the next actions of bots that do not search, for as long as a short spell lasts."""
    quick = [bots.random_bot if kind == "random" else match.game.bot for kind in kinds]
    host, actions, end = Host(match, bots=quick), [], monotonic() + _SPELL
    while decision := host.bot_decision():
        actions.append(decision())
        host = host.play_bot(decision, actions[-1])
        if monotonic() > end:
            break
    return actions
