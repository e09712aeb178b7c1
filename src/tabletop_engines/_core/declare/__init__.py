"""A game from what its author declares, with defaults for the rest."""
