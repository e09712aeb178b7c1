"""The laws that every game keeps, and the matches that they are tried on."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from ..._core.base.arguments import checked_options
from ..._core.base.errors import SetupError, quote
from ..._core.game.game import Game, checked_game
from ..._core.model.chance import checked_seed
from . import play, screens, secrets
from .trial import Trial

LAWS = (
    play.no_dead_ends,
    play.immutable,
    play.deterministic,
    play.events_are_everything,
    play.exact_legality,
    secrets.no_leaks,
    secrets.previews_are_true,
    play.round_trips,
    screens.well_worded,
    screens.well_drawn,
)


def check_laws(
    game: Game[Any, Any, Any, Any],
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    games: int = 2,
    seed: int = 0,
    max_steps: int = 20_000,
    forgotten: Sequence[type] = (),
) -> None:
    """Play some matches, and hold a game to every law that the shipped ones keep.

    Args:
        game: The game.
        players: The player count; each variant's fewest and most, if left out.
        options: Keywords for `new_game`; those of each variant, if left out.
        games: How many matches of each set-up. Random play and `game.bot` take turns.
        seed: Fixes them.
        max_steps: A game that lasts longer counts as endless.
        forgotten: Classes of event that rightly show everyone something that views then
            forget, such as a card laid face up and then turned over.

    Raises:
        AssertionError: It gives the law that was broken, the seed and the moves. If the game's
            own code crashed, that error is its cause.
        SetupError: An argument is bad.
    """
    for name, count in (("games", games), ("max_steps", max_steps)):
        if type(count) is not int or count < 1:
            raise SetupError(f"{name} is a count of at least 1, not {quote(count)}")
    rng = Random(checked_seed(seed))
    for count, keywords in _setups(checked_game(game), players, options):
        for index in range(games):
            trial = Trial(game, count, keywords, rng.getrandbits(64), max_steps, tuple(forgotten))
            trial.by_bot = index % 2 == 1
            for law in LAWS:
                trial.hold_to(law)


def _setups(
    game: Game, players: int | None, options: Mapping[str, object] | None
) -> Iterator[tuple[int, dict[str, object]]]:
    fitting = [each for each in game.variants if players is None or players in each.players]
    variants = fitting if options is None else fitting[:1]
    for variant in variants or game.variants[:1]:  # With none, `new_game` says what is wrong.
        keywords = checked_options(variant.options if options is None else options)
        counts = {min(variant.players), max(variant.players)} if players is None else {players}
        yield from ((count, keywords) for count in sorted(counts))
