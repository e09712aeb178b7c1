"""The handle on a game, and the parts behind it."""
