"""The opponents: the heuristic `GAME.bot`, and the planner behind `bots.strong`."""
