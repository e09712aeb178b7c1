"""What the lobby shows of a game before it is dealt."""

from functools import cache
from random import Random
from typing import Any

from tabletop_engines import Game, Match, Wording

_SAMPLE_STEPS = 40


@cache
def _sample_view(game: Game) -> Any:
    """A spectator's view of a game that bots have begun."""
    variant, rng = game.variants[0], Random(0)
    state = game.new_game(players=variant.players[0], seed=0, **variant.options)
    match = Match.start(game, state)
    while match.to_act is not None and match.position < _SAMPLE_STEPS:
        view = game.view(match.state, match.to_act)
        match = match.play(game.bot(view, game.legal_actions(match.state), rng))
    return game.view(match.state, None)


def cover_of(game: Game, wording: Wording) -> str:
    return game.panels(_sample_view(game), wording=wording)[0].svg


def rules_of(game: Game, wording: Wording) -> str:
    return game.explain("rules", _sample_view(game), wording=wording).text
