"""A game with its history: the log, replay, and what each screen is sent."""
