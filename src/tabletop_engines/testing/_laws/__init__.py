"""The laws that every game keeps, and the matches that they are tried on."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random
from typing import Any

from ..._core.base.arguments import checked_options
from ..._core.base.errors import SetupError, quote
from ..._core.game.game import Game, checked_game, parts_of
from ..._core.model import agenda
from ..._core.model.chance import checked_seed
from . import leaks, play, screens, secrets
from .trial import TRIES, Trial

LAWS = (
    play.no_dead_ends,
    play.immutable,
    play.deterministic,
    play.events_are_everything,
    play.exact_legality,
    secrets.no_leaks_in_views,
    leaks.no_leaks,
    secrets.memory_is_true,
    secrets.previews_are_true,
    play.round_trips,
    screens.well_worded,
    screens.well_drawn,
)

_STEPS_SEARCHED = 10_000  # For classes of event that the matches on trial did not have.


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

    Each class of event is searched for leaks where it occurs, in further matches if need be. A
    `UserWarning` names those that never did, those after which seats forget where cards lie, and
    any seat whose being asked tells a secret.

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
        AssertionError: It gives the law that was broken, and lines that rebuild the match. If the
            game's own code crashed, that error is its cause.
        SetupError: An argument is bad.
    """
    for name, count in (("games", games), ("max_steps", max_steps)):
        if type(count) is not int or count < 1:
            raise SetupError(f"{name} is a count of at least 1, not {quote(count)}")
    rng, setups = Random(checked_seed(seed)), list(_setups(checked_game(game), players, options))
    tried, remarks = Counter[type](), set[str]()
    shared = max_steps, tuple(forgotten), game.schema(), tried, remarks
    for count, keywords in setups:
        for index in range(games):
            trial = Trial(game, count, keywords, rng.getrandbits(64), *shared)
            trial.by_bot = index % 2 == 1
            for law in LAWS:
                trial.hold_to(law)
    # The core's own events need no search, and a game may have no use for them.
    kinds = [x for x in parts_of(game).rules.events if x.__module__ != agenda.__name__]
    steps = 0
    for count, keywords in cycle(setups):
        if steps >= _STEPS_SEARCHED or all(tried[kind] >= TRIES for kind in kinds):
            break
        trial = Trial(game, count, keywords, rng.getrandbits(64), *shared)
        trial.hold_to(play.playable)
        trial.hold_to(leaks.no_leaks)
        steps += 1 + len(trial.steps)
    if unmet := [kind.__name__ for kind in kinds if not tried[kind]]:
        remarks.add(f"these events never occurred, so no law was tried on them: {', '.join(unmet)}")
    for remark in sorted(remarks):
        warnings.warn(f"{game.title}: {remark}", stacklevel=2)


def _setups(
    game: Game, players: int | None, options: Mapping[str, object] | None
) -> Iterator[tuple[int, dict[str, object]]]:
    fitting = [each for each in game.variants if players is None or players in each.players]
    variants = fitting if options is None else fitting[:1]
    for variant in variants or game.variants[:1]:  # With none, `new_game` says what is wrong.
        keywords = checked_options(variant.options if options is None else options)
        counts = {min(variant.players), max(variant.players)} if players is None else {players}
        yield from ((count, keywords) for count in sorted(counts))
