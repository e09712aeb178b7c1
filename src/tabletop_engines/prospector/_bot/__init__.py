"""The opponents: the heuristic `GAME.bot`, and the tactics behind `bots.strong`."""
