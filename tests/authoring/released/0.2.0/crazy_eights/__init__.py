"""Crazy Eights, with a rule option, two languages, a drawing and a bot of its own."""

from tabletop_engines import Variant
from tabletop_engines import authoring as te

from . import rules
from .bot import bot
from .show import SHOW

PLAYERS = (2, 3, 4, 5)

GAME = te.define(
    "crazy_eights",
    rules.Table,
    players=PLAYERS,
    variants=[Variant("long_draw", PLAYERS, {"draw_until_playable": True})],
    box=rules.DECK,
    actions=[rules.Play, rules.PlayEight, rules.Draw, rules.Pass],
    events=[rules.Played, rules.SuitNamed, rules.Drew, rules.Reshuffled, rules.Passed],
    refusals=[
        rules.NotHeld,
        rules.NoMatch,
        rules.NameASuit,
        rules.NothingToDraw,
        rules.MustPlayOrDraw,
    ],
    messages=__name__,
    show=SHOW,
    bot=bot,
)
