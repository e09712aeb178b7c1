"""Matches and positions to test with. Only `matches` needs Hypothesis."""

from ._matches import find_match, matches
from ._scenarios import arrange, rig

__all__ = ["arrange", "find_match", "matches", "rig"]
