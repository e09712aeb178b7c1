"""Matches to test a frontend with. Only `matches` needs Hypothesis."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING

from .._core.base.arguments import checked_options
from .._core.base.errors import SetupError, quote
from .._core.game.game import Game, checked_game
from .._core.match.match import Match
from .._core.model.chance import checked_seed
from .._core.model.protocols import A, E, S, V
from .._core.model.variant import player_counts
from ._recipe import recipe

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_SEED_BITS = 48
_THOUSANDTHS = 1000


def matches(
    game: Game[S, A, E, V],
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
) -> "SearchStrategy[Match[S, A, E, V]]":
    """Return a Hypothesis strategy for matches at any stage, from opening to final score.

    Examples shrink towards the standard game, few players and few steps. A failure prints lines
    that can be pasted to rebuild its match.

    Args:
        game: The game.
        players: The player count; any that fits, if left out.
        options: Keywords for `new_game`; those of any variant, if left out.

    Raises:
        SetupError: No player count fits these options, or no variant fits this count.
        ImportError: Hypothesis is not installed.
    """
    try:
        from hypothesis import note
        from hypothesis import strategies as st
    except ImportError:
        raise ImportError('matches needs Hypothesis: install "tabletop-engines[testing]"') from None

    setups = st.sampled_from(_setups(checked_game(game), players, options))
    stages = st.integers(0, _THOUSANDTHS) | st.sampled_from([0, _THOUSANDTHS])

    @st.composite
    def match_at_any_stage(draw: st.DrawFn) -> Match[S, A, E, V]:
        (count, keywords), seed = draw(setups), draw(st.integers(0, 2**_SEED_BITS))
        share, whole = draw(stages), list(_unfolding(game, count, keywords, seed))
        match = whole[-(-(len(whole) - 1) * share // _THOUSANDTHS)]
        lines = recipe(game, {"players": count, "seed": seed, **keywords}, match.steps)
        note(f"# To rebuild {match!r}:\n{lines}\n")
        return match

    return match_at_any_stage()


def find_match(
    game: Game[S, A, E, V],
    predicate: Callable[[Match[S, A, E, V]], object],
    *,
    players: int,
    seed: int,
    options: Mapping[str, object] | None = None,
    games: int = 100,
) -> Match[S, A, E, V]:
    """Play until a match satisfies `predicate`, and return it. The seed fixes the result.

    Args:
        game: The game.
        predicate: Asked at each opening and after every step.
        players: The player count.
        seed: Fixes the deals and the play, which is partly random and partly `game.bot`'s.
        options: Keywords for `new_game`.
        games: How many games to try.

    Raises:
        SetupError: No position satisfied it, or an argument is bad.
    """
    if type(games) is not int or games < 1:
        raise SetupError(f"games is a count of at least 1, not {quote(games)}")
    if not callable(predicate):
        raise SetupError(f"a predicate is a function of a match, not {quote(predicate)}")
    keywords, rng = checked_options(options), Random(checked_seed(seed))
    for _ in range(games):
        deal = rng.getrandbits(_SEED_BITS)
        for match in _unfolding(checked_game(game), players, keywords, deal):
            if predicate(match):
                return match
    raise SetupError(f"no position in {games} games of {game.title} satisfied the predicate")


def _setups(
    game: Game, players: int | None, options: Mapping[str, object] | None
) -> list[tuple[int, dict[str, object]]]:
    """Return each count and set of keywords that the game accepts, of those asked for."""
    counts = player_counts(game.variants)
    asked = [variant.options for variant in game.variants] if options is None else [options]
    accepted, refused = [], []
    for keywords in map(checked_options, asked):
        for count in counts if players is None else [players]:
            try:
                game.new_game(players=count, seed=0, **keywords)
            except SetupError as error:
                refused.append(error)
            else:
                accepted.append((count, keywords))
    if not accepted:
        raise refused[0]
    return accepted


def _unfolding(
    game: Game[S, A, E, V], players: int, keywords: dict[str, object], seed: int
) -> Iterator[Match[S, A, E, V]]:
    """Yield each position of one game. Chance finds the oddities, the bot the late game."""
    rng = Random(seed)
    skill = rng.choice([0, 0.5, 0.9])
    match = Match.start(game, game.new_game(players=players, seed=seed, **keywords))
    yield match
    while actions := game.legal_actions(match.state):
        if rng.random() < skill:
            match = match.play(game.bot(game.view(match.state, match.state.to_act), actions, rng))
        else:
            match = match.play(rng.choice(actions))
        yield match
