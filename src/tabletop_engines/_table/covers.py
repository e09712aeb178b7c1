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


def cover_of(game: Game, lang: str) -> str:
    return game.panels(_sample_view(game), wording=Wording(lang))[0].svg


def about(game: Game, variant: str, lang: str) -> dict[str, Any]:
    """Return a variant's rules and the options that it sets, with all options' schema and words."""
    chosen = next((each for each in game.variants if each.name == variant), game.variants[0])
    opening = game.new_game(players=chosen.players[0], seed=0, **chosen.options)
    rules = game.explain("rules", game.view(opening, None), wording=Wording(lang))
    kinds = game.schema()["$defs"]
    return {
        "rules": game.to_json(rules),
        "set": list(chosen.options),
        "options": {
            name: {**kinds.get(each.get("$ref", "").rpartition("/")[2], {}), **each}
            for name, each in kinds["Options"].get("properties", {}).items()
        },
        "words": {
            key.removeprefix("option."): text
            for key, text in game.messages(lang).items()
            if key.startswith("option.")
        },
        "has_components": hasattr(opening, "components"),
    }
