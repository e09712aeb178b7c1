"""The rulebook, a file to a chapter."""
