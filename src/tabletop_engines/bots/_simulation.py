"""Many games, on any executor."""

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent import futures
from concurrent.futures import Executor, Future
from functools import partial
from hashlib import blake2b
from math import ceil
from time import perf_counter

from .._core.base.arguments import checked_options
from .._core.base.errors import SetupError, quote
from .._core.base.records import record
from .._core.game.game import Game, checked_game
from .._core.match.match import Match
from .._core.model.chance import checked_seed, seed_key
from .._core.model.events import NewTurn
from .._core.model.protocols import A, Bot, E, S, V
from .._core.model.score import Score
from ._playing import BotError, play_out, seat_count

_GAME_SEED_BYTES = 6  # Short enough to type, and exact as a JSON number.
_LARGEST_BATCH = 32
_BATCHES_IN_FLIGHT = 64
_BATCH_SECONDS = 0.1


@record
class Outcome:
    """One simulated game.

    Attributes:
        seed: Given to both `new_game` and `play_out`, it plays the game again.
        score: The final score.
        length: How many steps it took.
        first: The seat that began, which is the one that made the first decision.
        rounds: How many rounds it took.
        bots: For each seat, the index of the bot that sat there.
        match: The finished match, if `simulate` was given `keep`.
    """

    seed: int
    score: Score
    length: int
    first: int = 0
    rounds: int = 0
    bots: tuple[int, ...] = ()
    match: Match | None = None


_Batch = tuple[list[Outcome | BotError], float]
"""Some games' results, and the seconds that each took."""


def simulate(
    game: Game[S, A, E, V],
    bots: Sequence[Bot[V, A]],
    *,
    games: int,
    seed: int,
    options: Mapping[str, object] | None = None,
    executor: Executor | None = None,
    rotate: bool = False,
    keep: bool = False,
) -> Iterator[Outcome]:
    """Play many games and yield their outcomes in order, the same on any executor.

    Args:
        game: The game.
        bots: One for each seat.
        games: How many to play.
        seed: Fixes every game's own seed.
        options: Keywords for `new_game`, `components` among them.
        executor: Where to play; here, by default. At most 64 batches are in flight.
        rotate: Shift the bots by one seat in each game: in game `i`, bot 0 has seat `i`,
            counting round the table. The deals stay the same.
        keep: Give each outcome its finished `match`.

    Raises:
        SetupError: A bad count, seed, option or executor; raised at once.
        BotError: A bot failed; raised after the outcomes before its game.
    """
    if type(games) is not int or games < 0:
        raise SetupError(f"games is a count, not {quote(games)}")
    keywords = checked_options(options)
    checked_game(game).new_game(players=seat_count(bots), seed=checked_seed(seed), **keywords)
    play = partial(_play_batch, game, tuple(bots), keywords, seed, rotate, keep)
    if executor is None:
        return _outcomes(play(range(index, index + 1))[0] for index in range(games))
    _check_executor(executor, game, bots)
    # Dask gives equal calls one task, so closing a run would cancel those of its twin.
    return _outcomes(_in_order(executor, partial(play, run=os.urandom(16)), games))


def _check_executor(executor: object, game: Game, bots: Sequence[object]) -> None:
    if not hasattr(executor, "submit"):
        raise SetupError(f"expected a concurrent.futures.Executor, found {quote(executor)}")
    if isinstance(executor, futures.ProcessPoolExecutor):
        for what, value in (("the game", game), ("bots", bots)):
            try:
                pickle.dumps(value)
            except (pickle.PicklingError, AttributeError, TypeError) as error:
                raise SetupError(f"{what} must pickle to go to other processes: {error}") from None


def _play_batch(
    game: Game,
    bots: Sequence[Bot],
    options: dict[str, object],
    run_seed: int,
    rotate: bool,
    keep: bool,
    indexes: range,
    run: bytes = b"",
) -> _Batch:
    """Play some of a run's games. A failure is returned, so those before it are not lost."""
    results: list[Outcome | BotError] = []
    began = perf_counter()
    for index in indexes:
        name = blake2b(b"game %d" % index, key=seed_key(run_seed), digest_size=_GAME_SEED_BYTES)
        seed = int.from_bytes(name.digest(), "little")
        start = Match.start(game, game.new_game(players=len(bots), seed=seed, **options))
        shift = index if rotate else 0
        seated = tuple((seat - shift) % len(bots) for seat in range(len(bots)))
        try:
            match = play_out(start, [bots[bot] for bot in seated], seed=seed)
        except BotError as error:
            results.append(error)
            break
        results.append(
            Outcome(
                seed,
                game.score(match.state),
                match.length,
                first=start.to_act or 0,
                rounds=_rounds(match),
                bots=seated,
                match=match if keep else None,
            )
        )
    return results, (perf_counter() - began) / len(results)


def _rounds(match: Match) -> int:
    """Return the round in which a game ended. In one that has none, each player has a turn."""
    if (last := match.game.status(match.game.view(match.state, None)).round) is not None:
        return last
    turns = 1 + sum(isinstance(event, NewTurn) for step in match.steps for event in step.events)
    return ceil(turns / match.game.players(match.state))


def _in_order(
    executor: Executor, play: Callable[[range], _Batch], games: int
) -> Iterator[list[Outcome | BotError]]:
    """Yield batches in order, submitting one more as each is taken.

    A batch that has begun cannot be cancelled, so only games that prove quick share one.
    """
    largest = min(_LARGEST_BATCH, games // _BATCHES_IN_FLIGHT)
    in_flight: deque[Future[_Batch]] = deque()
    start, size = 0, 1
    try:
        while in_flight or start < games:
            while start < games and len(in_flight) < _BATCHES_IN_FLIGHT:
                in_flight.append(executor.submit(play, range(start, min(start + size, games))))
                start += size
            results, seconds = in_flight[0].result()
            in_flight.popleft()
            size = max(1, min(largest, int(_BATCH_SECONDS / max(seconds, 1e-6))))
            yield results
    finally:
        for future in in_flight:
            future.cancel()


def _outcomes(batches: Iterator[list[Outcome | BotError]]) -> Iterator[Outcome]:
    for batch in batches:
        for result in batch:
            if isinstance(result, BotError):
                raise result
            yield result
