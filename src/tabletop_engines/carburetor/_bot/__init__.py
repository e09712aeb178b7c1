"""The opponents: a quick one by rules of thumb, and the planner behind `bots.strong`."""
