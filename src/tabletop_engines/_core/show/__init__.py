"""Words and drawings."""
