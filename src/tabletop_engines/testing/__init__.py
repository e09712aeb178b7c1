"""Matches and positions to test with. Only `matches` needs Hypothesis."""

from ._laws import check_laws
from ._matches import find_match, matches
from ._moves import play
from ._scenarios import arrange, rig

__all__ = ["arrange", "check_laws", "find_match", "matches", "play", "rig"]
