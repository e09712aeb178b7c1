"""Matches and positions to test with. Only `matches` needs Hypothesis."""

from ._differences import assert_same
from ._laws import check_laws
from ._matches import find_match, matches
from ._moves import play
from ._scenarios import arrange, rig
from ._shrinking import shrink

__all__ = ["arrange", "assert_same", "check_laws", "find_match", "matches", "play", "rig", "shrink"]
