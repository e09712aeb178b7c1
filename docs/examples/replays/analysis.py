"""A game's events as a data frame, and its score as a plot. It needs pandas and matplotlib."""

import pandas as pd

from tabletop_engines import Match
from tabletop_engines.bots import play_out
from tabletop_engines.salton_sea import GAME

match = play_out(Match.start(GAME, GAME.new_game(players=3, seed=1)), [GAME.bot] * 3)

# --8<-- [start:rows]
events = pd.DataFrame(match.rows())
drilled = events[events.event == "well_drilled"]
print(drilled.groupby("seat")[["layers", "damage"]].sum())
events.to_parquet("events.parquet")
# --8<-- [end:rows]

# --8<-- [start:plot]
points = [GAME.score(at.state).points for at in match.positions()]
scores = pd.DataFrame(points, columns=["Player 1", "Player 2", "Player 3"])
axes = scores.plot(drawstyle="steps-post", xlabel="Step", ylabel="Points", figsize=(7, 3.5))
axes.figure.savefig("score.png", bbox_inches="tight")
# --8<-- [end:plot]
