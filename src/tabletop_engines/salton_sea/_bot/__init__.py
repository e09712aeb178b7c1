"""`GAME.bot`, which follows rules of thumb, and what `bots.strong` needs to know of the game."""
